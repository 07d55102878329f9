package syntax

import (
	"fmt"
	"strings"

	"shaderlab-viewer/internal/lang/preprocess"
	"shaderlab-viewer/internal/source/diag"
)

func (p *parser) topLevel(decls []Decl) []Decl {
	p.mendKeyword("struct")
	switch p.tok.Text {
	case ";":
		p.take()
		return decls
	case "}":
		p.file.Garbled = true
		p.failAt(p.tok, "unopened-brace", `this "}" has no opening "{"`)
	case "cbuffer", "tbuffer":
		p.take()
		p.name(aName)
		p.semantic()
		open := p.tok
		p.expect("{")
		p.until(open, func() { decls = p.topLevel(decls) })
		return decls
	case "namespace":
		return p.namespace(decls)
	case "interface", "template", "technique", "technique10", "technique11":
		p.report.Unsupportedf(p.tok, "unsupported-declaration", "%q declarations are not supported", p.tok.Text)
		p.stop()
	}
	return p.declaration(decls, true)
}

func (p *parser) namespace(decls []Decl) []Decl {
	p.take()
	name, start := p.name(aName), len(decls)
	open := p.tok
	p.expect("{")
	p.until(open, func() { decls = p.topLevel(decls) })
	p.qualify(name, decls[start:])
	return decls
}

// qualify puts the name of a namespace or struct before that of each declaration.
func (p *parser) qualify(owner *Token, decls []Decl) {
	for _, decl := range decls {
		name := *decl.Declares()
		name.Text = owner.Text + "::" + name.Text
		if len(name.Text) > preprocess.MaxName {
			p.failAt(owner, "qualified-name-too-long", "names in %q are longer than the limit of %d characters", owner.Text, preprocess.MaxName)
		}
		switch decl := decl.(type) {
		case *Var:
			decl.Name = &name
		case *Func:
			decl.Name = &name
		case *Struct:
			decl.Name = &name
			p.file.typeNames[name.Text] = true
		case *Typedef:
			decl.Name = &name
			p.file.typeNames[name.Text] = true
		}
	}
}

// qualified reads a name such as noise::simplex as one token.
func (p *parser) qualified(what diag.Phrase) *Token {
	name := p.name(what)
	for len(name.Text) <= preprocess.MaxName && p.accept("::") {
		part := p.name(aName)
		name = new(*name)
		name.Text += "::" + part.Text
		name.Span = name.Span.Through(part.Span)
	}
	return name
}

// pastName is how far ahead the token after a qualified name is, if the name starts that far ahead.
func (p *parser) pastName(ahead int) int {
	for p.peek(ahead+1).Text == "::" && isWord(p.peek(ahead+2)) {
		ahead += 2
	}
	return ahead + 1
}

// declaration appends what one declaration declares: a struct, variables, typedefs or a function.
func (p *parser) declaration(decls []Decl, functionsAllowed bool) []Decl {
	attributes := p.attributes()
	isTypedef := p.accept("typedef")
	modifiers := p.modifiers() &^ (In | Out) // these mean something only on a parameter
	var typ *Type
	if p.atStructure() {
		s, statics := p.structure()
		if len(statics) > 0 && !functionsAllowed {
			p.report.Unsupportedf(statics[0].Declares(), "local-static-member", "static members are supported only in a struct at file scope")
		}
		decls = append(append(decls, s), statics...)
		typ = &Type{Name: s.Name}
		if !isWord(p.tok) || isWord(p.peek(1)) {
			p.semicolon()
			return decls
		}
	} else {
		typ = p.declaredType()
		modifiers |= p.modifiers() & Const
	}
	if p.peek(1).Text == "(" && !isTypedef {
		if !functionsAllowed {
			p.nestedFunction()
		}
		return append(decls, p.function(attributes, modifiers, typ))
	}
	for {
		v := p.declarator(modifiers, typ)
		if isTypedef {
			p.file.typeNames[v.Name.Text] = true
			decls = append(decls, &Typedef{*v})
		} else {
			decls = append(decls, v)
		}
		if !p.accept(",") {
			p.semicolon()
			return decls
		}
	}
}

func (p *parser) nestedFunction() {
	name := p.take()
	p.skipGroup(")")
	if p.is("{") || p.is(":") {
		p.errorAt(name, "nested-function", `function %q starts inside another; is a "}" missing above?`, name.Text)
		p.stop()
	}
	p.failAt(name, "expected-initialiser", `expected "=" or ";" after %q`, name.Text)
}

