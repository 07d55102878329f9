package unityscript

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

// token is a word, number, string or operator of C#; or an opening bracket, with all that is inside it.
type token struct {
	text   string
	inside tokens
}

type tokens []token

const maxNesting = 200

// tokenize returns nothing for brackets that are nested past reason or never closed.
func tokenize(text string) tokens {
	open := []tokens{nil}
	for word := range lexemes(text) {
		last := len(open) - 1
		switch {
		case word == ")" || word == "]" || word == "}":
			if last > 0 {
				outer := open[last-1]
				outer[len(outer)-1].inside = open[last]
				open = open[:last]
			}
		case last > maxNesting:
			return nil
		case word == "(" && open[last].endsInTypeArgument(): // F<T>() becomes F(T), which no comparison looks like
			before := len(open[last]) - 3
			argument := open[last][before+1]
			open[last] = append(open[last][:before], token{text: word})
			open = append(open, tokens{argument, {text: ","}})
		case word == "(" || word == "[" || word == "{":
			open[last] = append(open[last], token{text: word})
			open = append(open, nil)
		default:
			open[last] = append(open[last], token{text: word})
		}
	}
	return open[0]
}

func (t tokens) endsInTypeArgument() bool {
	last := len(t) - 1
	return t.at(last).text == ">" && t.at(last-1).isName() && t.at(last-2).text == "<"
}

// at is empty past either end.
func (t tokens) at(i int) token {
	if i < 0 || i >= len(t) {
		return token{}
	}
	return t[i]
}

// afterHeader drops a keyword and its brackets, as in "if (...)".
func (t tokens) afterHeader() tokens { return t[min(2, len(t)):] }

func (t tokens) index(texts ...string) int {
	return slices.IndexFunc(t, func(one token) bool { return slices.Contains(texts, one.text) })
}

func (t tokens) cut(separator string) (before, after tokens) {
	if i := t.index(separator); i >= 0 {
		return t[:i], t[i+1:]
	}
	return t, nil
}

// items are what is between commas.
func (t tokens) items() (parts []tokens) {
	for len(t) > 0 {
		var part tokens
		part, t = t.cut(",")
		parts = append(parts, part)
	}
	return parts
}

func (t token) isName() bool {
	first, _ := utf8.DecodeRuneInString(t.text)
	return first == '_' || unicode.IsLetter(first)
}
