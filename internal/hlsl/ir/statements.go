package ir

// Evaluate appends the statements that give e's effects.
func Evaluate(out []Stmt, e Expr) []Stmt {
	switch e := e.(type) {
	case *Sequence:
		for _, step := range e.Exprs {
			out = Evaluate(out, step)
		}
		return out
	case *Ref, *Literal, *Zero:
		return out
	}
	s := &Eval{X: e}
	if len(out) > 0 { // `T v; v = x;` reads better as one statement than with a zero in between
		if declare, ok := out[len(out)-1].(*Declare); ok && isZero(declare.Value) {
			if value := AssignedWhole(s, declare.Var); value != nil {
				declare.Value = value
				return out
			}
		}
	}
	return append(out, s)
}

func isZero(e Expr) bool {
	literal, isLiteral := e.(*Literal)
	_, zero := e.(*Zero)
	return zero || isLiteral && literal.Value == 0
}

func Mentions(list []Stmt, v *Var) bool {
	found := false
	WalkAll(list, func(e Expr) {
		ref, ok := e.(*Ref)
		found = found || ok && ref.Var == v
	})
	return found
}

// AssignedWhole returns the value if s is `v = value` and the value does not depend on v.
func AssignedWhole(s Stmt, v *Var) Expr {
	if eval, ok := s.(*Eval); ok {
		if assign, ok := eval.X.(*Assign); ok && assign.Op == "" {
			if ref, ok := assign.Target.(*Ref); ok && ref.Var == v && !Mentions([]Stmt{&Eval{X: assign.Value}}, v) {
				return assign.Value
			}
		}
	}
	return nil
}
