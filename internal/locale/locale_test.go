package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/scene"
)

var (
	// sentence is how the interface's phrases start, and identifiers do not.
	sentence = regexp.MustCompile(`^[A-Z][a-z]`)
	verb     = regexp.MustCompile(`%[+.\d]*[a-z]`)
	// names are keys and ShaderLab words, which are the same in every language.
	names = []string{"Cmd", "Ctrl", "Shift", "HideInInspector", "Tooltip", "IntRange", "PowerSlider", "NoScaleOffset", "LightMode ", "Aa",
		"ImmAssociateContextEx", "ImmGetContext", "ImmReleaseContext", "ImmSetCompositionWindow", "ImmSetCandidateWindow"}
)

// phrases returns what the window's code passes to T and Tf, and fails the test for words that it does not.
func phrases(t *testing.T) (found []string) {
	positions := token.NewFileSet()
	for _, files := range []string{"studio/ui/*", "studio/workbench/*", "studio/opening/*", "studio/live/*", "cli/*", "lsp/*", "opener/flagtable", "../cmd/viewer/*"} {
		allShown := strings.HasPrefix(files, "studio/") // a terminal also shows English that is for programs
		paths, _ := filepath.Glob(filepath.Join("..", files+".go"))
		for _, path := range slices.DeleteFunc(paths, func(path string) bool {
			return strings.HasSuffix(path, "_test.go")
		}) {
			file, err := parser.ParseFile(positions, path, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			var translated ast.Expr
			ast.Inspect(file, func(node ast.Node) bool {
				if call, ok := node.(*ast.CallExpr); ok && translates(call) {
					translated = call.Args[0]
					if _, isLiteral := translated.(*ast.BasicLit); !isLiteral {
						t.Errorf("%s: a phrase must be a literal", positions.Position(call.Pos()))
					}
				}
				if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
					if text, _ := strconv.Unquote(literal.Value); literal == translated {
						found = append(found, text)
					} else if allShown && sentence.MatchString(text) && !slices.Contains(names, text) {
						t.Errorf("%s: %q is not translated", positions.Position(literal.Pos()), text)
					}
				}
				return true
			})
		}
	}
	return found
}

func translates(call *ast.CallExpr) bool {
	name := strings.TrimPrefix(types.ExprString(call.Fun), "locale.")
	return name == "T" || name == "Tf"
}

func TestEveryPhraseHasItsTranslation(t *testing.T) {
	used := phrases(t)
	for _, phrase := range used {
		if translation := chinese[phrase]; translation == "" {
			t.Errorf("no Chinese for %q", phrase)
		} else if !slices.Equal(verb.FindAllString(phrase, -1), verb.FindAllString(translation, -1)) {
			t.Errorf("%q and %q format different things", phrase, translation)
		}
	}
	for phrase := range chinese {
		if !slices.Contains(used, phrase) {
			t.Errorf("%q is translated, and never used", phrase)
		}
	}
}

// English must need no font but those built in.
func TestBuiltInFontsCoverEnglish(t *testing.T) {
	prose, code := strings.Join(phrases(t), ""), ""
	for _, entry := range effects.Catalogue() {
		prose += entry.Title.English + entry.Group.English + entry.Explanation.English
		code += entry.Formula
	}
	for text, font := range map[string][]byte{prose: goregular.TTF, code: gomono.TTF} {
		for _, r := range slices.Compact(slices.Sorted(slices.Values([]rune(text)))) {
			if _, found := FaceWith(font, r); !found && r != '\n' {
				t.Errorf("no glyph for %q", r)
			}
		}
	}
}

func TestDetect(t *testing.T) {
	for _, c := range []struct {
		language, all, lang string
		want                Language
	}{
		{"", "", "zh_CN.UTF-8", Chinese},
		{"", "", "zh_TW", Chinese},
		{"", "", "de_DE.UTF-8", English},
		{"", "C", "zh_CN.UTF-8", English},
		{"zh_CN:en", "", "en_US.UTF-8", Chinese},
		{"en:zh_CN", "", "zh_CN.UTF-8", English},
	} {
		t.Setenv("LANGUAGE", c.language)
		t.Setenv("LC_ALL", c.all)
		t.Setenv("LC_MESSAGES", "")
		t.Setenv("LANG", c.lang)
		if got := Detect(); got != c.want {
			t.Errorf("%+v gave %s", c, got)
		}
	}
}

func TestUse(t *testing.T) {
	defer Use(English)
	for language, want := range map[Language]string{English: "Step 2", Chinese: "第 2 步"} {
		Use(language)
		if Tf("Step %d", 2) != want {
			t.Errorf("got %q, want %q", Tf("Step %d", 2), want)
		}
	}
}

func TestOnlyChineseTextNeedsTheChineseFont(t *testing.T) {
	for text, want := range map[string]bool{"振幅": true, "a（b）": true, "x += A·sin(ω·t) … “×”": false, "a lost GBK comment \ufffd": false} {
		if NeedsChineseFont(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
	if _, found := FaceWith(goregular.TTF, '频'); found {
		t.Error("a Latin font passed for a Chinese one")
	}
}

func TestEveryNoteIsWordedWithItsArgumentsInBothLanguages(t *testing.T) {
	defer Use(English)
	for code, count := range scene.NoteArguments {
		note := scene.Note{Code: code, Args: []string{"FIRST", "SECOND"}[:count]}
		Use(Chinese)
		chinese := Note(note)
		Use(English)
		for _, arg := range note.Args {
			if !strings.Contains(Note(note), arg) || !strings.Contains(chinese, arg) || (chinese == Note(note)) != (code == scene.Remark) {
				t.Errorf("%s is %q and %q", code, Note(note), chinese)
			}
		}
	}
}
