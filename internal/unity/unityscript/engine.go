package unityscript

import (
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
)

// Surroundings are what a script may ask of its camera and its scene.
type Surroundings struct {
	Position mgl32.Vec3
	Rotation mgl32.Quat
	// FieldOfView is in degrees. HalfHeight is zero unless the camera is orthographic.
	FieldOfView, HalfHeight, Near, Far float32
	// FogMode is Unity's number, whether or not fog is on.
	FogMode, FogDensity, FogStart, FogEnd float32
	FogColor                              mgl32.Vec3
	Linear                                bool
}

// cameraParts are the members by which a script, its camera, their object and its transform reach each other.
var cameraParts = []string{"camera", "gameObject", "transform"}

// zeros are what a variable of each type starts as.
var zeros = map[string]value{
	"bool": whole(0), "int": whole(0), "float": numbers(0),
	"Vector2": numbers(0, 0), "Vector3": numbers(0, 0, 0), "Vector4": numbers(0, 0, 0, 0), "Color": numbers(0, 0, 0, 0),
}

var statics = map[string]value{
	"Mathf.PI": numbers(math.Pi), "Mathf.Deg2Rad": numbers(math.Pi / 180), "Mathf.Rad2Deg": numbers(180 / math.Pi),
	"Mathf.Epsilon": numbers(math.SmallestNonzeroFloat32),
	"Vector2.zero":  zeros["Vector2"], "Vector3.zero": zeros["Vector3"], "Vector4.zero": zeros["Vector4"], "Color.clear": zeros["Color"],
	"Vector2.one": numbers(1, 1), "Vector3.one": numbers(1, 1, 1), "Vector4.one": numbers(1, 1, 1, 1),
	"Vector3.right": numbers(1, 0, 0), "Vector3.up": numbers(0, 1, 0), "Vector3.forward": numbers(0, 0, 1),
	"Color.white": numbers(1, 1, 1, 1), "Color.black": numbers(0, 0, 0, 1), "Color.gray": numbers(0.5, 0.5, 0.5, 1),
	"Color.red": numbers(1, 0, 0, 1), "Color.green": numbers(0, 1, 0, 1), "Color.blue": numbers(0, 0, 1, 1),
	"FogMode.Linear": whole(1), "FogMode.Exponential": whole(2), "FogMode.ExponentialSquared": whole(3),
	"ColorSpace.Gamma": whole(0), "ColorSpace.Linear": whole(1),
	"Camera.main": {isCamera: true}, "Camera.current": {isCamera: true},
	"Screen.width": pixels(pictureWidth), "Screen.height": pixels(pictureHeight),
	"Input.mousePosition": {numbers: []float32{pictureWidth / 2, pictureHeight / 2, 0}, size: sizing{power: 1}, changing: true},
	"Random.value":        changing(numbers(0.5)), "Time.timeScale": numbers(1),
}

func pixels(count int) value {
	return value{numbers: []float32{float32(count)}, whole: true, size: sizing{power: 1}}
}

func changing(v value) value {
	v.changing = true
	return v
}

// static takes a name such as "Mathf.PI".
func (s Surroundings) static(name string) (v value, isKnown bool) {
	switch name {
	case "RenderSettings.fogMode":
		return whole(s.FogMode), true
	case "RenderSettings.fogDensity":
		return numbers(s.FogDensity), true
	case "RenderSettings.fogStartDistance":
		return numbers(s.FogStart), true
	case "RenderSettings.fogEndDistance":
		return numbers(s.FogEnd), true
	case "RenderSettings.fogColor":
		return numbers(append(s.FogColor[:], 1)...), true
	case "QualitySettings.activeColorSpace":
		return truth(s.Linear), true
	}
	if v, isKnown = statics[name]; !isKnown && strings.HasPrefix(name, "Time.") {
		return changing(numbers(0)), true
	}
	return v, isKnown
}

func (s Surroundings) member(owner value, member string) value {
	switch i := component(member); {
	case owner.isCamera:
		return s.cameraMember(member)
	case owner.target != nil && member == "width":
		return pixels(owner.target.Width)
	case owner.target != nil && member == "height":
		return pixels(owner.target.Width * pictureHeight / pictureWidth)
	case i >= 0 && i < len(owner.numbers):
		return value{numbers: owner.numbers[i : i+1], size: owner.size, changing: owner.changing}
	}
	return value{}
}

