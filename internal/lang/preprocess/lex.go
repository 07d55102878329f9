package preprocess

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"shaderlab-viewer/internal/source/diag"
)

// A section is one directive, starting with its "#", or all the text between two directives.
type section struct {
	tokens    []Token
	directive bool
	// macro is the definition, parsed once, if this is a well-formed #define.
	macro *macro
}

// lexed is a span cut into sections. It never changes, so runs may share it.
type lexed struct {
	sections    []section
	tokenCount  int
	openComment diag.Span // a "/*" that never ends
	// guard is the macro of an #ifndef round all of the text, if there is one.
	guard string
}

func lex(span diag.Span) *lexed {
	s := scanner{file: span.File, text: span.File.Text[:span.End], at: span.Start, spacing: lineStart}
	result := &lexed{}
	var open section
	for t := s.scan(); t.Kind != End && result.tokenCount <= maxTokens; t = s.scan() {
		if len(open.tokens) > 0 && open.endsBefore(t) {
			result.add(open)
			// Sections share blocks of memory, which spares a long text being copied as it grows.
			open.tokens = open.tokens[len(open.tokens):]
		}
		if len(open.tokens) == 0 {
			open.directive = t.is("#")
		}
		if len(open.tokens) == cap(open.tokens) {
			open.tokens = slices.Grow(open.tokens, max(len(open.tokens), s.blockSize()))
		}
		open.tokens = append(open.tokens, t)
		result.tokenCount++
	}
	if len(open.tokens) > 0 {
		result.add(open)
	}
	result.openComment = s.openComment
	result.guard = guardOf(result.sections)
	return result
}

// blockSize guesses how many tokens are left, up to a limit.
func (s *scanner) blockSize() int {
	const bytesPerToken, most = 5, 1 << 13
	return min(1+(len(s.text)-s.at)/bytesPerToken, most)
}

func (l *lexed) add(s section) {
	s.tokens = slices.Clip(s.tokens)
	if s.name() == "define" {
		s.macro, _ = parseMacro(s.tokens)
	}
	l.sections = append(l.sections, s)
}

func guardOf(sections []section) string {
	if len(sections) == 0 || sections[0].name() != "ifndef" || len(sections[0].tokens) != 3 {
		return ""
	}
	depth := 0
	for i := range sections {
		switch name := sections[i].name(); {
		case name == "if" || name == "ifdef" || name == "ifndef":
			depth++
		case depth == 1 && name == "endif" && i == len(sections)-1:
			return sections[0].tokens[2].Text
		case depth == 1 && (name == "endif" || name == "else" || name == "elif"):
			return ""
		case name == "endif":
			depth--
		}
	}
	return ""
}

func (s *section) endsBefore(t Token) bool {
	return t.spacing >= lineStart && (s.directive || t.is("#"))
}

// name is a directive's name, such as "define", or "".
func (s *section) name() string {
	if !s.directive || len(s.tokens) < 2 {
		return ""
	}
	return s.tokens[1].Text
}

// lexText lexes text that is in no file, and places every token at pos.
func lexText(text string, pos diag.Span) []Token {
	s := scanner{text: text}
	var tokens []Token
	for t := s.scan(); t.Kind != End; t = s.scan() {
		t.Span = pos
		tokens = append(tokens, t)
	}
	return tokens
}

type scanner struct {
	file        *diag.File
	text        string
	at          int
	spacing     spacing
	openComment diag.Span
}

func (s *scanner) peek(ahead int) byte {
	if s.at+ahead < len(s.text) {
		return s.text[s.at+ahead]
	}
	return 0
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }

func (s *scanner) scan() Token {
	s.skipBlanks()
	if s.at >= len(s.text) {
		return Token{}
	}
	start := s.at
	t := Token{Span: s.file.At(start), spacing: s.spacing}
	s.spacing = adjacent
	switch c := s.text[start]; {
	case isLetter(c):
		t.Kind, t.Text = Identifier, s.scanWord()
		t.Span.End = s.at
		t.bucket = bucketOf(t.Text)
		if len(t.Text) > MaxName {
			t.Kind = stray
		}
		return t
	case isDigit(c) || c == '.' && isDigit(s.peek(1)):
		t.Kind = Number
		s.skipNumber()
	case c == '\'' && s.scanCharacter(&t):
		return t
	case c == '"':
		t.Kind = stray
		s.at++
		if n := strings.IndexAny(s.text[s.at:], "\"\n"); n >= 0 && s.peek(n) == '"' {
			t.Kind = String
			s.at += n + 1
		}
	case strings.IndexByte("()[]{},;:?.~!#+-*/%<>=&|^", c) >= 0:
		t.Kind = Punct
		s.at += punctLength(s.text[start:])
	default:
		t.Kind = stray
		_, size := utf8.DecodeRuneInString(s.text[start:])
		s.at += size
	}
	t.Text = s.text[start:s.at]
	t.Span.End = s.at
	return t
}

