package syntax

import "shaderlab-viewer/internal/lang/preprocess"

// Expression reads tokens as one expression that stands in the file, or returns nil.
func (f *File) Expression(tokens []Token) (e Expr) {
	scratch := NewFile()
	for _, decl := range f.Decls {
		switch decl.(type) {
		case *Struct, *Typedef:
			scratch.typeNames[decl.Declares().Text] = true
		}
	}
	p := newParser(tokens, scratch, &Reporter{})
	p.recovering(func() { e = p.expression() })
	if p.report.Failed() || !p.atEnd() {
		return nil
	}
	return e
}

// IsReserved reports whether a word is a keyword, or a modifier that can name nothing.
func IsReserved(word string) bool {
	_, soft, isModifier := modifier(word)
	return isKeyword(word) || isModifier && !soft
}

// Balanced gives half-typed code braces that pair. Code whose braces do is returned as it is. In any other, a block ends
// where its indentation does, and a "}" that closes nothing is dropped.
func Balanced(tokens []Token) []Token {
	if bracesPair(tokens) {
		return tokens
	}
	var open []int // the indentation of the line of each "{"
	balanced := make([]Token, 0, len(tokens)+1)
	closeBefore := func(next Token) {
		balanced = append(balanced, Token{Text: "}", Kind: preprocess.Punct, Span: next.Site().Before()})
		open = open[:len(open)-1]
	}
	indentation := 0
	for _, t := range tokens {
		columns, startsLine := t.Indentation()
		if startsLine && !IsBuiltin(&t) {
			indentation = columns
			for len(open) > 0 && endsBlock(t, indentation, open[len(open)-1]) {
				closeBefore(t)
			}
			if t.Text == "}" && len(open) > 0 && indentation > open[len(open)-1] {
				continue
			}
		}
		switch {
		case t.Text == "{":
			open = append(open, indentation)
		case t.Text == "}" && len(open) == 0:
			continue
		case t.Text == "}":
			open = open[:len(open)-1]
		}
		balanced = append(balanced, t)
	}
	for len(open) > 0 {
		end := tokens[len(tokens)-1].Site()
		if end.File != nil {
			end = end.File.Span().After()
		}
		closeBefore(Token{Span: end})
	}
	return balanced
}

// endsBlock reports whether a line that starts with t lies outside a block, by their indentations.
func endsBlock(t Token, line, block int) bool {
	return line < block || line == block && t.Text != "}" && t.Text != "case" && t.Text != "default"
}

func bracesPair(tokens []Token) bool {
	depth := 0
	for i := 0; i < len(tokens) && depth >= 0; i++ {
		switch tokens[i].Text {
		case "{":
			depth++
		case "}":
			depth--
		}
	}
	return depth == 0
}
