package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/effects"
	lab "shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/scene"
)

// redrawPass runs the document's redraws of one moment.
type redrawPass struct {
	colorPass
	runs []redrawRun
}

// redrawRun ends before the draw at end.
type redrawRun struct {
	*scene.Redraw
	end int
}

func (r *redrawPass) plan(p *planner, step pipeline.Step) {
	r.draws, r.runs = r.draws[:0], r.runs[:0]
	for i := range p.doc.Redraws {
		redraw := &p.doc.Redraws[i]
		if redraw.Hidden || redraw.At != step.Moment || redraw.Camera != p.shot.camera {
			continue
		}
		start := len(r.draws)
		for _, it := range p.meshItems {
			if !it.hidden && !redraw.SkipsLayers.Has(it.layer) && pipeline.Transparent.Has(it.queue) == redraw.Transparent {
				r.addItem(p, redraw, it)
			}
		}
		for j := start; j < len(r.draws); j++ {
			overrideState(&r.draws[j].state.Values, redraw)
		}
		r.runs = append(r.runs, redrawRun{redraw, len(r.draws)})
	}
}

func (r *redrawPass) addItem(p *planner, redraw *scene.Redraw, it *item) {
	add := func(index int) {
		drawn := it
		if len(redraw.Materials) > 0 {
			drawn = p.repainted(it, &redraw.Object)
			if p.err != nil {
				return
			}
			index = max(slices.IndexFunc(drawn.effect.Passes, func(pass *effects.Pass) bool { return pass.Index == redraw.Pass }), 0)
		}
		if pass := drawn.effect.Passes[index]; pass.Role.Paints() && drawn.shows(index) {
			lights := p.lightsOf(drawn)
			r.draws = append(r.draws, p.colorDraw(drawn, pass, lights, lights.Main))
		}
	}
	for _, mode := range redraw.LightModes {
		if index := it.effect.PassOfMode(mode); index >= 0 {
			add(index)
		}
	}
	for _, index := range it.effect.Drawn {
		if len(redraw.LightModes) == 0 && it.effect.Passes[index].Role.Paints() {
			add(index)
		}
	}
}

// repainted is an item with another object's material.
func (p *planner) repainted(it *item, by *scene.Object) *item {
	painted := p.newItem(it.use, p.materialOf(by, 0))
	material, effect := painted.material, painted.effect
	*painted = *it
	painted.material, painted.effect = material, effect
	painted.look, painted.kind = nil, nil
	return p.of(by, painted)
}

func overrideState(state *lab.Values, redraw *scene.Redraw) {
	if depth := redraw.Depth; depth != (scene.DepthOverride{}) {
		state[lab.ZTest], state[lab.ZWrite] = float32(depth.Compare), 0
		if depth.Write {
			state[lab.ZWrite] = 1
		}
	}
	stencil := redraw.Stencil
	if stencil == (scene.StencilOverride{}) {
		return
	}
	state[lab.StencilRef], state[lab.StencilReadMask], state[lab.StencilWriteMask] = float32(stencil.Ref), 255, 255
	bothFaces := func(front, back lab.Key, value int) { state[front], state[back] = float32(value), float32(value) }
	bothFaces(lab.StencilComp, lab.StencilCompBack, stencil.Compare)
	bothFaces(lab.StencilPass, lab.StencilPassBack, stencil.Pass)
	bothFaces(lab.StencilFail, lab.StencilFailBack, stencil.Fail)
	bothFaces(lab.StencilZFail, lab.StencilZFailBack, stencil.ZFail)
}

func (r *redrawPass) run(f *frame) {
	start := 0
	for _, run := range r.runs {
		view, projection := f.camera.View, f.camera.Projection
		if run.FOV > 0 && f.camera.Ortho == 0 {
			lens := f.camera.Camera
			lens.FOV = run.FOV
			projection = lens.ClipFromView(float32(f.view.Width)/float32(f.view.Height), f.camera.Near, f.camera.Far)
			view = mgl32.Translate3D(run.Offset.Elem()).Mul4(view)
		}
		f.values.SetEye(view, projection)
		(&colorPass{draws: r.draws[start:run.end]}).run(f)
		start = run.end
	}
}

// leavesToRedraws reports whether the usual passes skip an item's layer.
func (p *plan) leavesToRedraws(it *item) bool {
	if pipeline.Transparent.Has(it.queue) {
		return p.doc.Camera.SkipsTransparent.Has(it.layer)
	}
	return p.doc.Camera.SkipsOpaque.Has(it.layer)
}
