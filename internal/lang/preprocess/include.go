package preprocess

import (
	"maps"
	"path"
	"slices"
	"strings"

	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

type includeFile struct {
	file  *diag.File
	lexed *lexed
}

// Inclusion says which file an #include of name meant in the file from.
type Inclusion struct {
	from, name string
	file       *diag.File
}

// FindsSame reports whether each #include would lead to the same text again.
func (cfg Config) FindsSame(inclusions []Inclusion) bool {
	return !slices.ContainsFunc(inclusions, func(earlier Inclusion) bool {
		file, _ := cfg.Resolve(earlier.from, earlier.name)
		return file != earlier.file
	})
}

func (p *preprocessor) include(directive diag.Span, args []Token, withPragmas bool) {
	name, pos := p.includeName(directive, args)
	if name == "" {
		p.fatalf(directive, "include-needs-name", "#include needs a file name in quotes")
		return
	}
	if len(p.sources) > maxIncludeDepth {
		p.fatalf(pos, "includes-too-deep", "includes are nested deeper than the limit of %d; does %q include itself?", maxIncludeDepth, name)
		return
	}
	found := p.find(directive.File.Path, name, pos)
	if found == nil || p.saidOnce(found.file) {
		return
	}
	if withPragmas && !slices.Contains(p.result.WithPragmas, found.file.Span()) {
		p.result.WithPragmas = append(p.result.WithPragmas, found.file.Span())
	}
	if p.macros[found.lexed.guard] != nil {
		return
	}
	var included *diag.Span
	if found.file.Builtin {
		included = p.sources[len(p.sources)-1].included
		if !directive.File.Builtin {
			included = &pos
		}
	}
	p.open(found.lexed, pos, included)
}

func (p *preprocessor) includeName(directive diag.Span, args []Token) (string, diag.Span) {
	if len(args) > 0 && args[0].Kind == Identifier {
		args = p.expandClosed(args, directive)
	}
	switch n := len(args); {
	case n > 0 && args[0].Kind == String:
		return strings.Trim(args[0].Text, `"`), args[0].Span
	case n > 2 && args[0].is("<") && args[n-1].is(">"):
		return join(args[1 : n-1]), spanOf(args)
	case n > 0 && args[0].Kind == stray:
		p.complain(args[0].Span, describeStray(args[0].Text))
		p.stopped = true
	}
	return "", directive
}

func (p *preprocessor) includeOnce(file *diag.File) { p.once[strings.ToLower(file.Path)] = file }

// saidOnce knows a file in any letter case, since Windows and macOS open it by each.
func (p *preprocessor) saidOnce(file *diag.File) bool {
	if len(p.once) == 0 {
		return false
	}
	earlier := p.once[strings.ToLower(file.Path)]
	return earlier != nil && earlier.Text == file.Text
}

// Resolve returns the file that an #include of name means in the file from, or nil if there is none. It tries the
// exact name everywhere before any other letter case, which takes listing folders.
func (cfg Config) Resolve(from, name string) (*diag.File, error) {
	beside := files.Resolve(from, name)
	if files.IsBuiltin(beside) { // shipped includes mean one another, whatever a project or an include folder has
		if file, err := cfg.Files.Text(beside); err == nil {
			return file, nil
		}
	}
	if cfg.Redirect != nil {
		if path, redirected := cfg.Redirect(name); redirected {
			return cfg.readAnyCase(path)
		}
	}
	candidates := []string{beside}
	for _, dir := range cfg.IncludeDirs {
		candidates = append(candidates, files.Resolve(dir+"/_", strings.TrimPrefix(name, "/"))) // "/Assets/..." starts at the project
	}
	for _, candidate := range candidates {
		if file, err := cfg.Files.Text(candidate); err == nil {
			return cfg.admit(file)
		}
	}
	if parts := strings.SplitN(strings.TrimPrefix(name, "/"), "/", 3); len(parts) == 3 && parts[0] == "Packages" && cfg.Package != nil {
		if folder, found := cfg.Package(parts[1]); found {
			candidates = append(candidates, files.Resolve(folder+"/_", parts[2]))
		}
	}
	return cfg.readAnyCase(candidates...)
}

// readAnyCase returns the first of the files that there is, or nil.
func (cfg Config) readAnyCase(candidates ...string) (*diag.File, error) {
	for _, candidate := range candidates {
		if candidate == "" {
			continue
		}
		if actual, found := cfg.Files.Find(candidate); found {
			file, err := cfg.Files.Text(actual)
			if err != nil {
				return nil, err
			}
			return cfg.admit(file)
		}
	}
	return nil, nil
}

var shaderExtensions = []string{".cginc", ".hlsl", ".hlslinc", ".hlsli", ".cg", ".fxh", ".glslinc", ".glsl", ".vert", ".frag", ".shader", ".compute"}

// admit keeps a downloaded shader from having a private file quoted in its errors, or gathered into its copy.
func (cfg Config) admit(file *diag.File) (*diag.File, error) {
	if file.Builtin {
		return file, nil
	}
	target := cfg.Files.Real(file)
	holdsTarget := func(dir string) bool {
		return dir != "" && !files.IsBuiltin(dir) && files.IsUnder(files.Real(dir), target)
	}
	if files.HasExtension(target, shaderExtensions...) || holdsTarget(cfg.ShaderDir) || slices.ContainsFunc(cfg.IncludeDirs, holdsTarget) {
		return file, nil
	}
	return nil, diag.Say("include-outside", "it is outside the shader's folder, its project and the -I folders, and has no shader's extension such as .cginc")
}

func (p *preprocessor) find(from, name string, pos diag.Span) *includeFile {
	file, err := p.cfg.Resolve(from, name)
	if err != nil {
		p.fatalf(pos, "unreadable-include", "cannot read %q: %s", name, diag.PhraseOf(err))
		return nil
	}
	if file == nil {
		p.reportMissing(name, pos)
		return nil
	}
	p.result.Inclusions = append(p.result.Inclusions, Inclusion{from, name, file})
	if p.loaded[file.Path] == nil {
		p.loaded[file.Path] = &includeFile{file: file, lexed: lexCached(file.Span())}
	}
	return p.loaded[file.Path]
}

func (p *preprocessor) reportMissing(name string, pos diag.Span) {
	if p.cfg.Lacks != nil {
		if why := p.cfg.Lacks(name); why.Code != "" {
			p.diags = append(p.diags, diag.At(diag.Unsupported, pos, why))
			p.stopped = true
			return
		}
	}
	// Compared whole, any two short names would look alike by their extension.
	stem := func(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
	shipped := map[string]string{}
	for _, dir := range p.cfg.IncludeDirs {
		if inside, ok := strings.CutPrefix(dir, files.Builtin); ok {
			for _, file := range files.Glob(inside + "/*.*") {
				if base := path.Base(file); shipped[stem(base)] == "" || path.Ext(base) == path.Ext(name) {
					shipped[stem(base)] = base
				}
			}
		}
	}
	hint := diag.DidYouMean(name, shipped[diag.Nearest(stem(name), slices.Collect(maps.Keys(shipped)))])
	if hint.Text == "" {
		hint = diag.Say("include-search", "; it is not beside this file, in the project or in a -I folder")
	}
	p.fatalf(pos, "missing-include", "cannot find include %q%s", name, hint)
}
