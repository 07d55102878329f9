package render

import (
	"cmp"
	"slices"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/pipeline/lighting"
	"shaderlab-viewer/internal/pipeline/shadowmap"
	"shaderlab-viewer/internal/scene"
)

// shadowMap is zero for a light that has none.
type shadowMap struct {
	target *gpu.Target
	lookup inputs.ShadowLookup
	// mask is nil until it is drawn.
	mask *gpu.Texture
	// view is that of a fitted map, and shaded a box in it outside which the map darkens nothing.
	view   mat4
	shaded scene.Box
}

var noShadowMap shadowMap

func (f *frame) shadowOf(light int) *shadowMap {
	if light < len(f.shadows) {
		return &f.shadows[light]
	}
	return &noShadowMap
}

// shadowTexture returns nil if the light has no shadow.
func (f *frame) shadowTexture(light int, wanted inputs.Resource) *gpu.Texture {
	switch shadow := f.shadowOf(light); {
	case wanted&inputs.ShadowMasks != 0 && f.doc.Lights[light].Kind == scene.Directional:
		return shadow.mask
	case shadow.target != nil:
		return shadow.target.DepthTexture
	}
	return nil
}

// shadowPass draws a map for the main light, and for each other light whose shadow is read.
type shadowPass struct {
	lights []shadowingLight
	// endsAtFarPlane makes a fitted map deep enough for all the receivers.
	endsAtFarPlane bool
	receivers      []*item
	// kept has an entry for each light.
	kept   []kept
	demand demand
}

func (s *shadowPass) plan(p *planner, _ pipeline.Step) {
	s.lights = s.lights[:0]
	s.endsAtFarPlane, s.receivers = p.pipeline.Shadows.EndsAtFarPlane, p.meshItems
	s.kept = slices.Grow(s.kept[:0], len(p.doc.Lights))[:len(p.doc.Lights)]
	for i := range p.doc.Lights {
		if isRead := p.shadowNeeds.sampled[i]&inputs.ShadowMaps != 0; (i == 0 || isRead) && p.casts(&p.doc.Lights[i]) {
			s.lights = p.appendShadowing(s.lights, i)
		}
	}
	s.keepToBudget()
	for i := range s.lights {
		s.lights[i].byDemand = p.goesByDemand(&s.lights[i])
	}
}

// keepToBudget halves the maps of added lights until they have no more texels together than eight of the largest usual map.
func (s *shadowPass) keepToBudget() {
	const budget = 8 << 24
	for {
		texels := 0
		for _, l := range s.lights {
			if l.index > 0 {
				texels += shadowmap.SlicesOf(l.Light) * l.side * l.side
			}
		}
		if texels <= budget {
			return
		}
		for i := range s.lights {
			if l := &s.lights[i]; l.index > 0 {
				l.side = (l.side + 1) / 2
			}
		}
	}
}

func (s *shadowPass) run(f *frame) {
	f.shadows = append(f.shadows, make([]shadowMap, len(f.doc.Lights))...)
	universal := &f.values.UniversalShadows
	universal.Begin(&f.doc.ShadowRange, f.camera.Far)
	for i := range s.lights {
		l, drawn := &s.lights[i], &f.shadows[s.lights[i].index]
		layout := s.layOut(f, l, drawn)
		if f.err != nil {
			return
		}
		target := f.target("shadow", l.index, gpu.TargetSpec{Width: layout.Size.X, Height: layout.Size.Y, Depth: mapFormats[l.Kind]})
		if target == nil {
			return
		}
		own := &s.kept[l.index]
		own.begin(f, target)
		own.addLight(f, l, &layout)
		if f.followsDemand(l, &layout, own) {
			own.addSource(f.cameraDepth.DepthTexture)
			own.draw(f, func() { f.drawDemanded(l, &layout, target, &s.demand) })
		} else {
			own.draw(f, func() { f.drawMap(l, &layout, target) })
		}
		drawn.target, drawn.lookup = target, f.camera.ShadowLookup(l.Light, &layout, &f.doc.ShadowRange)
		if l.index == 0 {
			universal.SetMain(l.Light, &layout, l.soft)
		}
	}
	f.values.Frame++
}

func (f *frame) drawMap(l *shadowingLight, layout *shadowmap.Layout, target *gpu.Target) {
	for number, slice := range layout.Slices() {
		if (number == 0 || l.Kind == scene.Point) && !f.isRehearsing() {
			target.TurnTo(slice.Face)
			target.Clear(vec4{})
			f.device.Flush() // a software renderer clears on other threads while this one runs the vertices
		}
		f.drawSlice(l, &slice, target, anywhere)
	}
}

// A spot compares depths with no margin, and under perspective 16 bits are too coarse for that.
var mapFormats = map[scene.LightKind]gpu.DepthFormat{scene.Directional: gpu.ShadowMap, scene.Spot: gpu.DepthTexture, scene.Point: gpu.ShadowCube}

