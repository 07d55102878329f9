package picture

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"shaderlab-viewer/internal/formats/texels"
)

// sky shows each direction as a colour, so that any turned or mirrored face is caught.
func sky(d mgl64.Vec3) color.NRGBA {
	d = d.Normalize().Mul(127)
	return color.NRGBA{uint8(128 + d[0]), uint8(128 + d[1]), uint8(128 + d[2]), 255}
}

// lookUp selects a face and texel as the OpenGL specification does.
func lookUp(cube Cube, d mgl64.Vec3) color.NRGBA {
	x, y, z := d.Elem()
	major := max(math.Abs(x), math.Abs(y), math.Abs(z))
	for face, rule := range [6][3]float64{{x, -z, -y}, {-x, z, -y}, {y, x, z}, {-y, x, -z}, {z, x, -y}, {-z, -x, -y}} {
		if side := float64(cube[face].Width); rule[0] == major {
			return cube[face].NRGBA().NRGBAAt(int((rule[1]/major+1)/2*side), int((rule[2]/major+1)/2*side))
		}
	}
	panic("no face")
}

// folded gives the direction seen at a point of a paper cross, folded round the viewer from the cell that faces +z.
func folded(across, down float64) mgl64.Vec3 {
	column, row := math.Floor(across), math.Floor(down)
	onFace := mgl64.Vec3{2*(across-column) - 1, 1 - 2*(down-row), 1}
	return mgl64.Rotate3DY((column - 1) * math.Pi / 2).Mul3(mgl64.Rotate3DX((row - 1) * math.Pi / 2)).Mul3x1(onFace)
}

func inStrip(along, across float64) mgl64.Vec3 {
	cell := [6][2]float64{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}[int(along)]
	return folded(cell[0]+along-math.Floor(along), cell[1]+across)
}

func TestCubeFacesShowEachDirection(t *testing.T) {
	for name, c := range map[string]struct {
		width, height int
		direction     func(u, v float64) mgl64.Vec3
	}{
		"wide cross": {256, 192, func(u, v float64) mgl64.Vec3 { return folded(4*u, 3*v) }},
		"tall cross": {192, 256, func(u, v float64) mgl64.Vec3 { return folded(3*u, 4*v) }},
		"row":        {384, 64, func(u, v float64) mgl64.Vec3 { return inStrip(6*u, v) }},
		"column":     {64, 384, func(u, v float64) mgl64.Vec3 { row, down := math.Modf(6 * v); return inStrip(row+u, down) }},
		"panorama": {256, 128, func(u, v float64) mgl64.Vec3 {
			return mgl64.Rotate3DY((u - 0.5) * 2 * math.Pi).Mul3(mgl64.Rotate3DX((v - 0.5) * math.Pi)).Mul3x1(mgl64.Vec3{0, 0, 1})
		}},
		"mirror ball": {256, 256, func(u, v float64) mgl64.Vec3 {
			normal := mgl64.Vec3{2*u - 1, 1 - 2*v, 0}
			normal[2] = -math.Sqrt(max(1-normal.LenSqr(), 0))
			return mgl64.Vec3{0, 0, 1}.Sub(normal.Mul(2 * normal.Z()))
		}},
	} {
		picture := image.NewNRGBA(image.Rect(0, 0, c.width, c.height))
		fill(picture, picture.Rect, func(x, y int) color.NRGBA {
			return sky(c.direction((float64(x)+0.5)/float64(c.width), (float64(y)+0.5)/float64(c.height)))
		})
		cube, err := CubeFaces(texels.Of(picture))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for i := range 6 {
			d := mgl64.Vec3{}
			d[i/2], d[(i/2+1)%3], d[(i/2+2)%3] = float64(1-2*(i%2)), 0.7, -0.3
			got, want := lookUp(cube, d), sky(d)
			if math.Abs(float64(got.R)-float64(want.R))+math.Abs(float64(got.G)-float64(want.G))+math.Abs(float64(got.B)-float64(want.B)) > 8 {
				t.Errorf("%s towards %v: %v, want %v", name, d, got, want)
			}
		}
	}
}

func TestCubeFacesRefusesOtherShapes(t *testing.T) {
	if _, err := CubeFaces(texels.New(30, 10, false)); err == nil || !strings.Contains(err.Error(), "30×10 is no cubemap") {
		t.Errorf("got %v", err)
	}
}

// unityCubeFile has faces of 2×2 ARGB pixels, each followed by its one-pixel mipmap.
var unityCubeFile = "%YAML 1.1\n--- !u!89 &8900000\nCubemap:\n  m_Width: 2\n  m_TextureFormat: 5\n  image data: 120\n  _typelessdata: " +
	strings.Repeat("ffff00008000ff00000000ffff0a141e"+"99999999", 6) + "\n"

func TestLegacyCubemapIsAColumnOfFaces(t *testing.T) {
	got, err := decodeTexels([]byte(unityCubeFile))
	if err != nil || got.Width != 2 || string(got.Pix) != strings.Repeat(withAlphas, 6) {
		t.Errorf("got %v, %v", got, err)
	}
}
