package scene

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"

	"shaderlab-viewer/internal/diag"
	"shaderlab-viewer/internal/files"
)

// Version is the preset format that this build writes, and the newest that it reads.
const Version = 1

// Load reads a preset. Paths in it are relative to the preset's folder.
func Load(path string) (*Document, error) {
	file, err := files.ReadText(path)
	if err != nil {
		return nil, err
	}
	return Parse(file)
}

// Parse is Load for text at hand.
func Parse(file *diag.File) (*Document, error) {
	var header struct {
		Version int `json:"version"`
	}
	if err := json.Unmarshal([]byte(file.Text), &header); err != nil {
		return nil, locate(file, err)
	}
	switch {
	case header.Version < 1:
		return nil, files.Blame(file.Path, errors.New(`not a preset: it has no "version"`))
	case header.Version > Version:
		return nil, files.Blame(file.Path, fmt.Errorf(
			"this preset has format version %d, and this viewer reads up to %d: open it with a newer viewer", header.Version, Version))
	}
	doc := New()
	if err := doc.Overlay(file); err != nil {
		return nil, err
	}
	doc.MapPaths(func(path string) string { return files.Resolve(file.Path, path) })
	if err := doc.Validate(); err != nil {
		return nil, files.Blame(file.Path, err)
	}
	return doc, nil
}

// Overlay sets the fields that a piece of a preset states. A list replaces the document's whole.
func (d *Document) Overlay(file *diag.File) error {
	objects, lights := d.Objects, d.Lights
	d.Objects, d.Lights = nil, nil // the decoder would merge into their elements
	decoder := json.NewDecoder(strings.NewReader(file.Text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(d); err != nil {
		return locate(file, err)
	}
	for i := range d.Objects {
		object, usual := &d.Objects[i], NewObject(Material{}, "")
		object.Scale, object.Copies = cmp.Or(object.Scale, usual.Scale), cmp.Or(object.Copies, usual.Copies)
		object.Batching = cmp.Or(object.Batching, usual.Batching)
		if object.Copies == 1 {
			object.Spacing = cmp.Or(object.Spacing, usual.Spacing)
		}
	}
	if d.Objects == nil {
		d.Objects = objects
	}
	if d.Lights == nil {
		d.Lights = lights
	}
	return nil
}

// locate turns one of encoding/json's errors into a diagnostic.
func locate(file *diag.File, err error) error {
	offset, message := 0, strings.TrimPrefix(err.Error(), "json: ")
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = int(syntax.Offset) - 1
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		offset, message = int(mismatch.Offset)-1, fmt.Sprintf("%q cannot be this %s", field, mismatch.Value)
		if field == "values" { // a Value counts offsets from its own start
			offset = strings.Index(file.Text, `"values"`)
		}
	} else if field, ok := strings.CutPrefix(message, "unknown field "); ok {
		offset = strings.Index(file.Text, field)
		message += diag.Suggest(strings.Trim(field, `"`), fieldNames(reflect.TypeFor[Document]()))
	}
	return diag.List{diag.At(diag.Error, file.Pos(max(offset, 0)), message)}
}

func fieldNames(t reflect.Type) (names []string) {
	switch t.Kind() {
	case reflect.Slice, reflect.Map:
		return fieldNames(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			names = append(append(names, name), fieldNames(field.Type)...)
		}
	}
	return names
}

// JSON strings hold no raw line ends, so this matches only real arrays.
var numberArray = regexp.MustCompile(`\[\n[-+.\de,\s]+\]`)

// Save writes the document as a preset, with paths relative to it where there is a relative way.
func (d *Document) Save(path string) error {
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return err
	}
	stored := d.Clone()
	stored.Version = Version
	stored.MapPaths(func(target string) string {
		if files.IsBuiltin(target) {
			return target
		}
		target, _ = filepath.Abs(target) // succeeded above
		if relative, err := filepath.Rel(folder, target); err == nil {
			target = relative
		}
		return filepath.ToSlash(target)
	})
	data, err := json.MarshalIndent(stored, "", "  ")
	if err != nil {
		return files.Blame(path, err)
	}
	text := numberArray.ReplaceAllStringFunc(string(data), func(array string) string {
		return "[" + strings.Join(strings.Fields(array[1:len(array)-1]), " ") + "]"
	})
	return files.WriteBytes(path, []byte(text+"\n"))
}

// IsMeshFile tells a file from a generated mesh, whose name has no extension.
func IsMeshFile(mesh string) bool { return filepath.Ext(mesh) != "" }

// MapPaths replaces every path in the document.
func (d *Document) MapPaths(replace func(string) string) {
	for i, dir := range d.IncludeDirs {
		d.IncludeDirs[i] = replace(dir)
	}
	for i := range d.Objects {
		object := &d.Objects[i]
		if object.Shader != "" {
			object.Shader = replace(object.Shader)
		}
		if IsMeshFile(object.Mesh) {
			object.Mesh = replace(object.Mesh)
		}
		for name, texture := range object.Textures {
			if texture.Path != "" {
				texture.Path = replace(texture.Path)
				object.Textures[name] = texture
			}
		}
	}
}
