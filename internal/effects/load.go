package effects

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"shaderlab-viewer/internal/diag"
	"shaderlab-viewer/internal/files"
	"shaderlab-viewer/internal/project"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/shader"
	"shaderlab-viewer/internal/shaderlab"
	"shaderlab-viewer/internal/snippets"
)

type Options struct {
	// Block chooses among the Shader blocks of a page of prose.
	Block       int
	IncludeDirs []string
	// Reads, if not nil, is told of each file that the effect depends on, even when loading fails.
	Reads *Reads
}

// Reads is a set of paths on disk. It grows when a variant compiled later includes more.
type Reads struct {
	mutex sync.Mutex
	paths map[string]bool
}

func (r *Reads) Add(paths ...string) {
	if r == nil {
		return
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.paths == nil {
		r.paths = map[string]bool{}
	}
	for _, path := range paths {
		if !files.IsBuiltin(path) {
			r.paths[path] = true
		}
	}
}

func (r *Reads) Paths() []string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.Collect(maps.Keys(r.paths))
}

// IsPage reports whether a file is prose that may hold several shaders.
func IsPage(path string) bool {
	return slices.Contains([]string{".txt", ".md"}, strings.ToLower(filepath.Ext(path)))
}

var otherLanguages = map[string]string{
	".compute":     "compute shaders are not supported: OpenGL 4.1 has none",
	".raytrace":    "ray-tracing shaders are not supported: OpenGL 4.1 has none",
	".shadergraph": "Shader Graph files are not supported: they hold nodes for Unity's editor, not code",
}

// Blocks returns the text of each shader in a file: at least one.
func Blocks(path string) ([]diag.Span, error) {
	file, err := files.ReadText(path)
	if err != nil {
		return nil, err
	}
	if why, other := otherLanguages[strings.ToLower(filepath.Ext(path))]; other {
		return nil, diag.List{{Severity: diag.Unsupported, File: path, Line: 1, Column: 1, Message: why}}
	}
	if !IsPage(path) {
		return []diag.Span{file.Span()}, nil
	}
	if blocks := snippets.Shaders(file); len(blocks) > 0 {
		return blocks, nil
	}
	return nil, files.Blame(path, errors.New(`found no Shader "Name" { ... } block`))
}

// Load reads a shader and compiles each pass as an ordinary scene would draw it. Its errors are a diag.List.
func Load(path string, options Options) (*Effect, error) {
	options.Reads.Add(path)
	blocks, err := Blocks(path)
	if err != nil {
		return nil, err
	}
	if options.Block < 0 || options.Block >= len(blocks) {
		return nil, files.Blame(path, fmt.Errorf("there is no shader %d: the file holds %d", options.Block+1, len(blocks)))
	}
	return LoadSpan(blocks[options.Block], options)
}

// LoadSpan is Load for text at hand.
func LoadSpan(source diag.Span, options Options) (*Effect, error) {
	tree, problems := shaderlab.Parse(source)
	if problems.Failed() {
		return nil, problems.Sorted()
	}
	l := &loader{Options: options, problems: problems}
	effect := l.effect(tree, source)
	if !l.problems.Failed() {
		problems := effect.compileUsual()
		// One matrix is quicker, but a pass that goes through world space by itself would fight the others in depth.
		if effect.paintsWith("unity_MatrixMVP") && effect.paintsWith("unity_MatrixVP") {
			effect.goesThroughWorld = true
			problems = effect.compileUsual()
		}
		l.problems = append(l.problems, problems...)
		l.warnOfShadowMask(effect)
	}
	if effect.Warnings = l.problems.Sorted(); l.problems.Failed() {
		return nil, effect.Warnings
	}
	return effect, nil
}

// compileUsual compiles every pass afresh, side by side.
func (e *Effect) compileUsual() diag.List {
	passes := e.ProgramPasses()
	problems := make([]diag.List, len(passes))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, pass := range passes {
		group.Go(func() error {
			pass.programs = nil
			problems[i] = pass.compile(&scene.Material{}, usual).problems
			return nil
		})
	}
	_ = group.Wait() // none fails
	return slices.Concat(problems...)
}

// paintsWith reports whether a colour pass reads the uniform.
func (e *Effect) paintsWith(uniform string) bool {
	return slices.ContainsFunc(e.ProgramPasses(), func(pass *Pass) bool {
		program, err := pass.UsualProgram(&scene.Material{})
		return err == nil && pass.Role != ShadowCaster &&
			slices.ContainsFunc(program.Uniforms, func(u shader.Uniform) bool { return u.Name == uniform })
	})
}

// ProgramPasses lists the passes that have programs, a borrowed caster among them.
func (e *Effect) ProgramPasses() []*Pass {
	passes := slices.DeleteFunc(slices.Clone(e.Passes), func(pass *Pass) bool { return pass.Role == Grab })
	if e.Fallback != "" {
		passes = append(passes, e.Caster)
	}
	return passes
}

type loader struct {
	Options
	problems diag.List
	// borrowing holds the files that UsePass and Fallback have led through, to stop a cycle.
	borrowing []string
	// borrowed counts UsePass commands, which can multiply from file to file.
	borrowed int
}

func (l *loader) includeDirs(path string) []string {
	var dirs []string
	if !files.IsBuiltin(path) {
		if root := project.Root(path); root != "" {
			dirs = append(dirs, root)
		}
		dirs = append(dirs, l.IncludeDirs...)
	}
	return append(dirs, cgLibrary, glslLibrary)
}

