package effects

import (
	"cmp"
	"path/filepath"
	"slices"

	"shaderlab-viewer/internal/generate/shadergraph"
	"shaderlab-viewer/internal/lang/preprocess"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/lang/snippets"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/builtin"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/parallel"
	"shaderlab-viewer/internal/source/snapshot"
	"shaderlab-viewer/internal/unity/project"
)

type Options struct {
	// Pipeline is tried first, and is the built-in one if nil.
	Pipeline *pipeline.Pipeline
	// Block chooses among the Shader blocks of a page of prose.
	Block       int
	IncludeDirs []string
	// Files is read from, by variants compiled later too. If nil, it is a new snapshot of the disk.
	Files *snapshot.Snapshot
}

func (o Options) withDefaults() Options {
	o.Pipeline = cmp.Or(o.Pipeline, builtin.Pipeline)
	if o.Files == nil {
		o.Files = snapshot.Disk().Snapshot()
	}
	return o
}

// Includes says where the includes of the shader at path are looked for.
func (o Options) Includes(path string) preprocess.Config {
	o = o.withDefaults()
	var dirs []string
	shaderDir := ""
	if !files.IsBuiltin(path) {
		shaderDir = filepath.Dir(path)
		if root := project.Root(path); root != "" {
			dirs = append(dirs, root)
		}
		dirs = append(dirs, o.IncludeDirs...)
	}
	return preprocess.Config{
		IncludeDirs: append(dirs, o.Pipeline.IncludeDirs...), ShaderDir: shaderDir, Files: o.Files, Lacks: o.Pipeline.Lacks, Redirect: o.redirect,
		Package: func(name string) (string, bool) { return project.FindPackage(o.Files, path, name) },
	}
}

// IsPage reports whether a file is prose that may hold several shaders.
func IsPage(path string) bool { return files.HasExtension(path, ".txt", ".md") }

var otherLanguages = map[string]diag.Phrase{
	".compute":  diag.Say("compute-shader", "compute shaders are not supported: OpenGL 4.1 has none"),
	".raytrace": diag.Say("ray-tracing-shader", "ray-tracing shaders are not supported: OpenGL 4.1 has none"),
}

// Blocks returns the text of each shader in a file: at least one.
func Blocks(from *snapshot.Snapshot, path string) ([]diag.Span, error) {
	file, err := from.Text(path)
	if err != nil {
		return nil, err
	}
	if why, other := otherLanguages[files.Extension(path)]; other {
		return nil, diag.List{diag.At(diag.Unsupported, file.At(0).ToLineEnd(), why)}
	}
	if !IsPage(path) {
		return []diag.Span{file.Span()}, nil
	}
	if blocks := snippets.Shaders(file); len(blocks) > 0 {
		return blocks, nil
	}
	return nil, files.Blame(path, diag.Say("no-shader-block", `found no Shader "Name" { ... } block`))
}

// Load reads a shader and compiles each pass as an ordinary scene would draw it. Its errors are a diag.List.
func Load(path string, options Options) (*Effect, error) {
	options = options.withDefaults()
	if shadergraph.IsGraph(path) {
		graph, err := shadergraph.Analyse(options.Files, path)
		if err != nil {
			return nil, err
		}
		return LoadGraph(graph, &scene.Material{}, options)
	}
	blocks, err := Blocks(options.Files, path)
	if err != nil {
		return nil, err
	}
	if options.Block < 0 || options.Block >= len(blocks) {
		return nil, files.Blame(path, diag.Say("no-such-block", "there is no shader %d: the file holds %d", options.Block+1, len(blocks)))
	}
	return LoadSpan(blocks[options.Block], options)
}

// LoadSpan is Load for text at hand.
func LoadSpan(source diag.Span, options Options) (*Effect, error) {
	tree, problems := shaderlab.Parse(source)
	if problems.Failed() {
		return nil, problems.Sorted()
	}
	options = options.withDefaults()
	effect, err := loadTree(tree, source, options, problems)
	sign, isForeign := foreignSign(diag.From(err))
	if !isForeign {
		return effect, err
	}
	options.Pipeline = otherThan(options.Pipeline)
	if effect, err = loadTree(tree, source, options, problems); err == nil {
		effect.Foreign = &sign
	}
	return effect, err
}

// loadTree loads a shader for the pipeline of the options alone.
func loadTree(tree *shaderlab.Shader, source diag.Span, options Options, warnings diag.List) (*Effect, error) {
	l := &loader{Options: options, problems: slices.Clone(warnings)}
	effect := l.effect(tree, source)
	if !l.problems.Failed() {
		problems := effect.compileUsual()
		if effect.needsTwoMatrices() {
			effect.goesThroughWorld = true
			problems = effect.compileUsual()
		}
		l.problems = append(l.problems, problems...)
	}
	if !l.problems.Failed() {
		l.problems = append(l.problems, effect.slips(l.drawn)...)
	}
	effect.Warnings = l.problems.Sorted()
	if l.problems.Failed() {
		return nil, effect.Warnings
	}
	return effect, nil
}

// compileUsual compiles every pass afresh.
func (e *Effect) compileUsual() diag.List {
	problems := sideBySide(e.ProgramPasses(), func(pass *Pass) diag.List {
		pass.programs = nil
		return pass.compile(&scene.Material{}, Usual).problems
	})
	return slices.Concat(problems...)
}

// sideBySide compiles on every core, and gives each job's diagnostics.
func sideBySide[Job any](jobs []Job, compile func(Job) diag.List) []diag.List {
	problems := make([]diag.List, len(jobs))
	parallel.For(len(jobs), func(i int) { problems[i] = compile(jobs[i]) })
	return problems
}

// needsTwoMatrices reports whether some colour passes go through world space and others do not.
// One matrix is quicker, but the two kinds would fight in depth.
func (e *Effect) needsTwoMatrices() bool {
	painted := map[string]bool{}
	for _, pass := range e.ProgramPasses() {
		if program, err := pass.UsualProgram(&scene.Material{}); err == nil && !pass.Role.Casts() {
			for _, u := range program.Uniforms {
				painted[u.Name] = true
			}
		}
	}
	return painted["unity_MatrixMVP"] && painted["unity_MatrixVP"]
}

// ProgramPasses lists the passes that have programs, a borrowed caster among them.
func (e *Effect) ProgramPasses() []*Pass {
	passes := slices.DeleteFunc(slices.Clone(e.Passes), func(pass *Pass) bool { return pass.Role.Grabs() })
	if e.Fallback != "" {
		passes = append(passes, e.Caster)
	}
	return passes
}
