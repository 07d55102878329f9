package preprocess

import (
	"strconv"
	"strings"

	"shaderlab-viewer/internal/source/diag"
)

// evaluate works out the condition of an #if or #elif.
func (p *preprocessor) evaluate(pos diag.Span, tokens []Token) bool {
	carried := p.carried
	p.inCondition = true
	expanded := p.expandClosed(tokens, pos)
	defer p.giveMemory(expanded)
	c := condition{p: p, directive: pos, tokens: expanded}
	p.inCondition = false
	p.carried = carried
	value := c.ternary(true)
	if len(c.tokens) > 0 && !c.failed {
		p.warnf(c.tokens[0].Span, "text-after-condition", "%q and what follows are not part of the condition", c.tokens[0].Text)
	}
	return value != 0 && !c.failed
}

// readDefined turns `defined X` or `defined(X)` into a number.
func (p *preprocessor) readDefined(keyword Token) Token {
	name := p.next()
	closed := true
	if name.is("(") {
		name = p.next()
		closed = p.next().is(")")
	}
	if name.Kind != Identifier || !closed {
		p.fatalf(keyword.Span, "bad-defined", `"defined" takes one name, as in defined(NAME)`)
	}
	keyword.Kind, keyword.Text = Number, "0"
	if p.macros[name.Text] != nil {
		keyword.Text = "1"
	}
	return keyword
}

// condition parses and evaluates at once. Where live is false, the value is not needed.
type condition struct {
	p         *preprocessor
	directive diag.Span
	tokens    []Token
	depth     int
	failed    bool
}

func (c *condition) fail(code diag.Code, format string, args ...any) int64 {
	if !c.failed {
		pos := c.directive
		if len(c.tokens) > 0 {
			pos = c.tokens[0].Span
		}
		c.p.errorf(pos, code, format, args...)
	}
	c.failed = true
	c.tokens = nil
	return 0
}

func (c *condition) accept(punct string) bool {
	if len(c.tokens) == 0 || !c.tokens[0].is(punct) {
		return false
	}
	c.tokens = c.tokens[1:]
	return true
}

func (c *condition) expect(punct string) {
	if !c.accept(punct) {
		c.fail("expected-in-condition", "expected %q in the condition", punct)
	}
}

func (c *condition) ternary(live bool) int64 {
	test := c.binary(1, live)
	if !c.accept("?") {
		return test
	}
	c.depth++
	yes := c.ternary(live && test != 0)
	c.expect(":")
	no := c.ternary(live && test == 0)
	c.depth--
	if test != 0 {
		return yes
	}
	return no
}

// Precedence is how tightly a binary operator of C binds, from 1 for "||". It is 0 for other text.
func Precedence(operator string) int {
	switch operator {
	case "||":
		return 1
	case "&&":
		return 2
	case "|":
		return 3
	case "^":
		return 4
	case "&":
		return 5
	case "==", "!=":
		return 6
	case "<", ">", "<=", ">=":
		return 7
	case "<<", ">>":
		return 8
	case "+", "-":
		return 9
	case "*", "/", "%":
		return 10
	}
	return 0
}

func (c *condition) binary(lowest int, live bool) int64 {
	left := c.unary(live)
	for len(c.tokens) > 0 && Precedence(c.tokens[0].Text) >= lowest {
		operator := c.tokens[0].Text
		c.tokens = c.tokens[1:]
		decided := operator == "&&" && left == 0 || operator == "||" && left != 0
		right := c.binary(Precedence(operator)+1, live && !decided)
		result, ok := Apply(operator, left, right)
		if !ok && live {
			c.fail("condition-divides-by-zero", "the condition divides by zero")
		}
		left = result
	}
	return left
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// Apply computes a binary operator of C on integers. It reports false for a division by zero.
func Apply(operator string, a, b int64) (int64, bool) {
	if b == 0 && (operator == "/" || operator == "%") {
		return 0, false
	}
	return operators[operator](a, b), true
}

var operators = map[string]func(a, b int64) int64{
	"||": func(a, b int64) int64 { return truth(a != 0 || b != 0) },
	"&&": func(a, b int64) int64 { return truth(a != 0 && b != 0) },
	"|":  func(a, b int64) int64 { return a | b },
	"^":  func(a, b int64) int64 { return a ^ b },
	"&":  func(a, b int64) int64 { return a & b },
	"==": func(a, b int64) int64 { return truth(a == b) },
	"!=": func(a, b int64) int64 { return truth(a != b) },
	"<":  func(a, b int64) int64 { return truth(a < b) },
	">":  func(a, b int64) int64 { return truth(a > b) },
	"<=": func(a, b int64) int64 { return truth(a <= b) },
	">=": func(a, b int64) int64 { return truth(a >= b) },
	"<<": func(a, b int64) int64 { return a << (b & 63) },
	">>": func(a, b int64) int64 { return a >> (b & 63) },
	"+":  func(a, b int64) int64 { return a + b },
	"-":  func(a, b int64) int64 { return a - b },
	"*":  func(a, b int64) int64 { return a * b },
	"/":  func(a, b int64) int64 { return a / b },
	"%":  func(a, b int64) int64 { return a % b },
}

func (c *condition) unary(live bool) int64 {
	c.depth++
	defer func() { c.depth-- }()
	switch {
	case c.depth > MaxNesting:
		return c.fail("condition-too-deep", "the condition is nested deeper than the limit of %d levels", MaxNesting)
	case c.accept("!"):
		return truth(c.unary(live) == 0)
	case c.accept("-"):
		return -c.unary(live)
	case c.accept("+"):
		return c.unary(live)
	case c.accept("~"):
		return ^c.unary(live)
	case c.accept("("):
		value := c.ternary(live)
		c.expect(")")
		return value
	case len(c.tokens) == 0:
		return c.fail("condition-ends-early", "the condition ends where a value is needed")
	}
	t := c.tokens[0]
	value := truth(t.Text == "true") // any other name that is no macro counts as 0
	if t.Kind != Identifier {
		number, err := strconv.ParseInt(strings.TrimRight(t.Text, "uUlL"), 0, 64)
		if err != nil {
			return c.fail("bad-condition-value", "a condition takes whole numbers and macros, not %q", t.Text)
		}
		value = number
	}
	c.tokens = c.tokens[1:]
	return value
}
