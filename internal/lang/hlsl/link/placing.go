package link

import (
	"maps"

	"shaderlab-viewer/internal/lang/hlsl/ir"
)

// placing runs a vertex stage in order, on what its values mean instead of their numbers. Flow could tell which matrices
// a position comes of, but not whether each is applied once, and in its turn.
type placing struct {
	meanings map[*ir.Var]meaning
	// inDoubt says that the code may run any number of times, so that whatever it writes becomes unknown.
	inDoubt bool
}

// meaning is zero for a value of which nothing is known.
type meaning struct {
	// Transform is that of a whole matrix or, for a vector, what has been done to the mesh's position.
	ir.Transform
	// fields are a struct's. Copies share them, so they are replaced, never written into.
	fields map[*ir.Field]meaning
}

// isAffine is true of a vector whose w, if it has one, is still 1.
func (m meaning) isAffine() bool { return m.To != ir.UnknownSpace && m.To != ir.ClipSpace }

// places reports whether main sets position to the mesh's, taken to the screen by the object's and the eye's matrices.
func places(main *ir.Function, meshPosition, position *ir.Var) bool {
	p := placing{meanings: map[*ir.Var]meaning{meshPosition: {Transform: ir.Transform{From: ir.ObjectSpace, To: ir.ObjectSpace}}}}
	p.run(main.Body.Stmts)
	return p.meanings[position].Transform == ir.Transform{From: ir.ObjectSpace, To: ir.ClipSpace}
}

// run gives the value returned. It leaves p in doubt after a return that may not be reached.
func (p *placing) run(list []ir.Stmt) (result meaning, hasReturned bool) {
	for _, s := range list {
		switch s := s.(type) {
		case *ir.Block:
			result, hasReturned = p.run(s.Stmts)
		case *ir.Declare:
			p.store(&ir.Ref{Var: s.Var}, p.of(s.Value))
		case *ir.Eval:
			p.of(s.X)
		case *ir.Jump:
			if value := p.of(s.Value); !p.inDoubt {
				return value, true
			}
		default:
			p.runBranches(s)
		}
		if hasReturned {
			break
		}
	}
	return result, hasReturned
}

func (p *placing) runBranches(s ir.Stmt) {
	remainsInDoubt := p.inDoubt
	p.inDoubt = true
	ir.Statements([]ir.Stmt{s}, func(inner ir.Stmt) {
		jump, isJump := inner.(*ir.Jump)
		remainsInDoubt = remainsInDoubt || isJump && jump.Keyword == "return"
		ir.Expressions(inner, func(e ir.Expr) { p.of(e) })
	})
	p.inDoubt = remainsInDoubt
}

// of evaluates e, which may be nil.
func (p *placing) of(e ir.Expr) meaning {
	switch e := e.(type) {
	case nil:
		return meaning{}
	case *ir.Ref:
		if value, isSet := p.meanings[e.Var]; isSet {
			return value
		}
		return meaning{Transform: towardsTheScreen(e.Var)}
	case *ir.Member:
		return p.of(e.X).fields[e.Field]
	case *ir.Assign:
		if e.Op == "" {
			value := p.of(e.Value)
			p.assign(e, value)
			return value
		}
	case *ir.Call:
		return p.call(e)
	case *ir.Construct:
		if e.T.Kind == ir.Struct {
			fields := map[*ir.Field]meaning{}
			for i, arg := range e.Args {
				fields[e.T.Fields[i]] = p.of(arg)
			}
			return meaning{fields: fields}
		}
	case *ir.Sequence:
		var last meaning
		ir.Operands(e, func(step ir.Expr) { last = p.of(step) })
		return last
	case *ir.Binary:
		if e.Op == "*" && e.X.Type().Kind == ir.Matrix {
			return meaning{Transform: p.of(e.X).After(p.of(e.Y).Transform)}
		}
	}
	if whole := withOtherW(e); whole != nil {
		if point := p.of(whole); point.isAffine() {
			return point
		}
		return meaning{}
	}
	p.passOver(e)
	return meaning{}
}

