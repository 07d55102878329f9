package scene

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
)

// Material is a shader, and the settings that differ from its defaults.
type Material struct {
	Shader string `json:"shader"`
	// Block chooses among the Shader blocks of a page of prose, from 0.
	Block int `json:"block,omitempty"`
	// Values holds numbers by uniform name. A texture's tiling and offset are the value NAME_ST.
	Values   map[string]Value   `json:"values,omitempty"`
	Textures map[string]Texture `json:"textures,omitempty"`
	// Keywords are enabled whatever the properties say.
	Keywords []string `json:"keywords,omitempty"`
	// Queue overrides the shader's render queue.
	Queue *int `json:"queue,omitempty"`
	// HiddenPasses are indices of passes that are not drawn.
	HiddenPasses []int `json:"hiddenPasses,omitempty"`
	// Note tells the user how this differs from the file it was read from.
	Note string `json:"note,omitempty"`
}

func (m *Material) SetValue(name string, value Value) {
	if m.Values == nil {
		m.Values = map[string]Value{}
	}
	m.Values[name] = value
}

func (m *Material) SetTexture(name string, texture Texture) {
	if m.Textures == nil {
		m.Textures = map[string]Texture{}
	}
	m.Textures[name] = texture
}

func (m *Material) AddNote(sentence string) { m.Note = strings.TrimSpace(m.Note + " " + sentence) }

func (m Material) Clone() Material {
	m.Values, m.Textures = maps.Clone(m.Values), maps.Clone(m.Textures)
	m.Keywords, m.HiddenPasses = slices.Clone(m.Keywords), slices.Clone(m.HiddenPasses)
	return m
}

// Value is a number, a vector, or the numbers of a matrix (row by row) or an array.
// Copies of a document share it, so replace it rather than writing into it.
type Value []float32

// Vec4 pads with zeros.
func (v Value) Vec4() (padded mgl32.Vec4) {
	copy(padded[:], v)
	return padded
}

func (v Value) MarshalJSON() ([]byte, error) {
	if len(v) == 1 {
		return json.Marshal(v[0])
	}
	return json.Marshal([]float32(v))
}

func (v *Value) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		return json.Unmarshal(data, (*[]float32)(v))
	}
	*v = Value{0}
	return json.Unmarshal(data, &(*v)[0])
}

// SkyTexture is the path that gives a cubemap slot the stage's sky.
const SkyTexture = "builtin:sky"

type Texture struct {
	// Path is empty for the property's default.
	Path string `json:"path"`
	Wrap Wrap   `json:"wrap,omitempty"`
	// Point filters to the nearest texel.
	Point bool `json:"point,omitempty"`
	// Data marks numbers, such as a normal map, that linear colour space must not decode as sRGB.
	Data bool `json:"data,omitempty"`
	// HeightScale, when not zero, makes a normal map from the picture's brightness.
	HeightScale float32 `json:"heightScale,omitempty"`
	Alpha       Alpha   `json:"alpha,omitempty"`
	// StandIn marks a picture that the viewer chose, not the user.
	StandIn bool `json:"standIn,omitempty"`
}

// Alpha says where a texture's alpha comes from.
type Alpha string

const (
	OwnAlpha      Alpha = ""
	NoAlpha       Alpha = "none"
	AlphaFromGrey Alpha = "grey"
)

var Alphas = []Alpha{OwnAlpha, NoAlpha, AlphaFromGrey}

type Wrap string

const (
	Repeat Wrap = ""
	Clamp  Wrap = "clamp"
	Mirror Wrap = "mirror"
)

var Wraps = []Wrap{Repeat, Clamp, Mirror}
