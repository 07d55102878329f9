package scene

import (
	"cmp"
	"encoding/json"

	"github.com/tidwall/gjson"
)

// SkyTexture is the path that gives a cubemap slot the stage's sky.
const SkyTexture = "builtin:sky"

// Texture is a picture in a slot. A setting that is zero follows the picture's .meta file, if it has one.
type Texture struct {
	// Path is empty for the property's default.
	Path string `json:"path"`
	Wrap Wrap   `json:"wrap,omitempty"`
	// Point filters to the nearest texel.
	Point Switch `json:"point,omitempty"`
	// Data marks numbers, such as a normal map, that linear colour space must not decode as sRGB.
	Data Switch `json:"data,omitempty"`
	// NormalMap moves x to alpha, as desktop Unity stores a normal map.
	NormalMap Switch `json:"normalMap,omitempty"`
	// HeightScale, when not zero, makes a normal map from the picture's brightness.
	HeightScale float32 `json:"heightScale,omitempty"`
	Alpha       Alpha   `json:"alpha,omitempty"`
	// Convolution applies where it is read as a cubemap.
	Convolution Convolution `json:"convolution,omitempty"`
	// StandIn marks a picture that the viewer chose, not the user.
	StandIn bool `json:"standIn,omitempty"`
}

// Over takes the settings that t does not state from those of a .meta file.
func (t Texture) Over(imported Texture) Texture {
	t.Wrap = cmp.Or(t.Wrap, imported.Wrap)
	t.Point = cmp.Or(t.Point, imported.Point)
	t.Data = cmp.Or(t.Data, imported.Data)
	t.NormalMap = cmp.Or(t.NormalMap, imported.NormalMap)
	t.HeightScale = cmp.Or(t.HeightScale, imported.HeightScale)
	t.Alpha = cmp.Or(t.Alpha, imported.Alpha)
	t.Convolution = cmp.Or(t.Convolution, imported.Convolution)
	return t
}

// Switch is true, false, or left to something else to decide.
type Switch uint8

const (
	Unstated Switch = iota
	Off
	On
)

func Switched(on bool) Switch {
	if on {
		return On
	}
	return Off
}

func (s Switch) MarshalJSON() ([]byte, error) { return json.Marshal(s == On) }

func (s *Switch) readShort(from gjson.Result) bool {
	*s = Switched(from.Type == gjson.True)
	return from.IsBool()
}

// Alpha says where a texture's alpha comes from.
type Alpha string

const (
	OwnAlpha      Alpha = "own"
	NoAlpha       Alpha = "none"
	AlphaFromGrey Alpha = "grey"
)

var Alphas = []Alpha{"", OwnAlpha, NoAlpha, AlphaFromGrey}

// Convolution blurs a cubemap into what a surface would give back of it.
type Convolution string

const (
	NoConvolution Convolution = "none"
	// Glossy makes each mipmap the reflection in a rougher surface.
	Glossy  Convolution = "glossy"
	Diffuse Convolution = "diffuse"
)

var Convolutions = []Convolution{"", NoConvolution, Glossy, Diffuse}

type Wrap string

const (
	Repeat Wrap = "repeat"
	Clamp  Wrap = "clamp"
	Mirror Wrap = "mirror"
)

var Wraps = []Wrap{"", Repeat, Clamp, Mirror}
