package syntax

import (
	"strconv"
	"strings"

	"shaderlab-viewer/internal/lang/preprocess"
	"shaderlab-viewer/internal/source/diag"
)

// maxChain bounds runs such as a+b+c and else-if, which nest in the tree although they look flat.
const maxChain = 4 * preprocess.MaxNesting

// Parse returns the declarations that it could read, even when it reports errors.
func Parse(tokens []Token) (*File, diag.List) {
	var report Reporter
	file := newParser(tokens, NewFile(), &report).wholeFile()
	return file, report.List
}

// ParseTo is Parse for the checker, which asks for the parameters of the few built-in functions that it meets.
func ParseTo(report *Reporter, tokens []Token) *File { return NewFile().ParseOn(report, tokens) }

// ParseOn adds to the file from a longer list of tokens, which starts with those that it was read from.
func (f *File) ParseOn(report *Reporter, tokens []Token) *File {
	p := newParser(tokens, f, report)
	p.defersParams = true
	p.seek(f.tokensRead)
	return p.wholeFile()
}

func NewFile() *File { return &File{Skipped: map[string]bool{}, typeNames: map[string]bool{}} }

func (p *parser) wholeFile() *File {
	file := p.file
	for !p.atEnd() {
		p.recovering(func() { file.Decls = p.topLevel(file.Decls) })
	}
	file.tokensRead = len(p.tokens)
	return file
}

// ReadParams fills Params in, if that was put off. Errors go to each caller's report.
func (f *Func) ReadParams(report *Reporter) {
	if f.unreadParams == nil {
		return
	}
	f.Params = nil
	if f.readLate(f.unreadParams, report, func(p *parser) { p.params(f) }) {
		f.unreadParams = nil
	}
}

// Body returns nil for a prototype. The bodies of built-in functions, which are mostly never called,
// are parsed only here, and their errors go to each caller's report.
func (f *Func) Body(report *Reporter) *Block {
	if f.body != nil || f.Tokens == nil {
		return f.body
	}
	body := &Block{Extent: Extent{First: &f.Tokens[0], Last: &f.Tokens[len(f.Tokens)-1]}}
	if f.readLate(f.Tokens, report, func(p *parser) { body = p.block() }) {
		f.body = body
	}
	return body
}

// readLate parses a part that was passed over, and reports whether that had no errors.
func (f *Func) readLate(tokens []Token, report *Reporter, parse func(*parser)) bool {
	p := newParser(tokens, &File{Skipped: map[string]bool{}, typeNames: f.typeNames}, report)
	p.recovering(func() { parse(p) })
	return p.lastError < 0
}

type parser struct {
	tokens []Token
	at     int
	tok    *Token
	end    Token

	file         *File
	report       *Reporter
	defersParams bool
	lastError    int
	skips        int // statements and declarations given up
	depth, chain int
}

func newParser(tokens []Token, file *File, report *Reporter) *parser {
	p := &parser{tokens: tokens, file: file, report: report, lastError: -1}
	if len(tokens) > 0 {
		p.end = *site(&tokens[len(tokens)-1])
	}
	p.tok = p.peek(0)
	return p
}

// site stands for t where it is written in the code, which for a token out of a macro is the macro's use.
func site(t *Token) *Token { return &Token{Span: t.Site(), Included: t.Included} }

func (p *parser) peek(ahead int) *Token {
	if p.at+ahead < len(p.tokens) {
		return &p.tokens[p.at+ahead]
	}
	return &p.end
}

func (p *parser) seek(at int) {
	p.at = min(at, len(p.tokens))
	p.tok = p.peek(0)
}

func (p *parser) take() *Token {
	t := p.tok
	p.seek(p.at + 1)
	return t
}

// spanning records that n was read from first up to the current token.
func spanning[N node](p *parser, first *Token, n N) N {
	insideMacro := first.MacroUse != nil && first.MacroUse == p.tok.MacroUse
	*n.extent() = Extent{first, p.peek(-1), insideMacro}
	return n
}

func (p *parser) atEnd() bool         { return p.at >= len(p.tokens) }
func (p *parser) is(text string) bool { return p.tok.Text == text }