// declaredType is typ where a name must follow. A lone word there is most often a macro from a missing include.
func (p *parser) declaredType() *Type {
	name, next := p.tok, p.peek(1)
	standsAlone := !isWord(next) && next.Text != "<" && next.Text != "::"
	if standsAlone && LooksLikeMacro(name.Text) && !p.isType(name) {
		p.unknownMacro(name)
	}
	return p.typ()
}

// unknownMacro skips the macro's arguments, after which the code is as likely as not to go on with no ";".
func (p *parser) unknownMacro(name *Token) {
	hint, explained := p.report.Explanation(name)
	if !explained {
		hint = diag.Say("include-missing", "; is an #include missing?")
	}
	p.errorAt(name, "unknown-macro", "unknown macro %q%s", name.Text, hint)
	if p.tok == name {
		p.take()
		if p.is("(") {
			p.skipGroup(")")
		}
	}
	panic(resume{})
}

func (p *parser) attributes() []Attribute {
	var attributes []Attribute
	for p.accept("[") {
		a := Attribute{Name: p.name(aName)}
		if p.is("(") {
			a.Args = p.arguments()
		}
		p.expect("]")
		attributes = append(attributes, a)
	}
	return attributes
}

func (p *parser) atModifier() (Modifiers, bool) {
	m, soft, ok := modifier(p.tok.Text)
	if !ok || !isWord(p.peek(1)) {
		return 0, false
	}
	typeFollows := isWord(p.peek(2)) || p.peek(2).Text == "<"
	return m, !soft || typeFollows
}

func (p *parser) modifiers() Modifiers {
	var all Modifiers
	for m, ok := p.atModifier(); ok; m, ok = p.atModifier() {
		all |= m
		p.take()
	}
	return all
}

func (p *parser) isType(t *Token) bool {
	_, numeric := numericTypes[t.Text]
	return numeric || p.file.typeNames[t.Text] || t.Text == "unsigned"
}

func (p *parser) typ() *Type {
	p.accept("struct")
	t := &Type{Name: p.qualified(aType)}
	if t.Name.Text == "unsigned" {
		renamed := *t.Name
		renamed.Text = "uint"
		t.Name = &renamed
		if numericTypes[p.tok.Text].Scalar == "int" {
			renamed.Text = "u" + p.take().Text
		}
	}
	if p.accept("<") {
		p.enter()
		p.modifiers()
		t.Elem = p.typ()
		for p.accept(",") {
			t.Sizes = append(t.Sizes, p.binary(preprocess.Precedence("+")))
		}
		p.expect(">")
		p.leave()
	}
	return t
}

func (p *parser) atStructure() bool {
	hasBody := p.peek(1).Text == "{" || p.peek(2).Text == "{" || p.peek(2).Text == ":"
	return hasBody && (p.is("struct") || p.is("class"))
}

// structure returns static members apart, as declarations named like S::member.
func (p *parser) structure() (s *Struct, statics []Decl) {
	keyword := p.take()
	s = &Struct{}
	if p.is("{") {
		unnamed := *keyword
		unnamed.Text = fmt.Sprint("unnamed", p.at)
		s.Name = &unnamed
	} else {
		s.Name = p.declaredName()
	}
	if p.accept(":") {
		s.Base = p.typ()
	}
	p.file.typeNames[s.Name.Text] = true
	open := p.tok
	p.expect("{")
	var members []Decl
	earlierSkips := p.skips
	p.until(open, func() {
		if !p.accept(";") {
			members = p.declaration(members, true)
		}
	})
	s.Incomplete = p.skips > earlierSkips
	for _, member := range members {
		switch member := member.(type) {
		case *Var:
			if member.Modifiers&Static != 0 {
				statics = append(statics, member)
			} else {
				s.Fields = append(s.Fields, member)
			}
		case *Func:
			if member.Modifiers&Static != 0 {
				statics = append(statics, member)
			} else {
				s.Methods = append(s.Methods, member)
			}
		default:
			p.report.Unsupportedf(member.Declares(), "nested-type", "a type declared inside a struct is not supported; move it above")
		}
	}
	p.qualify(s.Name, statics)
	s.Statics = len(statics)
	return s, statics
}

