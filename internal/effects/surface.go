package effects

import (
	"hash/fnv"
	"slices"

	"shaderlab-viewer/internal/generate/surface"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/hlsl/syntax"
	"shaderlab-viewer/internal/lang/preprocess"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/builtin"
	"shaderlab-viewer/internal/source/diag"
)

var surfacePassOf = map[*pipeline.Role]surface.Pass{builtin.ForwardBase: surface.Base, builtin.ForwardAdd: surface.Add, builtin.ShadowCaster: surface.Caster}

// surfacePasses makes the passes of a surface shader.
func (l *loader) surfacePasses(source *shaderlab.Pass, c *code, insistsOnShadows bool) (passes []*Pass) {
	options, problems := surface.ParseOptions(c.surface)
	l.problems = append(l.problems, problems...)
	if problems.Failed() {
		return nil
	}
	c.includes.Lends = true
	if options.Tessellates() {
		c.targets.needStage(compiled.TessControl)
	}
	for _, role := range []*pipeline.Role{builtin.ForwardBase, builtin.ForwardAdd, builtin.ShadowCaster} {
		if role == builtin.ForwardAdd && options.NoForwardAdd || role == builtin.ShadowCaster && !options.AddShadow {
			continue
		}
		pass := c.pass(source, role)
		pass.Name = "FORWARD"
		if role == builtin.ShadowCaster {
			pass.Name = "ShadowCaster"
		}
		pass.State = options.State(surfacePassOf[role]).Over(source.State)
		pass.keywords = c.keywordsWith(slices.DeleteFunc(slices.Concat(role.Keywords, builtin.Instancing), func(set pipeline.KeywordSet) bool {
			unshadowed := role == builtin.ForwardAdd && !options.FullShadows || !options.TakesShadows(insistsOnShadows)
			return unshadowed && builtin.IsForReceivers(set) || slices.ContainsFunc(set, options.TurnsOff)
		}))
		pass.build = func(defines map[string]string) (*compiled.Program, diag.List) {
			return c.buildSurface(options, role, defines)
		}
		passes = append(passes, pass)
	}
	return passes
}

// buildSurface reads the text afresh for each variant, because keywords can change what the surface function does.
func (c *code) buildSurface(options *surface.Options, role *pipeline.Role, defines map[string]string) (*compiled.Program, diag.List) {
	if keyword := options.BlendKeyword(); keyword != "" {
		defines[keyword] = "1"
	}
	text, problems := c.readStages(defines, options.Headers())
	defer text.release()
	if problems.Failed() {
		return nil, problems
	}
	var report syntax.Reporter
	tree := syntax.ParseTo(&report, text.common)
	if report.Failed() { // no stages can be written round it, but the compiler finds the other faults in what is there
		_, more := c.compileGenerated(text, nil, [compiled.StageCount]string{}, options.Span, defines)
		return nil, append(problems, more...)
	}
	anyDefined := func(keywords ...string) bool {
		return slices.ContainsFunc(keywords, func(keyword string) bool { return defines[keyword] != "" && !options.TurnsOff(keyword) })
	}
	stages, more := surface.Generate(options, tree, surface.Variant{
		Pass:         surfacePassOf[role],
		Ambient:      anyDefined("LIGHTPROBE_SH"),
		VertexLights: anyDefined(builtin.VertexLights),
		SunShadows:   anyDefined(builtin.ScreenShadows),
		ShadowsFade:  anyDefined(maskedShadows, rangedShadows),
		LampShadows:  anyDefined(builtin.DepthShadows, builtin.CubeShadows),
		Biased:       anyDefined(biasedCaster),
		Cookie:       anyDefined("DIRECTIONAL_COOKIE"),
		Fog:          anyDefined(builtin.Fog[0]...),
		LocalLight:   anyDefined("POINT", "POINT_COOKIE", "SPOT"),
	})
	problems = append(problems, more...)
	if problems.Failed() {
		return nil, problems
	}
	text.parsed = tree
	problems = append(problems, report.List...)
	generated := preprocess.Scan(generatedFile("generated surface stages", stages.Text)) // the user's macros play no part in it
	program, more := c.compileGenerated(text, generated, stages.Entries, options.Span, defines)
	if program != nil {
		program.Outline = sumOfOwn(text.common)
	}
	return program, append(problems, more...)
}

// sumOfOwn leaves out the library's tokens. Every pass runs a surface shader's vertex function, and its surface function if
// that discards, so two have the same shape if they read the same in the rest.
func sumOfOwn(tokens []preprocess.Token) uint64 {
	sum := fnv.New64a()
	for i := range tokens {
		if !syntax.IsBuiltin(&tokens[i]) {
			sum.Write([]byte(tokens[i].Text + " "))
		}
	}
	return sum.Sum64()
}

func generatedFile(name, text string) diag.Span {
	return (&diag.File{Path: name, Text: text, Builtin: true}).Span()
}

// compileGenerated compiles written and then generated tokens. A fault among the latter is reported at cause.
func (c *code) compileGenerated(written stageText, generated []preprocess.Token, names [compiled.StageCount]string, cause diag.Span, defines map[string]string) (*compiled.Program, diag.List) {
	for i := range generated {
		generated[i].Included = &cause
	}
	var entries [compiled.StageCount]preprocess.Word
	for stage, name := range names {
		entries[stage] = preprocess.Word{Text: name, Span: cause}
	}
	written.common = append(written.common, generated...)
	for stage, own := range written.own {
		if own != nil {
			written.own[stage] = append(own, generated...)
		}
	}
	return c.compileCg(written, entries, defines)
}
