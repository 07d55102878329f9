package passes

import (
	"fmt"
	"slices"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/hlsl/ir"
	"shaderlab-viewer/internal/source/diag"
)

// noter makes code tell of each assignment, call, return and test in the user's own files.
type noter struct {
	isOwn func(*diag.File) bool
	// note gives the code that tells of one part of a value, or nil. Some sites have no value.
	note func(site compiled.Site, value ir.Expr) ir.Expr
	// drop, if not nil, gives the code that takes a discard's place.
	drop func(condition ir.Expr) ir.Expr
	// wholes also tells of the whole vector, after an assignment to some of its components.
	wholes bool

	// at is the statement being changed.
	at diag.Span
}

// stage changes the functions of a stage, which must be its own copies.
func (n *noter) stage(s *ir.Stage) {
	s.Bodies(func(f *ir.Function) {
		if f == s.Main {
			f.Body.Stmts = n.statics(f.Body.Stmts)
		} else {
			n.function(f)
		}
	})
}

// statics notes the only statements of main that the user wrote: the first values of static variables.
func (n *noter) statics(main []ir.Stmt) (out []ir.Stmt) {
	for _, s := range main {
		out = append(out, s)
		ir.Expressions(s, func(e ir.Expr) {
			if assign, ok := e.(*ir.Assign); ok {
				if v := ir.Root(assign.Target); v != nil && v.Storage == ir.Static && v.At != nil {
					n.at = v.At.Site()
					out = n.appendNotes(out, compiled.Assigned, v.Name, assign.Target)
				}
			}
		})
	}
	return out
}

func (n *noter) function(f *ir.Function) {
	body := n.list(f.Body.Stmts)
	n.at = f.Body.Span()
	if f.At != nil {
		n.at = f.At.Site()
	}
	start := n.appendNotes(nil, compiled.Called, f.Name, nil)
	for _, param := range f.Params {
		if param.IsIn() {
			start = n.appendNotes(start, compiled.Passed, param.Name, &ir.Ref{Var: param})
		}
	}
	if end := f.Body.Span(); f.Result == ir.VoidType && len(start) > 0 {
		end.Start = max(end.End-1, end.Start)
		n.at = end
		body = n.appendNotes(body, compiled.Left, f.Name, nil)
	}
	f.Body.Stmts = slices.Concat(start, body)
}

func (n *noter) list(statements []ir.Stmt) (out []ir.Stmt) {
	for _, s := range statements {
		out = n.statement(out, s)
	}
	return out
}

func (n *noter) block(b *ir.Block) {
	if b != nil {
		b.Stmts = n.list(b.Stmts)
	}
}

func (n *noter) statement(out []ir.Stmt, s ir.Stmt) []ir.Stmt {
	n.at = s.Span()
	switch s := s.(type) {
	case *ir.Block:
		n.block(s)
	case *ir.Declare:
		return n.declare(out, s)
	case *ir.Eval:
		s.X = n.expr(s.X)
	case *ir.If:
		if isPlain(s.Cond) { // it stays in sight of the pass that drops the branches which constants rule out
			out = n.appendNotes(out, compiled.Tested, "if", s.Cond)
		} else {
			s.Cond = n.noted(compiled.Tested, "if", n.expr(s.Cond))
		}
		n.block(s.Then)
		n.block(s.Else)
	case *ir.Loop:
		s.Cond, s.Step = n.noted(compiled.Tested, "loop", n.expr(s.Cond)), n.expr(s.Step)
		s.Init = n.list(s.Init)
		n.block(s.Body)
	case *ir.Switch:
		s.Value = n.noted(compiled.Tested, "switch", n.expr(s.Value))
		for i := range s.Cases {
			s.Cases[i].Body = n.list(s.Cases[i].Body)
		}
	case *ir.Jump:
		switch {
		case s.Keyword == "discard" && n.drop != nil:
			return append(out, &ir.Eval{Origin: s.Origin, X: n.discard("discard", ir.Number(ir.Bool, 1))})
		case s.Keyword == "return" && s.Value == nil:
			out = n.appendNotes(out, compiled.Left, "return", nil)
		case s.Keyword == "return":
			s.Value = n.noted(compiled.Returned, "return", n.expr(s.Value))
		}
	}
	return append(out, s)
}

