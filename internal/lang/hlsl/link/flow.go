package link

import (
	"slices"

	"shaderlab-viewer/internal/lang/hlsl/ir"
	"shaderlab-viewer/internal/lang/hlsl/syntax"
)

// flow records which values of a stage may depend on which, without regard to order. Inputs are dropped on its word,
// so unlike the facts it misses nothing, branches included. All the values of one struct type share a node for each
// field, so copying a struct whole makes none of its fields needed.
type flow struct {
	sources  map[node][]node
	decided  nodeSet
	instance *ir.Var
	inMain   bool
	// steered says that the statement being traced may be skipped.
	steered bool
}

// node is a variable, a field or a function's result, known by the address of its annotation; or one of the marks below.
type node *ir.Annotation

var (
	// always depends on the outputs, and on whatever steers the code.
	always = node(&ir.Annotation{})
	// unused takes the value of an expression statement.
	unused = node(&ir.Annotation{})
	// arithmetic is a source of every value that is more than a copy or a product of matrices.
	arithmetic = node(&ir.Annotation{})
)

type nodeSet map[node]bool

func (set nodeSet) has(v *ir.Var) bool { return set[node(&v.Annotation)] }

// bends reports whether a value with these sources is more than a vertex times Unity's matrices.
func (s *stage) bends(sources nodeSet) bool {
	moves := func(v *ir.Var) bool { return v.Storage == ir.Uniform && sources.has(v) && !s.isEngineMatrix(v) }
	return sources[arithmetic] || slices.ContainsFunc(s.Globals, moves)
}

func (l *linker) isEngineMatrix(v *ir.Var) bool {
	return v.Type.Kind == ir.Matrix && (syntax.IsBuiltin(v.At) || l.IsEngines != nil && l.IsEngines(v.Name))
}

func traceFlow(stage *ir.Stage, instance *ir.Var) *flow {
	f := &flow{sources: map[node][]node{}, decided: nodeSet{}, instance: instance}
	stage.Bodies(func(function *ir.Function) {
		f.inMain = function == stage.Main
		steered := steeredStatements(function.Body)
		ir.Statements(function.Body.Stmts, func(s ir.Stmt) {
			f.steered = steered[s]
			into := always
			switch s := s.(type) {
			case *ir.Declare:
				into = node(&s.Var.Annotation)
			case *ir.Eval:
				into = unused
			case *ir.Jump:
				into = node(&function.Annotation)
				if f.steered {
					f.decide(into, function.Result)
				}
			}
			ir.Expressions(s, func(e ir.Expr) { f.read(e, into) })
		})
	})
	return f
}

// steeredStatements finds those in a branch, and those after a return in one.
func steeredStatements(body *ir.Block) map[ir.Stmt]bool {
	steered := map[ir.Stmt]bool{}
	mayHaveLeft := false
	var trace func(list []ir.Stmt)
	trace = func(list []ir.Stmt) {
		for _, s := range list {
			switch s := s.(type) {
			case *ir.Block:
				trace(s.Stmts)
			case *ir.Loop:
				trace(s.Body.Stmts)
			default:
				ir.Statements([]ir.Stmt{s}, func(inner ir.Stmt) {
					steered[inner] = mayHaveLeft || inner != s
					jump, ok := inner.(*ir.Jump)
					mayHaveLeft = mayHaveLeft || ok && jump.Keyword == "return"
				})
			}
		}
	}
	trace(body.Stmts)
	return steered
}

// needed is everything that the stage's results depend on.
func (f *flow) needed() nodeSet { return f.reach([]node{always}, nil) }

// sourcesOf is what the values of the variables are computed from. Which instance is drawn does not count.
func (f *flow) sourcesOf(variables []*ir.Var) nodeSet {
	var nodes []node
	for _, v := range variables {
		nodes = append(nodes, node(&v.Annotation))
	}
	return f.reach(nodes, node(&f.instance.Annotation))
}

func (f *flow) reach(pending []node, stopAt node) nodeSet {
	set := nodeSet{}
	for len(pending) > 0 {
		n := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if !set[n] && n != stopAt {
			set[n] = true
			pending = append(pending, f.sources[n]...)
		}
	}
	return set
}

func (f *flow) depend(n, source node) {
	known := f.sources[n]
	repeats := len(known) > 0 && known[len(known)-1] == source
	if n != unused && !repeats {
		f.sources[n] = append(known, source)
	}
}

func holdsStructs(t *ir.Type) bool { return t.Innermost().Kind == ir.Struct }

