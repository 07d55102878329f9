package render

import (
	"math"
	"slices"

	"shaderlab-viewer/internal/lang/compiled"
	lab "shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/shadowmap"
	"shaderlab-viewer/internal/scene"
)

// shadowingLight is a light with the draws of its shadow map.
type shadowingLight struct {
	*scene.Light
	index, side    int
	soft, byDemand bool
	casters        []caster
	// view is a directional light's, and highest how far towards the light its casters go in that, under any ordinary displacement.
	view    mat4
	highest float32
	reading
}

// caster is a draw into a shadow map.
type caster struct {
	draw
	// strays says that its vertices move, so it may be anywhere. isPushed says that only the light's bias moves them.
	strays, isPushed bool
	// inView holds its members in a directional light's view: at their reach, if they stray.
	inView scene.Box
}

// boxOf holds a member that does not stray.
func (c *caster) boxOf(it *item) *scene.Box {
	if c.isPushed {
		return &it.reach
	}
	return &it.bounds
}

// isInRange is false if a member is sure to be past a light's range.
func (c *caster) isInRange(it *item, light *scene.Light) bool {
	return light.Kind == scene.Directional || c.strays || c.boxOf(it).Distance(light.Position) <= light.Range
}

// appendShadowing reuses the memory of what lies past the end of the list.
func (p *planner) appendShadowing(lights []shadowingLight, index int) []shadowingLight {
	lights = slices.Grow(lights, 1)[:len(lights)+1]
	l, light, eye := &lights[len(lights)-1], &p.doc.Lights[index], p.camera.Eye()
	*l = shadowingLight{
		Light: light, index: index, side: shadowmap.Side(light, &eye, p.view.ShadowSize), soft: p.isSoft(light),
		casters: l.casters[:0], reading: l.reading, highest: -math.MaxFloat32,
	}
	l.begin(p)
	if light.Kind == scene.Directional {
		l.view = shadowmap.SunView(light)
	}
	p.reads |= p.shadowNeeds.castersRead
	for i := range p.shadowNeeds.casters {
		if plain := &p.shadowNeeds.casters[i]; light.Reaches(plain.layer) {
			p.addCaster(l, plain)
		}
	}
	return lights
}

// addCaster takes the draw that is for the camera.
func (p *planner) addCaster(l *shadowingLight, plain *draw) {
	c := caster{draw: *plain}
	c.isPushed = plain.source.Displaces && plain.readsBias() && !plain.effect.Displaces(plain.material)
	c.strays = plain.source.Displaces && !c.isPushed
	if !slices.ContainsFunc(c.members, func(it *item) bool { return c.isInRange(it, l.Light) }) {
		return
	}

	shadow := &l.Shadow
	isBiased := shadow.Bias != 0 || shadow.TexelBias != 0 || shadow.NormalBias != 0
	if c.pass.Role.Casts() && (isBiased || l.Kind != scene.Directional) {
		c.draw = p.newDraw(c.item, c.pass, pipeline.Variant{Derive: compiled.Silhouette, CastsFor: l.Kind, Biased: isBiased})
		if p.err != nil {
			return
		}
		c.members = plain.members
	}
	c.light, c.weight = l.index, 1

	// The slope's share covers the filter's reach in texels, and the constant share the map's rounding.
	slope, constant := float32(2), float32(4)
	switch {
	case isBiased && p.doc.ShadowRange.Distance > 0 && c.readsBias():
		slope, constant = c.pass.Pipeline().Shadows.SlopeOffset, 1
	case l.soft:
		slope = 4.5
	}
	state := &c.state.Values
	state[lab.OffsetFactor] += slope
	state[lab.OffsetUnits] += constant
	if l.Kind == scene.Directional {
		state[lab.ZClip] = 0
	}
	if c.node.TwoSidedShadow {
		state[lab.Cull] = lab.CullOff
	}
	if l.Kind == scene.Directional {
		l.measure(&c)
	}
	l.note(&c.draw, 0)
	// A derived caster is drawn under the camera's view, and the camera's distance decides the order of all.
	l.followsCamera = l.followsCamera || !c.pass.Role.Casts() || !c.keepsNearest()
	l.casters = append(l.casters, c)
}

func (d *draw) readsBias() bool { return d.source.HasUniform(d.pass.Pipeline().Shadows.BiasInput) }

func (l *shadowingLight) measure(c *caster) {
	c.inView = scene.EmptyBox()
	for _, it := range c.members {
		box := it.reach.Transform(l.view)
		l.highest = max(l.highest, box.Max.Z())
		if !c.strays {
			box = it.bounds.Transform(l.view)
		}
		c.inView = c.inView.Union(box)
	}
}
