package lighting

import (
	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/scene"
)

// Frustum is the planes left, right, bottom, top, near and far, with unit normals that point inwards.
// Its tests may pass what lies just outside an edge, and never fail what is inside.
type Frustum [6]mgl32.Vec4

func FrustumOf(clipFromWorld mgl32.Mat4) (f Frustum) {
	for i := range f {
		plane := clipFromWorld.Row(3).Add(clipFromWorld.Row(i / 2).Mul(float32(1 - i%2*2)))
		f[i] = plane.Mul(1 / plane.Vec3().Len())
	}
	return f
}

func (f *Frustum) MeetsSphere(center scene.Vec3, radius float32) bool {
	for _, plane := range f {
		if plane.Dot(center.Vec4(1)) < -radius {
			return false
		}
	}
	return true
}

func (f *Frustum) MeetsBox(box *scene.Box) bool {
	for _, plane := range f {
		innermost := plane.W()
		for axis := range 3 {
			innermost += max(plane[axis]*box.Min[axis], plane[axis]*box.Max[axis])
		}
		if innermost < 0 {
			return false
		}
	}
	return true
}

// Sides leaves out the near and far planes, which rounding places badly and depth clamping ignores.
func (f Frustum) Sides() Frustum { return Frustum{f[0], f[1], f[2], f[3]} }
