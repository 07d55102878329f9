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

// reach returns how far the surface lies in a unit direction, and the gradient of that distance.
func (b boulder) reach(direction mgl32.Vec3) (radius float32, gradient mgl32.Vec3) {
	const sharpness, roughness = 28, 0.03
	var sum float32 // a p-norm, which is a smooth maximum
	for _, cut := range b.cuts {
		if x := cut.Dot(direction); x > 0.5 { // less would add nothing
			power := float32(math.Pow(float64(x), sharpness-1))
			sum, gradient = sum+power*x, gradient.Add(cut.Mul(power))
		}
	}
	radius = float32(math.Pow(float64(sum), -1.0/sharpness))
	gradient = gradient.Mul(-radius / sum)
	for _, ripple := range b.ripples {
		wave := ripple.Vec3()
		sin, cos := math.Sincos(float64(wave.Dot(direction) + ripple.W()))
		height := roughness / wave.Len()
		radius, gradient = radius+height*float32(sin), gradient.Add(wave.Mul(height*float32(cos)))
	}
	return radius, gradient
}

// addRock wraps a cube's faces round the boulder, since a sphere's pole would pinch the texture right on top.
// Normals depend on the direction alone, so the faces agree along their edges and displacement opens no crack.
func addRock(m *Mesh, columns, rows int) {
	rock, squash := newBoulder(), mgl32.Diag3(mgl32.Vec3{0.62, 0.46, 0.52})
	forNormals := squash.Inv()
	evenly := func(x float64) float64 { return 0.5 + math.Round(math.Tan((x-0.5)*math.Pi/2)*4096)/8192 }
	for _, face := range cubeFaces() {
		m.addPatch(columns, rows, func(s, t float64) sample {
			onCube := face(evenly(s), evenly(t))
			direction := unit(onCube.position)
			radius, gradient := rock.reach(direction)
			normal := direction.Mul(radius + gradient.Dot(direction)).Sub(gradient)
			tangent := onCube.tangent.Sub(direction.Mul(normal.Dot(onCube.tangent) / radius))
			return sample{
				squash.Mul3x1(direction.Mul(radius)), unit(forNormals.Mul3x1(normal)), unit(squash.Mul3x1(tangent)),
				mgl32.Vec2{float32(s), float32(t)},
			}
		})
	}
}
