package render

import (
	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/lighting"
	"shaderlab-viewer/internal/scene"
)

// draw is one pass of a shader over one item, and perhaps over others of its kind.
type draw struct {
	*item
	// members, unless empty, lists them all.
	members []*item
	pass    *effects.Pass
	variant pipeline.Variant
	// seen says that it is a pass of a shader that the camera sees.
	seen    bool
	source  *compiled.Program
	program *program
	// probes are those of limited, linked.
	limited *compiled.Limited
	probes  [compiled.StageCount]*program
	state   gpu.State
	// light is an index into the document's, and weight the part of it that the pass draws.
	light  int
	weight float32
	lights *lighting.Choice
	color  vec4
	tweaks *tweaked
	// values are those of an image effect's step.
	values map[string]scene.Value
	// unshadowed, if not nil, draws the part of a level receiver that no shadow reaches.
	unshadowed *program
}

// newDraw is a pass, of the item's effect or of the stage's tools, ready to be drawn.
func (p *planner) newDraw(it *item, pass *effects.Pass, variant pipeline.Variant) draw {
	if p.err != nil {
		return draw{item: it, pass: pass, weight: 1, lights: lighting.MainOnly}
	}
	variant.Linear, variant.Instanced, variant.Baked = p.doc.Linear, it.instances != nil, it.baked
	isPlain := variant.Tracing == compiled.Tracing{}
	wanted := request{pass, isPlain && p.view.Live && it.selected, isPlain && p.isInstanced(it), variant}
	var found *prepared
	if it.look != nil {
		found = it.look.find(&wanted)
	}
	if found == nil {
		found = &p.preparing
		*found = prepared{request: wanted}
		p.prepareDraw(it, found)
		if it.look != nil && p.err == nil {
			it.look.prepared = append(it.look.prepared, *found)
		}
	}
	p.reads |= found.reads
	p.tweaked = p.tweaked || found.tweaked
	d := found.draw
	p.shadowNeeds.mapsRead = p.shadowNeeds.mapsRead || d.program != nil && d.program.readsMap && it.material != &maskMaterial
	d.item, d.state.Mirrored = it, it.mirrored
	return d
}

// prepareDraw compiles and links a pass, and loads its textures.
func (p *planner) prepareDraw(it *item, wanted *prepared) {
	defer p.blame(it)
	d, pass, variant := &wanted.draw, wanted.pass, &wanted.variant
	*d = draw{pass: pass, variant: *variant, weight: 1, lights: lighting.MainOnly}
	d.state.Values = it.effect.State(pass, it.material)
	var err error
	if d.source, err = pass.Program(it.material, *variant); p.fail(err) {
		return
	}
	d.source = p.fit(d.source, fitting{it, p.doc.Linear, p.meshItems, p.doc.ImageEffects})
	linked := d.source
	if wanted.instanced {
		linked = p.instance(linked)
	}
	if wanted.tweakable {
		d.tweaks = p.tweak(linked, pass, variant.Derive.Casts())
	}
	if d.tweaks != nil && !p.view.Exact {
		wanted.tweaked = d.tweaks.Program != linked
		linked = d.tweaks.Program
	}
	d.limited = p.limit(linked)
	captures := variant.Derive.Casts() || variant.Tracing.Answers && variant.Tracing.Stage == compiled.Vertex
	if d.program, err = p.link(d.limited.Program, pass, captures); p.fail(err) {
		return
	}
	for stage, probe := range d.limited.Probes {
		if probe != nil && !variant.Tracing.Answers { // the draw that is traced has been probed
			d.probes[stage], err = p.link(probe, pass, false)
			p.fail(err)
		}
	}
	for _, u := range d.program.samplers {
		wanted.reads |= p.prepare(it, u.sampler)
	}
}

// colorDraw is newDraw for a pass that the camera sees, under one of the item's lights.
func (p *planner) colorDraw(it *item, pass *effects.Pass, lights *lighting.Choice, share lighting.Share) draw {
	light := share.Light
	vertexLights, harmonicLights := leastLights(pass, lights)
	variant := pipeline.Variant{
		Light:          p.doc.Lights[light].Kind,
		Fog:            p.doc.Fog.Mode,
		AddedLights:    len(p.doc.Lights) > 1,
		VertexLights:   len(vertexLights) > 0,
		UprightAmbient: len(harmonicLights) == 0 && !p.doc.HasSkyAmbient(),
		Probes:         it.mirrors != scene.OnlySky,
	}
	p.shadowVariant(&variant, it, pass, &p.doc.Lights[light])
	if p.view.Inspect == InspectNaN {
		variant.Derive = compiled.ShowNaN
	}
	watched := p.watches(it, pass)
	if watched {
		variant.Tracing = compiled.Tracing{Stage: p.view.Watch.Stage, Watch: p.view.Watch.Place}
	}
	d := p.newDraw(it, pass, variant)
	d.seen, d.lights = true, lights
	if watched {
		d.showWatch(p.view.Watch)
	}
	d.light, d.weight = light, share.Weight
	p.noteLightReads(&d)
	if p.skipsLookups(it, pass, &variant) {
		variant.Shadows, variant.AddedShadows = false, false
		d.unshadowed = p.newDraw(it, pass, variant).program
	}
	return d
}
