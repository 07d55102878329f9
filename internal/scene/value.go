package scene

import (
	"encoding/hex"
	"encoding/json"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tidwall/gjson"

	"shaderlab-viewer/internal/source/diag"
)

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

// readShort takes one number, or a string as ParseValue does.
func (v *Value) readShort(from gjson.Result) bool {
	text := from.Str
	if from.Type == gjson.Number {
		text = from.Raw
	}
	value, err := ParseValue(text)
	*v = value
	return err == nil
}

// ParseValue reads finite numbers between commas, or #rrggbb[aa].
func ParseValue(text string) (value Value, err error) {
	if digits, isHex := strings.CutPrefix(text, "#"); isHex {
		channels, err := hex.DecodeString(digits)
		if err != nil || len(channels) < 3 || len(channels) > 4 {
			return nil, diag.Say("not-a-colour", "%q is not a colour: write #rrggbb or #rrggbbaa", text)
		}
		for _, channel := range channels {
			value = append(value, float32(channel)/255)
		}
		return value, nil
	}
	for part := range strings.SplitSeq(text, ",") {
		number, err := strconv.ParseFloat(strings.TrimSpace(part), 32)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return nil, diag.Say("not-finite", "%q is not a finite number", part)
		}
		value = append(value, float32(number))
	}
	return value, nil
}
