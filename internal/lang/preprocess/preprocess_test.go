package preprocess

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/snapshot"
)

func run(source string) (*Result, diag.List) {
	return Run(Config{Defines: map[string]string{"ON": "", "TARGET": "30"}}, files.Decode("a", []byte(source)).Span())
}

func words(r *Result) string {
	var texts []string
	for _, t := range r.Tokens {
		texts = append(texts, t.Text)
	}
	return strings.Join(texts, " ")
}

func headlines(list diag.List) string {
	var lines []string
	for _, d := range list {
		lines = append(lines, d.Headline())
	}
	return strings.Join(lines, "\n")
}

func TestExpansion(t *testing.T) {
	for _, c := range [][2]string{
		{"#define A B\n#define B 2\nA", "2"},
		{"#define A A + B\n#define B A\nA", "A + A"},
		{"#define F(x) x*x\nF(a+(b,c)) F", "a + ( b , c ) * a + ( b , c ) F"},
		{"#define F (x)\nF(1)", "( x ) ( 1 )"},
		{"#define F(x) [x]\nF\n(\nF(1)\n)", "[ [ 1 ] ]"},
		{"#define f(a) a*g\n#define g(a) f(a)\nf(2)(9)", "2 * 9 * g"},
		{"#define ID(x) x\n#define A A b\nID(ID(A))", "A b"},
		{"#define N 1\n#define P(a,b) a##b\n#define Q(a,b) P(a,b)\nTN P(T,N) Q(T,N) P(,x) P(x,) P(,)", "TN TN T1 x x"},
		{"#define N 1\n#define P(a,b) a##b\nP(T,N) P(N,_x)", "T1 N_x"},
		{"#define MAP _Bricks\n#define ST(t) t##_ST\nST(MAP)", "_Bricks_ST"},
		{"#define MAP _Bricks\n#define MAP_ST 2\n#define ST(t) t##_ST\nST(MAP)", "2"},
		{"#define IN(n) a##n##b n\n#define OUT(n) IN(n) c##n\nOUT(##)", "ab c"},
		{"#define P(a,b,c) z a##b##c\nP(,,c) P(a,,c)", "z c z ac"},
		{"#define M(o,n) o.##n##_ST\nM(a,b)", "a . b_ST"},
		{"#define S(x) #x\nS(a  +  b)", `"a + b"`},
		{"#define V(a,...) a(__VA_ARGS__)\nV(f,1,2) V(g)", "f ( 1 , 2 ) g ( )"},
		{"#define E()\na E() b", "a b"},
		{"#define A 1 \\  \n 2\nA", "1 2"},
		{"lo\\\nng", "long"},
		{"#define F(a) a\nF(\n#if ON\n1\n#else\n2\n#endif\n)", "1"},
		{"#define A 1\n#undef A\nA\n__LINE__", "A 4"},
		{"#if TARGET >= 30 && !defined(OFF) && defined ON\na\n#elif 1\nb\n#else\nc\n#endif", "a"},
		{"#if 0\n#if 1\na\n#else\nb\n#endif\n#bad ' ；\n#elif (1+2*3 == 7 ? 0x10 >> 4 : 0)\nc\n#endif", "c"},
		{"#define D defined(ON)\n#if D || 1/0\na\n#endif", "a"},
		{"#pragma vertex v\n#version 120\n/* #error\n */ a // b \\\n c", "a"},
		{"// \x95\x5c\nkept", "kept"},
		{"// \xc4\xa3\x5c\nkept", "kept"},
		{"1.xxx 0.5.rr 1.f 1e-3h .5 0x1e+2", "1 . xxx 0.5 . rr 1.f 1e-3h .5 0x1e + 2"},
	} {
		if result, list := run(c[0]); words(result) != c[1] || len(list) > 0 {
			t.Errorf("%q gave %q %v, want %q", c[0], words(result), list, c[1])
		}
	}
}

func TestMessages(t *testing.T) {
	for _, c := range [][2]string{
		{"a = 1；", `a:1:6: error: full-width "；" is not code; type the ASCII ";"`},
		{"a。x", `a:1:2: error: "。" is full-width or typographic punctuation; type the ASCII "."`},
		{"a 漫反射", `a:1:3: error: unexpected character "漫"`},
		{"a /* b", "a:1:3: error: this comment has no closing */"},
		{"\n#ifdef A", "a:2:1: error: this conditional has no #endif"},
		{"#endif", "a:1:1: error: #endif has no #if"},
		{"#if 1\n#else\n#else\n#endif", "a:3:1: error: #else comes after #else"},
		{"#if 1 +\n#endif", "a:1:1: error: the condition ends where a value is needed"},
		{"#if 1/0\n#endif", "a:1:1: error: the condition divides by zero"},
		{"#inlcude \"x\"", `a:1:2: error: unknown directive "inlcude"; did you mean "include"?`},
		{"#define F(a) a\nF(1,2)", `a:2:1: error: macro "F" takes 1 argument, not 2`},
		{"#define F(a) a\nF(1", `a:2:1: error: the arguments of macro "F" have no closing ")"`},
		{"#define A 1\n#define A 2", `a:2:9: warning: macro "A" is redefined`},
		{strings.Repeat("a", 256), "a:1:1: error: this name is longer than the limit of 255 characters"},
		{"#error no  way", "a:1:1: error: #error no way"},
		{`#include "x.cginc"`, `a:1:10: error: cannot find include "x.cginc"; it is not beside this file, in the project or in a -I folder`},
	} {
		if _, list := run(c[0]); headlines(list) != c[1] {
			t.Errorf("%q gave\n%s\nwant\n%s", c[0], headlines(list), c[1])
		}
	}
}