// isPlain says that an expression may be worked out twice, and has no notes within it.
func isPlain(e ir.Expr) bool {
	calls := false
	ir.Walk(e, func(part ir.Expr) {
		_, isCall := part.(*ir.Call)
		calls = calls || isCall
	})
	return !calls && !ir.TraitsOf(e).Effects
}

func (n *noter) declare(out []ir.Stmt, s *ir.Declare) []ir.Stmt {
	if s.Value == nil { // nothing reads the zero, but a note may
		s.Value = ir.ZeroOf(s.Var.Type)
	}
	s.Value = n.expr(s.Value)
	out = append(out, s)
	if s.Bare {
		return out
	}
	return n.appendNotes(out, compiled.Assigned, s.Var.Name, &ir.Ref{Var: s.Var})
}

// expr passes nil on.
func (n *noter) expr(e ir.Expr) ir.Expr {
	var r ir.Rewriter
	r.Expr = func(e ir.Expr) ir.Expr {
		switch e := e.(type) {
		case *ir.Assign:
			return followed(r.Copy(e), func(value ir.Expr) []ir.Expr {
				return append(n.notes(compiled.Assigned, nameOf(e.Target), value), n.whole(e.Target)...)
			})
		case *ir.Unary:
			return n.step(e, r.Copy(e))
		case *ir.Call:
			call := &ir.Call{Func: e.Func}
			for _, arg := range e.Args {
				call.Args = append(call.Args, r.Rewrite(arg))
			}
			return n.withOutputs(call)
		case *ir.Builtin:
			if e.Name == ir.DiscardIf && n.drop != nil {
				return n.discard("clip", r.Rewrite(e.Args[0]))
			}
			return n.withOutputs(r.Copy(e))
		}
		return nil
	}
	return r.Rewrite(e)
}

// whole is for a place that has just been written.
func (n *noter) whole(target ir.Expr) []ir.Expr {
	if some, ok := target.(*ir.Swizzle); ok && n.wholes && ir.IsCheap(some.X) {
		return n.notes(compiled.Assigned, nameOf(some.X), some.X)
	}
	return nil
}

// step notes what "++" or "--" leaves.
func (n *noter) step(written *ir.Unary, e ir.Expr) ir.Expr {
	if !written.Steps() {
		return e
	}
	return followed(e, func(value ir.Expr) []ir.Expr {
		if written.Postfix {
			value = ir.Operate(value.Type(), value, written.Op[:1], ir.Number(value.Type().Base, 1))
		}
		return append(n.notes(compiled.Assigned, nameOf(written.X), value), n.whole(written.X)...)
	})
}

// withOutputs notes the arguments that a call writes to.
func (n *noter) withOutputs(call ir.Expr) ir.Expr {
	return followed(call, func(ir.Expr) (notes []ir.Expr) {
		ir.Targets(call, func(target ir.Expr) {
			if ir.IsCheap(target) {
				notes = append(notes, n.notes(compiled.Assigned, nameOf(target), target)...)
				notes = append(notes, n.whole(target)...)
			}
		})
		return notes
	})
}

func (n *noter) discard(name string, condition ir.Expr) ir.Expr {
	return n.drop(n.noted(compiled.Clipped, name, condition))
}

// noted is e, with a note of its value. It passes nil on.
func (n *noter) noted(event compiled.Event, name string, e ir.Expr) ir.Expr {
	if e == nil {
		return nil
	}
	return followed(e, func(value ir.Expr) []ir.Expr { return n.notes(event, name, value) })
}

