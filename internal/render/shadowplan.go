package render

import (
	"slices"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/lang/compiled"
	lab "shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/scene"
)

// shadowNeeds is what the casters tell the colour passes, and those the shadow passes.
type shadowNeeds struct {
	// casters are drawn as for the camera. They are gathered first, because whether there are any decides the variants
	// of the colour passes.
	casters     []draw
	castersRead inputs.Resource
	// dithers says that some caster does. Its shadow is an even grey only when its whole pattern is averaged.
	dithers bool
	// masked says that opaque objects read directional lights' shadows from masks.
	masked bool
	// mapsRead says that something other than a mask looks into such a light's map.
	mapsRead bool
	// sampled has, for each light, what the passes drawn for it read.
	sampled []inputs.Resource
	// anyLocal says that some point or spot light casts, and anySoftLocal that one's shadow is soft.
	anyLocal, anySoftLocal bool
}

func (p *planner) gatherCasters() {
	needs := &p.shadowNeeds
	*needs = shadowNeeds{casters: needs.casters[:0], sampled: append(needs.sampled[:0], make([]inputs.Resource, len(p.doc.Lights))...)}
	if !slices.ContainsFunc(p.doc.Lights, func(light scene.Light) bool { return light.CastsShadows() }) {
		return
	}
	p.reads = 0
	p.batcher.startDepths(&needs.casters)
	for _, it := range p.meshItems {
		forbidden := it.node.Caster == scene.CasterOwn && it.effect.Tags.Is("ForceNoShadowCasting", "True")
		if !it.node.NoShadow && !forbidden {
			p.addCasters(it)
		}
	}
	if p.err != nil {
		return
	}
	needs.castersRead = p.reads
	needs.dithers = slices.ContainsFunc(needs.casters, func(d draw) bool { return d.program.dithers() })
	needs.masked = p.pipeline.Shadows.Masks && (p.doc.ShadowRange.Distance > 0 || anyNeedsMask(p.meshItems))
	for i := range p.doc.Lights {
		if light := &p.doc.Lights[i]; light.Kind != scene.Directional && p.casts(light) {
			needs.anyLocal = true
			needs.anySoftLocal = needs.anySoftLocal || p.isSoft(light)
		}
	}
}

func anyNeedsMask(items []*item) bool {
	for _, it := range items {
		if it.hidden || !pipeline.Opaque.Has(it.queue) || it.look.maskless == it.node.Caster {
			continue
		}
		if needsMask(it) {
			return true
		}
		it.look.maskless = it.node.Caster
	}
	return false
}

// needsMask is false where a mask would give each receiver just what it finds by looking into the map itself.
func needsMask(it *item) bool {
	switch it.node.Caster {
	case scene.CasterDerived:
		return it.effect.ReadsShadowMask(it.material)
	case scene.CasterStatic:
		return !it.effect.ShowsItsMesh(it.material)
	}
	return !it.effect.ShowsItsCaster(it.material)
}

func (p *planner) casts(light *scene.Light) bool {
	return light.CastsShadows() && len(p.shadowNeeds.casters) > 0
}

func (p *planner) isSoft(light *scene.Light) bool {
	if light.Shadow.Edge == "" {
		return p.view.SoftShadows || p.shadowNeeds.dithers
	}
	return light.Shadow.Edge == scene.SoftEdge
}

// shadowVariant sets all that concerns the shadow and cookie of the light that a pass is drawn for.
func (p *planner) shadowVariant(v *pipeline.Variant, it *item, pass *effects.Pass, light *scene.Light) {
	needs := &p.shadowNeeds
	v.Cookie = light.HasCookie()
	rules := &it.effect.Pipeline.Shadows
	if it.use != scene.OnMesh || !rules.AllReceive && (it.node.Unshadowed || !it.effect.ReceivesShadows(it.material)) {
		return
	}
	if pass.Role.AddsLight() {
		v.AddedShadows = p.casts(light)
	} else {
		v.Shadows = p.casts(light)
		v.AddedShadows, v.SoftAddedShadows = needs.anyLocal, needs.anySoftLocal
	}
	v.SoftShadows = p.isSoft(light)

	switch reach := &p.doc.ShadowRange; {
	case light.Kind != scene.Directional:
	case needs.masked && pipeline.Opaque.Has(it.queue):
		v.ShadowWay = pipeline.Masked
	case reach.Distance > 0 && reach.Cascades() > 1:
		v.ShadowWay = pipeline.Cascaded
	case reach.Distance > 0 || light.Shadow.Strength < 1:
		v.ShadowWay = pipeline.Ranged
	}
}

// noteLightReads remembers what a draw reads of its light's shadow, and loads any cookie.
func (p *planner) noteLightReads(d *draw) {
	if p.err != nil {
		return
	}
	for _, u := range d.program.samplers {
		if u.input == nil {
			continue
		}
		p.shadowNeeds.sampled[d.light] |= u.input.Resource
		if u.input.Resource == inputs.LightShape {
			_, err := p.lightTexture(&p.plan, &p.doc.Lights[d.light], u.kind)
			p.fail(err)
		}
	}
}

// addCasters enlists the draws that give an item's depth, as the camera sees it.
func (p *planner) addCasters(it *item) {
	twoSided := func(pass *effects.Pass, derivation compiled.Derivation) draw {
		d := p.newDraw(it, pass, pipeline.Variant{Derive: derivation})
		d.state.Values = lab.Defaults
		d.state.Values[lab.Cull] = lab.CullOff
		return d
	}
	switch own := it.effect.Caster; it.node.Caster {
	case scene.CasterStatic:
		p.enlist(twoSided(p.tool("Plain"), compiled.Silhouette))
	case scene.CasterDerived:
		for i, pass := range it.effect.Passes {
			if pass.Role.Paints() && it.shows(i) {
				p.enlist(twoSided(pass, silhouetteOf(it.effect.State(pass, it.material))))
			}
		}
	default:
		if own != nil && it.shows(slices.Index(it.effect.Passes, own)) {
			p.enlist(p.newDraw(it, own, pipeline.Variant{Derive: compiled.Silhouette}))
		}
	}
}

func silhouetteOf(state lab.Values) compiled.Derivation {
	if state[lab.SrcBlend] == lab.SrcAlpha || state[lab.DstBlend] == lab.OneMinusSrcAlpha {
		return compiled.BlendedSilhouette
	}
	return compiled.Silhouette
}
