package scene

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"shaderlab-viewer/internal/source/diag"
)

// crowd is a preset of objects that each spell out the same material.
func crowd(version, count int) string {
	objects := make([]string, count)
	for i := range objects {
		objects[i] = fmt.Sprintf(`{"shader": "river.shader", "textures": {"_MainTex": {"path": "water.png"}}, "values": {"_A": 1},
			"keywords": ["FOAM"], "queue": 2001, "mesh": "grid:1x8", "position": [%v, 0.3, -5.9399999999999995], "rotation": [0, %v, 0]}`,
			float64(i)*0.12, float64(i)*21.199438419840458)
	}
	list := map[int]string{1: "objects", 2: "nodes"}[version]
	return fmt.Sprintf(`{"version": %d, %q: [%s]}`, version, list, strings.Join(objects, ", "))
}

func TestMaterialsThatAreSpelledAlikeCountOnceAndAreEditedApart(t *testing.T) {
	distinct := func(doc *Document) int { return len(slices.Collect(doc.DistinctMaterials())) }
	for name, edit := range map[string]func(*Material){
		"a value":    func(m *Material) { m.SetValue("_A", Value{2}) },
		"no value":   func(m *Material) { m.Values = m.Values.Without("_A") },
		"a texture":  func(m *Material) { m.SetTexture("_MainTex", Texture{}) },
		"each wraps": func(m *Material) { m.EditTextures(func(texture *Texture) { texture.Wrap = Clamp }) },
		"a matrix":   func(m *Material) { m.Bind("_M", BindNothing) },
		"a note":     func(m *Material) { m.AddNote(Remark, "a") },
	} {
		for version := 1; version <= Version; version++ {
			opened, fresh := parse(t, crowd(version, 3)), parse(t, crowd(version, 3))
			doc := opened.Clone()
			before := distinct(doc)
			edit(doc.SubjectMaterial())
			if before != 1 || distinct(doc) != 2 {
				t.Errorf("%s: %d distinct materials became %d", name, before, distinct(doc))
			}
			last := Selection{Object: doc.Nodes[2].ID}
			if doc.SameWork(fresh) || !opened.SameWork(fresh) || !doc.Material(last).Equal(fresh.Material(last)) {
				t.Errorf("%s: the edit is not in its one material alone", name)
			}
		}
	}
}

func TestLikenessSeesEveryField(t *testing.T) {
	for field := range reflect.TypeFor[Material]().Fields() {
		var changed Material
		fill(reflect.ValueOf(&changed).Elem().FieldByIndex(field.Index), "", func(_ string, v reflect.Value) { makeOne(v) })
		if changed.Likeness() == new(Material).Likeness() {
			t.Errorf("it misses %s", field.Name)
		}
	}
}

func TestAPatchChangesOneOfTwoMaterialsThatAreAlike(t *testing.T) {
	const material = `{"shader": "a", "values": {"_A": 1, "_B": 2}}`
	doc := parse(t, `{"version": 2, "nodes": [{"mesh": "quad", "materials": ["x", "y"]}], "materials": {"x": `+material+`, "y": `+material+`}}`)
	if err := doc.Overlay(&diag.File{Text: `{"materials": {"x": {"values": {"_A": null, "_C": 3}}}}`}); err != nil {
		t.Fatal(err)
	}
	if got, want := fmt.Sprint(doc.Materials["x"].Values, doc.Materials["y"].Values), "map[_B:[2] _C:[3]] map[_A:[1] _B:[2]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func BenchmarkParse(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		for version := 1; version <= Version; version++ {
			b.Run(fmt.Sprintf("version%d/%d", version, count), func(b *testing.B) {
				file := &diag.File{Path: "p.json", Text: crowd(version, count)}
				b.ReportAllocs()
				for b.Loop() {
					if _, err := Parse(file); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
