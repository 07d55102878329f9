package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Box is aligned with the axes.
type Box struct{ Min, Max Vec3 }

// EmptyBox holds nothing, so that a union with it is the other box.
func EmptyBox() Box {
	const far = math.MaxFloat32
	return Box{Vec3{far, far, far}, Vec3{-far, -far, -far}}
}

func (b Box) Empty() bool  { return b.Min.X() > b.Max.X() }
func (b Box) Center() Vec3 { return b.Min.Add(b.Max).Mul(0.5) }
func (b Box) Size() Vec3   { return b.Max.Sub(b.Min) }

func (b Box) Union(other Box) Box {
	for axis := range 3 {
		b.Min[axis], b.Max[axis] = min(b.Min[axis], other.Min[axis]), max(b.Max[axis], other.Max[axis])
	}
	return b
}

func (b Box) Including(point Vec3) Box { return b.Union(Box{point, point}) }

func (b Box) Padded(by float32) Box {
	return Box{b.Min.Sub(Vec3{by, by, by}), b.Max.Add(Vec3{by, by, by})}
}

// Distance is zero for a point inside.
func (b Box) Distance(point Vec3) float32 {
	var gap Vec3
	for axis, at := range point {
		gap[axis] = max(b.Min[axis]-at, at-b.Max[axis], 0)
	}
	return gap.Len()
}

func (b Box) Corners() (corners [8]Vec3) {
	for i := range corners {
		corners[i] = b.Min
		for axis := range 3 {
			if i>>axis&1 == 1 {
				corners[i][axis] = b.Max[axis]
			}
		}
	}
	return corners
}

// Transform returns the box round this one's corners after an affine transform.
func (b Box) Transform(m mgl32.Mat4) (result Box) {
	for row := range 3 {
		var low, high float32
		for axis := range 3 {
			from, to := m[4*axis+row]*b.Min[axis], m[4*axis+row]*b.Max[axis]
			if to < from {
				from, to = to, from
			}
			low, high = low+from, high+to
		}
		result.Min[row], result.Max[row] = low+m[12+row], high+m[12+row]
	}
	return result
}
