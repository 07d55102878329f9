package cubemap

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/formats/texels"
	"shaderlab-viewer/internal/source/parallel"
)

// roughestLevel is the mipmap that shaders read for the roughest surfaces.
const roughestLevel = 6

// detailOf is, for each level, the side at which a texel is no wider than its lobe. More texels would add only time.
var detailOf = [roughestLevel + 1]int{1: 64, 32, 16, 16, 16, 16}

// Glossy returns all the mipmaps of a reflection, the cube itself first. Level m has the Phong lobe of exponent
// 2/r⁴ − 2, for r = m/6, times the cosine: that is the lobe which shaders' choice of a level assumes.
func (c Cube) Glossy() [][]byte {
	levels := [][]byte{c.Pix}
	source := c.light(detailOf[1])
	for level := 1; c.Width>>level > 0; level++ {
		step := min(level, roughestLevel)
		source = source.shrunk(detailOf[step])
		exponent := 2/math.Pow(float64(step)/roughestLevel, 4) - 1
		side := c.Width >> level
		blurred := source.convolved(min(side, 2*detailOf[step]), exponent)
		levels = append(levels, enlarged(blurred.stored(c), side).Pix)
	}
	return levels
}

// Diffuse returns the light on a matt surface that faces each way. That is smooth, so the cube is small.
func (c Cube) Diffuse() *texels.Image {
	const side, detail = 32, 16
	return c.light(detail).convolved(side, 1).stored(c)
}

// lobe is cosine^exponent, tabulated from where it stops counting.
type lobe struct {
	least, scale float32
	weights      [513]float32
}

func newLobe(exponent float64) *lobe {
	const negligible = 1e-3
	least := math.Pow(negligible, 1/exponent)
	l := &lobe{least: float32(least)}
	step := (1 - least) / float64(len(l.weights)-2)
	l.scale = float32(1 / step)
	for i := range l.weights {
		l.weights[i] = float32(math.Pow(least+(float64(i)+0.5)*step, exponent))
	}
	return l
}

// patch is a small square of texels, which a narrow lobe can pass over as a whole.
type patch struct {
	centre mgl32.Vec3
	// radius is an angle.
	radius float64
	rays   []ray
}

type ray struct {
	index     int
	direction mgl32.Vec3
	area      float32
}

func (l light) patches() []patch {
	const patchSide = 4
	across := (l.side + patchSide - 1) / patchSide
	patches := make([]patch, 6*across*across)
	for i := range l.colors {
		face, x, y := l.place(i)
		p := &patches[(face*across+y/patchSide)*across+x/patchSide]
		direction, area := l.ray(i)
		p.rays = append(p.rays, ray{i, direction, area})
		p.centre = p.centre.Add(direction)
	}
	for i := range patches {
		p := &patches[i]
		p.centre = p.centre.Normalize()
		nearest := float32(1)
		for _, r := range p.rays {
			nearest = min(nearest, r.direction.Dot(p.centre))
		}
		p.radius = math.Acos(float64(nearest))
	}
	return patches
}

// convolved weighs every texel under the lobe, so it has no noise and no seams, however small and bright a lamp is.
func (l light) convolved(side int, exponent float64) light {
	// A lobe that is narrower than a texel could fall between them.
	lobe := newLobe(min(exponent, float64(l.side*l.side)))
	result, sources := newLight(side), l.patches()
	var widest float64
	for i := range sources {
		widest = max(widest, sources[i].radius)
	}
	targets := result.patches()
	parallel.For(len(Faces), func(face int) {
		var near []ray
		for _, target := range targets[face*len(targets)/6 : (face+1)*len(targets)/6] {
			reach := float32(math.Cos(min(math.Acos(float64(lobe.least))+target.radius+widest, math.Pi)))
			near = near[:0]
			for i := range sources {
				if sources[i].centre.Dot(target.centre) >= reach {
					near = append(near, sources[i].rays...)
				}
			}
			for _, r := range target.rays {
				result.colors[r.index] = l.gather(near, r.direction, lobe)
			}
		}
	})
	return result
}

func (l light) gather(rays []ray, axis mgl32.Vec3, lobe *lobe) mgl32.Vec4 {
	x, y, z := axis.Elem()
	var red, green, blue, alpha, total float32
	for i := range rays {
		r := &rays[i]
		above := x*r.direction[0] + y*r.direction[1] + z*r.direction[2] - lobe.least
		if above <= 0 {
			continue
		}
		weight := r.area * lobe.weights[min(int(above*lobe.scale), len(lobe.weights)-1)]
		color := &l.colors[r.index]
		red += weight * color[0]
		green += weight * color[1]
		blue += weight * color[2]
		alpha += weight * color[3]
		total += weight
	}
	return mgl32.Vec4{red, green, blue, alpha}.Mul(1 / total)
}

// enlarged interpolates within each face.
func enlarged(small *texels.Image, side int) *texels.Image {
	if small.Width == side {
		return small
	}
	between := func(texel int) (before, after int, share float64) {
		at := max((float64(texel)+0.5)*float64(small.Width)/float64(side)-0.5, 0)
		return int(at), min(int(at)+1, small.Width-1), at - math.Floor(at)
	}
	mix := func(a, b texels.Color, share float64) texels.Color {
		for i := range a {
			a[i] += (b[i] - a[i]) * share
		}
		return a
	}
	large := texels.New(side, 6*side, small.Float)
	line := make([]texels.Color, small.Width)
	for row := range large.Height {
		top := row / side * small.Width
		above, below, down := between(row % side)
		for x := range line {
			line[x] = mix(small.Get(x, top+above), small.Get(x, top+below), down)
		}
		for x := range side {
			left, right, across := between(x)
			large.Set(x, row, mix(line[left], line[right], across))
		}
	}
	return large
}
