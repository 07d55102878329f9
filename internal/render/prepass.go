package render

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/inputs"
)

// prepass fills the camera's depth or normals with the passes that shaders have for it.
type prepass struct {
	writes inputs.Resource
	filling
}

func (d *prepass) plan(p *planner, step pipeline.Step) {
	d.writes = step.Writes
	p.batcher.startDepths(&d.draws)
	job := pipeline.WriteDepth
	if step.Writes == inputs.CameraNormals {
		job = pipeline.WriteNormals
		p.startColors(&d.draws)
	}
	for _, it := range p.meshItems {
		own := slices.IndexFunc(it.effect.Passes, func(pass *effects.Pass) bool { return pass.Role.Job == job })
		switch {
		case it.hidden || !step.Queues.Has(it.queue) || p.leavesToRedraws(it):
		case own >= 0:
			p.enlist(p.newDraw(it, it.effect.Passes[own], pipeline.Variant{}))
		case it.effect.Pipeline == p.pipeline: // left out, as in Unity
		case job == pipeline.WriteDepth: // the stage, or a shader of the other pipeline
			p.addCasters(it)
		default:
			p.enlist(p.newDraw(it, p.tool("WorldNormals"), pipeline.Variant{}))
		}
	}
	d.reading.noteAll(p, d.draws, 0)
}

func (d *prepass) run(f *frame) {
	spec := gpu.TargetSpec{Width: f.view.Width, Height: f.view.Height, Depth: gpu.DepthTexture}
	if d.writes == inputs.CameraNormals {
		spec.Color, spec.Depth, spec.Point = gpu.Float, gpu.DepthStencil, true
	}
	f.fill("prepass", d.writes, spec, vec4{}, &d.filling)
}

// depthCopy keeps the picture's depths, and so serves shaders that have no pass for them.
type depthCopy struct{}

func (depthCopy) plan(*planner, pipeline.Step) {}

func (depthCopy) run(f *frame) {
	if target := f.target("depth copy", 0, gpu.TargetSpec{Width: f.view.Width, Height: f.view.Height, Depth: gpu.DepthCopy}); target != nil {
		f.picture.CopyDepthTo(target)
		f.made[inputs.CameraDepth] = target.DepthTexture
	}
}

// colorCopy keeps the picture's colours, usually at half size.
type colorCopy struct{ shrink draw }

func (c *colorCopy) plan(p *planner, _ pipeline.Step) {
	p.reads |= inputs.Picture
	c.shrink = p.screenTool("Copy")
}

func (c *colorCopy) run(f *frame) {
	whole := f.picture
	if whole.ColorTexture == nil {
		whole = f.copyPicture("opaque samples")
	}
	spec := f.pictureSpec()
	divisor := max(cmp.Or(f.doc.OpaqueDivisor, 2), 1)
	spec.Width, spec.Height = max(spec.Width/divisor, 1), max(spec.Height/divisor, 1)
	target := f.target("opaque", 0, spec)
	if f.err != nil {
		return
	}
	target.Bind()
	f.values.SetEye(mgl32.Ident4(), screenProjection)
	f.submitWith(&c.shrink, whole.ColorTexture)
	f.made[inputs.OpaqueColors] = target.ColorTexture
}
