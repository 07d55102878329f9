package render

import (
	"cmp"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/inputs"
)

// depthPass fills one of the camera's depth textures. As in Unity, depth comes from the caster, and depth with
// normals from the undisplaced mesh.
type depthPass struct {
	step pipeline.Step
	filling
}

// filling is the draws of one of the camera's textures.
type filling struct {
	draws   []draw
	reading reading
	kept    kept
}

func (d *depthPass) plan(p *planner, step pipeline.Step) {
	d.step = step
	if step.Work == pipeline.DrawDepth {
		p.batcher.startDepths(&d.draws)
	} else {
		p.startColors(&d.draws)
	}
	for _, it := range p.meshItems {
		switch {
		case it.hidden || !step.Queues.Has(it.queue):
		case step.Work == pipeline.DrawDepth:
			p.addCasters(it)
		default:
			p.addReplacement(it)
		}
	}
	d.reading.noteAll(p, d.draws, 0)
}

// replacements names the tool that draws each RenderType into the depth-normals texture. Any other is left out.
var replacements = []struct{ renderType, tool string }{
	{"Opaque", "DepthNormals"}, {"TreeOpaque", "DepthNormals"}, {"TreeBark", "DepthNormals"},
	{"TransparentCutout", "DepthNormalsCutout"}, {"TreeTransparentCutout", "DepthNormalsCutout"}, {"TreeLeaf", "DepthNormalsCutout"},
	{"TreeBillboard", "DepthNormalsCutout"}, {"Grass", "DepthNormalsCutout"}, {"GrassBillboard", "DepthNormalsCutout"},
}

func (p *planner) addReplacement(it *item) {
	for _, replacement := range replacements {
		if it.effect.Tags.Is("RenderType", replacement.renderType) {
			p.enlist(p.newDraw(it, p.tool(replacement.tool), pipeline.Variant{}))
		}
	}
}

func (d *depthPass) run(f *frame) {
	spec := gpu.TargetSpec{Width: f.view.Width, Height: f.view.Height, Depth: gpu.DepthTexture}
	if d.step.Work == pipeline.DrawDepthNormals {
		spec.Color, spec.Depth, spec.Point = gpu.RGBA, gpu.DepthStencil, true
	}
	filled := f.fill("depth", d.step.Writes, spec, vec4{0.5, 0.5, 1, 1}, &d.filling) // facing the camera, at the far plane
	if d.step.Work == pipeline.DrawDepth {
		f.cameraDepth = filled
	}
}

// fill makes one of the camera's textures: its target's colours, or else its depths.
func (f *frame) fill(purpose string, resource inputs.Resource, spec gpu.TargetSpec, background vec4, with *filling) *gpu.Target {
	target := f.target(purpose, int(resource), spec)
	if target == nil {
		return nil
	}
	with.kept.begin(f, target)
	with.kept.add(f, &with.reading)
	with.kept.draw(f, func() {
		target.Clear(background)
		for i := range with.draws {
			f.submit(&with.draws[i])
		}
	})
	f.made[resource] = cmp.Or(target.ColorTexture, target.DepthTexture)
	return target
}
