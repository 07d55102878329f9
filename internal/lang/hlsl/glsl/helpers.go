package glsl

import (
	"fmt"
	"slices"
	"strings"

	"shaderlab-viewer/internal/lang/hlsl/ir"
)

// param is a parameter of a helper: a function that HLSL has and GLSL lacks.
type param struct {
	typ  *ir.Type
	name string
}

// helper defines a function once a stage, and returns its name. In the body, $name is a parameter.
func (p *printer) helper(name string, result *ir.Type, params []param, body ...string) string {
	name = p.invent(name)
	var declarations, replacements []string
	for _, param := range params {
		// A struct of the user's may have the very name.
		free := numbering{}.free(param.name, func(name string) bool { return p.isType(name, params) })
		declarations = append(declarations, p.declaration(param.typ, free))
		replacements = append(replacements, "$"+param.name, free)
	}
	signature := p.typeName(result) + " " + name + "(" + strings.Join(declarations, ", ") + ")"
	if !p.defined[signature] {
		p.defined[signature] = true
		text := strings.NewReplacer(replacements...).Replace(strings.Join(body, "\n"+indent))
		p.helpers = append(p.helpers, signature+" {\n"+indent+text+"\n}\n")
	}
	return name
}

func (p *printer) isType(name string, among []param) bool {
	return slices.ContainsFunc(among, func(other param) bool { return p.typeName(other.typ.Innermost()) == name })
}

// resolve returns the function and arguments that compute a built-in.
func (p *printer) resolve(e *ir.Builtin) (string, []ir.Expr) {
	params := func(names ...string) (list []param) {
		for i, name := range names {
			list = append(list, param{e.Args[i].Type(), name})
		}
		return list
	}
	switch e.Name {
	case ir.DiscardIf:
		return p.helper(e.Name, e.T, params("outside"), "if ($outside) discard;"), e.Args
	case ir.Remainder:
		if e.T.Base == ir.Int { // GLSL leaves % undefined for negative numbers
			return p.helper(e.Name, e.T, params("x", "y"), "return $x - $y * ($x / $y);"), e.Args
		}
		return p.helper(e.Name, e.T, params("x", "y"), "return $x - $y * trunc($x / $y);"), e.Args
	case ir.Power:
		n := int(e.Args[1].(*ir.Literal).Value)
		return p.helper(fmt.Sprint("pow", n), e.T, params("x"), "return $x"+strings.Repeat(" * $x", n-1)+";"), e.Args[:1]
	case ir.Lit:
		return p.helper(e.Name, e.T, params("nl", "nh", "shininess"),
			"return vec4(1.0, max($nl, 0.0), $nl < 0.0 || $nh <= 0.0 ? 0.0 : pow($nh, $shininess), 1.0);"), e.Args
	case ir.SampleCount:
		return p.helper(e.Name, e.T, nil, "return uint(max(gl_NumSamples, 1));"), nil
	case ir.Choose:
		return p.helper(e.Name, e.T, params("test", "yes", "no"), "return "+p.choice(e)+";"), e.Args
	}
	return e.Name, e.Args
}

func (p *printer) choice(e *ir.Builtin) string {
	switch test := e.Args[0].Type(); {
	case test.Kind == ir.Scalar:
		return "$test ? $yes : $no"
	case e.T.Base == ir.Float:
		return "mix($no, $yes, $test)"
	}
	var components []string
	for _, letter := range "xyzw"[:e.T.Cols] {
		components = append(components, fmt.Sprintf("$test.%c ? $yes.%[1]c : $no.%[1]c", letter))
	}
	return p.typeName(e.T) + "(" + strings.Join(components, ", ") + ")"
}

func (p *printer) zeroArray(t *ir.Type) string {
	array := p.invent("zeros")
	return p.helper(fmt.Sprintf("zero_%s_x%d", p.elementName(t.Elem), t.Len), t, nil,
		p.declaration(t, array)+";", p.zeroingLoop(t, array), "return "+array+";")
}

func (p *printer) zeroingLoop(t *ir.Type, array string) string {
	return fmt.Sprintf("for (int %s = 0; %[1]s < %d; %[1]s++) %[3]s[%[1]s] = %[4]s;", p.invent("zeroed"), t.Len, array, p.zeroElement(t.Elem))
}
