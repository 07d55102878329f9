// Package hlsl compiles Cg/HLSL to GLSL 4.10. Each stage is a package: syntax, types, link and glsl,
// with ir between the last three.
package hlsl

import (
	"cmp"
	"slices"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/hlsl/ir"
	"shaderlab-viewer/internal/lang/hlsl/link"
	"shaderlab-viewer/internal/lang/hlsl/passes"
	"shaderlab-viewer/internal/lang/hlsl/syntax"
	"shaderlab-viewer/internal/lang/hlsl/types"
	"shaderlab-viewer/internal/lang/preprocess"
	"shaderlab-viewer/internal/source/diag"
)

// Entry names a stage's function. Span is where a message about a missing one points.
type Entry struct {
	Name string
	Span diag.Span
}

type Options struct {
	// Entries has an empty Name for an absent stage. Hull is TessControl, and domain is TessEvaluation.
	Entries [compiled.StageCount]Entry
	// Extern, if not nil, gives self-contained GLSL for a function that the source only declares.
	Extern func(name string) (glsl string, ok bool)
	// IsDepth, if not nil, names the textures that hold depths, which SampleCmp has the driver compare with.
	IsDepth func(texture string) bool
	// IsEngines, if not nil, names the uniforms that the engine sets.
	IsEngines func(uniform string) bool
	// Keywords says which of the program's keywords are on, for code that tests one with a plain if.
	Keywords map[string]bool
	// StageTokens, where not nil, is the text of a stage that differs from the rest.
	StageTokens [compiled.StageCount][]preprocess.Token
	// Parsed, if not nil, is what ParseTo made of the first of the tokens, with no errors. Compiling adds the rest to it.
	Parsed *syntax.File
	// Libraries decides the hints about names that the program lacks.
	Libraries Libraries
	// KeepInputs gives values to the inputs that no result depends on, for a trace to show.
	KeepInputs bool
	// ChecksOnly stops after the last step that can find an error, and gives no program.
	ChecksOnly bool
	// Info, if not nil, is filled with what each name means, even in code with errors.
	Info *types.Info
}

// Compile returns a nil program if the diagnostics hold more than warnings.
func Compile(tokens []preprocess.Token, o Options) (*compiled.Program, diag.List) {
	report := &syntax.Reporter{Explain: func(name *syntax.Token) diag.Phrase { return o.Libraries.explainUnknown(name, tokens) }}
	cfg := types.Config{Extern: o.Extern, Keywords: o.Keywords, Info: o.Info, LacksFixed: o.Libraries.lackFixed(), ExplainCall: o.Libraries.explainCall}
	for stage, entry := range o.Entries {
		if entry.Name != "" {
			cfg.Entries[stage] = &syntax.Token{Text: entry.Name, Span: entry.Span}
		}
	}
	checkStages(cfg.Entries, report)
	var modules [compiled.StageCount]*ir.Module
	shared := cfg
	for stage, own := range o.StageTokens {
		if own != nil {
			shared.Entries[stage] = nil
		}
	}
	common := check(cmp.Or(o.Parsed, syntax.NewFile()).ParseOn(report, tokens), shared, report)
	for stage, own := range o.StageTokens {
		modules[stage] = common
		if own != nil && !report.Failed() {
			alone := cfg
			alone.Info = nil
			clear(alone.Entries[:])
			alone.Entries[stage] = cfg.Entries[stage]
			modules[stage] = check(syntax.ParseTo(report, own), alone, report)
		}
	}
	if report.Failed() {
		return nil, report.List
	}
	linked := link.Link(modules, link.Config{ChecksOnly: o.ChecksOnly, KeepInputs: o.KeepInputs, IsEngines: o.IsEngines}, report)
	if report.Failed() || o.ChecksOnly {
		return nil, report.List
	}
	return printed(passes.ResolveTextures(linked, o.IsDepth)), report.List
}

// check takes one text, just parsed. Its result means nothing once report has failed.
func check(file *syntax.File, cfg types.Config, report *syntax.Reporter) *ir.Module {
	if report.Failed() {
		checkAfterErrors(file, cfg, report)
		return nil
	}
	parsed := *report
	module := types.Check(file, cfg, report)
	hasEntry := slices.ContainsFunc(cfg.Entries[:], func(name *syntax.Token) bool { return name != nil })
	if hasEntry && report.Failed() && !report.List.Has(diag.Error) { // what OpenGL lacks matters only in code that runs
		*report = parsed
		cfg.OnlyReached, cfg.Info = true, nil
		module = types.Check(file, cfg, report)
	}
	return module
}

// checkAfterErrors adds the faults that a syntax error would otherwise hide.
func checkAfterErrors(file *syntax.File, cfg types.Config, report *syntax.Reporter) {
	if file.Garbled || report.List.Has(diag.Unsupported) {
		return
	}
	types.Check(file, cfg, report)
	// "Unsupported" says that the shader may be right, which this one is not.
	report.List = slices.DeleteFunc(report.List, func(d diag.Diagnostic) bool { return d.Severity == diag.Unsupported })
}

func checkStages(entries [compiled.StageCount]*syntax.Token, report *syntax.Reporter) {
	needs := func(stage, other compiled.Stage) {
		if entries[stage] != nil && entries[other] == nil && !report.Failed() {
			report.Errorf(entries[stage], "stage-needs-pragma", "this stage also needs a #pragma %s", other.Pragma())
		}
	}
	for stage := range compiled.StageCount {
		needs(stage, compiled.Vertex)
	}
	needs(compiled.TessControl, compiled.TessEvaluation)
	needs(compiled.TessEvaluation, compiled.TessControl)
}
