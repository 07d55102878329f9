package glsl

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"shaderlab-viewer/internal/lang/hlsl/ir"
)

// This file gives Direct3D's results to operations that GLSL leaves undefined for some operands.
// An operation stays plain where safe.go shows that it cannot meet those.

// A definition is the body of a helper whose parameters, $x and on, all have one type. In it, X is that type, T is the
// result's, and INF and NAN are of type T. It compares with the functions for vectors.
type definition struct {
	name string
	body string
}

var (
	// GLSL promises infinity too, but a driver that sees a constant zero may leave the quotient unset, and may take
	// its product with anything for zero.
	divideFloats = definition{"divide", "T infinity = uintBitsToFloat(floatBitsToUint($y) | 0x7F800000u);\n" +
		"return mix($x / $y, mix($x * infinity, NAN, equal($x, T(0))), equal($y, T(0)));"}
	modFloats = definition{"fmod", "return mix($x - $y * trunc($x / $y), NAN, equal($y, T(0)));"}

	divideUints = definition{"divide", "T byZero = T(equal($y, T(0)));\nreturn ($x / ($y + byZero)) | -byZero;"}
	modUints    = definition{"fmod", "T byZero = T(equal($y, T(0)));\nreturn ($x % ($y + byZero)) | -byZero;"}

	// The bounds are the last floats inside each range; the sum makes up the rest.
	floatToInt = definition{"toInt", "T whole = T(clamp($x, -2147483648.0, 2147483520.0)) * T(equal($x, $x));\n" +
		"return whole + 127 * T(greaterThan($x, X(2147483520.0)));"}
	floatToUint = definition{"toUint", "T whole = T(clamp($x, 0.0, 4294967040.0)) * T(equal($x, $x));\n" +
		"return whole + 255u * T(greaterThan($x, X(4294967040.0)));"}

	saturate = definition{"saturate", "return mix(T(0), min($x, 1.0), greaterThan($x, T(0)));"}
)

// floatFunctions are by their names in GLSL, and the number of their arguments.
// A NaN needs isnan: a driver may turn a choice by comparison into its own min or max, which can keep one.
var floatFunctions = map[signature]definition{
	{"min", 2}:   {"hlsl_min", "return mix(mix(min($x, $y), $y, isnan($x)), $x, isnan($y));"},
	{"max", 2}:   {"hlsl_max", "return mix(mix(max($x, $y), $y, isnan($x)), $x, isnan($y));"},
	{"clamp", 3}: {"hlsl_clamp", "return min(mix(max($x, $y), $y, isnan($x)), $z);"},
	{"smoothstep", 3}: {"hlsl_smoothstep", "T t = mix(($z - $x) / ($y - $x), sign($z - $x), equal($x, $y));\n" +
		"t = mix(T(0), min(t, 1.0), greaterThan(t, T(0)));\nreturn t * t * (3.0 - 2.0 * t);"},
	{"pow", 2}: {"hlsl_pow", "T atZero = mix(T(0), INF, lessThan($y, T(0)));\n" +
		"return mix(mix(NAN, atZero, equal($x, T(0))), pow($x, $y), greaterThan($x, T(0)));"},
	{"sqrt", 1}:        {"hlsl_sqrt", "return mix(sqrt($x), NAN, lessThan($x, T(0)));"},
	{"inversesqrt", 1}: {"rsqrt", "return mix(mix(NAN, INF, equal($x, T(0))), inversesqrt($x), greaterThan($x, T(0)));"},
	{"log", 1}:         {"hlsl_log", "return mix(mix(NAN, -INF, equal($x, T(0))), log($x), greaterThan($x, T(0)));"},
	{"log2", 1}:        {"hlsl_log2", "return mix(mix(NAN, -INF, equal($x, T(0))), log2($x), greaterThan($x, T(0)));"},
	{"asin", 1}:        {"hlsl_asin", "return mix(asin($x), NAN, greaterThan(abs($x), T(1)));"},
	{"acos", 1}:        {"hlsl_acos", "return mix(acos($x), NAN, greaterThan(abs($x), T(1)));"},
	{"atan", 2}:        {"atan2", "return mix(atan($x, $y), T(0), equal(abs($x) + abs($y), T(0)));"},
}

type signature struct {
	name  string
	arity int
}