// scanCharacter reads one such as 'A' or '\n' as the number that it stands for, and reports whether there was one.
func (s *scanner) scanCharacter(t *Token) bool {
	value, _, rest, err := strconv.UnquoteChar(s.text[s.at+1:], '\'')
	if err != nil || value >= utf8.RuneSelf || s.peek(1) == '\n' || !strings.HasPrefix(rest, "'") {
		return false
	}
	s.at = len(s.text) - len(rest) + 1
	t.Kind, t.Text = Number, strconv.Itoa(int(value))
	t.Span.End = s.at
	return true
}

func punctLength(text string) int {
	switch text[:min(3, len(text))] {
	case "<<=", ">>=", "...":
		return 3
	}
	switch text[:min(2, len(text))] {
	case "##", "++", "--", "<<", ">>", "&&", "||", "^^", "::", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=":
		return 2
	}
	return 1
}

func (s *scanner) skipAlphanumerics() {
	for c := s.peek(0); isLetter(c) || isDigit(c); c = s.peek(0) {
		s.at++
	}
}

func (s *scanner) skipDigits() {
	for isDigit(s.peek(0)) {
		s.at++
	}
}

func (s *scanner) scanWord() string {
	start := s.at
	s.skipAlphanumerics()
	if s.peek(0) != '\\' {
		return s.text[start:s.at]
	}
	for s.peek(0) == '\\' && s.peek(1) == '\n' && (isLetter(s.peek(2)) || isDigit(s.peek(2))) {
		s.at += 2
		s.skipAlphanumerics()
	}
	return strings.ReplaceAll(s.text[start:s.at], "\\\n", "")
}

// skipNumber stops before a swizzle, as in 1.xxx and 0.5.rr, which C's preprocessor would take in.
func (s *scanner) skipNumber() {
	s.skipDigits()
	if s.peek(0) == '.' && s.peek(1) != 'x' && s.peek(1) != 'r' {
		s.at++
		s.skipDigits()
		if strings.HasPrefix(s.text[s.at:], "#INF") { // HLSL's infinity
			s.at++
		}
	}
	if s.peek(0)|0x20 == 'e' && (s.peek(1) == '+' || s.peek(1) == '-') && isDigit(s.peek(2)) {
		s.at += 2
	}
	s.skipAlphanumerics()
}

func (s *scanner) skipBlanks() {
	for s.at < len(s.text) {
		switch c := s.text[s.at]; {
		case c == '\n':
			s.spacing = lineStart
			s.at++
		case c == ' ' || c == '\r' || c == '\f' || c == '\v':
			s.widen(1)
			s.at++
		case c == '\t':
			s.widen(4)
			s.at++
		case c == '\\':
			rest := strings.TrimLeft(s.text[s.at+1:], " \t")
			if !strings.HasPrefix(rest, "\n") {
				return
			}
			s.at = len(s.text) - len(rest) + 1
		case c == '/' && s.peek(1) == '/':
			s.skipLineComment()
		case c == '/' && s.peek(1) == '*':
			n := strings.Index(s.text[s.at+2:], "*/")
			if n < 0 {
				s.openComment = diag.Span{File: s.file, Start: s.at, End: s.at + len("/*")}
				s.at = len(s.text)
				return
			}
			s.at += n + 4
			s.spacing = max(s.spacing, spaced)
		default:
			return
		}
	}
}

func (s *scanner) widen(columns spacing) {
	if s.spacing < lineStart {
		s.spacing = spaced
	} else {
		s.spacing = min(s.spacing+columns, maxIndent)
	}
}

// skipLineComment follows a backslash onto the next line, unless it comes straight after a non-ASCII
// byte: then it may be the second half of a character in an encoding that we do not read.
func (s *scanner) skipLineComment() {
	for {
		n := strings.IndexByte(s.text[s.at:], '\n')
		if n < 0 {
			s.at = len(s.text)
			return
		}
		s.at += n
		if s.text[s.at-1] != '\\' || s.text[s.at-2] >= utf8.RuneSelf {
			return
		}
		s.at++
	}
}
