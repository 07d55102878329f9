package render

import (
	"image"
	"slices"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/compiled"
	lab "shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/pipeline/lighting"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
)

// Outcome is what became of a draw at one pixel.
type Outcome int

const (
	Written Outcome = iota
	Blended
	// Masked passed every test, and has a ColorMask of 0.
	Masked
	Culled
	Discarded
	FailedStencil
	FailedDepth
)

// Passed reports whether the draw got as far as the target.
func (o Outcome) Passed() bool { return o <= Masked }

// Touch is one draw that covers a pixel. Where several of its triangles do, it tells of the one that decided.
type Touch struct {
	Call
	Outcome Outcome
	// Output is what the shader returned. It is zero for a draw that was culled or discarded.
	Output vec4
	// Before and After are the target's colour, in the space that shaders work in.
	Before, After vec4
	// Depth and Stencil are the target's, before the draw.
	Depth   float32
	Stencil int
	// Trace is nil unless it was asked for, and the pass has one.
	Trace *Trace
}

// Question asks what happened at a pixel, counted from the picture's top left.
type Question struct {
	Pixel image.Point
	// Traces, if not nil, chooses the touches that are traced, and is told of those before each.
	Traces func(earlier []Touch, touch *Touch) bool
	// NoPicture leaves the rest of the picture undrawn, unless it could matter to the pixel.
	NoPicture bool
}

// Examine is Draw, and also lists the draws that cover a pixel, in order. It looks at the pixel's centre, so it draws
// with no multisampling; and it draws the shaders as they are, with nothing of the view's inspections.
func (r *Renderer) Examine(store *library.Store, doc *scene.Document, view View, question Question) ([]Touch, error) {
	if !question.Pixel.In(image.Rect(0, 0, view.Width, view.Height)) {
		return nil, diag.Say("pixel-outside", "the pixel %d,%d is outside the picture, which is %d by %d", question.Pixel.X, question.Pixel.Y, view.Width, view.Height)
	}
	view.Watch = Watch{}
	question.Pixel.Y = view.Height - 1 - question.Pixel.Y
	e := &examiner{Question: question, renderer: r}
	err := r.observe(store, doc, view, e)
	return e.history, err
}

type examiner struct {
	Question
	renderer *Renderer
	history  []Touch
}

// pixelOf finds the pixel in the bound target, if the draw is one that makes the picture and may reach it.
func (e *examiner) pixelOf(f *frame, d *draw) (at image.Point, mayCover bool) {
	target := f.device.Target()
	paints := target == f.picture || d.use == scene.AsImageEffect
	if !d.seen || !paints || f.shot.canvas != "" || f.isReplaying || e.plannerOf(f) == nil || !e.Pixel.In(f.shot.area) {
		return at, false
	}
	at = e.Pixel.Sub(f.shot.area.Min)
	at = image.Pt(at.X*target.Width/f.view.Width, at.Y*target.Height/f.view.Height)
	if !at.In(f.device.Drawable()) {
		return at, false
	}
	if d.use != scene.OnMesh || d.source.Displaces || d.source.MakesPrimitives() || d.source.Primitive != compiled.Triangles {
		return at, true
	}
	sees := lighting.FrustumOf(pixelFromPicture(at, f.view).Mul4(f.values.ViewProjection)).Sides()
	return at, sees.MeetsBox(&d.bounds)
}

func (e *examiner) planners() []*planner { return e.renderer.planners[:len(e.renderer.shots)] }

// plannerOf returns nil while the frame draws anything but a camera's picture.
func (e *examiner) plannerOf(f *frame) *planner {
	for _, p := range e.planners() {
		if &p.plan == f.plan {
			return p
		}
	}
	return nil
}

func pixelAt(at image.Point) image.Rectangle { return image.Rectangle{at, at.Add(image.Pt(1, 1))} }

// readsPicture is true if one pixel may depend on what was drawn at others.
func (p *plan) readsPicture() bool {
	return slices.ContainsFunc(p.passes, func(pass plannedPass) bool { return pass.reads&inputs.Picture != 0 || pass.work == pipeline.CopyDepth })
}

// watch runs a draw, and adds it to the history if it covers the pixel.
func (e *examiner) watch(f *frame, d *draw, run func()) {
	at, mayCover := e.pixelOf(f, d)
	if e.NoPicture && d.seen && f.shot.canvas == "" && !slices.ContainsFunc(e.planners(), (*planner).readsPicture) {
		run = func() {
			if mayCover {
				f.device.Within(pixelAt(at), func() { f.drawCopies(d) })
			}
		}
	}
	if !mayCover {
		run()
		return
	}
	t := trial{frame: f, planner: e.plannerOf(f), real: f.device.Target(), at: at}
	_, t.viewport = f.device.Bound()
	var touch *Touch
	f.device.Aside(func() {
		f.device.Within(pixelAt(at), func() {
			touch = t.touch(d)
			if touch != nil && touch.Outcome != Culled && d.pass.IsTraceable() && e.Traces != nil && e.Traces(e.history, touch) {
				touch.Trace = t.trace(d, touch.Outcome.Passed())
			}
		})
	})
	f.fail(t.planner.err)
	run()
	if touch != nil {
		touch.After = t.realColor()
		e.history = append(e.history, *touch)
	}
}

