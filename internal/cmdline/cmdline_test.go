package cmdline

import (
	"cmp"
	"reflect"
	"strings"
	"testing"
)

type settings struct {
	Paths, Include, Keywords []string
	Output                   string
	Queue                    *int
	Draw, Hidden             bool
}

func (s *settings) syntax() Syntax {
	return Syntax{Titled("Arguments",
		Repeated(&s.Paths, Verbatim, "PATH...", "Files.").Required(),
		Text(&s.Output, "-o, --output FILE", "Not needed with --expect."),
		Repeated(&s.Include, Verbatim, "-I, --include DIR", "在这个文件夹中查找包含文件。"),
		Separated(&s.Keywords, Verbatim, "--keyword KEYWORD,KEYWORD", "Keywords."),
		Optional(&s.Queue, Integer, "--queue N", "The queue."),
		Switch(&s.Draw, "--draw", "Draw."),
		Switch(&s.Hidden, "--hidden", ""),
	)}
}

func parse(line string) (s settings, err error) {
	syntax := s.syntax()
	err = syntax.Parse(strings.Fields(line))
	return s, cmp.Or(err, syntax.Missing())
}

func TestGoodLines(t *testing.T) {
	a := []string{"a"}
	for line, want := range map[string]settings{
		"a":                            {Paths: a},
		"--draw a --hidden b":          {Paths: []string{"a", "b"}, Draw: true, Hidden: true},
		"a --draw --draw=false":        {Paths: a},
		"a -ox":                        {Paths: a, Output: "x"},
		"a -o x --output=y=z":          {Paths: a, Output: "y=z"},
		"a -o --draw":                  {Paths: a, Output: "--draw"},
		"\xe9 -o \xff":                 {Paths: []string{"\xe9"}, Output: "\xff"},
		"a --queue -010":               {Paths: a, Queue: new(-10)},
		"a --queue 0":                  {Paths: a, Queue: new(0)},
		"a -I x,y -Iz":                 {Paths: a, Include: []string{"x,y", "z"}},
		"a --keyword A,B --keyword=C":  {Paths: a, Keywords: []string{"A", "B", "C"}},
		"- -- --draw":                  {Paths: []string{"-", "--draw"}},
		"-o -test.png -- -test.shader": {Paths: []string{"-test.shader"}, Output: "-test.png"},
	} {
		if got, err := parse(line); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %+v, %v", line, got, err)
		}
	}
}

func TestBadLines(t *testing.T) {
	for line, want := range map[string]string{
		"--draw":         "missing PATH...",
		"a -o":           "--output needs a value",
		"a --queue 1.5":  `--queue: "1.5" is not a whole number`,
		"a --draw=maybe": `--draw: "maybe" is neither true nor false`,
		"a --darw":       `unknown flag "--darw"; did you mean "--draw"?`,
		"a -queue=1":     `unknown flag "-queue=1"; did you mean "--queue"?`,
		"a ---draw":      `unknown flag "---draw"; did you mean "--draw"?`,
		"a --hiden":      `unknown flag "--hiden"`,
		"a -test.shader": `unknown flag "-test.shader"`,
	} {
		if _, err := parse(line); err == nil || err.Error() != want {
			t.Errorf("%q gave %v, want %s", line, err, want)
		}
	}
}

func TestOneOperandTooMany(t *testing.T) {
	var target string
	err := Syntax{Titled("", Text(&target, "TARGET", ""))}.Parse([]string{"a", "b"})
	if err == nil || err.Error() != `unexpected argument "b"` {
		t.Errorf("got %v", err)
	}
}

// Lines end between Chinese letters, which are two cells wide, and never inside a flag's name.
func TestHelpFitsTheWidth(t *testing.T) {
	const want = `
Arguments
  PATH...                   Files.
  -o, --output FILE         Not needed with
                            --expect.
  -I, --include DIR         在这个文件夹中查找包
                            含文件。
      --keyword KEYWORD,KEYWORD
                            Keywords.
      --queue N             The queue.
      --draw                Draw.
`
	var got strings.Builder
	Page{Out: &got, Width: 48}.Options(new(settings).syntax())
	if got.String() != want {
		t.Errorf("got %s", &got)
	}
}
