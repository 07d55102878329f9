package surface

import (
	"slices"

	"shaderlab-viewer/internal/lang/hlsl/syntax"
)

// usage is what some functions do, with all that they call. It goes by names, without types, so it may
// count a member that is never read, which costs a varying and nothing else.
type usage struct {
	members, names map[string]bool
	// assigned holds the members that are assigned to, and fromInput those that are taken from a parameter of the Input type.
	assigned, fromInput map[string]bool
	// writesNormal says that the Normal of a surface's output is assigned.
	writesNormal bool
	discards     bool
}

type walker struct {
	usage
	*parts
	seen    map[*syntax.Func]bool
	pending []*syntax.Func
	// outputs holds the variables, of the function being walked, that are a surface's output.
	outputs map[string]bool
	// inputs holds its parameters of the Input type.
	inputs map[string]bool
}

func (p *parts) usageOf(roots ...*syntax.Func) usage {
	w := &walker{usage: usage{members: map[string]bool{}, names: map[string]bool{}}, parts: p, seen: map[*syntax.Func]bool{nil: true}}
	w.assigned, w.fromInput = map[string]bool{}, map[string]bool{}
	w.pending = roots
	for len(w.pending) > 0 {
		f := w.pending[0]
		w.pending = w.pending[1:]
		if w.seen[f] {
			continue
		}
		w.seen[f] = true
		w.outputs, w.inputs = map[string]bool{}, map[string]bool{}
		for _, param := range f.Params {
			// A change to a copy that was passed by value stays in the copy, unless that is returned.
			escapes := param.Modifiers&syntax.Out != 0 || p.structs[f.Result.Name.Text] == p.output
			w.outputs[param.Name.Text] = escapes && p.structOf(param) == p.output
			w.inputs[param.Name.Text] = p.structOf(param) == p.input
		}
		w.statement(f.Body(&syntax.Reporter{})) // the compiler reports any errors
	}
	return w.usage
}

func (w *walker) statement(statements ...syntax.Stmt) {
	for _, s := range statements {
		switch s := s.(type) {
		case *syntax.Block:
			w.statement(s.Stmts...)
		case *syntax.DeclStmt:
			for _, decl := range s.Decls {
				if v, isVar := decl.(*syntax.Var); isVar {
					w.outputs[v.Name.Text] = w.outputs[v.Name.Text] || w.structOf(v) == w.output
					w.expression(v.Init)
				}
			}
		case *syntax.ExprStmt:
			w.expression(s.X)
		case *syntax.If:
			w.expression(s.Cond)
			w.statement(s.Then, s.Else)
		case *syntax.Loop:
			w.statement(s.Init, s.Body)
			w.expression(s.Cond, s.Step)
		case *syntax.Switch:
			w.expression(s.Value)
			for _, c := range s.Cases {
				w.statement(c.Body...)
			}
		case *syntax.Jump:
			w.discards = w.discards || s.Keyword.Text == "discard"
			w.expression(s.Value)
		}
	}
}

func (w *walker) expression(expressions ...syntax.Expr) {
	for _, e := range expressions {
		switch e := e.(type) {
		case *syntax.Name:
			w.names[e.Token.Text] = true
		case *syntax.Member:
			w.members[e.Name.Text] = true
			if owner, isName := e.X.(*syntax.Name); isName && w.inputs[owner.Token.Text] {
				w.fromInput[e.Name.Text] = true
			}
			w.expression(e.X)
		case *syntax.Assign:
			w.write(e.Target)
			w.expression(e.Target, e.Value)
		case *syntax.Call:
			w.call(e)
		case *syntax.Unary:
			w.expression(e.X)
		case *syntax.Binary:
			w.expression(e.X, e.Y)
		case *syntax.Conditional:
			w.expression(e.Cond, e.Then, e.Else)
		case *syntax.Construct:
			w.expression(e.Args...)
		case *syntax.Cast:
			w.expression(e.X)
		case *syntax.Index:
			w.expression(e.X, e.Index)
		case *syntax.List:
			w.expression(e.Items...)
		}
	}
}

func (w *walker) call(call *syntax.Call) {
	w.discards = w.discards || call.Name.Text == "clip"
	callees := w.overloads(call.Name.Text)
	if call.Receiver != nil {
		callees = w.methods(call.Name.Text)
	}
	for _, callee := range callees {
		for i, param := range callee.Params {
			if i < len(call.Args) && param.Modifiers&syntax.Out != 0 {
				w.write(call.Args[i])
			}
		}
	}
	w.pending = append(w.pending, callees...)
	w.expression(call.Receiver)
	w.expression(call.Args...)
}

func (w *walker) methods(name string) (found []*syntax.Func) {
	for _, s := range w.structs {
		if s != nil {
			found = append(found, s.Methods...)
		}
	}
	found = slices.DeleteFunc(found, func(f *syntax.Func) bool { return f.Name.Text != name || f.Tokens == nil })
	return withParams(found)
}

// write notes an assignment to a member, such as o.Normal, or to some of its components.
func (w *walker) write(target syntax.Expr) {
	switch target := target.(type) {
	case *syntax.Index:
		w.write(target.X)
	case *syntax.Member:
		w.assigned[target.Name.Text] = true
		if owner, isName := target.X.(*syntax.Name); isName {
			w.writesNormal = w.writesNormal || target.Name.Text == "Normal" && w.outputs[owner.Token.Text]
		}
		w.write(target.X)
	}
}
