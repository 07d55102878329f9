package types

import (
	"strings"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/hlsl/ir"
	"shaderlab-viewer/internal/lang/hlsl/syntax"
	"shaderlab-viewer/internal/source/diag"
)

// This file finds products whose factors are in the wrong order. A vector to the left of a matrix is also the usual way
// to move a normal, or to undo a rotation, so the order is wrong only where it is known what the vector is.

// transformOf is zero for anything but an engine's matrix, a part of one, or a product of them.
func transformOf(e ir.Expr) ir.Transform {
	if e.Type().Kind != ir.Matrix {
		return ir.Transform{}
	}
	switch e := e.(type) {
	case *ir.Ref:
		if e.Var.IsGlobal() {
			return ir.EngineTransforms[e.Var.Name]
		}
	case *ir.Construct:
		if len(e.Args) == 1 {
			return transformOf(e.Args[0])
		}
	case *ir.Binary:
		if second := transformOf(e.X); e.Op == "*" && second.From != ir.UnknownSpace {
			return second.After(transformOf(e.Y))
		}
	case *ir.Call:
		if value := libraryValue(e.Func); value != nil {
			return transformOf(value)
		}
	}
	return ir.Transform{}
}

// libraryValue is what a function such as GetObjectToWorldMatrix returns, or nil.
func libraryValue(f *ir.Function) ir.Expr {
	if !syntax.IsBuiltin(f.At) || len(f.Params) > 0 || f.Body == nil || len(f.Body.Stmts) != 1 {
		return nil
	}
	if jump, ok := f.Body.Stmts[0].(*ir.Jump); ok {
		return jump.Value
	}
	return nil
}

// semanticOf gives that of the input which e is, whatever components it has gained or lost at its end, or "".
func semanticOf(e ir.Expr) string {
	var semantic *syntax.Token
	switch e := e.(type) {
	case *ir.Ref:
		semantic = e.Var.Semantic
	case *ir.Member:
		semantic = e.Field.Semantic
	case *ir.Swizzle:
		if e.Letters == "xyz" {
			return semanticOf(e.X)
		}
	case *ir.Construct:
		if len(e.Args) == 2 && e.Args[0].Type().Cols == 3 {
			return semanticOf(e.Args[0])
		}
	}
	if semantic == nil {
		return ""
	}
	return strings.TrimSuffix(strings.ToUpper(semantic.Text), "0")
}

// isPoint is true of the mesh's position, and of what the engine's matrices make of it.
func isPoint(e ir.Expr) bool {
	if product, ok := e.(*ir.Binary); ok {
		return product.Op == "*" && transformOf(product.X) != ir.Transform{} && isPoint(product.Y)
	}
	return semanticOf(e) == "POSITION"
}

// isMeshNormal passes over a later stage's input, which may have the same semantic in any space.
func (c *checker) isMeshNormal(e ir.Expr) bool {
	vertex := c.cfg.Entries[compiled.Vertex]
	return vertex != nil && c.current != nil && c.current.decl.Declares().Text == vertex.Text && semanticOf(e) == "NORMAL"
}

// checkOrder warns of mul(x, y) where mul(y, x) is meant.
func (c *checker) checkOrder(k call) {
	if syntax.IsBuiltin(k.name) {
		return
	}
	x, y := k.args[0], k.args[1]
	left, right := transformOf(x), transformOf(y)
	var why diag.Phrase
	switch {
	case right == ir.Transform{}:
		if left == ir.EngineTransforms["unity_WorldToObject"] && c.isMeshNormal(y) {
			why = backwardsNormal
		}
	case left != ir.Transform{}:
		if left.From != right.To && left.To == right.From {
			why = diag.Say("matrices-backwards", "the matrix on the right is applied first, so the shape is distorted or out of sight")
		}
	case x.Type().Kind != ir.Vector:
	case right.To == ir.ClipSpace && x.Type().Cols == 4 && !ir.IsConstant(x):
		why = diag.Say("projection-backwards", "this applies the projection's transpose, so the shape is distorted or out of sight")
	case right.From == ir.ObjectSpace && isPoint(x), right.From == ir.WorldSpace && right.To == ir.ViewSpace && isPoint(x):
		why = diag.Say("point-backwards", "this turns the position the wrong way, and does not move it")
	case right.From == ir.ObjectSpace && c.isMeshNormal(x):
		why = backwardsNormal
	}
	if why.Text != "" {
		c.Warnf(k.name, "mul-order", "the arguments of mul are in the wrong order: %s; swap them", swapping(why, k))
	}
}

var backwardsNormal = diag.Say("normal-backwards", "this turns the normal the wrong way, so the light goes astray as the object rotates")

// swapping gives a phrase the fix that exchanges a call's two arguments, unless a macro has written the call.
func swapping(phrase diag.Phrase, k call) diag.Phrase {
	x, y := k.at[0].(syntax.Expr).Span(), k.at[1].(syntax.Expr).Span()
	if k.name.MacroUse != nil || x.File != y.File || x.End >= y.Start {
		return phrase
	}
	comma := x.File.Text[x.End:y.Start]
	if strings.TrimSpace(comma) != "," {
		return phrase
	}
	return phrase.Inserting(y.Text()+comma+x.Text(), x.Through(y))
}
