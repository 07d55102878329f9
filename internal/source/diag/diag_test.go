package diag

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

// marked returns the span between « and » of a text, without them.
func marked(text string) Span {
	before, rest, _ := strings.Cut(text, "«")
	inside, after, _ := strings.Cut(rest, "»")
	return Span{&File{Path: "a.shader", Text: before + inside + after}, len(before), len(before + inside)}
}

func TestTheRangeIsUnderlined(t *testing.T) {
	for _, c := range []struct{ source, place, underline string }{
		{"first\n\t波动 = «wrong»;\nlast", "2:7-2:12", "\t       ^~~~~"},
		{"a = «波动» + 1", "1:5-1:7", "    ^~~~"},
		{"«a\t+ b»", "1:1-1:6", "^\t~~~"},
		{"a = «(1,\n2)»;", "1:5-2:3", "    ^~~"},
		{"a«»", "1:2-1:2", " ^"},
	} {
		d := At(Error, marked(c.source), Say("unknown-name", "no such name"))
		if got := fmt.Sprintf("%d:%d-%d:%d", d.Line, d.Column, d.EndLine, d.EndColumn); got != c.place {
			t.Errorf("%q is at %s, want %s", c.source, got, c.place)
		}
		want := fmt.Sprintf("a.shader:%d:%d: error: no such name [unknown-name]\n%s\n%s", d.Line, d.Column, d.Source, c.underline)
		if got := d.Report(); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestASuggestionIsAFixOnlyWhereTheNameIsWritten(t *testing.T) {
	message := Say("unknown-name", "unknown name%s", Suggest("vret", []string{"vert"}))
	for source, want := range map[string]*Fix{
		"a «vret» b":      {1, 3, 1, 7, "vert"},
		"«vertex:vret»":   {1, 8, 1, 12, "vert"},
		"«MACRO(x)» vret": nil,
		"«vret_ST»":       nil,
	} {
		if got := At(Error, marked(source), message).Fix; fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s gets the fix %v, want %v", source, got, want)
		}
	}
}

func TestEveryErrorHasACode(t *testing.T) {
	inner := Say("empty-file", "the file is empty")
	outer := Say("bad-image", "cannot read this image: %s", inner)
	for _, c := range []struct {
		err  error
		want Code
	}{
		{outer, "bad-image"},
		{errors.New("a library's words"), "other-error"},
		{fmt.Errorf("more words: %w", inner), "other-error"},
	} {
		if got := From(c.err)[0]; got.Code != c.want || got.Message != c.err.Error() {
			t.Errorf("%v becomes %s", c.err, got.Report())
		}
	}
	if !errors.Is(outer, inner) || errors.Is(inner, outer) {
		t.Error("errors.Is should find a phrase among the arguments of another, and only so")
	}
}

func TestSuggest(t *testing.T) {
	candidates := []string{"_WaveAmplitude", "_WaveFrequency", "_Speed", "river", "river-skew", "a", "uv", "cube", "Ref", "_NormalMap"}
	for typed, want := range map[string]string{
		"_WaveAmplitud": "_WaveAmplitude", "amplitude": "_WaveAmplitude", "speed": "_Speed", "rivr": "river", "rievr": "river",
		"skew": "river-skew", "Rev": "Ref", "UV": "uv", "cbue": "cube",
		"explosion": "", "": "", "TAU": "", "b": "", "xy": "", "cone": "", "blue": "", "_NormalTex": "",
	} {
		if got := Suggest(typed, candidates); got.Text != DidYouMean(typed, want).Text {
			t.Errorf("%q gets %q, want %q", typed, got, want)
		}
	}
}

func TestWarningsAloneAreNoError(t *testing.T) {
	var list List
	if list.Warnf(Span{}, "odd", "odd"); list.Err() != nil {
		t.Error("a warning counts as an error")
	}
	if list.Unsupportedf(Span{}, "too-new", "too new"); len(From(list.Err())) != 2 {
		t.Errorf("the error holds %v, want both diagnostics", From(list.Err()))
	}
}

func TestATerminalOnlyShowsAReport(t *testing.T) {
	file := &File{Path: "a\n\x1b[2J\xe9.shader", Text: "\t\a\u202e x\u009b"}
	got := At(Error, Span{file, 6, 7}, Say("other-error", "%v", "\x1b]0;title\r")).Report()
	want := `a\n\x1b[2J\xe9.shader:1:5: error: \x1b]0;title\r [other-error]` + "\n\t" + `\a\u202e x\u009b` + "\n\t         ^"
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestADoubledLetterIsTheLikeliestSlip(t *testing.T) {
	candidates := []string{"sign", "sin", "sinh", "flood", "floor", "flor2"}
	for typed, want := range map[string]string{"sinn": "sin", "sigh": "sign", "flor": "floor"} {
		if got := Nearest(typed, candidates); got != want {
			t.Errorf("%s is taken for %q, want %q", typed, got, want)
		}
	}
}
