// Package unityscript finds the image effect in a C# script: which passes OnRenderImage draws, and with what values.
//
// No script is run. The statements are followed as far as the saved scene decides them: arithmetic, conditions and
// counted loops. Whatever depends on anything else is unknown, and each draw lists the inputs that are.
package unityscript

import (
	"cmp"
	"slices"
	"strings"
)

// Script is a class, with what it inherits.
type Script struct {
	// Base is the class that it has yet to inherit from.
	Base string

	fields []field
	// methods has the overloads of each name, and then those of the base classes. A property is its getter.
	methods map[string][]method
	// classes are the names of its own and of its bases.
	classes []string
	// constants are the members of enums, as "Enum.Member".
	constants map[string]float32
}

type field struct {
	name, kind string
	formerly   []string
	initial    tokens
	// limits are the arguments of its Range attribute.
	limits tokens
}

type method struct {
	parameters []field
	body       tokens
	isGetter   bool
	// class counts up from the script's own through its bases.
	class int
}

// Parse reads the class of a name from a file's text. It is empty if there is none.
func Parse(text, class string) *Script {
	s := &Script{methods: map[string][]method{}, constants: map[string]float32{}}
	s.Inherit(text, class)
	return s
}

// Inherit adds a base class's members, under those that the script has.
func (s *Script) Inherit(text, class string) {
	s.Base = ""
	s.findTypes(tokenize(text), class)
	s.classes = append(s.classes, class)
}

func (s *Script) IsImageEffect() bool {
	return slices.ContainsFunc(s.methods["OnRenderImage"], func(m method) bool { return m.body != nil })
}

func (s *Script) findTypes(t tokens, class string) {
	start := 0
	for i, one := range t {
		if one.text != "{" && one.text != ";" {
			continue
		}
		head := t[start:i]
		start = i + 1
		if at := head.index("enum"); at >= 0 {
			s.addEnum(head.at(at+1).text, one.inside)
		}
		if at := head.index("class"); at >= 0 && head.at(at+1).text == class {
			_, bases := head.cut(":")
			s.Base = bases.at(0).text
			s.addMembers(one.inside)
		}
		if head.index("class", "namespace") >= 0 {
			s.findTypes(one.inside, class)
		}
	}
}

func (s *Script) addEnum(name string, members tokens) {
	var next float32
	for _, member := range members.items() {
		if stated, isNumber := parseNumber(member.at(2).text); isNumber {
			next = stated.numbers[0]
		}
		s.constants[name+"."+member.at(0).text] = next
		next++
	}
}

func (s *Script) addMembers(t tokens) {
	for len(t) > 0 {
		var attributes []tokens
		for ; t.at(0).text == "["; t = t[1:] {
			attributes = append(attributes, t[0].inside.items()...)
		}
		end := t.index(";", "{", "=", "=>")
		switch {
		case end < 0:
			return
		case t[end].text == "{":
			s.addMethod(t[:end], t[end].inside)
			t = t[end+1:]
		case t[end].text == "=>":
			result, rest := t[end+1:].cut(";")
			s.addMethod(t[:end], slices.Concat(tokens{{text: "return"}}, result))
			t = rest
		default:
			var declaration tokens
			declaration, t = t.cut(";")
			s.addFields(declaration, attributes)
		}
	}
}

func (s *Script) addMethod(head, body tokens) {
	m := method{body: body, class: len(s.classes)}
	at := head.index("(")
	if at < 0 {
		at, m.isGetter = len(head), true
		if get := body.index("get"); get >= 0 {
			m.body = body.at(get + 1).inside
		} else if body.at(0).text != "return" { // a type, or a property that is only set
			return
		}
	}
	for _, parameter := range head.at(at).inside.items() {
		m.parameters = append(m.parameters, declared(parameter))
	}
	name := head.at(at - 1).text
	s.methods[name] = append(s.methods[name], m)
}

// declared reads "kind name = initial".
func declared(t tokens) field {
	head, initial := t.cut("=")
	return field{name: head.at(len(head) - 1).text, kind: head.at(len(head) - 2).text, initial: initial}
}

func (s *Script) addFields(declaration tokens, attributes []tokens) {
	var f field
	for _, attribute := range attributes {
		switch at := attribute.index("("); strings.TrimSuffix(attribute.at(at-1).text, "Attribute") {
		case "Range":
			f.limits = attribute[at].inside
		case "FormerlySerializedAs":
			f.formerly = append(f.formerly, strings.Trim(attribute[at].inside.at(0).text, `"`))
		}
	}
	for _, one := range declaration.items() {
		next := declared(one)
		f.name, f.kind, f.initial = next.name, cmp.Or(f.kind, next.kind), next.initial
		s.fields = append(s.fields, f)
	}
}
