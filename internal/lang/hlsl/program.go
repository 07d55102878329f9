package hlsl

import (
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/hlsl/glsl"
	"shaderlab-viewer/internal/lang/hlsl/ir"
	"shaderlab-viewer/internal/lang/hlsl/passes"
	"shaderlab-viewer/internal/source/diag"
)

// printed makes GLSL of a linked program, which stays behind it.
func printed(linked *ir.Program) *compiled.Program {
	program := glsl.Print(passes.DeferDiscards(linked))
	program.Form = form{linked}
	program.MostSamplers = passes.MostSamplers(linked)
	for _, stage := range linked.Stages {
		for _, f := range stage.Functions {
			if f.Body == nil {
				program.Externs = append(program.Externs, f.Name)
			}
		}
	}
	return program
}

type form struct{ linked *ir.Program }

func (f form) Facts() compiled.Facts { return passes.Facts(f.linked) }

func (f form) Derive(d compiled.Derivation) *compiled.Program {
	return printed(passes.Derive(f.linked, d))
}

func (f form) ReplaceNumbers(slots compiled.Slots) *compiled.Program {
	return printed(passes.ReplaceNumbers(f.linked, slots))
}

func (f form) AssumeZeros(zeros compiled.Zeros) *compiled.Program {
	return printed(passes.AssumeZeros(f.linked, zeros))
}

func (f form) Instanced() *compiled.Program {
	if instanced := passes.Instanced(f.linked); instanced != nil {
		return printed(instanced)
	}
	return nil
}

func (f form) Bounds() compiled.Bounds { return passes.Bounds(f.linked) }

func (f form) Cost() compiled.Cost { return passes.Cost(f.linked) }

func (f form) CountLoops(counting compiled.Counting) (*compiled.Program, []diag.Span) {
	counted, loops := passes.CountLoops(f.linked, counting)
	return printed(counted), loops
}

func (f form) AssumeKnown(known compiled.Known) *compiled.Program {
	return printed(passes.AssumeKnown(f.linked, known))
}

func (f form) Trace(tracing compiled.Tracing, isOwn func(*diag.File) bool) *compiled.Program {
	traced, sites := passes.Trace(f.linked, tracing, isOwn)
	program := printed(traced)
	program.Sites = sites
	return program
}
