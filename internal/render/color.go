package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/gpu"
	lab "shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/scene"
)

// clearPass starts the picture.
type clearPass struct {
	// keep draws what earlier cameras left, for one that clears only depth.
	keep draw
}

func (c *clearPass) plan(p *planner, _ pipeline.Step) {
	if p.doc.Camera.Clear == scene.ClearDepth {
		c.keep = p.screenTool("Copy")
		c.keep.state.Values[lab.ZWrite] = 0
	}
}

func (c *clearPass) run(f *frame) {
	spec := f.pictureSpec()
	spec.Samples, spec.Depth = f.view.Samples, gpu.DepthStencil
	f.picture = f.pictureTarget("scene", 0, spec)
	if f.picture == nil {
		return
	}
	if f.isRehearsing() {
		f.picture.Bind()
	} else {
		f.picture.Clear(inputs.Shade(f.doc.Background, f.doc.Linear))
	}
	if canvas := f.canvases[f.shot.canvas]; canvas != nil && f.doc.Camera.Clear == scene.ClearDepth {
		f.values.SetEye(mgl32.Ident4(), f.shot.areaFromCanvas())
		f.submitWith(&c.keep, canvas.ColorTexture)
	}
}

// colorPass draws some queues, or the sky, into the picture.
type colorPass struct{ draws []draw }

func (c *colorPass) plan(p *planner, step pipeline.Step) {
	p.startColors(&c.draws)
	if step.Work == pipeline.DrawSky {
		c.planSky(p)
		return
	}
	for _, it := range p.meshItems {
		if step.Queues.Has(it.queue) && !p.leavesToRedraws(it) {
			p.addColors(it)
		}
	}
}

func (c *colorPass) planSky(p *planner) {
	for _, it := range p.skyItems {
		p.addColors(it)
	}
	for i := range c.draws {
		state := &c.draws[i].state.Values
		state[lab.Cull], state[lab.ZWrite] = lab.CullOff, 0
	}
}

func (p *planner) addColors(it *item) {
	showsAttribute := it.selected && (p.view.Inspect == InspectNormals || p.view.Inspect == InspectUVs)
	lights := p.lightsOf(it)
	for _, i := range it.effect.Drawn {
		switch pass := it.effect.Passes[i]; {
		case it.hidden || !it.shows(i):
		case pass.Role.Grabs():
			p.reads |= inputs.Picture
			p.enlist(draw{item: it, pass: pass})
		case p.isWatched(it) && !p.watches(it, pass):
		case pass.Role.Paints() && showsAttribute:
			p.enlist(p.attributeDraw(it, pass))
		case pass.Role.Paints():
			p.enlist(p.colorDraw(it, pass, lights, lights.Main))
		case pass.Role.AddsLight() && !showsAttribute:
			for _, share := range lights.Pixel {
				if !p.isWatched(it) || share.Light == p.view.Watch.Light {
					p.enlist(p.colorDraw(it, pass, lights, share))
				}
			}
		}
	}
}

func (c *colorPass) run(f *frame) {
	f.picture.Bind()
	if f.saturates {
		f.values.Saturate[0] = 1
		defer clear(f.values.Saturate[:])
	}
	for i := range c.draws {
		switch d := &c.draws[i]; {
		case d.pass.Role.Grabs():
			f.grab(d.pass.Name)
		case d.unshadowed != nil:
			f.submitLevelReceiver(d)
		default:
			f.submit(d)
		}
	}
}

// grab copies the picture so far. A texture named by its GrabPass is copied once a frame, and shared.
func (f *frame) grab(name string) {
	if name != pipeline.GrabTexture && f.find(name) != nil {
		return
	}
	if grabbed := f.copyPicture(name); grabbed != nil {
		f.named = append(f.named, namedTexture{name, grabbed.ColorTexture})
	}
	f.picture.Bind()
}
