package passes

import (
	"shaderlab-viewer/internal/lang/hlsl/ir"
)

// takenBranch returns the side of an if that always runs, which may be empty, or nil if its test can go either way.
// settled is that test, with constants in place of all that is known.
func takenBranch(s *ir.If, settled ir.Expr) *ir.Block {
	switch holds, isDecided := decide(settled); {
	case !isDecided:
		return nil
	case holds:
		return s.Then
	case s.Else != nil:
		return s.Else
	}
	return &ir.Block{Origin: s.Origin}
}

// decide works out a test whose result is certain, and which does nothing else.
func decide(test ir.Expr) (holds, isDecided bool) {
	switch e := test.(type) {
	case *ir.Unary:
		if e.Op == "!" {
			holds, isDecided = decide(e.X)
			return !holds, isDecided
		}
	case *ir.Binary:
		if e.Op == "&&" || e.Op == "||" {
			return decideLogic(e)
		}
		if compare := comparisons[e.Op]; compare != nil {
			x, y := ir.Fold(e.X), ir.Fold(e.Y)
			if x == nil || y == nil {
				return false, false
			}
			return compare(x.Value, y.Value), true
		}
	}
	value := ir.Fold(test)
	return value != nil && value.Value != 0, value != nil
}

func decideLogic(e *ir.Binary) (holds, isDecided bool) {
	decisive := e.Op == "||"
	x, knowsX := decide(e.X)
	if knowsX && x == decisive {
		return x, true
	}
	y, knowsY := decide(e.Y)
	return y, knowsY && (knowsX || y == decisive && !ir.TraitsOf(e.X).Effects)
}

var comparisons = map[string]func(a, b float64) bool{
	"==": func(a, b float64) bool { return a == b }, "!=": func(a, b float64) bool { return a != b },
	"<": func(a, b float64) bool { return a < b }, "<=": func(a, b float64) bool { return a <= b },
	">": func(a, b float64) bool { return a > b }, ">=": func(a, b float64) bool { return a >= b },
}
