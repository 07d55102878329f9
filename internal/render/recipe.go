package render

import (
	"cmp"
	"slices"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/pipeline/shadowmap"
	"shaderlab-viewer/internal/scene"
)

// A shadow map, a mask or one of the camera's depth textures is not drawn again while its recipe is the same.

// recipe is all that a target was drawn from.
type recipe struct {
	recipeKey
	slices []shadowmap.Slice
	// numbers are those that the draws read and a frame may change, such as the time.
	numbers []float32
	sources []source
	// unknown says that they also read something of which no account is kept.
	unknown bool
}

type recipeKey struct {
	target *gpu.Target
	nodes  nodesKey
	view   View
	// shot is zero for what does not follow the camera.
	shot shot
}

// source is another kept target's texture, as it was.
type source struct {
	texture *gpu.Texture
	version int
}

// reading is what some draws depend on, beside the document and the eye.
type reading struct {
	nodes nodesKey
	// programs holds each once.
	programs                  []*program
	followsCamera, readsFrame bool
}

func (r *reading) begin(p *planner) { *r = reading{nodes: p.nodes.nodesKey, programs: r.programs[:0]} }

// note is told of any resources that its caller keeps account of.
func (r *reading) note(d *draw, accounted inputs.Resource) {
	if d.program == nil { // planning has failed
		return
	}
	if !slices.Contains(r.programs, d.program) {
		r.programs = append(r.programs, d.program)
	}
	r.followsCamera = r.followsCamera || len(d.material.Matrices) > 0
	accounted |= inputs.Instances | inputs.Objects | inputs.LightShape
	for _, s := range d.program.samplers {
		texture := d.material.Textures[s.name]
		_, isDrawn := texture.Camera()
		r.readsFrame = r.readsFrame || isDrawn || texture.Path == scene.SkyTexture || s.input != nil && s.input.Resource&^accounted != 0
	}
}

// noteAll is for draws through the camera.
func (r *reading) noteAll(p *planner, draws []draw, accounted inputs.Resource) {
	r.begin(p)
	r.followsCamera = true
	for i := range draws {
		r.note(&draws[i], accounted)
	}
}

// kept has the recipe of what its target holds, and room for the next.
type kept struct{ held, wanted recipe }

func (k *kept) begin(f *frame, target *gpu.Target) {
	view := planKeyOf(unknownEdition, f.view, shot{}).view
	view.Width, view.Height = 0, 0
	_, isExamined := f.observer.(*examiner) // which looks only at the picture's draws, and runs all others
	w := &k.wanted
	*w = recipe{recipeKey{target: target, view: view}, w.slices[:0], w.numbers[:0], w.sources[:0], f.observer != nil && !isExamined}
}

func (k *kept) add(f *frame, r *reading) {
	w := &k.wanted
	w.nodes = r.nodes
	w.unknown = w.unknown || r.readsFrame || r.nodes.edition == unknownEdition
	if r.followsCamera {
		w.shot = f.shot
	}
	for _, program := range r.programs {
		for _, u := range program.perFrame {
			w.numbers = append(w.numbers, u.value...)
		}
	}
}

func (k *kept) addLight(f *frame, l *shadowingLight, layout *shadowmap.Layout) {
	k.add(f, &l.reading)
	k.wanted.slices = append(k.wanted.slices, layout.Slices()...)
	k.wanted.numbers = append(k.wanted.numbers, float32(l.index))
}

// addSource takes nil for a texture that the frame has not made.
func (k *kept) addSource(texture *gpu.Texture) {
	if texture != nil {
		k.wanted.sources = append(k.wanted.sources, source{texture, texture.Version})
	}
}

// hasSameDraws leaves the sources aside.
func (k *kept) hasSameDraws() bool {
	held, wanted := &k.held, &k.wanted
	return held.recipeKey == wanted.recipeKey && slices.Equal(held.slices, wanted.slices) && slices.Equal(held.numbers, wanted.numbers) &&
		!wanted.unknown && !held.unknown
}

// draw runs paint unless the target already holds what is wanted.
func (k *kept) draw(f *frame, paint func()) {
	held, wanted := &k.held, &k.wanted
	if k.hasSameDraws() && slices.Equal(held.sources, wanted.sources) {
		return
	}
	cmp.Or(wanted.target.ColorTexture, wanted.target.DepthTexture).Version++
	paint()
	*held = recipe{
		wanted.recipeKey, append(held.slices[:0], wanted.slices...), append(held.numbers[:0], wanted.numbers...),
		append(held.sources[:0], wanted.sources...), wanted.unknown || f.err != nil,
	}
}
