package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	knotRing, knotSwing, knotTube = 0.34, 0.155, 0.105
	// knotRepeats is how often the texture repeats along the tube, which keeps its texels nearly square.
	knotRepeats = 8
)

// trefoil follows the (2, 3) knot on a torus that faces -z. The torus's normal is square to it everywhere.
func trefoil(s float64) (centre, tangent, torusNormal mgl32.Vec3) {
	sin2, cos2 := circle(2 * s)
	sin3, cos3 := circle(3 * s)
	outward, onward := mgl32.Vec3{sin2, cos2, 0}, mgl32.Vec3{cos2, -sin2, 0}
	torusNormal = outward.Mul(cos3).Add(forward.Mul(sin3))
	torusRound := forward.Mul(cos3).Sub(outward.Mul(sin3))
	tangent = unit(onward.Mul(2 * (knotRing + knotSwing*cos3)).Add(torusRound.Mul(3 * knotSwing)))
	return outward.Mul(knotRing).Add(torusNormal.Mul(knotSwing)), tangent, torusNormal
}

// trefoilTwist sums, step by step, the turns that the torus's normal makes about the curve.
func trefoilTwist(steps int) []float64 {
	twist := make([]float64, steps+1)
	for i := range steps {
		_, tangent, normal := trefoil(float64(i) / float64(steps))
		_, _, next := trefoil(float64(i+1) / float64(steps))
		twist[i+1] = twist[i] + math.Asin(float64(next.Dot(tangent.Cross(normal))))/(2*math.Pi)
	}
	return twist
}

// addKnot sweeps a tube along a trefoil. It undoes the frame's twist, which would shear the texture, but for the
// fraction of a turn that makes the two ends meet; that is spread along the whole length.
func addKnot(m *Mesh, columns, rows int) {
	twist := trefoilTwist(columns)
	excess := twist[columns] - math.Round(twist[columns])
	m.addPatch(columns, rows, func(s, t float64) sample {
		centre, tangent, torusNormal := trefoil(s)
		sin, cos := circle(t - twist[int(math.Round(s*float64(columns)))] + s*excess)
		normal := torusNormal.Mul(cos).Add(tangent.Cross(torusNormal).Mul(sin))
		return sample{centre.Add(normal.Mul(knotTube)), normal, tangent, mgl32.Vec2{float32(s * knotRepeats), float32(t)}}
	})
}

func addRainbowKnot(m *Mesh, columns, rows int) {
	addKnot(m, columns, rows)
	for _, uv := range m.UV0 {
		m.Colors = append(m.Colors, rainbow(float64(uv.X())/knotRepeats).Vec4(1))
	}
}

// rainbow goes once round the hues of Ottosson's Oklab, which has none of HSV's bright and dark bands.
func rainbow(turn float64) mgl32.Vec3 {
	const chroma = 0.16
	b, a := circle(turn)
	lightness := 0.75 + 0.09*b // yellow is only yellow when light, and blue only blue when dark
	a, b = a*chroma, b*chroma
	cube := func(x float32) float32 { return x * x * x }
	cones := mgl32.Vec3{
		cube(lightness + 0.39633778*a + 0.21580376*b),
		cube(lightness - 0.10556135*a - 0.06385417*b),
		cube(lightness - 0.08948418*a - 1.29148555*b),
	}
	color := mgl32.Mat3FromRows(
		mgl32.Vec3{4.07674166, -3.30771159, 0.23096993},
		mgl32.Vec3{-1.26843800, 2.60975740, -0.34131940},
		mgl32.Vec3{-0.00419609, -0.70341861, 1.70761470},
	).Mul3x1(cones)
	for i, linear := range color {
		color[i] = float32(math.Pow(float64(mgl32.Clamp(linear, 0.01, 1)), 1/2.2))
	}
	return color
}
