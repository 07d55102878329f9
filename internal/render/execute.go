package render

import (
	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/gpu"
)

// execute draws the planned frame, and returns the target that holds it. It may stop early with r.err set.
func (r *Renderer) execute(toWindow bool) *gpu.Target {
	// Replaying the past, rather than remembering frames, keeps the picture a function of the document.
	const moments, apart = 7, 1.0 / 15
	for ago := moments - 1; r.needs.trails && ago > 0; ago-- {
		r.earlier = r.drawMoment(r.doc.Clock.Time-float64(ago)*apart, toWindow)
	}
	return r.drawMoment(r.doc.Clock.Time, toWindow)
}

func (r *Renderer) drawMoment(time float64, toWindow bool) *gpu.Target {
	r.named = r.named[:0]
	r.setGlobals(time)
	r.drawSkyCubes()
	r.drawShadowMap()
	r.drawDepthTextures()

	spec := r.pictureSpec()
	spec.Samples, spec.Depth = r.view.Samples, gpu.DepthStencil
	target := &r.window
	if r.window = r.device.WindowTarget(spec.Width, spec.Height); !toWindow || spec.Samples > 1 || r.doc.Linear || len(r.steps) > 0 || r.needs.grab {
		target = r.target("scene", 0, spec)
	}
	if r.err != nil {
		return nil
	}
	target.Clear(shade(r.doc.Background, r.doc.Linear))
	for i := range r.colours {
		if d := &r.colours[i]; d.pass.Role == effects.Grab {
			r.grab(target, d.pass.Name)
		} else if d.unshadowed != nil {
			r.submitGround(d)
		} else {
			r.submit(d)
		}
	}
	if spec.Samples > 1 {
		target = r.copyOf(target, "resolved")
	}
	return r.drawImageEffects(target)
}

func (r *Renderer) setGlobals(time float64) {
	g, doc := &r.globals, r.doc
	r.camera = r.newCamera()
	g.setTime(time, r.view.DeltaTime)
	g.setCamera(&r.camera, r.view.Width, r.view.Height)
	g.setAmbient(doc.Ambient, doc.Linear)
	g.setFog(doc.Fog, doc.Linear)
}

// pictureSpec describes a target that holds the picture's colours and nothing else.
func (r *Renderer) pictureSpec() gpu.TargetSpec {
	spec := gpu.TargetSpec{Width: r.view.Width, Height: r.view.Height, Color: gpu.RGBA}
	if r.doc.Linear {
		spec.Color = gpu.SRGB
	}
	return spec
}

// copyOf returns nil if the frame has failed.
func (r *Renderer) copyOf(source *gpu.Target, purpose string) *gpu.Target {
	target := r.target(purpose, 0, r.pictureSpec())
	if target != nil {
		source.CopyTo(target, 0, 0)
	}
	return target
}

// grab copies the picture so far. A texture named by its GrabPass is copied once a frame, and shared.
func (r *Renderer) grab(picture *gpu.Target, name string) {
	if name != effects.GrabTexture && r.find(name) != nil {
		return
	}
	if grabbed := r.copyOf(picture, name); grabbed != nil {
		r.named = append(r.named, namedTexture{name, grabbed.ColorTexture})
	}
	picture.Bind()
}

func (r *Renderer) drawDepthTextures() {
	fill := func(name string, draws []draw, spec gpu.TargetSpec) *gpu.Target {
		spec.Width, spec.Height = r.view.Width, r.view.Height
		target := r.target(name, 0, spec)
		if target != nil {
			target.Clear(vec4{0.5, 0.5, 1, 1}) // facing the camera, at the far plane
			for i := range draws {
				r.submit(&draws[i])
			}
		}
		return target
	}
	if r.needs.depth {
		if target := fill(depthTexture, r.depths, gpu.TargetSpec{Depth: gpu.DepthTexture}); target != nil {
			r.named = append(r.named, namedTexture{depthTexture, target.DepthTexture})
		}
	}
	if r.needs.normals {
		if target := fill(normalsTexture, r.normals, gpu.TargetSpec{Color: gpu.RGBA, Depth: gpu.DepthStencil, Point: true}); target != nil {
			r.named = append(r.named, namedTexture{normalsTexture, target.ColorTexture})
		}
	}
}
