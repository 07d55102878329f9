package types

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"shaderlab-viewer/internal/lang/hlsl/ir"
	"shaderlab-viewer/internal/lang/hlsl/syntax"
	"shaderlab-viewer/internal/lang/preprocess"
)

func (c *checker) expr(e syntax.Expr) ir.Expr {
	switch e := e.(type) {
	case *syntax.Name:
		return c.name(e.Token)
	case *syntax.Literal:
		return c.literal(e.Token)
	case *syntax.Unary:
		return c.unary(e, c.expr(e.X))
	case *syntax.Binary:
		if e.Op.Text == "," {
			return c.comma(e)
		}
		var before prelude
		operands := before.inOrder(c.expr(e.X), c.expr(e.Y))
		return before.finish(c.binary(e, e.Op.Text, operands[0], operands[1]))
	case *syntax.Assign:
		return c.assign(e)
	case *syntax.Conditional:
		return c.conditional(e)
	case *syntax.Call:
		return c.call(e)
	case *syntax.Construct:
		return c.construct(e)
	case *syntax.Cast:
		return c.cast(c.expr(e.X), c.withDimensions(c.typeOf(e.Type), e.Dims, e.At()), e)
	case *syntax.Member:
		return c.member(c.expr(e.X), e.Name)
	case *syntax.Index:
		return c.index(e)
	}
	return c.fail(e, "misplaced-list", "a list in braces can only initialise a variable where it is declared")
}

func (c *checker) exprs(list []syntax.Expr) []ir.Expr {
	checked := make([]ir.Expr, len(list))
	for i, e := range list {
		checked[i] = c.expr(e)
	}
	return checked
}

func (c *checker) name(name *syntax.Token) ir.Expr {
	if local := c.lookupLocal(name.Text); local != nil && local.value != nil {
		if local.endedLoop != nil {
			local.endedLoop.InitOutlives = true
		}
		kind := VariableName
		if _, isField := local.value.(*ir.Member); isField { // of a method's own struct
			kind = FieldName
		}
		c.note(name, kind, local.value.Type(), local.at)
		return local.value
	}
	if s := c.lookupGlobal(name.Text, variableKind); s != nil {
		v := c.resolve(s, name).variable
		c.note(name, VariableName, v.Type, s.decl.Declares())
		return &ir.Ref{Var: v}
	}
	if name.Text == instanceID {
		return &ir.Ref{Var: c.module.InstanceID}
	}
	if on, isKeyword := c.cfg.Keywords[name.Text]; isKeyword {
		c.note(name, VariableName, ir.IntType, nil)
		if on {
			return ir.Integer(1)
		}
		return ir.Integer(0)
	}
	if own := c.initialising; own != nil && own.Name.Text == name.Text {
		c.Warnf(name, "read-in-own-initialiser", "%q is read in its own initial value, where it is zero", name.Text)
		c.initialising = nil // the type may mention the name too
		defer func() { c.initialising = own }()
		return ir.ZeroOf(c.declaredType(own))
	}
	c.reportUnknown(name, variableKind)
	return bad
}

func (c *checker) literal(t *syntax.Token) ir.Expr {
	switch {
	case t.Kind == preprocess.String:
		return c.fail(t, "string-value", "a string is not a value in a shader")
	case t.Text == "true":
		return ir.Number(ir.Bool, 1)
	case t.Text == "false":
		return ir.Number(ir.Bool, 0)
	}
	if number := parseNumber(strings.ToLower(t.Text)); number != nil {
		return number
	}
	return c.fail(t, "bad-number", "%q is not a number", t.Text)
}

func parseNumber(text string) *ir.Literal {
	if strings.Contains(text, "_") { // Go's parsers would allow it
		return nil
	}
	if text == "1.#inf" { // GLSL has no literal for it, and the largest float serves as well as a starting minimum
		return ir.Number(ir.Float, math.Inf(1))
	}
	if whole := parseInteger(text); whole != nil {
		return whole
	}
	if last := len(text) - 1; strings.IndexByte("fhlx", text[last]) >= 0 {
		text = text[:last]
	}
	if value, err := strconv.ParseFloat(text, 64); err == nil || errors.Is(err, strconv.ErrRange) {
		return ir.Number(ir.Float, value)
	}
	return nil
}

func parseInteger(text string) *ir.Literal {
	if strings.Contains(text, ".") { // most numbers have one, and ParseUint's errors are slow
		return nil
	}
	whole, err := strconv.ParseUint(strings.TrimRight(text, "ul"), 0, 32)
	switch {
	case err != nil:
		return nil
	case whole > math.MaxInt32 || strings.Contains(text, "u"):
		return ir.Number(ir.Uint, float64(whole))
	}
	return ir.Number(ir.Int, float64(whole))
}

func (c *checker) comma(e *syntax.Binary) ir.Expr {
	x, y := c.expr(e.X), c.expr(e.Y)
	if isBad(x, y) {
		return bad
	}
	if ir.TraitsOf(x).Effects {
		if y.Type() != ir.VoidType && !y.Type().IsData() { // a GLSL sequence cannot end in a texture
			c.Warnf(e.Op, "comma-without-effect", "what follows this comma has no effect")
			return &ir.Sequence{Exprs: []ir.Expr{x, ir.Integer(0)}}
		}
		return &ir.Sequence{Exprs: []ir.Expr{x, y}}
	}
	inner, isBinary := e.X.(*syntax.Binary)
	alreadyWarned := isBinary && inner.Op.Text == ","
	if x.Type() != ir.VoidType && !alreadyWarned {
		c.Warnf(e.Op, "comma-drops-value", "the comma keeps only the last value; is a constructor such as float3(...) missing?")
	}
	return y
}

// condition checks the test of an if or a loop.
func (c *checker) condition(e syntax.Expr) ir.Expr {
	value := c.expr(e)
	if t := value.Type(); t.IsNumeric() && t.Kind != ir.Scalar {
		return c.fail(e, "vector-condition", "a condition must be one value, not a %s; use any(...) or all(...)", t)
	}
	return c.convert(value, ir.BoolType, e)
}
