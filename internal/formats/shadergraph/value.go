package shadergraph

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// Value has whichever part its owner's kind calls for.
type Value struct {
	Numbers Numbers
	// Texture is a GUID, or empty.
	Texture  string
	Gradient Gradient
	Sampler  Sampler
}

// Numbers holds a 4×4 matrix by rows. A vector, a colour, a number or a Boolean is at the start of the first row.
type Numbers [16]float32

func (n Numbers) Vector() [4]float32 { return [4]float32(n[:4]) }

// Sampler has Unity's numbers: linear, point or trilinear; and repeat, clamp, mirror or mirror once.
type Sampler struct{ Filter, Wrap int }

// MaxGradientKeys is Unity's limit on the colours, and on the alphas.
const MaxGradientKeys = 8

type Gradient struct {
	Colors []ColorKey
	Alphas []AlphaKey
	// Mode is 0 to blend, 1 for steps, and 2 to blend perceptually.
	Mode int
}

type ColorKey struct {
	Color [3]float32
	Time  float32
}

type AlphaKey struct{ Alpha, Time float32 }

// members is an object whose values are decoded only when asked for.
type members map[string]json.RawMessage

// membersOf takes valid JSON, which its result shares. That is nil for anything but an object.
func membersOf(data []byte) members {
	whole := gjson.ParseBytes(data)
	if !whole.IsObject() {
		return nil
	}
	all := members{}
	whole.ForEach(func(name, value gjson.Result) bool {
		all[name.Str] = data[value.Index:][:len(value.Raw)]
		return true
	})
	return all
}

// number reads a Boolean too. Anything else is 0.
func number(raw json.RawMessage) (value float32, ok bool) {
	switch text := string(raw); {
	case text == "true":
		return 1, true
	case text == "false":
		return 0, true
	case text == "" || text[0] != '-' && (text[0] < '0' || text[0] > '9'):
		return 0, false
	}
	parsed, err := strconv.ParseFloat(string(raw), 32)
	if err != nil {
		return 0, false
	}
	return float32(parsed), true
}

func (m members) number(name string) float32 {
	value, _ := number(m[name])
	return value
}

func (m members) vector() (vector [4]float32) {
	for i := range vector {
		vector[i] = cmp.Or(m.number("xyzw"[i:i+1]), m.number("rgba"[i:i+1]))
	}
	return vector
}

// object is empty if the member is something else.
func (m members) object(name string) members { return membersOf(m[name]) }

// choices takes every member that is a whole number or a Boolean.
func (m members) choices() Choices {
	choices := Choices{}
	for name, raw := range m {
		name = strings.TrimPrefix(name, "m_")
		if value, ok := number(raw); ok && name != "" && value == float32(int32(value)) {
			choices[strings.ToUpper(name[:1])+name[1:]] = int(value)
		}
	}
	return choices
}

// UnmarshalJSON reads any of the shapes that a value has in a file.
func (v *Value) UnmarshalJSON(data []byte) error {
	if value, ok := number(data); ok {
		v.Numbers[0] = value
		return nil
	}
	m := membersOf(data) // a node of another package may keep anything under this name
	switch {
	case m["e00"] != nil:
		for i := range v.Numbers {
			v.Numbers[i] = m.number(string([]byte{'e', '0' + byte(i/4), '0' + byte(i%4)}))
		}
	case m["key0"] != nil:
		v.Gradient = packedGradient(m)
	case m["m_filter"] != nil:
		v.Sampler = Sampler{Filter: int(m.number("m_filter")), Wrap: int(m.number("m_wrap"))}
	case m["m_SerializedTexture"] != nil || m["m_SerializedCubemap"] != nil:
		v.Texture = assetGUID(string(m["m_SerializedTexture"]) + string(m["m_SerializedCubemap"]) + string(m["m_Guid"]))
	default:
		vector := m.vector()
		copy(v.Numbers[:], vector[:])
	}
	return nil
}

var guidPattern = regexp.MustCompile(`\b[0-9a-f]{32}\b`)

// assetGUID finds the GUID in a reference to an asset, which is JSON within a string.
func assetGUID(reference string) string { return guidPattern.FindString(reference) }

// packedGradient reads UnityEngine.Gradient, whose times are 16-bit fractions and whose keys serve colour and alpha alike.
func packedGradient(m members) Gradient {
	gradient := Gradient{Mode: int(m.number("m_Mode"))}
	for i := range MaxGradientKeys {
		key := m.object(fmt.Sprint("key", i)).vector()
		if float32(i) < m.number("m_NumColorKeys") {
			gradient.Colors = append(gradient.Colors, ColorKey{[3]float32(key[:3]), m.number(fmt.Sprint("ctime", i)) / 65535})
		}
		if float32(i) < m.number("m_NumAlphaKeys") {
			gradient.Alphas = append(gradient.Alphas, AlphaKey{key[3], m.number(fmt.Sprint("atime", i)) / 65535})
		}
	}
	return gradient
}

// listedGradient reads a Gradient node's keys, each a vector with the time last.
func listedGradient(colors, alphas []members, mode int) Gradient {
	gradient := Gradient{Mode: mode}
	for _, key := range colors[:min(len(colors), MaxGradientKeys)] {
		vector := key.vector()
		gradient.Colors = append(gradient.Colors, ColorKey{[3]float32(vector[:3]), vector[3]})
	}
	for _, key := range alphas[:min(len(alphas), MaxGradientKeys)] {
		gradient.Alphas = append(gradient.Alphas, AlphaKey{key.number("x"), key.number("y")})
	}
	return gradient
}
