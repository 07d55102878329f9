package render

import (
	"time"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/scene"
)

// frame runs a plan, and holds what its passes hand to one another.
type frame struct {
	*resources
	*plan
	fault
	stats       Stats
	environment environment
	// proceed may be nil. pixelTime is what the strips of heavy draws have taken.
	proceed   func(pixelTime time.Duration) bool
	pixelTime time.Duration

	// observer is nil but for the debugger and in a rehearsal, and work is that of the pass under way.
	observer observer
	work     pipeline.Work
	// isReplaying says that the moment being drawn is an earlier one.
	isReplaying bool
	// side chooses between two sets of the targets that may hold a finished picture.
	side int
	// picture holds the colours so far, and earlier those of the moment before, for an image effect with trails.
	picture, earlier *gpu.Target
	made             map[inputs.Resource]*gpu.Texture
	// cameraDepth is the target of the depth texture that masks are made from.
	cameraDepth *gpu.Target
	// named holds the textures that shaders have named: grabs, and image effects' results.
	named []namedTexture
	// shadows has an entry for each light, once the maps are drawn.
	shadows []shadowMap
	// wanted is room for those of a draw's members that are not culled.
	wanted []*item
	// atOrigin is room for a copy of an item.
	atOrigin item
	// canvases holds what the cameras so far have drawn: the picture under the empty ID, and textures under their cameras'.
	canvases map[scene.ID]*gpu.Target
}

// run draws one camera's picture.
func (f *frame) run(planned *plan) error {
	f.plan = planned
	f.fault, f.earlier = fault{}, nil
	f.stats.Tweaked = f.stats.Tweaked || planned.tweaked
	f.stats.Floats = f.stats.Floats || planned.floats
	if f.made == nil {
		f.made = map[inputs.Resource]*gpu.Texture{}
	}
	f.rehearse()
	// Replaying the past, rather than remembering frames, keeps the picture a function of the document.
	const moments, apart = 7, 1.0 / 15
	f.isReplaying = true
	for ago := moments - 1; f.trails && ago > 0; ago-- {
		f.drawMoment(f.doc.Clock.Time - float64(ago)*apart)
		f.earlier = f.picture
	}
	f.isReplaying = false
	f.drawMoment(f.doc.Clock.Time)
	return f.err
}

func (f *frame) drawMoment(moment float64) {
	clear(f.made)
	f.named, f.shadows = f.named[:0], f.shadows[:0]
	f.values.SetFrame(f.doc, &f.camera, moment, f.view.DeltaTime)
	f.values.SetEnvironment(f.doc, f.environment.harmonics)
	for _, pass := range f.passes {
		if f.err != nil {
			return
		}
		f.values.SetEye(f.camera.View, f.camera.Projection)
		f.work = pass.work
		pass.run(f)
	}
	if f.shows && f.err == nil {
		f.showPicture()
	}
}

// target returns nil if it cannot be made, which fails the frame.
func (f *frame) target(purpose string, number int, spec gpu.TargetSpec) *gpu.Target {
	target, err := f.targets.get(targetKey{purpose, f.shot.camera, number, spec}, func() (*gpu.Target, error) { return f.device.NewTarget(spec) })
	f.fail(err)
	return target
}

// pictureTarget is target for one that may end up on show. Only its colours need be kept while the next is drawn.
func (f *frame) pictureTarget(purpose string, number int, spec gpu.TargetSpec) *gpu.Target {
	if spec.Samples > 1 { // it is copied first
		return f.target(purpose, 2*number, spec)
	}
	keyOf := func(side int) targetKey { return targetKey{purpose, f.shot.camera, 2*number + side, spec} }
	target, err := f.targets.get(keyOf(f.side), func() (*gpu.Target, error) {
		if other := f.targets.entries[keyOf(1-f.side)]; other != nil {
			return other.value.NewTwin()
		}
		return f.device.NewTarget(spec)
	})
	f.fail(err)
	return target
}

// copyPicture returns nil if the frame has failed.
func (f *frame) copyPicture(purpose string) *gpu.Target {
	target := f.pictureTarget(purpose, 0, f.pictureSpec())
	if target != nil {
		f.picture.CopyTo(target, 0, 0)
	}
	return target
}