func doubling(seed, pattern string) string {
	source := "#define M0 " + seed + "\n"
	for i := 1; i <= 60; i++ {
		source += fmt.Sprintf("#define M%d "+pattern+"\n", i, i-1, i-1)
	}
	return source + "M60"
}

func TestLimits(t *testing.T) {
	for name, c := range map[string][2]string{
		"growth":            {doubling("x", "M%d M%d"), "limit of 16 MiB"},
		"growth to nothing": {doubling("", "M%d M%d"), "limit of 16 MiB"},
		"pasting":           {"#define P(a) a##a\n#define Q(a) P(a)\n" + strings.Repeat("Q(", 60) + "1" + strings.Repeat(")", 60), "limit of 16 MiB"},
		"arguments":         {"#define F(a) a\n" + strings.Repeat("F(", 300) + strings.Repeat(")", 300), "limit of 256 levels"},
		"conditionals":      {strings.Repeat("#if 1\n", 300), "limit of 256 levels"},
		"parentheses":       {"#if " + strings.Repeat("(", 300) + "\n#endif", "limit of 256 levels"},
		"ternaries":         {"#if " + strings.Repeat("1?", 300) + "\n#endif", "limit of 256 levels"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if _, list := run(c[0]); len(list) != 1 || !strings.Contains(list[0].Message, c[1]) {
			t.Errorf("%s: got %.200s, want %q", name, headlines(list), c[1])
		}
		if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 256<<20 {
			t.Errorf("%s: took %d MiB", name, (after.TotalAlloc-before.TotalAlloc)>>20)
		}
	}
}

func writeTree(t *testing.T, tree map[string]string) string {
	dir := t.TempDir()
	for name, text := range tree {
		if err := files.WriteBytes(filepath.Join(dir, name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestPragmaOnceOnADiskThatIgnoresCase(t *testing.T) {
	disk := snapshot.Reading(func(path string) (*diag.File, error) {
		text := "once"
		if filepath.Base(path) == "OTHER.hlsl" { // as on Linux, a file of its own
			text = "other"
		}
		return files.Decode(path, []byte("#pragma once\n"+text)), nil
	})
	main := files.Decode("a", []byte("#include <Lib/a.hlsl>\n#include <lib/A.hlsl>\n#include <other.hlsl>\n#include <OTHER.hlsl>"))
	if result, list := Run(Config{Files: disk.Snapshot()}, main.Span()); words(result) != "once once other" || len(list) > 0 {
		t.Errorf("got %q %v", words(result), list)
	}
}

func TestIncludeSearch(t *testing.T) {
	dir := writeTree(t, map[string]string{
		"Assets/near.h": "near", "near.h": "far", "Assets/Lib/Once.h": "#pragma once\nonce\n#include \"../near.h\"",
	})
	main := files.Decode(filepath.Join(dir, "Assets/a"), []byte("#include \"near.h\"\n#include \"assets\\lib\\once.h\"\n#include <Lib/Once.h>"))
	read := snapshot.Disk().Snapshot()
	result, list := Run(Config{IncludeDirs: []string{dir}, Files: read}, main.Span())
	if got := words(result); got != "near once near" || len(list) > 0 {
		t.Errorf("got %q %v", got, list)
	}
	for _, name := range read.Dependencies() {
		if _, err := os.Stat(name); err == nil && filepath.Dir(name) == dir {
			t.Errorf("%s is listed, but an earlier folder had the file", name)
		}
	}
	if want := filepath.Join(dir, "Assets/Lib/Once.h"); !slices.Contains(read.Dependencies(), want) {
		t.Errorf("%v lacks %s", read.Dependencies(), want)
	}
}

func TestIncludeCycle(t *testing.T) {
	dir := writeTree(t, map[string]string{"a.h": "#include \"a.h\"\n#include \"a.h\""})
	_, list := Run(Config{ShaderDir: dir}, files.Decode(filepath.Join(dir, "main"), []byte(`#include "a.h"`)).Span())
	if len(list) != 1 || !strings.Contains(list[0].Message, `limit of 64; does "a.h" include itself?`) {
		t.Errorf("got %v", list)
	}
}

func TestBuiltinMacroIsPlacedAtItsUse(t *testing.T) {
	library := &diag.File{Path: "lib", Text: "#define ST(t) t##_ST.xy", Builtin: true}
	user := &diag.File{Path: "a", Text: "x ST(_Tex)"}
	result, _ := Run(Config{}, library.Span(), user.Span())
	var got []diag.Span
	for _, token := range result.Tokens {
		got = append(got, token.Span)
	}
	if want := []diag.Span{{File: user, End: 1}, {File: user, Start: 5, End: 9}, {File: user, Start: 2, End: 10}, {File: user, Start: 2, End: 10}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestText(t *testing.T) {
	result, _ := run("#define NEG -x\n#define NONE\nvoid f() {\n\tNEG = -NEG; // c\n  NONE y;\n}\n#extension GL_X : enable")
	text, origins := result.Text()
	if want := "#extension GL_X : enable\nvoid f() {\n    -x = - -x;\n  y;\n}\n"; text != want {
		t.Errorf("got %q, want %q", text, want)
	}
	var lines []int
	for _, origin := range origins {
		line, _, _ := origin.Locate()
		lines = append(lines, line)
	}
	if diff := cmp.Diff([]int{7, 3, 4, 5, 6}, lines); diff != "" {
		t.Error(diff)
	}
}

func TestPragmas(t *testing.T) {
	file := &diag.File{Text: "// #pragma no\n # pragma surface s vertex : vert /* c */ alpha:fade\n#pragma target 3.0;\n#pragma"}
	var got []string
	for _, pragma := range Pragmas(file.Span()) {
		for _, word := range pragma.Words {
			got = append(got, word.Text)
		}
	}
	if diff := cmp.Diff([]string{"surface", "s", "vertex:vert", "alpha:fade", "target", "3.0"}, got); diff != "" {
		t.Error(diff)
	}
}

func FuzzRun(f *testing.F) {
	f.Add("#define F(a,...) a##b #a __VA_ARGS__\n#if defined(F) && 1<2 ? 3 : 4\nF(1,2) /* c */\n#else\n#endif // d\\\n")
	f.Fuzz(func(t *testing.T, source string) {
		if strings.Contains(source, "incl") {
			t.Skip("would read the disk")
		}
		result, list := run(source)
		for _, d := range list {
			if d.Line == 0 {
				t.Errorf("%v has no position", d)
			}
		}
		if text, origins := result.Text(); strings.Count(text, "\n") != len(origins) {
			t.Errorf("%d origins for %q", len(origins), text)
		}
	})
}

func TestOnlyShaderFilesAreIncludedFromElsewhere(t *testing.T) {
	dir := writeTree(t, map[string]string{
		"own/a.txt": "fine", "own-not/key": "secret", "lib/b.inc": "fine", "key": "secret", "c.CGINC": "fine", "relay.hlsl": `#include "key"`,
	})
	for link, target := range map[string]string{"own/link.cginc": "../key", "own/up": "..", "own/good.txt": "a.txt", "lib-link": "lib"} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
	}
	for name, allowed := range map[string]bool{
		"a.txt": true, "good.txt": true, "b.inc": true, "../lib/b.inc": true, "../c.cginc": true, "up/c.CGINC": true,
		"../key": false, `..\KEY`: false, filepath.Join(dir, "key"): false, "../own-not/key": false,
		"link.cginc": false, "up/key": false, "../relay.hlsl": false, "x.cginc/../../key": false,
	} {
		cfg := Config{ShaderDir: filepath.Join(dir, "own"), IncludeDirs: []string{filepath.Join(dir, "lib-link")}}
		result, list := Run(cfg, files.Decode(filepath.Join(dir, "own/a.shader"), []byte(`#include "`+name+`"`)).Span())
		refused := len(list) == 1 && strings.Contains(list[0].Message, "outside the shader's folder") && words(result) == ""
		if allowed && words(result) != "fine" || !allowed && !refused {
			t.Errorf("%s gave %q and %v", name, words(result), list)
		}
	}
}

func TestALongTextKeepsEveryToken(t *testing.T) {
	var source, want strings.Builder
	for section := range 40 { // these end inside, at and across the lexer's blocks
		words := strings.Repeat(fmt.Sprintf("a%d ", section), section*section*13)
		fmt.Fprintf(&source, "#if %d\n%s\n#endif\n", section%3, words)
		if section%3 != 0 {
			want.WriteString(words)
		}
	}
	result, problems := Run(Config{}, (&diag.File{Path: "long", Text: source.String()}).Span())
	if got := join(result.Tokens) + " "; problems != nil || got != want.String() {
		t.Errorf("got %d bytes and %v, want %d", len(got), problems, want.Len())
	}
}
