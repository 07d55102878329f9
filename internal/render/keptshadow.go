package render

import (
	"slices"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/pipeline/shadowmap"
	"shaderlab-viewer/internal/scene"
)

// recipe is all that a shadow map was drawn from. A map whose recipe is the same is not drawn again.
type recipe struct {
	target *gpu.Target
	nodes  nodesKey
	view   View
	slices []shadowmap.Slice
	// numbers are those that the casters read and a frame may change, such as the time.
	numbers []float32
	// unknown says that they also read something of which no account is kept.
	unknown bool
}

// keptMap has the recipe of what its target holds, and room for the next.
type keptMap struct{ held, wanted recipe }

func (k *keptMap) begin(f *frame, target *gpu.Target, nodes nodesKey) {
	view := planKeyOf(0, f.view, shot{}).view
	view.Width, view.Height = 0, 0
	k.wanted = recipe{target, nodes, view, k.wanted.slices[:0], k.wanted.numbers[:0], nodes.edition == unknownEdition || f.observer != nil}
}

func (k *keptMap) add(f *frame, l *shadowingLight, layout *shadowmap.Layout) {
	r := &k.wanted
	r.slices = append(r.slices, layout.Slices()...)
	r.numbers = append(r.numbers, float32(l.index))
	r.unknown = r.unknown || l.readsFrame
	for _, program := range l.programs {
		for _, u := range program.perFrame {
			r.numbers = append(r.numbers, u.value...)
		}
	}
	if l.followsCamera {
		r.numbers = append(append(r.numbers, f.camera.View[:]...), f.camera.Projection[:]...)
	}
}

// draw runs paint if the target does not already hold what is wanted.
func (k *keptMap) draw(f *frame, paint func()) {
	held, wanted := &k.held, &k.wanted
	isSame := held.target == wanted.target && held.nodes == wanted.nodes && held.view == wanted.view
	if isSame && !wanted.unknown && !held.unknown && slices.Equal(held.slices, wanted.slices) && slices.Equal(held.numbers, wanted.numbers) {
		return
	}
	paint()
	*held = recipe{
		wanted.target, wanted.nodes, wanted.view,
		append(held.slices[:0], wanted.slices...), append(held.numbers[:0], wanted.numbers...), wanted.unknown || f.err != nil,
	}
}

// noteReads finds what a caster's depths depend on, beside the document and the light's slices.
func (l *shadowingLight) noteReads(c *caster) {
	if !slices.Contains(l.programs, c.program) {
		l.programs = append(l.programs, c.program)
	}
	// The camera's distance decides the order of the casters, too.
	l.followsCamera = l.followsCamera || !c.pass.Role.Casts() || len(c.material.Matrices) > 0 || !c.keepsNearest()
	const steady = inputs.Instances | inputs.Objects | inputs.LightShape
	for _, s := range c.program.samplers {
		texture := c.material.Textures[s.name]
		_, isDrawn := texture.Camera()
		l.readsFrame = l.readsFrame || isDrawn || texture.Path == scene.SkyTexture || s.input != nil && s.input.Resource&^steady != 0
	}
}
