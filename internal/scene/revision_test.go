package scene

import (
	"maps"
	"math"
	"reflect"
	"strings"
	"testing"
)

// fill gives each pointer, list and map below v one element, and calls leaf for each number, string and flag.
func fill(v reflect.Value, path string, leaf func(path string, v reflect.Value)) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.Name != "Cause" { // a phrase nests without end, and only repeats an argument
				fill(v.Field(i), path+"."+field.Name, leaf)
			}
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), path, leaf)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0), path, leaf)
	case reflect.Array:
		fill(v.Index(v.Len()-1), path, leaf)
	case reflect.Map:
		key := reflect.New(v.Type().Key()).Elem()
		element := reflect.New(v.Type().Elem()).Elem()
		fill(key, path+"[key]", leaf)
		fill(element, path, leaf)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, element)
	default:
		leaf(path, v)
	}
}

// documentChangedAt has something in every field: zero, but for the one at path.
func documentChangedAt(path string) *Document {
	doc := &Document{}
	fill(reflect.ValueOf(doc).Elem(), "", func(at string, v reflect.Value) {
		if at == path {
			makeOne(v)
		}
	})
	return doc
}

// makeOne sets a number, a string or a flag to something other than zero.
func makeOne(v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(true)
	case reflect.String:
		v.SetString("changed")
	default:
		v.Set(reflect.ValueOf(1).Convert(v.Type()))
	}
}

func TestSameWorkSeesEveryFieldButCameraClockAndPhases(t *testing.T) {
	var paths []string
	plain := &Document{}
	fill(reflect.ValueOf(plain).Elem(), "", func(path string, _ reflect.Value) { paths = append(paths, path) })
	if !plain.SameWork(plain.Clone()) || len(paths) == 0 {
		t.Fatalf("a document of %d fields differs from its copy", len(paths))
	}
	for _, path := range paths {
		isLooking := strings.HasPrefix(path, ".Setting.Camera.") || strings.HasPrefix(path, ".Setting.Clock.")
		isPhase := strings.HasPrefix(path, ".Materials.Phases")
		if isPhase && plain.SamePhases(documentChangedAt(path)) {
			t.Errorf("SamePhases misses %s", path)
		}
		if same := plain.SameWork(documentChangedAt(path)); same != (isLooking || isPhase || path == ".Revision") {
			t.Errorf("with %s changed, SameWork is %v", path, same)
		}
	}
}

func TestMaterialsEqualByMeaning(t *testing.T) {
	withNaN := Material{Values: map[string]Value{"_X": {float32(math.NaN())}}}
	for name, c := range map[string]struct {
		a, b Material
		want bool
	}{
		"emptied":  {Material{}, Material{Values: map[string]Value{}, Keywords: []string{}}, true},
		"NaN":      {withNaN, Material{Values: maps.Clone(withNaN.Values)}, true},
		"a queue":  {Material{}, Material{Queue: new(0)}, false},
		"a longer": {Material{Values: map[string]Value{"_X": {1}}}, Material{Values: map[string]Value{"_X": {1, 0}}}, false},
	} {
		if got := c.a.Equal(&c.b); got != c.want {
			t.Errorf("%s: Equal is %v", name, got)
		}
	}
}

func TestARestoredDocumentNeverRepeatsARevision(t *testing.T) {
	doc := New()
	earlier := doc.Clone()
	doc.Touch()
	edited := doc.Revision
	*doc = *earlier
	doc.Touch()
	if doc.Revision == edited || doc.Revision == earlier.Revision {
		t.Errorf("revisions went %d, %d, %d", earlier.Revision, edited, doc.Revision)
	}
}