// specials are declared in each helper that names them, since GLSL has no literals for them.
var specials = []struct{ name, bits string }{{"INF", "0x7F800000u"}, {"NAN", "0x7FC00000u"}}

var (
	comparison = regexp.MustCompile(`\b(equal|lessThan|greaterThan)\(([^,]+), (\$\w|\w\([\d.]+\))\)`)
	operators  = map[string]string{"equal": "==", "lessThan": "<", "greaterThan": ">"}
)

// forScalars rewrites comparisons, whose functions GLSL has only for vectors.
func forScalars(body string) string {
	return comparison.ReplaceAllStringFunc(body, func(call string) string {
		parts := comparison.FindStringSubmatch(call)
		return parts[2] + " " + operators[parts[1]] + " " + parts[3]
	})
}

// definedFor returns the name of a definition's helper for these types.
func (p *printer) definedFor(d definition, result, operand *ir.Type, arity int) string {
	key := definedKey{d.name, result, operand}
	if name := p.definitions[key]; name != "" {
		return name
	}
	lines := spelling{d.body, p.typeName(result), p.typeName(operand), result.Kind == ir.Scalar}.lines()
	params := []param{{operand, "x"}, {operand, "y"}, {operand, "z"}}[:arity]
	p.definitions[key] = p.helper(d.name, result, params, lines...)
	return p.definitions[key]
}

// spelling is a definition's body for one pair of numeric types. There are few, and nearly every program needs some.
type spelling struct {
	body, result, operand string
	scalar                bool
}

var spelled sync.Map // spelling to []string

func (s spelling) lines() []string {
	if lines, found := spelled.Load(s); found {
		return lines.([]string)
	}
	body := s.body
	for _, special := range specials {
		if strings.Contains(body, special.name) {
			body = "T " + special.name + " = T(uintBitsToFloat(" + special.bits + "));\n" + body
		}
	}
	if s.scalar {
		body = forScalars(body)
	}
	body = strings.NewReplacer("T(", s.result+"(", "T ", s.result+" ", "X(", s.operand+"(").Replace(body)
	lines := strings.Split(body, "\n")
	spelled.Store(s, lines)
	return lines
}

type definedKey struct {
	name            string
	result, operand *ir.Type
}

// helped is a call of a helper, which the printer takes as it is.
type helped struct {
	ir.Typed
	name string
	args []ir.Expr
}

// apply widens the arguments to t.
func (p *printer) apply(d definition, t *ir.Type, args ...ir.Expr) ir.Expr {
	call := &helped{Typed: ir.Typed{T: t}, name: p.definedFor(d, t, t, len(args))}
	for _, arg := range args {
		call.args = append(call.args, ir.Convert(arg, t))
	}
	return call
}

// defineResult returns what to print for e, whose operands it leaves as they are.
func (p *printer) defineResult(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Binary:
		return p.defineOperator(e)
	case *ir.Assign:
		return p.defineCompound(e)
	case *ir.Builtin:
		return p.defineBuiltin(e)
	case *ir.Construct:
		return p.defineConversions(e)
	case *ir.Index:
		if length := indexedLength(e.X); length > 0 && !p.isBelow(e.Index, length) {
			t := e.Index.Type()
			return ir.At(e.X, ir.Apply(t, "clamp", e.Index, ir.Number(t.Base, 0), ir.Number(t.Base, float64(length-1))))
		}
	}
	return e
}

func (p *printer) defineOperator(e *ir.Binary) ir.Expr {
	switch e.Op {
	case "<<", ">>":
		if !p.isBelow(e.Y, 32) {
			t := e.Y.Type()
			return ir.Operate(e.T, e.X, e.Op, ir.Operate(t, e.Y, "&", ir.Number(t.Base, 31)))
		}
	case "/", "%":
		// A constant must stay one, and the driver's front end works it out.
		if e.T.IsRow() && !p.isSafeDivisor(e.Y) && !ir.IsConstant(e) {
			return p.apply(p.division(e.Op, e.T), e.T, e.X, e.Y)
		}
	}
	return e
}

