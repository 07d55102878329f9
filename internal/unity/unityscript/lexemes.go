package unityscript

import (
	"iter"
	"slices"
	"strings"
	"text/scanner"
)

var pairs = strings.Fields("-= += *= /= == != <= >= |= && || ++ -- => << >>")

// lexemes are the words, numbers, strings and operators of C#, without its comments and directives.
func lexemes(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		s := new(scanner.Scanner).Init(strings.NewReader(text))
		s.Mode &^= scanner.ScanRawStrings
		s.Error = func(*scanner.Scanner, string) {} // it knows Go's escapes and digits, and passes over the rest
		for kind := s.Scan(); kind != scanner.EOF; kind = s.Scan() {
			start, next := s.Offset, s.Peek()
			switch {
			case kind == '#':
				skipPast(s, '\n')
				continue
			case kind == '@' && next == '"':
				for s.Peek() == '"' { // two stand for one
					s.Next()
					skipPast(s, '"')
				}
			case (kind == scanner.Int || kind == scanner.Float) && strings.ContainsRune("fFdD", next),
				slices.Contains(pairs, text[start:min(start+2, len(text))]):
				s.Next()
			}
			if !yield(text[start:s.Pos().Offset]) {
				return
			}
		}
	}
}

func skipPast(s *scanner.Scanner, end rune) {
	for c := s.Next(); c != end && c != scanner.EOF; {
		c = s.Next()
	}
}
