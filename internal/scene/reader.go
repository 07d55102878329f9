package scene

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"shaderlab-viewer/internal/source/diag"
)

// reader lays JSON over a value in one pass. Unlike encoding/json it neither pads and cuts vectors nor passes over a
// null, and it gives the place of each slip.
type reader struct {
	file *diag.File
	// nullResets is true of a merge patch, outside its lists.
	nullResets bool
	// shared has the parts of materials that have been read, so that those that are spelled alike share them.
	shared map[spelling]reflect.Value
}

type spelling struct {
	member     *member
	text       string
	nullResets bool
}

// readOver needs text that is known to be JSON. With a usual value it reads a merge patch, in which null
// puts a field back to that.
func readOver[T stored | version1](file *diag.File, into, usual *T) error {
	r := reader{file: file, nullResets: usual != nil, shared: map[spelling]reflect.Value{}}
	whole := gjson.Parse(file.Text)
	if !whole.IsObject() {
		return r.wrongType("preset", whole, reflect.TypeFor[T]())
	}
	return r.fields(whole, reflect.ValueOf(into).Elem(), reflect.ValueOf(usual).Elem())
}

// Types that have a short form beside that of their kind read it themselves, and say if it is one.
type shortForm interface{ readShort(gjson.Result) bool }

// The elements of a list start from their usual values, so that a stated zero stays zero.
type usualElement interface{ makeUsual() }

// value reads one value of the field called name. usual is invalid where that is the zero value.
func (r *reader) value(name string, from gjson.Result, into, usual reflect.Value) error {
	kind := into.Kind()
	switch {
	case from.Type == gjson.Null && r.nullResets && usual.IsValid():
		into.Set(usual)
	case from.Type == gjson.Null && (r.nullResets || kind == reflect.Pointer):
		into.SetZero()
	case kind == reflect.Pointer:
		pointee := reflect.New(into.Type().Elem())
		if r.value(name, from, pointee.Elem(), reflect.Value{}) != nil {
			return r.wrongType(name, from, into.Type())
		}
		into.Set(pointee)
	case kind == reflect.Struct && from.IsObject():
		return r.fields(from, into, usual)
	case kind == reflect.Map && from.IsObject():
		return r.entries(from, into)
	case (kind == reflect.Slice || kind == reflect.Array) && from.IsArray():
		return r.list(name, from, into)
	case !readScalar(from, into):
		return r.wrongType(name, from, into.Type())
	}
	return nil
}

func readScalar(from gjson.Result, into reflect.Value) (fits bool) {
	switch into.Kind() {
	case reflect.String:
		into.SetString(strings.Clone(from.Str)) // or the document would hold on to the whole text
		return from.Type == gjson.String
	case reflect.Bool:
		into.SetBool(from.Type == gjson.True)
		return from.IsBool()
	case reflect.Float32, reflect.Float64:
		number, err := strconv.ParseFloat(from.Raw, into.Type().Bits())
		into.SetFloat(number)
		return err == nil
	case reflect.Int, reflect.Int32, reflect.Int64:
		number, err := strconv.ParseInt(from.Raw, 10, into.Type().Bits())
		into.SetInt(number)
		return err == nil
	case reflect.Uint32, reflect.Uint64:
		number, err := strconv.ParseUint(from.Raw, 10, into.Type().Bits())
		into.SetUint(number)
		return err == nil
	}
	short, hasShortForm := reflect.TypeAssert[shortForm](into.Addr())
	return hasShortForm && short.readShort(from)
}

func (r *reader) fields(from gjson.Result, into, usual reflect.Value) (err error) {
	all := membersOf(into.Type())
	from.ForEach(func(key, value gjson.Result) bool {
		m := all.find(key.Str)
		if m == nil {
			err = errorAt(r.file, key.Index, "unknown-field", "unknown field %q%s", key.Str, diag.Choose(key.Str, all.names))
			return false
		}
		var usualField reflect.Value
		if usual.IsValid() {
			usualField = usual.FieldByIndex(m.index)
		}
		if field := into.FieldByIndex(m.index); m.isShared && field.IsZero() {
			err = r.share(m, key.Str, value, field)
		} else {
			err = r.value(key.Str, value, field, usualField)
		}
		return err == nil
	})
	return err
}

func (r *reader) share(m *member, name string, from gjson.Result, into reflect.Value) error {
	key := spelling{m, from.Raw, r.nullResets}
	value, isKnown := r.shared[key]
	if !isKnown {
		value = reflect.New(into.Type()).Elem()
		if err := r.value(name, from, value, reflect.Value{}); err != nil {
			return err
		}
		r.shared[key] = value
	}
	into.Set(value)
	return nil
}

// entries replaces the map, which may be shared.
func (r *reader) entries(from gjson.Result, into reflect.Value) (err error) {
	merged := reflect.MakeMap(into.Type())
	for name, entry := range into.Seq2() {
		merged.SetMapIndex(name, entry)
	}
	into.Set(merged)
	entry := reflect.New(into.Type().Elem()).Elem()
	from.ForEach(func(key, value gjson.Result) bool {
		name := reflect.ValueOf(strings.Clone(key.Str)).Convert(into.Type().Key())
		if value.Type == gjson.Null && r.nullResets {
			merged.SetMapIndex(name, reflect.Value{})
			return true
		}
		entry.SetZero()
		if earlier := merged.MapIndex(name); earlier.IsValid() && r.nullResets {
			entry.Set(earlier)
		}
		err = r.value(key.Str, value, entry, reflect.Value{})
		merged.SetMapIndex(name, entry)
		return err == nil
	})
	return err
}

// longestList holds the objects of the largest Unity scene. Three bytes of text can ask for a kilobyte of node.
const longestList = 1 << 20

// list replaces a slice or an array whole.
func (r *reader) list(name string, from gjson.Result, into reflect.Value) (err error) {
	defer func(outside bool) { r.nullResets = outside }(r.nullResets)
	r.nullResets = false

	if into.Kind() == reflect.Slice {
		length := int(from.Get("#").Int())
		if length > longestList {
			return errorAt(r.file, from.Index, "list-too-long", "%q has %d entries, and the limit is %d", name, length, longestList)
		}
		into.Set(reflect.MakeSlice(into.Type(), length, length))
	}
	count := 0
	from.ForEach(func(_, value gjson.Result) bool {
		err = r.value(name, value, freshElement(into, count), reflect.Value{})
		count++
		return err == nil
	})
	isEmptyValue := count == 0 && into.Type() == reflect.TypeFor[Value]()
	if err == nil && (count != into.Len() || isEmptyValue) {
		return errorAt(r.file, from.Index, "field-length", "%q must be %s, not %d", name, describe(into.Type()), count)
	}
	return err
}

// freshElement gives a place for an element past an array's end, too, since that is checked before it is counted.
func freshElement(list reflect.Value, i int) reflect.Value {
	if i >= list.Len() {
		return reflect.New(list.Type().Elem()).Elem()
	}
	element := list.Index(i)
	if element.Kind() == reflect.Struct {
		if usual, hasUsual := reflect.TypeAssert[usualElement](element.Addr()); hasUsual {
			usual.makeUsual()
		}
	}
	return element
}

func (r *reader) wrongType(name string, from gjson.Result, wanted reflect.Type) error {
	return errorAt(r.file, from.Index, "field-type", "%q must be %s", name, describe(wanted))
}
