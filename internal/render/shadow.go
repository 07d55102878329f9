package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/scene"
	lab "shaderlab-viewer/internal/shaderlab"
)

// reach is a world box that should hold the item wherever its vertex stage moves it. That is unknown, so the
// mesh is padded by half its longest side, and a small mesh by more.
func (it *item) reach() scene.Box {
	size := it.local.Size()
	longest := max(size[0], size[1], size[2])
	pad := max(longest/2, min(1.25*longest, 2.5))
	if it.merged { // its vertices move in world units
		return it.bounds.Padded(pad)
	}
	return it.WorldBounds(it.local.Padded(pad))
}

func (r *Renderer) planShadow(it *item) {
	if it.Use != scene.OnMesh || it.NoShadow || r.doc.Caster == scene.CasterNone {
		return
	}
	mode, first := scene.CasterOwn, len(r.shadows)
	if it.subject {
		mode = r.doc.Caster
	}
	if mode == scene.CasterOwn && it.effect.Tags.Is("ForceNoShadowCasting", "True") {
		return
	}
	r.shadows = r.appendCasters(r.shadows, it, mode)
	for _, d := range r.shadows[first:] {
		r.needs.dither = r.needs.dither || r.err == nil &&
			slices.ContainsFunc(d.program.samplers, func(u *gpu.Uniform) bool { return u.Name == "_DitherMaskLOD" })
	}
}

// softShadows is forced by a dithered caster, which is an even grey only when its whole pattern is averaged.
func (r *Renderer) softShadows() bool { return r.view.SoftShadows || r.needs.dither }

// appendCasters appends the draws that give an item's depth.
func (r *Renderer) appendCasters(draws []draw, it *item, mode scene.Caster) []draw {
	twoSided := gpu.State{Values: lab.Defaults}
	twoSided.Values[lab.Cull] = lab.CullOff
	switch caster := it.effect.Caster; {
	case mode == scene.CasterOwn && caster != nil && it.shows(slices.Index(it.effect.Passes, caster)):
		return append(draws, r.newDraw(it, caster, effects.Variant{Derive: effects.Silhouette}))
	case mode == scene.CasterStatic:
		d := r.newDraw(it, r.tool("Plain"), effects.Variant{Derive: effects.Silhouette})
		d.state = twoSided
		return append(draws, d)
	case mode == scene.CasterDerived:
		for i, pass := range it.effect.Passes {
			if !pass.Role.Paints() || !it.shows(i) {
				continue
			}
			variant, state := effects.Variant{Derive: effects.Silhouette}, it.effect.State(pass, &it.Material)
			if state[lab.SrcBlend] == lab.SrcAlpha || state[lab.DstBlend] == lab.OneMinusSrcAlpha {
				variant.Derive = effects.BlendedSilhouette
			}
			d := r.newDraw(it, pass, variant)
			d.state = twoSided
			draws = append(draws, d)
		}
	}
	return draws
}

// fitLight returns the sun's view, and a projection that just holds the casters.
func (r *Renderer) fitLight() (view, projection mat4) {
	view = scene.ViewFromWorld(scene.Vec3{}, r.doc.Sun.Direction.Mul(-1))
	box := scene.EmptyBox()
	for _, d := range r.shadows {
		world := d.bounds
		if d.source.Displaces {
			world = d.reach()
		}
		box = box.Union(world.Transform(view))
	}
	// A rim keeps the filter inside the map, and a flat caster's box from having no depth.
	box = box.Padded(max(box.Size().Len()*max(0.01, 4/float32(r.view.ShadowSize)), 1e-4))
	return view, mgl32.Ortho(box.Min[0], box.Max[0], box.Min[1], box.Max[1], -box.Max[2], -box.Min[2])
}

func (r *Renderer) drawShadowMap() {
	if r.shadowMap = nil; len(r.shadows) == 0 {
		return
	}
	size := r.view.ShadowSize
	shadowMap := r.target("shadow", 0, gpu.TargetSpec{Width: size, Height: size, Depth: gpu.ShadowMap})
	if shadowMap == nil {
		return
	}
	shadowMap.Clear(vec4{})
	view, projection := r.fitLight()
	lightFromWorld := projection.Mul4(view)
	// The slope's share covers the filter's reach in texels, and the constant share the map's rounding.
	slopeBias, constantBias := float32(2), float32(4)
	if r.softShadows() {
		slopeBias = 4.5
	}
	for i := range r.shadows {
		d := &r.shadows[i]
		if d.pass.Role == effects.ShadowCaster {
			r.globals.setEye(view, projection)
		} else { // under the camera's view, so that a billboard keeps facing the camera
			r.globals.setEye(r.camera.view, lightFromWorld.Mul4(invertAffine(r.camera.view)))
		}
		d.state.Values[lab.ZClip] = 0
		d.state.Values[lab.OffsetFactor] += slopeBias
		d.state.Values[lab.OffsetUnits] += constantBias
		r.submit(d)
	}
	r.shadowMap = shadowMap
	r.globals.setEye(r.camera.view, r.camera.projection)
	r.globals.setShadowLookup(&r.camera, mgl32.Translate3D(0.5, 0.5, 0.5).Mul4(mgl32.Scale3D(0.5, 0.5, 0.5)).Mul4(lightFromWorld))
}

// setShadowLookup lets receivers go from their clip position to the map.
func (g *globals) setShadowLookup(c *camera, mapFromWorld mat4) {
	viewFromClip, origin := mgl32.Diag4(vec4{1 / c.projection.At(0, 0), 1 / c.projection.At(1, 1), 0, 0}), vec4{0, 0, 0, 1}
	if c.Ortho > 0 {
		viewFromClip.Set(2, 2, 1/c.projection.At(2, 2))
		origin[2] = -c.projection.At(2, 3) / c.projection.At(2, 2)
	} else {
		viewFromClip.Set(2, 3, -1)
	}
	mapFromView := mapFromWorld.Mul4(invertAffine(c.view))
	g.shadowFromClip, g.shadowOrigin = mapFromView.Mul4(viewFromClip), mapFromView.Mul4x1(origin)
}
