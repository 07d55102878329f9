package preprocess

import (
	"runtime"
	"sync"

	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/recent"
)

// lexedFile holds the spans of a file that have been lexed, since each pass, variant and stage reads the same ones.
type lexedFile struct {
	mutex   sync.Mutex
	version *diag.File
	spans   map[diag.Span]func() *lexed
}

// keptBytes is how much source stays lexed: a very large shader for each of a few cores. Its tokens take ten times as much.
var keptBytes = min(runtime.GOMAXPROCS(0), 4) * (3 << 20)

// lexedFiles is keyed by path, so that typing leaves only one version behind.
var lexedFiles = recent.New[string, lexedFile](keptBytes)

func lexCached(span diag.Span) *lexed { return lexedFiles.Slot(span.File.Path).lexing(span)() }

func (f *lexedFile) lexing(span diag.Span) func() *lexed {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.version != span.File {
		f.version = span.File
		f.spans = map[diag.Span]func() *lexed{}
		lexedFiles.Weigh(span.File.Path, len(span.File.Path)+len(span.File.Text))
	}
	if f.spans[span] == nil {
		f.spans[span] = sync.OnceValue(func() *lexed { return lex(span) })
	}
	return f.spans[span]
}
