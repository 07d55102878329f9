package scene

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"shaderlab-viewer/internal/diag"
)

// A preset that a released viewer saved must open whole for ever, so never edit the file that this reads.
func TestVersion1OpensAndSavesWhole(t *testing.T) {
	original, err := os.ReadFile("testdata/version-1.json")
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "preset.json")
	doc, err := Parse(&diag.File{Path: path, Text: string(original)})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := doc.Subject().Mesh, filepath.Join(filepath.Dir(path), "models", "river.fbx"); got != want {
		t.Errorf("the mesh is %s, want %s", got, want)
	}
	if err := doc.Save(path); err != nil {
		t.Fatal(err)
	}
	saved, _ := os.ReadFile(path)
	compact := func(data []byte) string {
		var text bytes.Buffer
		if err := json.Compact(&text, data); err != nil {
			t.Fatal(err)
		}
		return text.String()
	}
	if diff := cmp.Diff(compact(original), compact(saved)); diff != "" {
		t.Error(diff)
	}
}

func TestPresetErrors(t *testing.T) {
	const object = `"objects": [{"shader": "a.shader", "mesh": "quad"}]`
	for text, want := range map[string]string{
		`{"version": 2, "future": true}`:                                                  "format version 2, and this viewer reads up to 1",
		`{"name": "some other JSON"}`:                                                     "not a preset",
		"{\"version\": 1,\n" + object + ",\n}":                                            "p.json:3:1: error: invalid character '}'",
		"{\"version\": 1,\n\"camra\": {}}":                                                `p.json:2:1: error: unknown field "camra"; did you mean "camera"?`,
		"{\"version\": 1,\n\"camera\": {\"fov\": \"wide\"}}":                              `p.json:2:24: error: "fov" cannot be this string`,
		`{"version": 1}`:                                                                  "there are no objects",
		`{"version": 1, "caster": "derive", ` + object + `}`:                              `unknown caster "derive"; did you mean "derived"?`,
		`{"version": 1, "objects": [{"shader": "a", "mesh": "quad", "copies": 1000001}]}`: "limit of 1 million",
	} {
		if _, err := Parse(&diag.File{Path: "p.json", Text: text}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	seed, _ := os.ReadFile("testdata/version-1.json")
	f.Add(string(seed))
	f.Fuzz(func(t *testing.T, text string) {
		if doc, err := Parse(&diag.File{Path: "p.json", Text: text}); err == nil && len(doc.Clone().Objects) == 0 {
			t.Error("a preset with no objects is accepted")
		}
	})
}