// read records that into depends on e, and whatever e writes.
func (f *flow) read(e ir.Expr, into node) {
	if holdsStructs(e.Type()) {
		into = always // whatever chooses among structs may decide any field
	}
	if isArithmetic(e) {
		f.depend(into, arithmetic)
	}
	switch e := e.(type) {
	case *ir.Ref:
		f.depend(into, node(&e.Var.Annotation))
	case *ir.Member:
		f.depend(into, node(&e.Field.Annotation))
	case *ir.Assign:
		target := f.write(e.Target)
		if e.Op != "" || ir.IsConstant(e.Value) && !restoresW(e) && !clearsOutput(e) {
			f.depend(target, arithmetic)
		}
		f.read(e.Value, target)
		f.depend(into, target)
		return
	case *ir.Call:
		f.call(e, into)
		return
	case *ir.Builtin:
		if e.T == ir.VoidType {
			into = always
		} else if e.Name == ir.Frexp {
			f.depend(f.write(e.Args[1]), into)
		}
	case *ir.Construct:
		if e.T.Kind == ir.Struct {
			for i, arg := range e.Args {
				f.read(arg, node(&e.T.Fields[i].Annotation))
			}
			return
		}
	}
	ir.Operands(e, func(operand ir.Expr) { f.read(operand, into) })
}

// write returns the node that an assignment to place changes.
func (f *flow) write(place ir.Expr) node {
	var target node
	for part := place; target == nil; part = ir.Container(part) {
		switch part := part.(type) {
		case *ir.Member:
			target = node(&part.Field.Annotation)
		case *ir.Ref:
			target = node(&part.Var.Annotation)
			if part.Var.Storage >= ir.Interface {
				f.depend(always, target)
			}
		}
	}
	if f.steered {
		f.decide(target, place.Type())
	}
	if swizzle, ok := place.(*ir.Swizzle); ok {
		if swizzle.Letters != "xyz" && swizzle.Letters != "w" {
			f.depend(target, arithmetic)
		}
		place = swizzle.X
	}
	f.read(place, target) // for its indices
	return target
}

// decide notes that a branch decides a value of type t, and so every field in it.
func (f *flow) decide(n node, t *ir.Type) {
	if f.decided[n] {
		return
	}
	f.decided[n] = true
	f.depend(n, arithmetic)
	for _, field := range t.Innermost().Fields {
		f.decide(node(&field.Annotation), field.Type)
	}
}

// call ties arguments to parameters only where it must. The result of a plain function is taken to depend on this
// call's arguments, which keeps apart the many callers of a helper.
func (f *flow) call(e *ir.Call, into node) {
	plain := !f.inMain && !e.Func.Effects && !holdsStructs(e.Func.Result)
	for _, param := range e.Func.Params {
		plain = plain && !param.IsOut()
	}
	f.depend(into, node(&e.Func.Annotation))
	if f.steered && e.Func.Effects {
		for global := range ir.UsageOf([]ir.Stmt{&ir.Eval{X: e}}).Written {
			f.decide(node(&global.Annotation), global.Type)
		}
	}
	for i, param := range e.Func.Params {
		switch inside := (node(&param.Annotation)); {
		case plain || e.Func.Body == nil:
			f.read(e.Args[i], into)
		case param.IsOut():
			target := f.write(e.Args[i])
			f.depend(target, inside)
			f.depend(inside, target)
		default:
			f.read(e.Args[i], inside)
		}
	}
}

func isArithmetic(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Binary:
		x, y := e.X.Type().Kind, e.Y.Type().Kind
		transforms := x == ir.Matrix && y != ir.Scalar || y == ir.Matrix && x != ir.Scalar
		return e.Op != "*" || !transforms
	case *ir.Builtin:
		return e.Name != "transpose"
	case *ir.Swizzle:
		return e.Letters != "xyzw"[:len(e.Letters)] && e.Letters != "w"
	case *ir.Construct:
		changesType := len(e.Args) <= 1
		addsW := len(e.Args) == 2 && e.T.Size == 4 && isOne(e.Args[1])
		return e.T.IsNumeric() && !changesType && !addsW
	case *ir.Unary, *ir.Select:
		return true
	}
	return false
}

func isOne(e ir.Expr) bool {
	literal, ok := e.(*ir.Literal)
	return ok && literal.Value == 1
}

// restoresW recognises `position.w = 1`.
func restoresW(e *ir.Assign) bool {
	swizzle, ok := e.Target.(*ir.Swizzle)
	return ok && swizzle.Letters == "w" && isOne(e.Value)
}

// clearsOutput recognises the zero that an out parameter starts with.
func clearsOutput(e *ir.Assign) bool {
	ref, isWhole := e.Target.(*ir.Ref)
	_, isZero := e.Value.(*ir.Zero)
	return isWhole && isZero && ref.Var.IsOut() && !ref.Var.IsIn()
}