// declaredName catches a lone word on the line above, which has been taken for a type.
func (p *parser) declaredName() *Token {
	above := p.peek(-1)
	isLoneWord := isWord(above) && isWord(p.peek(1)) && !p.isType(above) && above.Text != "struct"
	if isLoneWord && p.startsLine() {
		if LooksLikeMacro(above.Text) {
			p.unknownMacro(above)
		}
		p.errorAt(above, "lone-word", "%q alone is not a declaration", above.Text)
		panic(resume{})
	}
	if _, numeric := numericTypes[p.tok.Text]; numeric && !p.atFixedTypedef() {
		p.failAt(p.tok, "type-as-name", "%q is a type, so it cannot be a name", p.tok.Text)
	}
	return p.name(aName)
}

func (p *parser) atFixedTypedef() bool {
	return IsFixed(p.tok.Text) && p.at >= 2 && p.peek(-2).Text == "typedef"
}

func (p *parser) declarator(modifiers Modifiers, typ *Type) *Var {
	v := &Var{Modifiers: modifiers, Type: typ, Name: p.declaredName()}
	v.Dims = p.dimensions()
	v.Semantic = p.semantic()
	if p.is("<") { // annotations are for effect files' editors
		p.skipGroup(">")
	}
	if p.is("=") && p.peek(1).Text == "sampler_state" {
		p.seek(p.at + 2)
	}
	if p.is("{") && strings.HasPrefix(strings.ToLower(typ.Name.Text), "sampler") {
		p.report.Warnf(p.tok, "sampler-state-ignored", "sampler settings in code are ignored: the texture's own apply")
		p.skipGroup("}")
	}
	if p.accept("=") {
		v.Init = p.initialiser()
	}
	return v
}

func (p *parser) dimensions() []Expr {
	var dims []Expr
	for p.is("[") && !p.atAttribute() {
		p.take()
		var length Expr
		if !p.is("]") {
			length = p.expression()
		}
		p.expect("]")
		dims = append(dims, length)
		if len(dims) > preprocess.MaxNesting {
			p.failAt(p.tok, "array-too-deep", "the array is nested deeper than the limit of %d levels", preprocess.MaxNesting)
		}
	}
	return dims
}

// semantic reads ": NAME", and passes over ": register(...)" and ": packoffset(...)".
func (p *parser) semantic() *Token {
	var semantic *Token
	for p.accept(":") {
		name := p.name(aSemantic)
		if p.is("(") {
			p.skipGroup(")")
		} else {
			semantic = name
		}
	}
	return semantic
}

func (p *parser) initialiser() Expr {
	if !p.is("{") {
		return p.assignment()
	}
	p.enter()
	list := &List{Brace: p.take()}
	for !p.is("}") {
		list.Items = append(list.Items, p.initialiser())
		if !p.accept(",") {
			break
		}
	}
	p.expect("}")
	p.leave()
	return spanning(p, list.Brace, list)
}

func (p *parser) function(attributes []Attribute, modifiers Modifiers, result *Type) *Func {
	f := &Func{Attributes: attributes, Modifiers: modifiers, Result: result, Name: p.name(aName), typeNames: p.file.typeNames}
	if start := p.at; p.is("(") && p.defersParams && IsBuiltin(f.Name) {
		p.skipGroup(")")
		f.unreadParams = p.tokens[start:p.at]
	} else {
		p.params(f)
	}
	f.Semantic = p.semantic()
	if p.accept(";") {
		return f
	}
	start := p.at
	if p.is("{") && IsBuiltin(p.tok) {
		p.skipGroup("}")
	} else {
		f.body = p.block()
	}
	f.Tokens = p.tokens[start:p.at]
	return f
}

func (p *parser) params(f *Func) {
	p.expect("(")
	if p.is("void") && p.peek(1).Text == ")" {
		p.take()
	}
	for more := !p.is(")"); more; more = p.accept(",") {
		modifiers := p.modifiers()
		typ := p.typ()
		switch typ.Name.Text {
		case "InputPatch":
			modifiers |= InputPatch
		case "OutputPatch":
			modifiers |= OutputPatch
		}
		f.Params = append(f.Params, p.declarator(modifiers|p.modifiers(), typ))
	}
	p.expect(")")
}
