// Package preprocess is the C preprocessor, for both GLSL and Cg.
package preprocess

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/snapshot"
)

const (
	maxOutput       = 16 << 20 // bytes
	maxTokens       = 2 << 20
	maxIncludeDepth = 64
	maxErrors       = 20
	// MaxNesting bounds every recursion over source text, here and in the compiler.
	MaxNesting = 256
	// MaxName bounds a name, and with it the cost of looking for a similar one.
	MaxName = 255
)

type Config struct {
	// Defines are object-like macros. An empty value means 1, as with a compiler's -D.
	Defines map[string]string
	// IncludeDirs are searched in order, after the folder of the including file.
	IncludeDirs []string
	// ShaderDir is the shader's folder. Outside it and IncludeDirs, only a file with a shader's extension is included.
	ShaderDir string
	// Files is where includes are read from. If nil, it is the disk as it is now.
	Files *snapshot.Snapshot
	// Package, if not nil, gives the folder of the Unity package with that name.
	Package func(name string) (folder string, found bool)
	// Redirect, if not nil, may give the only path at which an include is looked for, or "" for none.
	Redirect func(include string) (path string, redirected bool)
	// Lends gives the tokens in the memory where they were made, rather than a copy, for a caller that will Release them.
	Lends bool
	// Lacks, if not nil, may say why a missing include is unsupported, and so no fault of the text's.
	Lacks func(include string) diag.Phrase
}

type Result struct {
	Tokens []Token
	// WithPragmas lists the files named by #include_with_pragmas.
	WithPragmas []diag.Span
	// Inclusions are the #includes that were followed. With the spans and the defines, they decide the tokens.
	Inclusions []Inclusion
	// TestsStage says that a directive names a macro with StagePrefix, so that another stage may read other text.
	TestsStage bool

	extensions [][]Token
	macros     map[string]*macro
}

// Macros lists the names that are defined at the end.
func (r *Result) Macros() []string { return slices.Collect(maps.Keys(r.macros)) }

// Defines reports whether a macro is defined at the end.
func (r *Result) Defines(name string) bool { return r.macros[name] != nil }

// spare holds the memory of released results, which would otherwise be half of what a compile takes.
var spare = sync.Pool{New: func() any { return new([]Token) }}

// Release lets a later run write over the tokens. Nothing may point into them any more.
func (r *Result) Release() {
	release(r.Tokens)
	r.Tokens = nil
}

func release(tokens []Token) {
	clear(tokens)
	spare.Put(new(tokens[:0]))
}

// Run preprocesses the spans as one text. The Result is never nil.
func Run(cfg Config, spans ...diag.Span) (*Result, diag.List) {
	if cfg.Files == nil {
		cfg.Files = snapshot.Disk().Snapshot()
	}
	p := &preprocessor{cfg: cfg, macros: make(map[string]*macro, 448), loaded: map[string]*includeFile{}, once: map[string]*diag.File{}}
	for name, value := range cfg.Defines {
		p.define(&macro{name: name, builtin: true, body: lexText(cmp.Or(value, "1"), diag.Span{})})
	}
	p.define(lineMacro)
	tokens := *spare.Get().(*[]Token)
	for _, span := range spans {
		p.open(lexCached(span), span.Before(), nil)
		tokens = p.expandAll(tokens)
	}
	switch {
	case p.stopped:
		release(tokens)
	case cfg.Lends:
		p.result.Tokens = tokens
	default:
		p.result.Tokens = slices.Clone(tokens)
		release(tokens)
	}
	for _, open := range p.conditionals {
		p.errorf(open.pos, "unclosed-conditional", "this conditional has no #endif")
	}
	result := p.result // a copy, so that the preprocessor itself can be freed
	result.macros = p.macros
	return &result, p.diags
}

type preprocessor struct {
	cfg     Config
	result  Result
	diags   diag.List
	stopped bool

	macros     map[string]*macro
	maybeMacro [bucketCount]bool
	loaded     map[string]*includeFile
	// once has the files that said `#pragma once`, by their paths in lower case.
	once map[string]*diag.File
	// words holds those of the opened files, but for the unindexed ones.
	words     map[string]bool
	unindexed []*lexed

	sources      []source    // the include stack
	expansions   []expansion // read before the sources, last first
	spareMemory  [][]Token
	conditionals []conditional
	inCondition  bool

	// carried is the spacing of a macro's name, for the first token that comes after it.
	carried spacing
	// Tokens and bytes are counted as they are made, not as they are output: a macro can grow
	// exponentially and still come to nothing.
	tokensMade, bytesMade int
}

// source is a file being read.
type source struct {
	text     []Token // what is left of the current section
	sections []section
	included *diag.Span
}

func (p *preprocessor) complain(pos diag.Span, message diag.Phrase) {
	if !p.stopped {
		p.diags = append(p.diags, diag.At(diag.Error, pos, message))
		p.stopped = len(p.diags) >= maxErrors
	}
}

