// Package cubemap works out what surfaces take from the light in a cubemap: harmonics, and blurred mipmaps.
package cubemap

import (
	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/formats/texels"
)

// Faces holds, for each of OpenGL's faces, the directions of its s axis, its t axis and its centre.
var Faces = [6][3]mgl32.Vec3{
	{{0, 0, -1}, {0, -1, 0}, {1, 0, 0}}, {{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}},
	{{1, 0, 0}, {0, 0, 1}, {0, 1, 0}}, {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
	{{1, 0, 0}, {0, -1, 0}, {0, 0, 1}}, {{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}},
}

// Cube is a cubemap as a texture holds it.
type Cube struct {
	// Image has the faces one under another.
	*texels.Image
	// IsGamma says that its colours are gamma values, and not light.
	IsGamma bool
}

// light is a cubemap of linear light.
type light struct {
	side   int
	colors []mgl32.Vec4
}

func newLight(side int) light { return light{side, make([]mgl32.Vec4, 6*side*side)} }

// shrunk averages squares of texels, for a side of at most the one given.
func shrunk(from, most int, at func(x, y int) mgl32.Vec4) light {
	l := newLight(min(from, most))
	// Lengths count in 1/l.side of a texel, so that both grids lie on whole numbers.
	overlap := func(fine, coarse int) int {
		return min((fine+1)*l.side, (coarse+1)*from) - max(fine*l.side, coarse*from)
	}
	for i := range l.colors {
		face, x, y := l.place(i)
		var sum mgl32.Vec4
		for row := y * from / l.side; overlap(row, y) > 0; row++ {
			for column := x * from / l.side; overlap(column, x) > 0; column++ {
				sum = sum.Add(at(column, face*from+row).Mul(float32(overlap(row, y) * overlap(column, x))))
			}
		}
		l.colors[i] = sum.Mul(1 / float32(from*from))
	}
	return l
}

func (c Cube) light(most int) light {
	return shrunk(c.Width, most, func(x, y int) mgl32.Vec4 { return c.Light(x, y, c.IsGamma) })
}

func (l light) shrunk(most int) light {
	return shrunk(l.side, most, func(x, y int) mgl32.Vec4 { return l.colors[y*l.side+x] })
}

func (l light) place(index int) (face, x, y int) {
	return index / (l.side * l.side), index % l.side, index / l.side % l.side
}

// ray returns a texel's direction, and its solid angle over that of one in the middle of a face.
func (l light) ray(index int) (direction mgl32.Vec3, area float32) {
	face, x, y := l.place(index)
	across := func(texel int) float32 { return float32(2*texel+1)/float32(l.side) - 1 }
	axes := &Faces[face]
	onCube := axes[2].Add(axes[0].Mul(across(x))).Add(axes[1].Mul(across(y)))
	nearness := 1 / onCube.Len()
	return onCube.Mul(nearness), nearness * nearness * nearness
}

// stored returns the light in the format of a cube.
func (l light) stored(like Cube) *texels.Image {
	m := texels.New(l.side, 6*l.side, like.Float || like.IsGamma)
	white := m.White()
	for i, c := range l.colors {
		m.Set(i%l.side, i/l.side, texels.Color{white * float64(c[0]), white * float64(c[1]), white * float64(c[2]), white * float64(c[3])})
	}
	switch {
	case like.IsGamma && like.Float:
		m.Pix = texels.EncodeGamma(m.Pix, m.Pix)
	case like.IsGamma:
		m = texels.Of(m.NRGBA())
	}
	return m
}

// Harmonics gives the light on a surface of unit normal x, y, z as weights of 1, y, z, x, xy, yz, 3z²−1, xz and x²−y².
// That is the order and the scale of Unity's SphericalHarmonicsL2.
type Harmonics [9]mgl32.Vec3

// harmonicScales hold each function's normalisation, times the share of its band that a cosine lobe keeps: 1, 2/3 and 1/4.
var harmonicScales = [9]float32{1, 2, 2, 2, 15.0 / 4, 15.0 / 4, 5.0 / 16, 15.0 / 4, 15.0 / 16}

// Harmonics follows Ramamoorthi and Hanrahan, "An Efficient Representation for Irradiance Environment Maps".
func (c Cube) Harmonics() (h Harmonics) {
	const enough = 32
	l := c.light(enough)
	var sphere float32
	for i, color := range l.colors {
		direction, area := l.ray(i)
		x, y, z := direction.Elem()
		for k, function := range [9]float32{1, y, z, x, x * y, y * z, 3*z*z - 1, x * z, x*x - y*y} {
			h[k] = h[k].Add(color.Vec3().Mul(area * function))
		}
		sphere += area
	}
	for k := range h {
		h[k] = h[k].Mul(harmonicScales[k] / sphere)
	}
	return h
}
