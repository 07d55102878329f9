package scene

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/google/go-cmp/cmp"

	"shaderlab-viewer/internal/formats/formattest"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

func parse(t *testing.T, text string) *Document {
	t.Helper()
	doc, err := Parse(&diag.File{Path: "p.json", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// resaved opens a file of testdata in a new folder, and returns what saving it there writes.
func resaved(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "preset.json")
	doc, err := Parse(&diag.File{Path: path, Text: testdata(t, name)})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := doc.Node(doc.Subject).Mesh, filepath.Join(filepath.Dir(path), "models", "river.fbx"); got != want {
		t.Errorf("the mesh is %s, want %s", got, want)
	}
	if err := doc.Save(path); err != nil {
		t.Fatal(err)
	}
	saved, _ := os.ReadFile(path)
	return string(saved)
}

func testdata(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// A preset that a released viewer saved must open whole for ever, so never edit the version-N.json files.
func TestEveryVersionOpensAndSavesWhole(t *testing.T) {
	for name, want := range map[string]string{"version-1.json": "version-1-migrated.json", "version-2.json": "version-2.json"} {
		if got := resaved(t, name); !jsonpatch.Equal([]byte(got), []byte(testdata(t, want))) {
			t.Errorf("%s is saved as\n%s", name, got)
		}
	}
}

func TestHandWrittenVersion1MeansWhatItDid(t *testing.T) {
	const ball, blur, sky = `"shader": "a", "mesh": "sphere"`, `"shader": "b"`, `"shader": "c"`
	for old, now := range map[string]string{
		`"objects": [{` + ball + `}]`: `"nodes": [{` + ball + `}]`,
		`"Objects": [{` + ball + `, "NOTE": "水"}], "sun": {"color": [1, 0, 0]}`:           `"nodes": [{` + ball + `, "notes": ["水"]}], "sun": {"color": [1, 0, 0]}`,
		`"caster": "none", "objects": [{` + ball + `}]`:                                   `"sun": {"shadows": false}, "nodes": [{` + ball + `}]`,
		`"caster": "static", "objects": [{` + ball + `}, {` + ball + `}]`:                 `"nodes": [{` + ball + `, "caster": "static"}, {` + ball + `}]`,
		`"objects": [{` + blur + `, "use": "image-effect"}, {` + ball + `}]`:              `"imageEffects": [{` + blur + `}], "nodes": [{` + ball + `}]`,
		`"objects": [{` + sky + `, "use": "sky"}, {` + blur + `, "use": "image-effect"}]`: `"subject": "#1", "skyboxes": [{"id": "#1", ` + sky + `}], "imageEffects": [{` + blur + `}]`,
	} {
		if rest, err := Difference(parse(t, `{"version": 1, `+old+`}`), parse(t, `{"version": 2, "hdr": false, `+now+`}`)); rest != "" || err != nil {
			t.Errorf("%s lacks %s %v", old, rest, err)
		}
	}
}

func TestOverlayChangesOnlyWhatItStates(t *testing.T) {
	const start = `{"version": 2, "camera": {"far": 9, "fov": 30}, "sun": {"color": [1, 0, 0]}, "nodes": [{"shader": "a", "mesh": "quad", "caster": "derived"}]}`
	for piece, edit := range map[string]func(*Document){
		`{"camera": {"fov": 20}}`:        func(d *Document) { d.Camera.FOV = 20 },
		`{"Camera": {"FOV": 20}}`:        func(d *Document) { d.Camera.FOV = 20 },
		`{"camera": {"far": null}}`:      func(d *Document) { d.Camera.Far = 0 },
		`{"lights": [{"kind": "spot"}]}`: func(d *Document) { d.Lights = append(d.Lights, NewLight(Spot, Vec3{})) },
		// As commands that were copied from version 1 have them.
		`{"objects": [{"shader": "a", "mesh": "cube"}]}`: func(d *Document) { d.Nodes[0].Mesh = "cube" },
		`{"shadowsOnly": true, "sky": false}`:            func(d *Document) { d.Nodes[0].ShadowsOnly, d.Sky = true, false },
	} {
		got, want := parse(t, start), parse(t, start)
		edit(want)
		if err := got.Overlay(&diag.File{Text: piece}); err != nil {
			t.Fatal(piece, err)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(piece, diff)
		}
	}
}

func TestADifferenceTurnsOneDocumentIntoTheOther(t *testing.T) {
	texts := []string{testdata(t, "version-1.json"), testdata(t, "version-2.json"), `{"version": 2, "skyboxes": [{"shader": "a"}]}`}
	for _, from := range texts {
		for _, to := range texts {
			doc, want := parse(t, from), parse(t, to)
			if patch, _ := Difference(doc, want); patch != "" {
				if err := doc.Overlay(&diag.File{Text: patch}); err != nil {
					t.Fatal(patch, err)
				}
			}
			if diff := cmp.Diff(want.stored(), doc.stored()); diff != "" {
				t.Error(diff)
			}
		}
	}
}

func TestPresetErrors(t *testing.T) {
	const object = `"objects": [{"shader": "a.shader", "mesh": "quad"}]`
	for text, want := range map[string]string{
		`{"version": 3, "future": true}`:                                                                                   "format version 3, and this viewer reads up to 2",
		`{"name": "some other JSON"}`:                                                                                      "not a preset",
		"{\"version\": 1,\n" + object + ",\n}":                                                                             "p.json:3:1: error: not valid JSON: invalid character '}'",
		"{\"version\": 1,\n\"camra\": {}}":                                                                                 `p.json:2:1: error: unknown field "camra"; did you mean "camera"?`,
		"{\"version\": 1,\n\"camera\": {\"fov\": \"wide\"}}":                                                               `p.json:2:19: error: "fov" must be a finite number`,
		"{\"version\": 1,\n\"camera\": {\"position\": [1, 2]}}":                                                            `p.json:2:24: error: "position" must be a list of 3 numbers, not 2`,
		`{"version": 1, "background": [1, 1, 1, 1]}`:                                                                       `p.json:1:30: error: "background" must be a list of 3 numbers, not 4`,
		`{"version": 1, "objects": [{"values": {"_A": 1, "_B": null}}]}`:                                                   `p.json:1:55: error: "_B" must be a number or a list`,
		`{"version": 1, "objects": [{"values": {"_A": [1, 1e39]}}]}`:                                                       `p.json:1:50: error: "_A" must be a finite number`,
		`{"version": 1, "objects": [{"fov": 3}]}`:                                                                          `p.json:1:29: error: unknown field "fov"`,
		`{"version": 1, "objects": [{"shader": "a", "mesh": "quad", "block": -1}]}`:                                        "counted from 0",
		`{"version": 2, ` + object + `}`:                                                                                   `unknown field "objects"`,
		`{"version": 2, "nodes": [{"mesh": "quad", "materials": ["wod"]}], "materials": {"wood": {"shader": "a"}}}`:        `unknown material "wod"; did you mean "wood"?`,
		`{"version": 2, "nodes": [{"mesh": "quad", "shader": "a", "materials": ["b"]}]}`:                                   `both "materials" and`,
		`{"version": 2, "nodes": [{"mesh": "quad", "shader": "a", "parent": "b"}]}`:                                        `no node has the id "b"`,
		`{"version": 2, "nodes": [{"mesh": "quad", "shader": "a", "id": "a", "parent": "b"}, {"id": "b", "parent": "a"}]}`: "its own ancestor",
		`{"version": 2, "nodes": [{"mesh": "quad", "shader": "a", "id": "a"}, {"id": "a"}]}`:                               `two objects have the id "a"`,
		`{"version": 2, "subject": "b", "skyboxes": [{"shader": "a"}]}`:                                                    `the subject, "b", is not`,
		`{"version": 2, "skyboxes": [{"shader": "a", "notes": [{"code": "texture-missing"}]}]}`:                            "no note",
		`{"version": 2, "skyboxes": [{"shader": "a"}], "lights": [{"kind": "point", "shadow": {"strength": 2}}]}`:          "strength must lie between",
		`[1]`:            "not a preset",
		`{"version": 1}`: "there are no objects",
		`{"version": 1, "caster": "derive", ` + object + `}`:                              `unknown caster "derive"; did you mean "derived"?`,
		`{"version": 1, "objects": [{"shader": "a", "mesh": "quad", "copies": 1000001}]}`: "limit of 1 million",
	} {
		if _, err := Parse(&diag.File{Path: "p.json", Text: text}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestOnlyWhatIsLeftOutGetsTheUsualValue(t *testing.T) {
	doc, err := Parse(&diag.File{Path: "p.json", Text: `{"version": 2, "lights": [{"kind": "spot"}], "nodes": [
		{"shader": "a", "mesh": "quad", "copies": 4}, {"shader": "a", "mesh": "quad", "scale": [0, 0, 0], "spacing": 0}]}`})
	if err != nil {
		t.Fatal(err)
	}
	if bare, zeroed := doc.Nodes[0], doc.Nodes[1]; bare.Spacing != 1 || bare.Scale != (Vec3{1, 1, 1}) || zeroed.Spacing != 0 || zeroed.Scale != (Vec3{}) {
		t.Errorf("got %+v and %+v", bare, zeroed)
	}
	if want := NewLight(Spot, Vec3{}); doc.Lights[1] != want {
		t.Errorf("got %+v, want %+v", doc.Lights[1], want)
	}
}

func TestSavingKeepsZerosAndOddPaths(t *testing.T) {
	path, doc := filepath.Join(t.TempDir(), "p.json"), New()
	doc.Add(Node{Mesh: "quad", Pose: Pose{Copies: 1}, Batching: Merged, Caster: CasterOwn}, Material{Shader: filepath.Join(filepath.Dir(path), "水\u3000波\u00a0.shader")})
	if err := doc.Save(path); err != nil {
		t.Fatal(err)
	}
	reopened, err := Load(path)
	if diff := cmp.Diff(doc, reopened); diff != "" {
		t.Error(err, diff)
	}
}

func FuzzParse(f *testing.F) {
	for _, name := range []string{"version-1.json", "version-2.json"} {
		seed, _ := os.ReadFile("testdata/" + name)
		f.Add(string(seed))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if doc, err := Parse(&diag.File{Path: "p.json", Text: text}); err == nil && doc.Clone().SubjectMaterial() == nil {
			t.Error("a preset with no objects is accepted")
		}
	})
}

func TestAPresetFindsItsShaderByAnyWayToIt(t *testing.T) {
	const shader = "work/caf\xe9/a.shader"
	if runtime.GOOS != "linux" {
		t.Skip("other systems have no such names")
	}
	dir := formattest.Tree(t, map[string]string{shader: "", "disk/deep/presets/old.json": ""})
	t.Chdir(dir)
	if err := errors.Join(os.Symlink("../disk/deep/presets", "work/presets"), os.Symlink("presets/old.json", "work/link.json")); err != nil {
		t.Fatal(err)
	}
	for _, ways := range [][]string{
		{"work/presets/a.json", "disk/deep/presets/a.json"},
		{"disk/deep/presets/b.json", "work/presets/b.json"},
		{"work/presets/new/c.json", "disk/deep/presets/new/c.json"},
		{"work/link.json", "work/presets/old.json", "disk/deep/presets/old.json"},
	} {
		doc := New()
		doc.Add(NewNode("quad"), Material{Shader: shader})
		if err := errors.Join(doc.Overlay(&diag.File{Text: `{"sky":false}`}), doc.Save(ways[0])); err != nil {
			t.Fatal(err)
		}
		for _, way := range ways {
			loaded, err := Load(way)
			if err != nil {
				t.Fatal(err)
			}
			if found := loaded.SubjectMaterial().Shader; !files.InputsAt(shader).Has(found) {
				t.Errorf("saved as %s and opened as %s, it names %q", ways[0], way, found)
			}
		}
	}
}

func TestAListThatWouldTakeGigabytesIsRefused(t *testing.T) {
	text := `{"version": 2, "nodes": [` + strings.Repeat("{},", longestList) + "{}]}"
	const want = `p.json:1:25: error: "nodes" has 1048577 entries`
	if _, err := Parse(&diag.File{Path: "p.json", Text: text}); err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %.200v, want %s", err, want)
	}
}