func (p *parser) accept(text string) bool {
	found := p.is(text)
	if found {
		p.take()
	}
	return found
}

func (p *parser) expect(text string) {
	if p.accept(text) {
		return
	}
	if p.startsLine() {
		p.failAt(site(p.peek(-1)), "expected-after", "expected %q after this", text)
	}
	p.expected(diag.Phrase{Text: strconv.Quote(text)})
}

// semicolon reports a missing one on the line that lacks it, and reads on as if it were there.
func (p *parser) semicolon() {
	if p.accept(";") {
		return
	}
	// At file scope, a type is as likely to be a parameter that has lost its "(".
	startsDeclaration := p.depth > 0 && p.isType(p.tok) && isWord(p.peek(1))
	startsStatement := startsDeclaration || isKeyword(p.tok.Text)
	if !p.startsLine() && !p.is("}") && !startsStatement {
		p.expected(diag.Phrase{Text: `";"`})
	}
	last := site(p.peek(-1))
	p.complain(last, diag.Say("missing-semicolon", `missing ";" at the end of the statement`).Inserting(";", last.Span.After()))
}

func (p *parser) startsLine() bool {
	if p.at == 0 || p.atEnd() {
		return p.at > 0
	}
	before, here := p.peek(-1).Site(), p.tok.Site()
	if before == here { // both come out of one macro
		before, here = p.peek(-1).Span, p.tok.Span
	}
	if before.File != here.File || here.File == nil {
		return true
	}
	return strings.Contains(here.File.Text[min(before.Start, here.Start):max(before.Start, here.Start)], "\n")
}

// What the parser may find missing.
var (
	aName      = diag.Say("a-name", "a name")
	aType      = diag.Say("a-type", "a type")
	aValue     = diag.Say("a-value", "a value")
	aMember    = diag.Say("a-member", "a member or swizzle")
	aSemantic  = diag.Say("a-semantic", "a semantic, such as TEXCOORD0")
	aCaseLabel = diag.Say("a-case-label", `"case" or "default"`)
)

func isWord(t *Token) bool { return t.Kind == preprocess.Identifier }

func (p *parser) name(what diag.Phrase) *Token {
	if !isWord(p.tok) || isKeyword(p.tok.Text) {
		p.expected(what)
	}
	return p.take()
}

func (p *parser) expected(what diag.Phrase) {
	if p.atEnd() {
		p.failAt(p.tok, "unexpected-end", "expected %s, but the code ends here", what)
	}
	p.failAt(p.tok, "unexpected-token", "expected %s, found %s", what, strconv.Quote(p.tok.Text))
}

func (p *parser) enter() {
	p.depth++
	if p.depth > preprocess.MaxNesting {
		p.errorAt(p.tok, "code-too-deep", "the code is nested deeper than the limit of %d levels", preprocess.MaxNesting)
		p.stop()
	}
}

func (p *parser) leave() { p.depth-- }

// link counts one more step of a chain. Its caller restores p.chain at the chain's end.
func (p *parser) link() {
	p.chain++
	if p.chain > maxChain {
		p.errorAt(p.tok, "chain-too-long", "this chain is longer than the limit of %d operators or branches", maxChain)
		p.stop()
	}
}

// skipGroup skips from an opening bracket past the one that closes it.
func (p *parser) skipGroup(closing string) {
	open, depth := p.tok, 0
	for i := p.at; i < len(p.tokens); i++ {
		switch t := &p.tokens[i]; {
		case t.Kind != preprocess.Punct:
		case t.Text == open.Text:
			depth++
		case t.Text == closing:
			depth--
		}
		if depth == 0 {
			p.seek(i + 1)
			return
		}
	}
	p.unclosed(open, closing)
}

func (p *parser) unclosed(open *Token, closing string) {
	p.errorAt(open, "unclosed-bracket", "this %q has no closing %q", open.Text, closing)
	p.stop()
}

// until parses items up to the closing brace, and recovers from an error in any of them.
func (p *parser) until(open *Token, item func()) {
	p.enter()
	for !p.accept("}") {
		if p.atEnd() {
			p.unclosed(open, "}")
		}
		p.recovering(item)
	}
	p.leave()
}