func (p *preprocessor) errorf(pos diag.Span, code diag.Code, format string, args ...any) {
	p.complain(pos, diag.Say(code, format, args...))
}

// fatalf is for errors after which every other message would be noise.
func (p *preprocessor) fatalf(pos diag.Span, code diag.Code, format string, args ...any) {
	p.errorf(pos, code, format, args...)
	p.stopped = true
}

func (p *preprocessor) warnf(pos diag.Span, code diag.Code, format string, args ...any) {
	if len(p.diags) < maxErrors {
		p.diags.Warnf(pos, code, format, args...)
	}
}

// spend reports whether that many more tokens and bytes are within the limits.
func (p *preprocessor) spend(pos diag.Span, tokens, bytes int) bool {
	p.tokensMade += tokens
	p.bytesMade += bytes
	if p.tokensMade > maxTokens || p.bytesMade > maxOutput {
		p.fatalf(pos, "source-too-large", "the preprocessed source passes the limit of %d MiB or %d million tokens", maxOutput>>20, maxTokens>>20)
	}
	return !p.stopped
}

func (p *preprocessor) spendOn(pos diag.Span, tokens []Token) bool {
	bytes := 0
	for i := range tokens {
		bytes += len(tokens[i].Text)
	}
	return p.spend(pos, len(tokens)+1, bytes)
}

func (p *preprocessor) open(file *lexed, from diag.Span, included *diag.Span) {
	if file.openComment.File != nil {
		p.fatalf(file.openComment, "unclosed-comment", "this comment has no closing */")
	}
	if p.spend(from, file.tokenCount+1, 0) {
		p.unindexed = append(p.unindexed, file)
		p.sources = append(p.sources, source{sections: file.sections, included: included})
	}
}

// next returns the next token, unexpanded, and obeys the directives on the way to it.
func (p *preprocessor) next() Token {
	for !p.stopped {
		if n := len(p.expansions); n > 0 {
			top := &p.expansions[n-1]
			if len(top.tokens) > 0 {
				t := top.tokens[0]
				top.tokens = top.tokens[1:]
				return t
			}
			if top.closed {
				break
			}
			p.giveMemory(top.memory)
			p.expansions = p.expansions[:n-1]
			continue
		}
		if len(p.sources) == 0 {
			break
		}
		top := &p.sources[len(p.sources)-1]
		switch {
		case len(top.text) > 0:
			t := top.text[0]
			top.text = top.text[1:]
			t.Included = top.included
			return t
		case len(top.sections) == 0:
			p.sources = p.sources[:len(p.sources)-1]
		default:
			section := &top.sections[0]
			top.sections = top.sections[1:]
			if section.directive {
				p.obey(section)
			} else if !p.skipping() && p.spendBytes(section.tokens) {
				top.text = section.tokens
			}
		}
	}
	return Token{}
}

func (p *preprocessor) spendBytes(text []Token) bool {
	last := &text[len(text)-1]
	return p.spend(text[0].Span, 0, last.Span.End-text[0].Span.Start)
}

// expandAll appends what is left of the input to out, with macros expanded.
func (p *preprocessor) expandAll(out []Token) []Token {
	for t := p.next(); t.Kind != End; t = p.next() {
		t.spacing = max(t.spacing, p.carried)
		p.carried = adjacent
		switch {
		case t.Kind == Identifier && p.inCondition && t.Text == "defined":
			t = p.readDefined(t)
		case t.Kind == Identifier && p.maybeMacro[t.bucket] && p.expand(&t):
			continue
		case t.Kind == stray:
			p.complain(t.Span, describeStray(t.Text))
			p.skipStrays()
			continue
		}
		if len(out) == cap(out) { // append alone would grow a long list by a quarter at a time
			out = slices.Grow(out, len(out))
		}
		out = p.appendPlain(append(out, t))
	}
	return out
}

// appendPlain copies the file's next tokens at once, up to one that needs a closer look. Most of an include passes this way.
func (p *preprocessor) appendPlain(out []Token) []Token {
	if len(p.expansions) > 0 || len(p.sources) == 0 {
		return out
	}
	top := &p.sources[len(p.sources)-1]
	n, room := 0, min(len(top.text), cap(out)-len(out))
	for n < room && p.isPlain(&top.text[n]) {
		n++
	}
	out = append(out, top.text[:n]...)
	top.text = top.text[n:]
	for i := len(out) - n; i < len(out); i++ {
		out[i].Included = top.included
	}
	return out
}

func (p *preprocessor) isPlain(t *Token) bool {
	return t.Kind != stray && (t.Kind != Identifier || !p.maybeMacro[t.bucket])
}

// skipStrays makes one error of a run of them, such as a sentence that has lost its "//".
func (p *preprocessor) skipStrays() {
	t := p.next()
	for t.Kind == stray && t.spacing < lineStart {
		t = p.next()
	}
	p.unread(t)
}

func (p *preprocessor) unread(t Token) {
	if t.Kind != End {
		p.expansions = append(p.expansions, expansion{tokens: []Token{t}})
	}
}
