package ir

import (
	"math"

	"shaderlab-viewer/internal/preprocess"
)

// Fold works out a scalar that is made of literals and constants, or returns nil.
func Fold(e Expr) *Literal {
	t := e.Type()
	if t.Kind != Scalar {
		return nil
	}
	switch e := e.(type) {
	case *Literal:
		return e
	case *Ref:
		return e.Var.Folded
	case *Select:
		if cond := Fold(e.Cond); cond != nil && cond.Value != 0 {
			return Fold(e.Then)
		} else if cond != nil {
			return Fold(e.Else)
		}
	}
	var values []float64
	known := true
	Operands(e, func(operand Expr) {
		if !known {
			return
		}
		if value := Fold(operand); value != nil {
			values = append(values, value.Value)
		} else {
			known = false
		}
	})
	if !known || len(values) == 0 {
		return nil
	}
	if value := compute(e, values); !math.IsNaN(value) {
		return Number(t.Base, value)
	}
	return nil
}

// compute gives NaN for what it does not know.
func compute(e Expr, x []float64) float64 {
	switch e := e.(type) {
	case *Construct:
		return x[0]
	case *Unary:
		switch e.Op {
		case "-":
			return -x[0]
		case "!":
			return 1 - x[0]
		case "~":
			return -1 - x[0]
		}
	case *Binary:
		if e.X.Type().Base == Float {
			return computeFloat(e.Op, x[0], x[1])
		}
		if value, ok := preprocess.Apply(e.Op, int64(x[0]), int64(x[1])); ok {
			return float64(uint32(value))
		}
	case *Builtin:
		switch e.Name {
		case "min":
			return min(x[0], x[1])
		case "max":
			return max(x[0], x[1])
		case Remainder:
			return math.Mod(x[0], x[1])
		case Power:
			return math.Pow(x[0], x[1])
		}
	}
	return math.NaN()
}

func computeFloat(op string, a, b float64) float64 {
	switch op {
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	case "/":
		return a / b
	}
	return math.NaN()
}