// passOver forgets all that e may write. Some operands, such as the sides of a choice, may not run at all.
func (p *placing) passOver(e ir.Expr) {
	outside := p.inDoubt
	p.inDoubt = true
	ir.Operands(e, func(operand ir.Expr) { p.of(operand) })
	ir.Targets(e, func(target ir.Expr) { p.store(target, meaning{}) })
	p.inDoubt = outside
}

// towardsTheScreen leaves out the inverses, which a flat object lacks, and the camera's projection, since the eye may be a light.
func towardsTheScreen(v *ir.Var) ir.Transform {
	if v.Storage != ir.Uniform || v.Type.Kind != ir.Matrix || v.Type.Size != 16 || v.Name == "unity_CameraProjection" {
		return ir.Transform{}
	}
	if t := ir.EngineTransforms[v.Name]; t.From < t.To {
		return t
	}
	return ir.Transform{}
}

// withOtherW returns the vector that e is but for a w, which it drops, or adds as 1. Otherwise it returns nil.
func withOtherW(e ir.Expr) ir.Expr {
	if e.Type().Kind != ir.Vector || e.Type().Base != ir.Float || e.Type().Cols < 3 {
		return nil
	}
	switch e := e.(type) {
	case *ir.Swizzle:
		if e.Letters == "xyz" || e.Letters == "xyzw" {
			return e.X
		}
	case *ir.Construct:
		if len(e.Args) > 0 && e.Args[0].Type().Kind == ir.Vector && (len(e.Args) == 1 || len(e.Args) == 2 && isOne(e.Args[1])) {
			return e.Args[0]
		}
	}
	return nil
}

func (p *placing) assign(e *ir.Assign, value meaning) {
	part, isPart := e.Target.(*ir.Swizzle)
	if !isPart {
		p.of(e.Target) // for its indices
		p.store(e.Target, value)
		return
	}
	switch before := p.of(part.X); {
	case before.isAffine() && restoresW(e):
	case before.isAffine() && value.isAffine() && part.Letters == "xyz":
		p.store(part.X, value)
	default:
		p.store(part.X, meaning{})
	}
}

// held is what a place holds. It evaluates nothing.
func (p *placing) held(place ir.Expr) meaning {
	switch place := place.(type) {
	case *ir.Ref:
		return p.meanings[place.Var]
	case *ir.Member:
		return p.held(place.X).fields[place.Field]
	}
	return meaning{}
}

func (p *placing) store(place ir.Expr, value meaning) {
	if p.inDoubt {
		value = meaning{}
	}
	for ; place != nil; place = ir.Container(place) {
		switch place := place.(type) {
		case *ir.Ref:
			p.meanings[place.Var] = value
		case *ir.Member:
			fields := map[*ir.Field]meaning{}
			maps.Copy(fields, p.held(place.X).fields)
			fields[place.Field] = value
			value = meaning{fields: fields}
		default:
			value = meaning{}
		}
	}
}

// call needs no limit, since the checker has one on the code's size with every call inlined.
func (p *placing) call(e *ir.Call) (result meaning) {
	if e.Func.Body == nil {
		p.passOver(e)
		return meaning{}
	}
	arguments := make([]meaning, len(e.Args))
	for i, arg := range e.Args {
		arguments[i] = p.of(arg)
	}
	for i, param := range e.Func.Params {
		if p.meanings[param] = arguments[i]; !param.IsIn() {
			p.meanings[param] = meaning{}
		}
	}
	outside := p.inDoubt
	result, _ = p.run(e.Func.Body.Stmts)
	p.inDoubt = outside
	for i, param := range e.Func.Params {
		if param.IsOut() {
			p.store(e.Args[i], p.meanings[param])
		}
	}
	return result
}
