package unityscript

import (
	"slices"
	"strings"
)

// operators go from the loosest to the tightest.
var operators = [][]string{{"||"}, {"&&"}, {"|"}, {"&"}, {"==", "!="}, {"<", ">", "<=", ">="}, {"<<", ">>"}, {"+", "-"}, {"*", "/", "%"}}

func (f *follower) evaluate(t tokens) value {
	if len(t) == 0 || !f.enter(len(t)) {
		return value{}
	}
	defer f.leave()
	if at := t.index("=", "+=", "-=", "*=", "/="); at >= 0 {
		v := f.evaluate(t[at+1:])
		if t[at].text != "=" {
			v = combine(t[at].text[:1], f.evaluate(t[:at]), v)
		}
		f.assign(t[:at], v)
		return v
	}
	if condition, choices := t.cut("?"); choices != nil {
		yes, no := choices.cut(":")
		if f.evaluate(condition).isTrue() {
			return f.evaluate(yes)
		}
		return f.evaluate(no)
	}
	for _, level := range operators {
		for i := len(t) - 1; i > 0; i-- {
			if slices.Contains(level, t[i].text) && endsOperand(t[i-1]) {
				return combine(t[i].text, f.evaluate(t[:i]), f.evaluate(t[i+1:]))
			}
		}
	}
	return f.unary(t)
}

func endsOperand(t token) bool { return !strings.ContainsAny(t.text[:1], "+-*/%!<>=&|") }

func (f *follower) unary(t tokens) value {
	switch first := t[0]; {
	case first.text == "-":
		return combine("*", whole(-1), f.evaluate(t[1:]))
	case first.text == "!":
		return truth(!f.evaluate(t[1:]).isTrue())
	case first.text == "new":
		return f.evaluate(t[1:])
	case first.text == "(" && len(t) == 1:
		return f.evaluate(first.inside)
	case first.text == "(" && t[1].text != ".": // a cast
		v := f.evaluate(t[1:])
		if v.numbers == nil {
			return v
		}
		v.whole = first.inside.at(0).text == "int"
		return combine("*", v, whole(1))
	}
	last := len(t) - 1
	switch {
	case t[last].text == "(":
		var arguments []value
		for _, argument := range t[last].inside.items() {
			arguments = append(arguments, f.evaluate(argument))
		}
		return f.call(t[:max(last-2, 0)], t.at(last-1).text, arguments)
	case t[last].text == "[":
		return f.variables[f.element(t)]
	case t.at(last-1).text == "." && t.at(last-2).text != "this":
		return f.member(t[:last-1], t[last].text)
	}
	return f.word(t[last].text)
}

func (f *follower) word(text string) value {
	if number, isNumber := parseNumber(text); isNumber {
		return number
	}
	switch {
	case text == "true" || text == "false":
		return truth(text == "true")
	case text == "null":
		return value{null: true}
	case text[0] == '"':
		return value{text: strings.Trim(text, `"`)}
	}
	if v, isSet := f.variables[text]; isSet {
		return v
	}
	if getter, found := f.overload(text, 0, 0); found && getter.isGetter {
		v := f.invoke(text, 0)
		v.name = text
		return v
	}
	return value{name: text, isCamera: slices.Contains(cameraParts, text)}
}

func (f *follower) member(of tokens, member string) value {
	name := of.at(len(of)-1).text + "." + member
	if constant, isEnum := f.constants[name]; isEnum {
		return whole(constant)
	}
	v, isStatic := f.around.static(name)
	if !isStatic {
		v = f.around.member(f.evaluate(of), member)
	}
	v.name = name
	return v
}
