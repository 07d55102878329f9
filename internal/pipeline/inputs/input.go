// Package inputs describes the uniforms and textures that the engine gives a shader, and computes their values.
package inputs

import (
	"strings"

	"shaderlab-viewer/internal/lang/compiled"
)

// Input is one row of a pipeline's table.
type Input struct {
	Name string
	Type compiled.Type
	// Length is 0 unless it is an array.
	Length    int
	Frequency Frequency
	// Get returns the place of its numbers, which is looked up once, when a program links. It is nil for a texture.
	Get func(*Values) []float32
	// A texture is a Resource, a Lookup or, with neither, white.
	Resource Resource
	Lookup   *Lookup
	// givesWay says that a property of the same name wins, as over any global in Unity.
	givesWay bool
}

// GivingWay is for an input whose name users also choose for their own properties.
func (i Input) GivingWay() Input {
	i.givesWay = true
	return i
}

// Frequency is how often an input can change.
type Frequency int

const (
	Constant Frequency = iota
	PerFrame
	// PerDraw covers what depends on the pass or the light, too.
	PerDraw
	// PerVertexLitDraw is PerDraw, but costly, so it is computed only for a program that reads it.
	PerVertexLitDraw
	// These are PerDraw for the list of an object's lights, for the probes that it mirrors, and for what no two objects share.
	PerLightList
	PerProbe
	PerObject
	PerCopy
	// PerMaterial is what one of Unity's components would set. The panel shows it, and the material's value wins.
	PerMaterial
)

// Resource is something that one pass of a frame makes and others read. Resources combine into sets with |.
type Resource uint16

const (
	// Reflections is what shiny surfaces mirror, and SkyCube the sky for a material's own slot.
	Reflections Resource = 1 << iota
	SkyCube
	// ShadowMaps and ShadowMasks have one for each light. URP's point and spot lights share a map.
	ShadowMaps
	ShadowMasks
	SharedShadowMap
	CameraDepth
	CameraNormals
	Picture
	// OpaqueColors is the picture before its transparent objects.
	OpaqueColors
	// Instances holds the matrices of the copies being drawn. It comes with the geometry.
	Instances
	// Objects is the same for separate objects that are drawn as instances.
	Objects
	// LightShape is the cookie of the pass's light, or what stands in for one. It comes with the light.
	LightShape
)

// Table finds inputs by name.
type Table struct {
	rows map[string]*Input
	// GivingWay names those that give way to a property.
	GivingWay []string
}

// NewTable lets a later row replace an earlier one of the same name.
func NewTable(rows []Input) *Table {
	t := &Table{rows: map[string]*Input{}}
	for i := range rows {
		t.rows[rows[i].Name] = &rows[i]
		if rows[i].givesWay {
			t.GivingWay = append(t.GivingWay, rows[i].Name)
		}
	}
	return t
}

// Find returns nil for a name that is the material's alone.
func (t *Table) Find(name string) *Input { return t.rows[name] }

// Supplies reports whether the engine decides the uniform, whatever the material says.
func (t *Table) Supplies(name string) bool {
	input := t.Find(name)
	return input != nil && input.Frequency != PerMaterial
}

// Default is the value of a uniform that neither the material nor a property gives one, and nil for zero.
func (t *Table) Default(name string) []float32 {
	if input := t.Find(name); input != nil && input.Frequency == PerMaterial {
		return input.Get(nil)
	}
	_, companion := CompanionOf(name)
	return companion.Default
}

// Companion is a vector that comes with each texture, named by a suffix to the texture's name.
type Companion struct {
	Suffix  string
	Default []float32
}

var (
	Tiling = Companion{"_ST", []float32{1, 1, 0, 0}}
	// TexelSize is measured from the texture.
	TexelSize = Companion{"_TexelSize", nil}
	Decoding  = Companion{"_HDR", []float32{1, 1, 0, 0}}
)

// CompanionOf returns the zero Companion for a name that has none of the suffixes.
func CompanionOf(name string) (texture string, companion Companion) {
	for _, companion := range [...]Companion{Tiling, TexelSize, Decoding} {
		if texture, found := strings.CutSuffix(name, companion.Suffix); found {
			return texture, companion
		}
	}
	return "", Companion{}
}
