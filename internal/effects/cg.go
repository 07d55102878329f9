package effects

import (
	"maps"
	"slices"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/hlsl"
	"shaderlab-viewer/internal/lang/hlsl/syntax"
	"shaderlab-viewer/internal/lang/preprocess"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/builtin"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

// cgPass makes a pass of a program that names its own stages.
func (l *loader) cgPass(source *shaderlab.Pass, role *pipeline.Role, c *code) *Pass {
	for _, stage := range []compiled.Stage{compiled.Vertex, compiled.Fragment} {
		if c.entries[stage].Text == "" {
			l.problems.Errorf(c.Start(), "missing-stage-pragma", "this program has no #pragma %s to name its %[1]s function", stage.Pragma())
			return nil
		}
	}
	var headers []string
	if c.Language == shaderlab.Cg { // an HLSLPROGRAM gets none, as in Unity
		headers = l.Pipeline.CgHeaders
	}
	c.includes.Lends = true
	pass := c.pass(source, role)
	pass.build = func(defines map[string]string) (*compiled.Program, diag.List) {
		result := c.buildOnce(defines, func() (outcome, []preprocess.Inclusion) { return c.buildCg(defines, headers) })
		return result.program, result.problems
	}
	return pass
}

func (c *code) buildCg(defines map[string]string, headers []string) (outcome, []preprocess.Inclusion) {
	text, problems := c.readStages(defines, headers)
	defer text.release()
	if problems.Failed() {
		return outcome{problems: problems}, nil
	}
	var inclusions []preprocess.Inclusion
	for _, result := range text.read {
		inclusions = append(inclusions, result.Inclusions...)
	}
	program, more := c.compileCg(text, c.entries, defines)
	return outcome{program, append(problems, more...)}, inclusions
}

// stageText is a program preprocessed for its vertex stage and, where they read something else, for the others.
type stageText struct {
	common    []preprocess.Token
	own       [compiled.StageCount][]preprocess.Token
	libraries hlsl.Libraries
	// parsed, if not nil, is the tree of common, or of its start.
	parsed *syntax.File
	read   []*preprocess.Result
}

// release is safe once the text is compiled, since a program has its own copies of the tokens that it needs.
func (t stageText) release() {
	for _, result := range t.read {
		result.Release()
	}
}

func (c *code) readStages(defines map[string]string, headers []string) (stageText, diag.List) {
	read := func(stage compiled.Stage) (*preprocess.Result, diag.List) {
		own := maps.Clone(defines)
		own[preprocess.StagePrefix+stageMacro(stage)] = "1"
		return c.preprocess(own, headers)
	}
	first, problems := read(compiled.Vertex)
	text := stageText{common: first.Tokens, libraries: hlsl.LibrariesOf(first), read: []*preprocess.Result{first}}
	if text.libraries.Clash {
		problems.Warnf(c.Start(), "mixed-libraries", "Unity would refuse this program for declaring _Time twice: URP's includes cannot be "+
			"mixed with UnityCG.cginc or used in a CGPROGRAM; use an HLSLPROGRAM, and only one of the two sets")
	}
	if !first.TestsStage {
		return text, problems
	}
	for stage := compiled.Vertex + 1; stage < compiled.StageCount && !problems.Failed(); stage++ {
		if !c.mayHave(stage) {
			continue
		}
		result, more := read(stage)
		text.read = append(text.read, result)
		problems = append(problems, more...)
		if !slices.EqualFunc(result.Tokens, text.common, func(a, b preprocess.Token) bool { return a.Text == b.Text }) {
			text.own[stage] = result.Tokens
		}
	}
	return text, problems
}

// mayHave allows for the stages that a surface shader is given.
func (c *code) mayHave(stage compiled.Stage) bool {
	isSurface := len(c.surface.Words) > 0
	return c.entries[stage].Text != "" || isSurface && stage != compiled.Geometry
}

func (c *code) compileCg(text stageText, entries [compiled.StageCount]preprocess.Word, defines map[string]string) (*compiled.Program, diag.List) {
	options := hlsl.Options{Extern: func(name string) (string, bool) { return extern(name, defines) }, Keywords: map[string]bool{}}
	options.Libraries = text.libraries
	options.Parsed = text.parsed
	options.IsDepth = c.pipeline.Inputs.HoldsDepths
	options.IsEngines = func(uniform string) bool { return c.pipeline.Inputs.Find(uniform) != nil }
	options.ChecksOnly = defines[checksOnly] != ""
	options.KeepInputs = defines[keepsInputs] != ""
	for _, keyword := range slices.Concat(c.keywords...) {
		if keyword != pipeline.NoKeyword {
			options.Keywords[keyword] = defines[keyword] != ""
		}
	}
	for stage, word := range entries {
		options.Entries[stage] = hlsl.Entry{Name: word.Text, Span: word.Span}
		if word.Text != "" {
			options.StageTokens[stage] = text.own[stage]
		}
	}
	return hlsl.Compile(text.common, options)
}

// extern returns the GLSL of a function that Cg shares with the ports.
func extern(name string, defines map[string]string) (string, bool) {
	file, err := files.ReadText(builtin.GLSLLibrary + "/" + name + ".glsl")
	if err != nil {
		return "", false
	}
	result, problems := preprocess.Run(preprocess.Config{Defines: defines}, file.Span())
	text, _ := result.Text()
	return text, !problems.Failed()
}
