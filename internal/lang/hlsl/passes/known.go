package passes

import (
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/hlsl/ir"
)

// MostSamplers counts the textures of the stage that has most. A function written in GLSL may bring one of its own.
func MostSamplers(program *ir.Program) (most int) {
	for _, stage := range program.Stages {
		count := 0
		for _, v := range stage.Globals {
			if v.Type.Kind == ir.Texture {
				count++
			}
		}
		for _, f := range stage.Functions {
			if f.Body == nil {
				count++
			}
		}
		most = max(most, count)
	}
	return most
}

// AssumeKnown writes what each lookup of those textures would give, and makes statics of those numbers.
// The driver folds a static as it would a literal, but does not refuse one as an index or a divisor.
// The branches that they rule out are dropped here, since the driver would compile and inline those first.
func AssumeKnown(written *ir.Program, known compiled.Known) *ir.Program {
	statics := map[*ir.Var]ir.Expr{}
	elements := map[*ir.Var]ir.Expr{}
	constants := map[*ir.Var]ir.Expr{}
	for _, stage := range written.Stages {
		for _, v := range stage.Globals {
			switch value, isKnown := known[v.Name]; {
			case !isKnown || v.Storage != ir.Uniform:
			case v.Type.IsRow():
				statics[v] = staticOf(v.Name, v.Type, value)
				if !isAssigned(written, v) {
					constants[v] = rowOf(v.Type, value)
				}
			case v.Type.Kind == ir.Array && v.Type.Elem.IsRow() && !isAssigned(written, v):
				elements[v] = staticOf(v.Name, v.Type.Elem, value)
			}
		}
	}
	settle := ir.Rewriter{Expr: func(e ir.Expr) ir.Expr {
		switch e := e.(type) {
		case *ir.Ref:
			return constants[e.Var]
		case *ir.Call:
			return e // it is never constant
		}
		return nil
	}}
	var r ir.Rewriter
	r.Stmt = func(s ir.Stmt) ir.Stmt {
		if branch, isIf := s.(*ir.If); isIf {
			if taken := takenBranch(branch, settle.Rewrite(branch.Cond)); taken != nil {
				return r.Block(taken)
			}
		}
		return nil
	}
	r.Expr = func(e ir.Expr) ir.Expr {
		switch e := e.(type) {
		case *ir.Ref:
			return statics[e.Var]
		case *ir.Index:
			if array, ok := e.X.(*ir.Ref); ok && elements[array.Var] != nil {
				return after(effectsOf(&r, e.Index), elements[array.Var])
			}
		case *ir.Builtin:
			if !e.IsLookup() {
				return nil
			}
			if color, isKnown := known[ir.Root(e.Args[0]).Name]; isKnown {
				if e.Name == "texelFetch" {
					return plainFetch(r.Rewrite(e.Args[1]), r.Rewrite(e.Args[2]), color)
				}
				return after(effectsOf(&r, e.Args[1:]...), plainLookup(e, color))
			}
		}
		return nil
	}
	return r.Program(written)
}

func plainLookup(lookup *ir.Builtin, color [4]float32) ir.Expr {
	switch lookup.Name {
	case "textureSize":
		return rowOf(lookup.T, [4]float32{compiled.PlainSide, compiled.PlainSide, 1})
	case "textureQueryLod":
		return ir.ZeroOf(lookup.T)
	case "textureGather", "textureGatherOffset":
		channel := ir.Fold(lookup.Args[len(lookup.Args)-1])
		return ir.Make(float4, number(float64(color[int(channel.Value)])))
	}
	return rowOf(float4, color)
}

// plainFetch gives zeros outside the one level and layer that there is.
func plainFetch(at, level ir.Expr, color [4]float32) ir.Expr {
	t := ir.VectorOf(ir.Uint, at.Type().Cols+1)
	within := ir.Apply(t.With(ir.Bool), "lessThan", ir.Make(t, at, level), rowOf(t, [4]float32{compiled.PlainSide, compiled.PlainSide, 1, 1}))
	return &ir.Select{Cond: ir.Apply(ir.BoolType, "all", within), Then: rowOf(float4, color), Else: ir.ZeroOf(float4)}
}

func rowOf(t *ir.Type, value [4]float32) ir.Expr {
	row := ir.Make(t)
	for _, component := range value[:t.Cols] {
		row.Args = append(row.Args, ir.Number(t.Base, float64(component)))
	}
	return row
}

func staticOf(name string, t *ir.Type, value [4]float32) ir.Expr {
	return &ir.Ref{Var: &ir.Var{Name: name, Type: t, Storage: ir.Static, Init: rowOf(t, value)}}
}

// effectsOf rewrites those of the expressions that must run although their values are not wanted.
func effectsOf(r *ir.Rewriter, unwanted ...ir.Expr) (steps []ir.Expr) {
	for _, e := range unwanted {
		if ir.TraitsOf(e).Effects {
			steps = append(steps, r.Rewrite(e))
		}
	}
	return steps
}

func after(steps []ir.Expr, value ir.Expr) ir.Expr {
	if len(steps) == 0 {
		return value
	}
	return &ir.Sequence{Exprs: append(steps, value)}
}
