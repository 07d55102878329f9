package scene

import (
	"maps"
	"reflect"
	"unsafe"
)

type tableEntry interface {
	Value | Texture | CameraMatrix | float64 | [2]float32
}

// Table holds settings by name. Materials that are alike, and copies of a document, share it, so replace it
// rather than writing into it.
type Table[V tableEntry] map[string]V

// With returns a table that has one more entry, or another under that name.
func (t Table[V]) With(name string, value V) Table[V] {
	changed := maps.Clone(t)
	if changed == nil {
		changed = Table[V]{}
	}
	changed[name] = value
	return changed
}

// Without returns a table that lacks these names.
func (t Table[V]) Without(names ...string) Table[V] {
	changed := maps.Clone(t)
	for _, name := range names {
		delete(changed, name)
	}
	return changed
}

// identity is the same for two tables only if one is a copy of the other, or both are empty.
func (t Table[V]) identity() unsafe.Pointer {
	if len(t) == 0 {
		return nil
	}
	return reflect.ValueOf(t).UnsafePointer()
}
