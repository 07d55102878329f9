package mesh

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"
)

// boulder is a ball cut by planes, with worn edges and a rippled skin.
type boulder struct {
	cuts    []mgl32.Vec3 // each plane's normal over its distance
	ripples []mgl32.Vec4 // wave vector and phase
}

func newBoulder() boulder {
	const cuts, ripples = 26, 40
	random := rand.New(rand.NewPCG(7, 11))
	anyDirection := func() mgl32.Vec3 {
		return unit(mgl32.Vec3{random.Float32() - 0.5, random.Float32() - 0.5, random.Float32() - 0.5})
	}
	var b boulder
	for i := range cuts {
		// A golden-angle spiral spreads the cuts evenly; the jitter hides it.
		y := 1 - (2*float32(i)+1)/cuts
		sin, cos := circle(float64(i) / math.Phi)
		radius := float32(math.Sqrt(float64(1 - y*y)))
		normal := unit(mgl32.Vec3{radius * cos, y, radius * sin}.Add(anyDirection().Mul(0.3)))
		b.cuts = append(b.cuts, normal.Mul(1/(0.8+0.25*random.Float32())))
	}
	for i := range ripples {
		frequency := float32(4 * math.Pow(6, float64(i)/ripples))
		b.ripples = append(b.ripples, anyDirection().Mul(frequency).Vec4(2*math.Pi*random.Float32()))
	}
	return b
}

// surface returns the point of the boulder that lies in a direction from its centre.
func (b boulder) surface(direction mgl32.Vec3) mgl32.Vec3 {
	const sharpness, roughness = 28, 0.03
	direction = unit(direction)
	var sum float64 // a p-norm, which is a smooth maximum
	for _, cut := range b.cuts {
		sum += math.Pow(float64(max(cut.Dot(direction), 0)), sharpness)
	}
	radius := math.Pow(sum, -1.0/sharpness)
	for _, ripple := range b.ripples {
		wave := ripple.Vec3()
		radius += roughness * math.Sin(float64(wave.Dot(direction)+ripple.W())) / float64(wave.Len())
	}
	p := direction.Mul(float32(radius))
	return mgl32.Vec3{0.62 * p.X(), 0.46 * p.Y(), 0.52 * p.Z()}
}

// addRock wraps a cube's faces round the boulder, since a sphere's pole would pinch the texture right on top.
func addRock(m *Mesh, columns, rows int) {
	rock := newBoulder()
	slope := func(direction, along mgl32.Vec3) mgl32.Vec3 {
		step := along.Mul(0.02)
		return rock.surface(direction.Add(step)).Sub(rock.surface(direction.Sub(step)))
	}
	// The normal depends on the direction alone, so the faces agree along their edges and displacement opens no crack.
	normal := func(direction mgl32.Vec3) mgl32.Vec3 {
		across := flatten(mgl32.Vec3{1, math.E, math.Pi}, direction) // any axis that no vertex lies on
		return unit(slope(direction, across).Cross(slope(direction, direction.Cross(across))))
	}
	evenly := func(x float64) float64 { return 0.5 + math.Round(math.Tan((x-0.5)*math.Pi/2)*4096)/8192 }
	for _, face := range cubeFaces() {
		m.addPatch(columns, rows, func(s, t float64) sample {
			onCube := face(evenly(s), evenly(t))
			n := normal(unit(onCube.position))
			tangent := flatten(slope(onCube.position, onCube.tangent), n)
			return sample{rock.surface(onCube.position), n, tangent, mgl32.Vec2{float32(s), float32(t)}}
		})
	}
}