func (s *shadowPass) layOut(f *frame, l *shadowingLight, drawn *shadowMap) shadowmap.Layout {
	if l.Kind != scene.Directional {
		return shadowmap.Local(l.Light, l.side)
	}
	view := l.view
	if f.doc.ShadowRange.Distance > 0 {
		eye := f.camera.Eye()
		return shadowmap.Cascades(view, &eye, &f.doc.ShadowRange, l.side, l.highest)
	}

	box, shaded := f.fitLight(l)
	if s.endsAtFarPlane {
		for _, it := range s.receivers {
			box.Min[2] = min(box.Min[2], it.reach.Transform(view).Min[2])
		}
	}
	const filterReach = 4 // texels
	texel := max(box.Size().X(), box.Size().Y()) / float32(max(l.side-2, 1))
	drawn.view, drawn.shaded = view, shaded.Padded(filterReach*texel)
	return shadowmap.Fitted(view, box, l.side)
}

func anywhere(*scene.Box) bool { return true }

// drawSlice draws the casters that can reach it, and a place in it that is wanted.
func (f *frame) drawSlice(l *shadowingLight, slice *shadowmap.Slice, target *gpu.Target, isWanted func(*scene.Box) bool) {
	target.BindArea(slice.Area)
	sees := lighting.FrustumOf(slice.Projection.Mul4(slice.View))
	if l.Kind == scene.Directional { // what is before its near plane is flattened onto that
		const nearPlane = 4
		sees[nearPlane] = vec4{}
	}
	f.values.Bias = inputs.BiasOf(l.Light, slice, l.soft)
	for i := range l.casters {
		c := &l.casters[i]
		c.state.Mirrored = c.mirrored != slice.Mirrored
		f.aimCaster(&c.draw, slice.View, slice.Projection)
		f.submitSome(&c.draw, func(it *item) bool {
			return c.strays || sees.MeetsBox(c.boxOf(it)) && c.isInRange(it, l.Light) && isWanted(c.boxOf(it))
		})
	}
	f.values.Bias = inputs.CasterBias{}
}

// aimCaster sets the matrices under which a draw lands in the light's view.
func (f *frame) aimCaster(d *draw, view, projection mat4) {
	if d.pass.Role.Casts() {
		f.values.SetEye(view, projection)
	} else { // under the camera's view, so that a billboard keeps facing the camera
		f.values.SetEye(f.camera.View, projection.Mul4(view).Mul4(scene.InvertAffine(f.camera.View)))
	}
}

// sharedShadowPass draws the point and spot lights' shadows into one map, for as many of them as it has slices.
type sharedShadowPass struct {
	lights  []shadowingLight
	tenants []shadowmap.Tenant
	visible []int
	side    int
	kept    kept
}

func (s *sharedShadowPass) plan(p *planner, _ pipeline.Step) {
	s.lights, s.tenants = s.lights[:0], s.tenants[:0]
	s.visible = inputs.VisibleLights(s.visible[:0], p.doc)
	sees := lighting.FrustumOf(p.camera.Projection.Mul4(p.camera.View))
	room := inputs.MaxSharedSlices
	for _, index := range s.visible {
		light := &p.doc.Lights[index]
		needed := shadowmap.SlicesOf(light)
		if light.Kind == scene.Directional || !p.casts(light) || needed > room || !sees.MeetsSphere(light.Position, light.Range) {
			continue
		}
		room -= needed
		s.lights = p.appendShadowing(s.lights, index)
		s.tenants = append(s.tenants, shadowmap.Tenant{Light: light, Side: s.lights[len(s.lights)-1].side})
	}
	s.side = shadowmap.Share(s.tenants, cmp.Or(p.doc.ShadowRange.SharedSize, p.view.ShadowSize))
}

func (s *sharedShadowPass) run(f *frame) {
	if len(s.lights) == 0 {
		return
	}
	target := f.target("shared shadow", 0, gpu.TargetSpec{Width: s.side, Height: s.side, Depth: gpu.DepthTexture})
	if target == nil {
		return
	}
	s.kept.begin(f, target)
	for i := range s.lights {
		s.kept.addLight(f, &s.lights[i], &s.tenants[i].Layout)
	}
	s.kept.draw(f, func() {
		target.Clear(vec4{})
		for i := range s.lights {
			for _, slice := range s.tenants[i].Layout.Slices() {
				f.drawSlice(&s.lights[i], &slice, target, anywhere)
			}
		}
	})
	for i := range s.lights {
		l, layout := &s.lights[i], &s.tenants[i].Layout
		f.values.UniversalShadows.Add(slices.Index(s.visible, l.index), l.Light, layout, l.soft)
	}
	f.values.Frame++
	f.made[inputs.SharedShadowMap] = target.DepthTexture
}
