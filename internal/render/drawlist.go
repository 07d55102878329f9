package render

import (
	"cmp"
	"slices"
	"strings"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/gpu"
	lab "shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/scene"
)

// observer is given each draw of a frame, and must run it if the rest of the frame is to see it.
type observer interface {
	watch(f *frame, d *draw, run func())
}

// observe draws with one sample and the programs as written, and with no inspection but the view's Watch.
func (r *Renderer) observe(store *library.Store, doc *scene.Document, view View, o observer) error {
	view.Samples, view.Exact, view.observed = 1, true, true
	view.Inspect, view.Wireframe, view.Ghost = InspectNothing, false, false
	r.frame.observer = o
	defer func() { r.frame.observer = nil }()
	_, err := r.Draw(store, doc, view)
	return err
}

// Call is what one draw is of.
type Call struct {
	// Selection is zero for a part of the stage.
	scene.Selection
	Use    scene.Use
	Effect *effects.Effect
	// Pass may be the Fallback's, or one of the viewer's own tools.
	Pass *effects.Pass
	// Light is an index into the document's.
	Light int
	State lab.Values
}

func (d *draw) call() Call {
	call := Call{Use: d.use, Effect: d.effect, Pass: d.pass, Light: d.light, State: d.state.Values}
	if d.object != nil {
		call.Selection = scene.Selection{Object: d.object.ID, Slot: d.slot}
	}
	return call
}

// Listed is a draw in the list of a frame's.
type Listed struct {
	Call
	// Camera is empty for the main one.
	Camera    scene.ID
	Work      pipeline.Work
	Triangles int
}

// Moment is a draw that has just been made. Its target and textures are good only during the call that is given it.
type Moment struct {
	Keywords []string
	Target   *gpu.Target
	// Both lists have the material's before the engine's.
	Textures []BoundTexture
	Uniforms []BoundUniform
}

type BoundTexture struct {
	Name string
	*gpu.Texture
}

type BoundUniform struct {
	Name string
	Rows [][]float32
}

// ListDraws is Draw with one sample, and also lists the draws. It calls look after the one at a place in the list;
// if that is drawn in pieces, after each. What a frame keeps for the next, such as the sky's cubemap, is not listed.
func (r *Renderer) ListDraws(store *library.Store, doc *scene.Document, view View, place int, look func(*Moment)) ([]Listed, error) {
	view.Watch = Watch{}
	l := &lister{place: place, look: look}
	err := r.observe(store, doc, view, l)
	return l.draws, err
}

type lister struct {
	place int
	look  func(*Moment)
	draws []Listed
}

func (l *lister) watch(f *frame, d *draw, run func()) {
	run()
	if f.isReplaying || f.work == pipeline.FilterSky || f.err != nil {
		return
	}
	listed := Listed{d.call(), f.shot.camera, f.work, d.triangles()}
	isAnotherPiece := d.unshadowed != nil && len(l.draws) > 0 && l.draws[len(l.draws)-1] == listed
	if !isAnotherPiece {
		l.draws = append(l.draws, listed)
	}
	if len(l.draws)-1 == l.place {
		l.look(f.momentOf(d))
	}
}

func (f *frame) momentOf(d *draw) *Moment {
	m := &Moment{Keywords: d.pass.Keywords(d.material, d.variant), Target: f.device.Target()}
	rank := func(u *gpu.Uniform) int {
		if d.pass.Pipeline().Inputs.Supplies(u.Name) {
			return 1
		}
		return 0
	}
	uniforms := slices.SortedFunc(slices.Values(d.program.Uniforms), func(a, b *gpu.Uniform) int {
		return cmp.Or(rank(a)-rank(b), strings.Compare(a.Name, b.Name))
	})
	for _, u := range uniforms {
		at := slices.IndexFunc(d.program.samplers, func(s samplerUniform) bool { return s.Uniform == u })
		switch {
		case at < 0:
			m.Uniforms = append(m.Uniforms, BoundUniform{u.Name, u.Rows()})
		case u.Sampler != gpu.Buffer:
			m.Textures = append(m.Textures, BoundTexture{u.Name, f.texture(d, d.program.samplers[at].sampler)})
		}
	}
	m.Textures = slices.CompactFunc(m.Textures, func(a, b BoundTexture) bool { return a.Name == b.Name }) // one for each way of sampling it
	return m
}
