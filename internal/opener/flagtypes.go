package opener

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
)

// Number is a finite number.
type Number float64

func ParseNumber(text string) (Number, error) {
	if value, err := scene.ParseValue(text); err != nil || len(value) != 1 {
		return 0, diag.Say("not-finite", "%q is not a finite number", text)
	}
	exact, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return Number(exact), err
}

// Triple is x,y,z or #rrggbb.
type Triple scene.Vec3

func parseTriple(text string) (Triple, error) {
	value, err := scene.ParseValue(text)
	if err == nil && len(value) != 3 {
		err = diag.Say("not-three-numbers", "%q is not three numbers, such as 0,1.5,-2", text)
	}
	return Triple(value.Vec4().Vec3()), err
}

// Size is WxH.
type Size struct{ Width, Height int }

func parseSize(text string) (Size, error) {
	across, down, _ := strings.Cut(strings.ToLower(text), "x")
	width, widthErr := strconv.Atoi(across)
	height, heightErr := strconv.Atoi(down)
	if errors.Join(widthErr, heightErr) != nil {
		return Size{}, diag.Say("not-a-size", "%q is not a size, such as 1280x720", text)
	}
	return Size{width, height}, nil
}

// Light is KIND:x,y,z[:r,g,b[:RANGE]], aimed at the origin.
type Light scene.Light

func parseLight(text string) (Light, error) {
	parts := strings.Split(text, ":")
	if len(parts) < 2 || len(parts) > 4 {
		return Light{}, diag.Say("not-a-light", "%q is not a light, such as point:0,2,-1 or spot:0,3,0:1,0.5,0:10", text)
	}
	light := Light(scene.NewLight(scene.LightKind(parts[0]), scene.Vec3{}))
	position, err := parseTriple(parts[1])
	light.Position = scene.Vec3(position)
	problems := []error{scene.OneOf(light.Kind, scene.LightKinds, "unknown-light-kind", "unknown light kind %q%s"), err}
	if len(parts) > 2 {
		color, err := parseTriple(parts[2])
		light.Color, problems = scene.RGB(color), append(problems, err)
	}
	if len(parts) > 3 {
		reach, err := ParseNumber(parts[3])
		light.Range, problems = float32(reach), append(problems, err)
	}
	return light, cmp.Or(problems...)
}
