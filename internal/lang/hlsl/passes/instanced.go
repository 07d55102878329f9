package passes

import (
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/hlsl/ir"
)

// Instanced fetches the object's matrices for each instance, and leaves the arithmetic as it is. To the shader, each
// instance is still the first. It returns nil for a program that it cannot change so.
func Instanced(written *ir.Program) *ir.Program {
	for _, stage := range written.Stages {
		for _, v := range stage.Globals {
			if objectMatrix(v) >= 0 && (stage.Kind != compiled.Vertex || stage.Written[v] || v.Type.Kind != ir.Matrix || v.Type.Size != 16) {
				return nil
			}
		}
	}
	calls := runtime{text: compiled.ObjectRuntime}
	return written.With(ownCopy(written.Stage(compiled.Vertex), func(e ir.Expr) ir.Expr {
		ref, isRef := e.(*ir.Ref)
		switch {
		case isRef && objectMatrix(ref.Var) >= 0:
			return calls.of(compiled.ObjectFunction, ref.Var.Type, ir.Integer(objectMatrix(ref.Var)))
		case isRef && ref.Var.Storage == ir.Predefined && ref.Var.Name == "gl_InstanceID":
			return ir.Integer(0)
		}
		return nil
	}))
}

func objectMatrix(v *ir.Var) int {
	if v.Storage != ir.Uniform {
		return -1
	}
	return compiled.ObjectMatrix(v.Name)
}
