package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/scene"
)

// reach is a world box that holds the item under any ordinary displacement: the mesh is padded by half its
// longest side, and a small mesh by more. Being the same in every frame, it keeps the shadow's edges still.
func (it *item) reach() scene.Box {
	if it.merged { // its vertices move in world units
		return it.bounds.Padded(it.padding())
	}
	return it.WorldBounds(it.local.Padded(it.padding()))
}

func (it *item) padding() float32 {
	size := it.local.Size()
	longest := max(size[0], size[1], size[2])
	return max(longest/2, min(1.25*longest, 2.5))
}

// fitLight returns the sun's view, and a box in it that holds the casters. A target must be bound.
func (r *Renderer) fitLight() (view mat4, box scene.Box) {
	view = scene.ViewFromWorld(scene.Vec3{}, r.doc.Sun.Direction.Mul(-1))
	box = scene.EmptyBox()
	for i := range r.shadows {
		if d := &r.shadows[i]; d.source.Displaces {
			box = box.Union(d.reach().Transform(view).Padded(r.overreach(d, view)))
		} else {
			box = box.Union(d.bounds.Transform(view))
		}
	}
	// A rim keeps the filter inside the map, and a flat caster's box from having no depth.
	return view, box.Padded(max(box.Size().Len()*max(0.01, 4/float32(r.view.ShadowSize)), 1e-4))
}

// shadowMapFor gives the box's longer side all the texels, and its shorter side enough to keep them square.
// Sixteenths keep the map from being made anew whenever the light moves.
func shadowMapFor(box scene.Box, texels int) gpu.TargetSpec {
	size := box.Size()
	side := func(length float32) int {
		sixteenths := 1
		for sixteenths < 16 && float32(sixteenths) < 16*length/max(size[0], size[1]) {
			sixteenths++
		}
		return (texels*sixteenths + 15) / 16
	}
	return gpu.TargetSpec{Width: side(size[0]), Height: side(size[1]), Depth: gpu.ShadowMap}
}

func orthoAround(box scene.Box) mat4 {
	return mgl32.Ortho(box.Min[0], box.Max[0], box.Min[1], box.Max[1], -box.Max[2], -box.Min[2])
}

// overreach runs the caster on a sample of its first copy's triangles, and returns how much further than
// its reach they need the light to see. That grows in doublings, so that it too seldom changes.
func (r *Renderer) overreach(d *draw, view mat4) float32 {
	const (
		// Between the samples, vertices may go this much further, in halves of the box.
		slack = 0.1
		// Shaders hide a vertex by throwing it further than this.
		thrownAway = 50
	)
	first := d.reach()
	if !d.merged {
		first = d.local.Padded(d.padding()).Transform(d.WorldFromObject(0))
	}
	first = first.Transform(view)
	r.aimCaster(d, view, orthoAround(first))
	r.bind(d)
	r.place(d, 0)
	var furthest float32
	for _, corner := range d.program.Capture(r.sampleRoom, d.mesh.DrawSample) {
		if distance := max(mgl32.Abs(corner[0]), mgl32.Abs(corner[1]), mgl32.Abs(corner[2])) / corner[3]; distance < thrownAway {
			furthest = max(furthest, distance)
		}
	}
	if furthest+slack <= 1 {
		return 0
	}
	size := first.Size()
	return max(size[0], size[1], size[2]) / 2 * float32(math.Exp2(math.Ceil(math.Log2(float64(max(furthest+slack-1, 0.5))))))
}