func (s Surroundings) cameraMember(member string) value {
	switch member {
	case "position":
		return numbers(s.Position[:]...)
	case "right", "up", "forward":
		axis := s.Rotation.Rotate(mgl32.Vec3(statics["Vector3."+member].numbers))
		return numbers(axis[:]...)
	case "nearClipPlane":
		return numbers(s.Near)
	case "farClipPlane":
		return numbers(s.Far)
	case "fieldOfView":
		return numbers(s.FieldOfView)
	case "orthographic":
		return truth(s.HalfHeight != 0)
	case "aspect":
		return numbers(aspect)
	case "pixelWidth":
		return pixels(pictureWidth)
	case "pixelHeight":
		return pixels(pictureHeight)
	}
	return value{isCamera: slices.Contains(cameraParts, member)}
}

// viewportPoint goes from 0 to 1 across the picture, and has the depth for z.
func (s Surroundings) viewportPoint(world mgl32.Vec3) value {
	seen := s.Rotation.Conjugate().Rotate(world.Sub(s.Position))
	height := 2 * s.HalfHeight
	if height == 0 {
		height = 2 * seen.Z() * float32(math.Tan(float64(mgl32.DegToRad(s.FieldOfView))/2))
	}
	return combine("+", combine("/", numbers(seen[:]...), numbers(height*aspect, height, 1)), numbers(0.5, 0.5, 0))
}

var functions = map[string]func(float64) float64{
	"Abs": math.Abs, "Sqrt": math.Sqrt, "Exp": math.Exp, "Log": math.Log, "Sin": math.Sin, "Cos": math.Cos, "Tan": math.Tan, "Atan": math.Atan,
	"Floor": math.Floor, "Ceil": math.Ceil, "Round": math.RoundToEven,
	"Clamp01":            func(x float64) float64 { return min(max(x, 0), 1) },
	"GammaToLinearSpace": func(x float64) float64 { return math.Pow(x, 2.2) },
}

// call takes a constructor or a method of Unity's.
func (s Surroundings) call(receiver value, name string, arguments []value) value {
	count := len(arguments)
	if zero := zeros[name]; len(zero.numbers) > 1 {
		return construct(name, arguments)
	}
	if plain, isWhole := strings.CutSuffix(name, "ToInt"); functions[plain] != nil && count == 1 {
		v := arguments[0].mapped(functions[plain])
		v.whole = isWhole || name == "Abs" && arguments[0].whole
		return v
	}
	switch {
	case receiver.name == "Input" && strings.HasPrefix(name, "Get"):
		return changing(numbers(0))
	case receiver.name == "Random" && name == "Range" && count == 2:
		return changing(combine("/", combine("+", arguments[0], arguments[1]), whole(2)))
	case name == "GetComponent" && count == 1:
		isOwn := receiver.isCamera || receiver.name == "" || receiver.name == "this"
		return value{isCamera: isOwn && (arguments[0].name == "Camera" || arguments[0].name == "Transform")}
	case name == "WorldToViewportPoint" && receiver.isCamera && count == 1 && len(arguments[0].numbers) == 3:
		return s.viewportPoint(mgl32.Vec3(arguments[0].numbers))
	case (name == "Min" || name == "Max" || name == "Pow") && count == 2:
		return combine(name, arguments[0], arguments[1])
	case name == "Clamp" && count == 3:
		clamped := combine("Min", combine("Max", arguments[0], arguments[1]), arguments[2])
		clamped.limits = arguments[0].limits
		return clamped
	case name == "Lerp" && count == 3:
		way := combine("-", arguments[1], arguments[0])
		return combine("+", arguments[0], combine("*", way, arguments[2].mapped(functions["Clamp01"])))
	}
	return value{}
}

func construct(kind string, parts []value) value {
	v := zeros[kind]
	if kind == "Color" && len(parts) == 3 {
		v = statics["Color.black"]
	}
	for i, part := range parts {
		v = v.with(i, part)
	}
	return v
}