func (l *loader) effect(tree *shaderlab.Shader, source diag.Span) *Effect {
	e := &Effect{Name: tree.Name, Path: source.File.Path, Source: source, properties: map[string]*shaderlab.Property{}}
	seen := map[string]bool{}
	for _, property := range tree.Properties {
		if seen[property.Name] {
			l.problems.Warnf(property.Pos, "the property %s is declared twice; the first one counts", property.Name)
			continue
		}
		seen[property.Name], e.Properties = true, append(e.Properties, property)
	}
	for i := range e.Properties {
		e.properties[e.Properties[i].Name] = &e.Properties[i]
	}
	e.drivers = findDrivers(e.Properties)

	sub := drawableSubShader(tree)
	if sub == nil {
		l.explainUndrawable(tree)
		return e
	}
	l.checkTags(sub.Tags, passTags, "Pass")
	for _, pass := range sub.Passes {
		l.checkTags(pass.Tags, subShaderTags, "SubShader")
		l.checkLightMode(pass)
		e.Surface = e.Surface || pass.Kind == shaderlab.Surface
	}
	e.Tags, e.Queue, e.Passes = sub.Tags, l.queue(sub.Tags), l.passes(tree, sub, func(*shaderlab.Pass) bool { return true })
	if slices.ContainsFunc(e.Passes, func(pass *Pass) bool { return pass.Role == ForwardBase || pass.Role == ForwardAdd }) {
		e.Passes = slices.DeleteFunc(e.Passes, func(pass *Pass) bool { return pass.Role == Vertex })
	}
	if e.Caster = firstCaster(e.Passes); e.Caster == nil {
		if e.Caster = l.fallbackCaster(tree); e.Caster != nil {
			e.Fallback = tree.Fallback.Text
		}
	}
	for _, pass := range e.ProgramPasses() {
		pass.effect = e
	}
	return e
}

func firstCaster(passes []*Pass) *Pass {
	if i := slices.IndexFunc(passes, func(pass *Pass) bool { return pass.Role == ShadowCaster }); i >= 0 {
		return passes[i]
	}
	return nil
}

// drawableSubShader returns the first one that has a pass for the built-in forward path, or nil.
func drawableSubShader(tree *shaderlab.Shader) *shaderlab.SubShader {
	for _, sub := range tree.SubShaders {
		_, scriptable := scriptablePipeline(sub)
		if !scriptable && slices.ContainsFunc(sub.Passes, func(pass *shaderlab.Pass) bool { _, drawn := roleOf(pass); return drawn }) {
			return sub
		}
	}
	return nil
}

func (l *loader) explainUndrawable(tree *shaderlab.Shader) {
	for _, sub := range tree.SubShaders {
		if sign, scriptable := scriptablePipeline(sub); scriptable {
			l.problems.Unsupportedf(sign.Pos, "%q marks a URP or HDRP shader; only the built-in render pipeline is supported", sign.Text)
			return
		}
		for _, pass := range sub.Passes {
			mode, _ := pass.Tags.Find("LightMode")
			l.problems.Unsupportedf(mode.Pos, "nothing to draw: forward rendering passes over LightMode %q%s", mode.Text, diag.Suggest(mode.Text, roleNames[:Grab]))
		}
	}
	if !l.problems.Failed() {
		l.problems.Errorf(tree.Pos, "nothing to draw: the shader has no SubShader with a Pass or a surface program")
	}
}

// passes builds those of a SubShader's passes that are wanted and that forward rendering draws.
func (l *loader) passes(tree *shaderlab.Shader, sub *shaderlab.SubShader, wanted func(*shaderlab.Pass) bool) (passes []*Pass) {
	for _, source := range sub.Passes {
		if role, drawn := roleOf(source); drawn && wanted(source) {
			passes = append(passes, l.expand(tree, source, role)...)
		}
	}
	return slices.DeleteFunc(passes, func(pass *Pass) bool { return pass == nil })
}

// expand turns one pass as written into those that are drawn. A nil among them has been reported.
func (l *loader) expand(tree *shaderlab.Shader, source *shaderlab.Pass, role Role) []*Pass {
	switch {
	case source.Kind == shaderlab.Grab:
		return []*Pass{{Name: cmp.Or(source.Name, GrabTexture), Role: Grab, Pos: source.Pos}}
	case source.Kind == shaderlab.Use:
		return l.usePass(source)
	case source.Program == nil:
		return []*Pass{l.fixedPass(source, role, tree.Properties)}
	}
	c := l.readCode(source.Program)
	switch isSurface := len(c.surface.Words) > 0; {
	case source.Kind == shaderlab.Surface && isSurface:
		return l.surfacePasses(source, c)
	case source.Kind == shaderlab.Surface:
		l.problems.Errorf(source.Pos, "a program outside a Pass needs #pragma surface; put a vertex and fragment program inside Pass { ... }")
	case isSurface:
		l.problems.Errorf(c.surface.Pos, "a surface shader makes its own passes; take it out of this Pass")
	case c.Language == shaderlab.GLSL:
		return []*Pass{l.glslPass(source, role, c)}
	default:
		return []*Pass{l.cgPass(source, role, c)}
	}
	return nil
}