// trial draws one pixel into targets of its own, at the very place that it has in the real one, so that every number is the same.
type trial struct {
	*frame
	planner  *planner
	real     *gpu.Target
	viewport image.Rectangle
	at       image.Point
}

func (t *trial) realColor() vec4 {
	stored := t.real.ColorAt(t.at)
	return inputs.Shade(stored.Vec3(), t.real.Color == gpu.SRGB).Vec3().Vec4(stored.W())
}

// scratch binds a target that reaches the pixel. It returns nil if the frame has failed.
func (t *trial) scratch(color gpu.ColorFormat) *gpu.Target {
	const step = 256 // so that nearby pixels share it
	target := t.target("trial", 0, gpu.TargetSpec{Width: (t.at.X/step + 1) * step, Height: (t.at.Y/step + 1) * step, Color: color, Depth: gpu.DepthStencil, Point: true})
	if target != nil {
		target.BindArea(t.viewport)
	}
	return target
}

// variantOf is the draw with another program.
func (t *trial) variantOf(d *draw, derive compiled.Derivation, tracing compiled.Tracing) *draw {
	variant := d.variant
	variant.Derive, variant.Tracing = derive, tracing
	compiledAgain, other := t.planner.newDraw(d.item, d.pass, variant), *d
	if t.fail(t.planner.err) {
		return nil
	}
	other.variant, other.source, other.limited, other.program = compiledAgain.variant, compiledAgain.source, compiledAgain.limited, compiledAgain.program
	return &other
}

// unblended writes just what the shader returns.
func unblended(state lab.Values) lab.Values {
	for _, key := range []lab.Key{lab.SrcBlend, lab.DstBlend, lab.SrcBlendAlpha, lab.DstBlendAlpha, lab.BlendOp, lab.BlendOpAlpha, lab.ColorMask, lab.AlphaToMask} {
		state[key] = lab.Defaults[key]
	}
	return state
}

// untested draws the nearest of the faces that the state does not cull, into an empty target.
func untested(state lab.Values) lab.Values {
	plain := lab.Defaults
	plain[lab.Cull], plain[lab.ZClip] = state[lab.Cull], state[lab.ZClip]
	return plain
}

// try draws in some state, over the depth and stencil of a target that may be nil. It reports whether anything passed.
func (t *trial) try(d *draw, state lab.Values, over *gpu.Target) (output vec4, passed bool) {
	target := t.scratch(gpu.Exact)
	if target == nil || d == nil {
		return output, false
	}
	tried := *d
	tried.state.Values = unblended(state)
	target.StartFrom(over)
	passed = t.device.CountSamples(func() { t.drawCopies(&tried) }) > 0
	return target.ColorAt(t.at), passed
}

// touch returns nil if the draw does not cover the pixel.
func (t *trial) touch(d *draw) *Touch {
	state := d.state.Values
	passes := func(d *draw, state lab.Values, over *gpu.Target) bool {
		_, passed := t.try(d, state, over)
		return passed
	}
	shape, bothFaces := d, untested(state)
	bothFaces[lab.Cull] = lab.CullOff
	if d.source.Discards {
		shape = t.variantOf(d, compiled.Solid, compiled.Tracing{})
	}
	if !passes(shape, bothFaces, nil) {
		return nil
	}
	touch := &Touch{Call: d.call(), Before: t.realColor(), Depth: 1}
	if t.real.Depth == gpu.DepthStencil {
		touch.Depth, touch.Stencil = t.real.DepthStencilAt(t.at)
	}
	var passed, survives bool
	if touch.Output, passed = t.try(d, state, t.real); !passed {
		touch.Output, survives = t.try(d, untested(state), nil)
	}
	anyDepth := state
	anyDepth[lab.ZTest] = lab.Always
	switch {
	case passed && state[lab.ColorMask] == 0:
		touch.Outcome = Masked
	case passed && state.Blends():
		touch.Outcome = Blended
	case passed:
		touch.Outcome = Written
	case survives && passes(d, anyDepth, t.real):
		touch.Outcome = FailedDepth
	case survives:
		touch.Outcome = FailedStencil
	case passes(shape, untested(state), nil):
		touch.Outcome = Discarded
	default:
		touch.Outcome = Culled
	}
	return touch
}