func (p *printer) division(op string, t *ir.Type) definition {
	switch {
	case t.Base == ir.Float && op == "/":
		return divideFloats
	case t.Base == ir.Float:
		return modFloats
	case t.Base == ir.Uint && op == "/":
		return divideUints
	case t.Base == ir.Uint:
		return modUints
	}
	// Direct3D divides the magnitudes, and then restores the sign.
	uints, signed := t.With(ir.Uint), "$x"
	if op == "/" {
		signed = "($x ^ $y)"
	}
	unsigned := p.division(op, uints)
	return definition{unsigned.name, fmt.Sprintf("return T(%s(%s(abs($x)), %[2]s(abs($y)))) * (%s >> 31 | 1);",
		p.definedFor(unsigned, uints, uints, 2), p.typeName(uints), signed)}
}

func (p *printer) defineCompound(e *ir.Assign) ir.Expr {
	if e.Op == "" {
		return e
	}
	plain := &ir.Binary{Typed: ir.Typed{T: e.Type()}, Op: e.Op, X: e.Target, Y: e.Value}
	switch result := p.defineOperator(plain).(type) {
	case *ir.Binary:
		return &ir.Assign{Op: e.Op, Target: e.Target, Value: result.Y}
	default: // the checker leaves no effects in the target of a division
		return &ir.Assign{Target: e.Target, Value: result}
	}
}

func (p *printer) defineBuiltin(e *ir.Builtin) ir.Expr {
	d, isPartial := floatFunctions[signature{e.Name, len(e.Args)}]
	switch {
	case e.Name == "texelFetch":
		return p.defineFetch(e)
	case e.Name == ir.Remainder && !p.isSafeDivisor(e.Args[1]):
		return p.apply(p.division("%", e.T), e.T, e.Args...)
	case !isPartial || staysInDomain(e):
		return e
	case e.Name == "clamp" && e.T.Base != ir.Float:
		return ir.Apply(e.T, "min", ir.Apply(e.T, "max", e.Args[0], e.Args[1]), e.Args[2])
	case isSaturate(e):
		return p.apply(saturate, e.T, e.Args[0])
	}
	return p.apply(d, e.T, e.Args...)
}

// defineConversions makes floats saturate as they become integers, and NaN become 0.
func (p *printer) defineConversions(e *ir.Construct) ir.Expr {
	d, isWhole := map[ir.Base]definition{ir.Int: floatToInt, ir.Uint: floatToUint}[e.T.Base]
	if !e.T.IsRow() || !isWhole {
		return e
	}
	converted := ir.Make(e.T)
	for _, arg := range e.Args {
		if from := arg.Type(); from.IsRow() && from.Base == ir.Float && !fitsWhole(arg, e.T.Base) {
			arg = p.toWhole(d, arg, from.With(e.T.Base))
			if arg.Type() == e.T {
				return arg
			}
		}
		converted.Args = append(converted.Args, arg)
	}
	return converted
}

// toWhole leaves a constant a constant.
func (p *printer) toWhole(d definition, floats ir.Expr, to *ir.Type) ir.Expr {
	values := ir.Components(floats)
	if values == nil || !ir.IsConstant(floats) {
		return &helped{ir.Typed{T: to}, p.definedFor(d, to, floats.Type(), 1), []ir.Expr{floats}}
	}
	converted := ir.Make(to)
	for _, value := range values {
		converted.Args = append(converted.Args, ir.Convert(ir.Number(ir.Float, value), ir.VectorOf(to.Base, 1)))
	}
	return converted
}

// defineFetch gives zeros outside the texture and its mipmaps.
func (p *printer) defineFetch(e *ir.Builtin) ir.Expr {
	texture, at := e.Args[0].Type(), e.Args[1].Type()
	longest := "max(size.x, size.y)"
	if texture.Shape == ir.Volume {
		longest = "max(size.z, " + longest + ")"
	}
	name := p.helper("load", e.T, []param{{texture, "image"}, {at, "at"}, {ir.IntType, "level"}},
		p.typeName(at)+" size = textureSize($image, 0);",
		"if ($level < 0 || $level > findMSB("+longest+")) return vec4(0);",
		fmt.Sprintf("bool inside = all(lessThan(%s($at), %[1]s(textureSize($image, $level))));", p.typeName(at.With(ir.Uint))),
		"return inside ? texelFetch($image, $at, $level) : vec4(0);")
	return &helped{e.Typed, name, e.Args}
}
