package scene

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"regexp"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/tidwall/gjson"

	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/unity/project"
)

// Version is the preset format that this build writes, and the newest that it reads.
const Version = 2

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
	version, err := versionOf(file)
	if err != nil {
		return nil, err
	}
	switch {
	case version < 1:
		return nil, files.Blame(file.Path, diag.Say("preset-lacks-version", `not a preset: it has no "version"`))
	case version > Version:
		return nil, files.Blame(file.Path, diag.Say("preset-version",
			"this preset has format version %d, and this viewer reads up to %d: open it with a newer viewer", version, Version))
	}
	read, base := overlay, New()
	if version == 1 {
		read = overlayVersion1 // which left "linear" out to mean gamma
		base.HDR = false       // and was always drawn in 8 bits
	} else {
		base.Linear = project.IsLinear(file.Path)
	}
	doc, err := read(base, file)
	if err != nil {
		return nil, files.Blame(file.Path, err)
	}
	doc.MapPaths(func(path string) string { return files.Follow(file.Path, files.PathFromJSON(path)) })
	if err := doc.Validate(); err != nil {
		return nil, files.Blame(file.Path, err)
	}
	return doc, nil
}

// versionOf is zero if the text states none. Unless there is an error, the text is JSON.
func versionOf(file *diag.File) (version int, err error) {
	if err := checkSyntax(file); err != nil {
		return 0, err
	}
	whole := gjson.Parse(file.Text)
	isPreset := whole.IsObject() || whole.Type == gjson.Null
	whole.ForEach(func(key, value gjson.Result) bool {
		if strings.EqualFold(key.Str, "version") && value.Type != gjson.Null {
			isPreset = isPreset && readScalar(value, reflect.ValueOf(&version).Elem())
		}
		return isPreset
	})
	if !isPreset {
		return 0, errorAt(file, 0, "not-a-preset", `not a preset, which is a JSON object with a whole number as its "version"`)
	}
	return version, nil
}

// Overlay applies a piece of a preset as a JSON merge patch: a list replaces the document's whole, and null puts a
// field back to its usual value.
func (d *Document) Overlay(file *diag.File) error {
	if err := checkSyntax(file); err != nil {
		return err
	}
	read := overlay
	if isVersion1(file.Text) {
		read = overlayVersion1
	}
	result, err := read(d.withPaths(files.PathToJSON), file)
	if err == nil {
		result.MapPaths(files.PathFromJSON)
		*d = *result
	}
	return err
}

// overlay uses base up.
func overlay(base *Document, file *diag.File) (*Document, error) {
	s := base.stored()
	if err := readOver(file, s, New().stored()); err != nil {
		return nil, err
	}
	return s.document()
}

// Difference returns the piece of a preset that turns one document into another, or "" if they are alike.
func Difference(from, to *Document) (string, error) {
	before, err := json.Marshal(from.withPaths(files.PathToJSON).stored())
	after, otherErr := json.Marshal(to.withPaths(files.PathToJSON).stored())
	if err != nil || otherErr != nil || bytes.Equal(before, after) {
		return "", cmp.Or(err, otherErr)
	}
	patch, err := jsonpatch.CreateMergePatch(before, after)
	return string(patch), err
}

// JSON strings hold no raw line ends, so this matches only real arrays.
var numberArray = regexp.MustCompile(`\[\n[-+.\de,\s]+\]`)

// Save writes the document as a preset, with paths relative to it where there is a relative way.
func (d *Document) Save(path string) error {
	moved := d.withPaths(func(target string) string { return files.PathToJSON(files.Reference(path, target)) })
	data, err := json.MarshalIndent(moved.stored(), "", "  ")
	if err != nil {
		return files.Blame(path, err)
	}
	text := numberArray.ReplaceAllStringFunc(string(data), func(array string) string {
		return "[" + strings.Join(strings.Fields(array[1:len(array)-1]), " ") + "]"
	})
	return files.WriteBytes(path, []byte(files.EscapeOddSpaces(text)+"\n"))
}

// Encode returns the document as a preset that Parse can read from any folder.
func (d *Document) Encode() ([]byte, error) {
	if err := d.Validate(); err != nil {
		return nil, err
	}
	return json.Marshal(d.withPaths(func(path string) string { return files.PathToJSON(files.Absolute(path)) }).stored())
}

func (d *Document) withPaths(replace func(string) string) *Document {
	changed := d.Clone()
	changed.MapPaths(replace)
	return changed
}

// MapPaths replaces every path in the document. It asks once about each.
func (d *Document) MapPaths(ask func(string) string) {
	answers := map[string]string{}
	replace := func(path string) string {
		answer, isKnown := answers[path]
		if !isKnown {
			answer = ask(path)
			answers[path] = answer
		}
		return answer
	}
	for i, dir := range d.IncludeDirs {
		d.IncludeDirs[i] = replace(dir)
	}
	for i := range d.Nodes {
		if node := &d.Nodes[i]; IsMeshFile(node.Mesh) {
			path, _, _ := SplitMesh(node.Mesh)
			node.Mesh = replace(path) + node.Mesh[len(path):]
		}
	}
	for i := range d.Lights {
		if light := &d.Lights[i]; light.HasCookie() {
			light.Cookie.Path = replace(light.Cookie.Path)
		}
	}
	for cubemap := range d.Environment.Cubemaps() {
		cubemap.Path = replace(cubemap.Path)
	}
	d.EditMaterials(func(material *Material) {
		if material.Shader != "" {
			material.Shader = replace(material.Shader)
		}
		material.EditTextures(func(texture *Texture) {
			if texture.Path != "" {
				texture.Path = replace(texture.Path)
			}
		})
	})
}
