package render

import (
	"cmp"
	"slices"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/pipeline/lighting"
	"shaderlab-viewer/internal/scene"
)

// plan is the work of one picture. It lives in its planner's memory, until that plans again.
type plan struct {
	store  *library.Store
	doc    *scene.Document
	view   View
	shot   shot
	camera inputs.Camera
	passes []plannedPass
	// trails says that an image effect needs the moments before this one.
	trails bool
	// tweaked says that some number of a program has become a uniform.
	tweaked bool
	// floats says that the picture is drawn in them, and saturates that our own passes keep to the range of 8 bits all the same.
	floats, saturates bool
	// shows says that the last result is small, or in floats, and so must be drawn once more with show.
	shows bool
	show  draw
}

type plannedPass struct {
	pass
	work          pipeline.Work
	reads, writes inputs.Resource
}

// pass is one kind of pipeline.Work. It keeps its lists' memory from frame to frame.
type pass interface {
	// plan loads, compiles and links all that run needs. The passes after it are already planned.
	plan(*planner, pipeline.Step)
	run(*frame)
}

func newPass(work pipeline.Work) pass {
	switch work {
	case pipeline.FilterSky:
		return &skyPass{}
	case pipeline.DrawShadowMaps:
		return &shadowPass{}
	case pipeline.DrawSharedShadowMap:
		return &sharedShadowPass{}
	case pipeline.DrawShadowMasks:
		return &maskPass{}
	case pipeline.DrawDepth, pipeline.DrawDepthNormals:
		return &depthPass{}
	case pipeline.DrawPrepass:
		return &prepass{}
	case pipeline.Interlude:
		return &interludePass{}
	case pipeline.Redraw:
		return &redrawPass{}
	case pipeline.CopyDepth:
		return &depthCopy{}
	case pipeline.CopyColors:
		return &colorCopy{}
	case pipeline.ClearPicture:
		return &clearPass{}
	case pipeline.DrawColors, pipeline.DrawSky:
		return &colorPass{}
	case pipeline.DrawOverlays:
		return &overlayPass{}
	}
	return &finishPass{}
}

// fault keeps the first error, which spares each step from passing it up.
type fault struct {
	err error
	// culprit is the material that caused it, if one did.
	culprit *scene.Material
}

// blame is for the end of some work on an item that began with no error.
func (f *fault) blame(it *item) {
	if f.err != nil && f.culprit == nil && it.object != nil {
		f.culprit = it.material
	}
}

func (f *fault) fail(err error) bool {
	if f.err == nil {
		f.err = err
	}
	return err != nil
}

// planner finds every fault of the input before a pixel is touched.
type planner struct {
	*resources
	plan
	fault
	stock
	// excuses is nil for a planner that serves no lenient document.
	excuses *excuses
	// seen is the document with this planner's camera as the main one.
	seen    scene.Document
	edition edition
	kept    keptPlan
	chooser lighting.Chooser
	batcher batcher
	// preparing is room for newDraw.
	preparing prepared

	shadowNeeds shadowNeeds
	// reads is what the pass being planned samples, and readLater what those after it do.
	reads, readLater inputs.Resource

	// steps has a pass for each step of the pipeline's plan.
	pipeline *pipeline.Pipeline
	steps    []pass
}

func (p *planner) begin(store *library.Store, doc *scene.Document, view View) {
	view.Samples = min(max(view.Samples, 1), p.device.MaxSamples)
	view.Selected.Object = cmp.Or(view.Selected.Object, doc.Subject)
	p.plan = plan{store: store, doc: doc, view: view, passes: p.passes[:0]}
	p.fault = fault{err: view.Validate()}
	p.skyItems, p.imageEffects = p.skyItems[:0], p.imageEffects[:0]
}

// beginShot finds all that one camera sees.
func (p *planner) beginShot(store *library.Store, doc *scene.Document, view View, of shot) {
	p.seen = *doc
	p.seen.Camera, p.seen.Background = of.Camera, of.background
	view.Width, view.Height = of.area.Dx(), of.area.Dy()
	p.begin(store, &p.seen, view)
	p.shot = of
	p.follow(store.Pipeline(doc))
	p.takeStock()
	if p.err == nil {
		p.chooseCamera()
		p.chooser.Begin(doc.Lights, lighting.FrustumOf(p.camera.Projection.Mul4(p.camera.View)))
	}
}

func (p *planner) planFrame(store *library.Store, doc *scene.Document, view View, of shot) error {
	p.beginShot(store, doc, view, of)
	if p.err != nil {
		return p.err
	}
	p.gatherCasters()
	// Going backwards, each step knows whether anything wants what it writes.
	p.readLater = 0
	for i, step := range slices.Backward(p.pipeline.Plan) {
		if step.Writes&(p.readLater|pipeline.Results) == 0 {
			continue
		}
		p.reads = 0
		p.steps[i].plan(p, step)
		p.passes = append(p.passes, plannedPass{p.steps[i], step.Work, p.reads, step.Writes})
		p.readLater = p.readLater&^(step.Writes&^pipeline.Results) | p.reads
	}
	slices.Reverse(p.passes)
	if p.err == nil {
		p.chooseFormat()
	}
	return p.err
}

func (p *planner) follow(chosen *pipeline.Pipeline) {
	if p.pipeline == chosen {
		return
	}
	p.pipeline, p.steps = chosen, nil
	for _, step := range chosen.Plan {
		p.steps = append(p.steps, newPass(step.Work))
	}
}

// chooseCamera reaches at least 100 units, and further if the scene does.
func (p *planner) chooseCamera() {
	reach := float32(100)
	for _, it := range p.meshItems {
		reach = max(reach, 1.2*(it.distance+it.reach.Size().Len()/2))
	}
	p.camera = inputs.NewCamera(p.doc.Camera, reach, p.view.Width, p.view.Height)
}

// shownFormat is that of the finished picture.
func (p *plan) shownFormat() gpu.ColorFormat {
	if p.doc.Linear {
		return gpu.SRGB
	}
	return gpu.RGBA
}

// pictureSpec describes a target that holds the picture's colours, until it is finished, and nothing else.
func (p *plan) pictureSpec() gpu.TargetSpec {
	spec := gpu.TargetSpec{Width: p.view.Width, Height: p.view.Height, Color: p.shownFormat()}
	if p.floats {
		spec.Color = gpu.Float
	}
	return spec
}
