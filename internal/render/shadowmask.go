package render

import (
	"slices"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/scene"
)

var maskMaterial = scene.Material{Shader: stageFolder + "shadow-mask.shader"}

// maskPass gives each pixel the shadow of what the camera's depth texture holds there, for each directional light whose
// mask is read. That texture comes from the casters, so a receiver that is elsewhere shows the shadow of something else.
type maskPass struct {
	draws   []draw
	reading reading
	// kept has an entry for each light.
	kept []kept
}

func (p *planner) hasMask(index int) bool {
	light := &p.doc.Lights[index]
	isRead := p.shadowNeeds.sampled[index]&inputs.ShadowMasks != 0 || index == 0 && len(p.imageEffects) > 0
	return isRead && p.pipeline.Shadows.Masks && light.Kind == scene.Directional && p.casts(light)
}

func (m *maskPass) plan(p *planner, _ pipeline.Step) {
	const plainPass, tentPass = 0, 1
	m.draws = m.draws[:0]
	for i := range p.doc.Lights {
		light := &p.doc.Lights[i]
		if !p.hasMask(i) {
			continue
		}
		screen := p.newScreenItem(&maskMaterial)
		if p.err != nil {
			return
		}
		pass, soft := screen.effect.Passes[plainPass], p.isSoft(light)
		if soft && p.doc.ShadowRange.Distance > 0 {
			pass = screen.effect.Passes[tentPass]
		}
		d := p.newDraw(screen, pass, pipeline.Variant{Shadows: true, SoftShadows: soft})
		d.light = i
		m.draws = append(m.draws, d)
	}
	m.reading.noteAll(p, m.draws, inputs.CameraDepth|inputs.ShadowMaps)
	m.kept = slices.Grow(m.kept[:0], len(p.doc.Lights))[:len(p.doc.Lights)]
}

func (m *maskPass) run(f *frame) {
	for i := range m.draws {
		d := &m.draws[i]
		target := f.target("shadow mask", d.light, gpu.TargetSpec{Width: f.view.Width, Height: f.view.Height, Color: gpu.RGBA})
		if target == nil {
			return
		}
		own := &m.kept[d.light]
		own.begin(f, target)
		own.add(f, &m.reading)
		own.addSource(f.made[inputs.CameraDepth])
		own.addSource(f.shadowTexture(d.light, inputs.ShadowMaps))
		own.draw(f, func() {
			target.Bind()
			f.submit(d)
		})
		f.shadowOf(d.light).mask = target.ColorTexture
	}
}