// followed gives e's value, after running whatever is to follow it.
func followed(e ir.Expr, follow func(value ir.Expr) []ir.Expr) ir.Expr {
	value := &ir.Ref{Var: &ir.Var{Name: "noted", Type: e.Type(), Storage: ir.Temporary}}
	switch after := follow(value); {
	case len(after) == 0:
		return e
	case e.Type() == ir.VoidType:
		return &ir.Sequence{Exprs: append([]ir.Expr{e}, after...)}
	default:
		return &ir.Sequence{Exprs: slices.Concat([]ir.Expr{&ir.Assign{Target: value, Value: e}}, after, []ir.Expr{value})}
	}
}

func (n *noter) appendNotes(out []ir.Stmt, event compiled.Event, name string, value ir.Expr) []ir.Stmt {
	for _, note := range n.notes(event, name, value) {
		out = append(out, &ir.Eval{Origin: ir.Origin{Source: n.at}, X: note})
	}
	return out
}

// notes tells of each part of a value, which may be nil. An empty name is the compiler's own variable's.
func (n *noter) notes(event compiled.Event, name string, value ir.Expr) (notes []ir.Expr) {
	if n.at.File == nil || !n.isOwn(n.at.File) || name == "" {
		return nil
	}
	parts := []part{{}}
	if value != nil && value.Type().IsData() && !value.Type().Opaque {
		parts = partsOf(nil, "", value)
	} else if event != compiled.Called && event != compiled.Left && event != compiled.Returned {
		return nil
	}
	for i, p := range parts {
		site := compiled.Site{Span: n.at, Event: event, Name: name, Part: p.name, Continues: i > 0}
		if p.value != nil {
			site.Type = p.value.Type().Compiled()
		}
		if note := n.note(site, p.value); note != nil {
			notes = append(notes, note)
		}
	}
	return notes
}

// part is a scalar or a vector.
type part struct {
	name  string
	value ir.Expr
}

func partsOf(parts []part, name string, value ir.Expr) []part {
	hasRoom := func() bool { return len(parts) < compiled.MaxParts }
	switch t := value.Type(); t.Kind {
	case ir.Struct:
		for i := 0; i < len(t.Fields) && hasRoom(); i++ {
			parts = partsOf(parts, name+"."+t.Fields[i].Name, &ir.Member{X: value, Field: t.Fields[i]})
		}
	case ir.Array:
		for i := 0; i < t.Len && hasRoom(); i++ {
			parts = partsOf(parts, fmt.Sprintf("%s[%d]", name, i), ir.At(value, ir.Integer(i)))
		}
	case ir.Matrix:
		for row := 0; row < t.Rows && hasRoom(); row++ {
			parts = append(parts, part{fmt.Sprintf("%s[%d]", name, row), ir.Row(value, ir.Integer(row))})
		}
	default:
		parts = append(parts, part{name, value})
	}
	return parts
}

// nameOf spells a place as the source might. It is empty for one that the compiler made up.
func nameOf(place ir.Expr) string {
	if root := ir.Root(place); root == nil || root.Storage == ir.Temporary {
		return ""
	}
	switch e := place.(type) {
	case *ir.Ref:
		return e.Var.Name
	case *ir.Member:
		return nameOf(e.X) + "." + e.Field.Name
	case *ir.Swizzle:
		return nameOf(e.X) + "." + e.Letters
	case *ir.Index:
		if column, ok := e.X.(*ir.Index); ok && column.X.Type().Kind == ir.Matrix { // the source names the row first
			return nameOf(column.X) + subscript(e.Index) + subscript(column.Index)
		}
		return nameOf(e.X) + subscript(e.Index)
	}
	return ir.Root(place).Name
}

func subscript(index ir.Expr) string {
	if literal := ir.Fold(index); literal != nil {
		return fmt.Sprintf("[%v]", literal.Value)
	}
	return "[" + nameOf(index) + "]"
}
