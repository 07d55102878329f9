package render

import (
	"slices"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/scene"
)

// item is one material of one object, with its files loaded.
type item struct {
	use      scene.Use
	material *scene.Material
	effect   *effects.Effect
	// look is nil unless it is a node's. So is kind, which is also nil for one that shares no draw.
	look *look
	kind *kind
	geometry
	scene.Placement
	// world and inverse are those of its first copy.
	world, inverse mat4
	// bounds holds all its copies in the world, undisplaced. reach holds them under any ordinary displacement and, being
	// the same in every frame, keeps the shadow's edges still.
	bounds, reach scene.Box
	// node is nil unless the item is on a mesh, and imageEffect unless it is one.
	node        *scene.Node
	imageEffect *scene.ImageEffect

	// object is nil for a part of the stage.
	object           *scene.Object
	selected, hidden bool
	slot             int
	layer, order     int
	queue            int
	// rank is its place in the document.
	rank int
	// passIsSlot draws only the pass that has the number of its slot.
	passIsSlot bool
	mirrors    scene.Mirrored
	distance   float32
}

func (it *item) shows(pass int) bool {
	return !slices.Contains(it.material.HiddenPasses, pass) && (!it.passIsSlot || pass == it.slot)
}

// stock holds a frame's items, each list in the order of drawing.
type stock struct {
	meshItems, skyItems, imageEffects []*item

	looks
	hierarchy scene.Hierarchy
	items     pool[item]
	nodes     takenNodes
}

func (s *stock) empty() {
	s.meshItems, s.items.lent = s.meshItems[:0], 0
	s.nodes = takenNodes{problems: s.nodes.problems[:0]}
	s.forget()
}

func (p *planner) takeStock() {
	doc := p.doc
	p.takeNodes()
	for i := range doc.ImageEffects {
		effect := &doc.ImageEffects[i]
		if effect.Hidden || effect.Camera != p.shot.camera {
			continue
		}
		// A broken one is left out, since it would cover all else.
		if material := p.materialOf(&effect.Object, 0); material != &brokenMaterial {
			it := p.newScreenItem(material)
			it.imageEffect = effect
			p.imageEffects = append(p.imageEffects, p.of(&effect.Object, it))
		}
	}
	if doc.Camera.Clear == scene.ClearToSky {
		p.takeSkies()
	}
}

func (p *planner) takeSkies() {
	for i := range p.doc.Skyboxes {
		if sky := &p.doc.Skyboxes[i]; !sky.Hidden && !sky.OnlyLights && sky.Camera == p.shot.camera {
			p.addSkybox(sky)
		}
	}
	if p.doc.Sky && len(p.skyItems) == 0 {
		p.skyItems = append(p.skyItems, p.newStageSky())
	}
}

// addSkybox draws a shader of six passes on a cube, with a pass for each side, and any other on a dome. So does Unity.
func (p *planner) addSkybox(sky *scene.Skybox) {
	const sides = 6
	material := p.materialOf(&sky.Object, 0)
	it := p.of(&sky.Object, p.newItem(scene.AsSky, material))
	if it.effect == nil || len(it.effect.Passes) != sides {
		it.geometry = p.dome(skyDome())
		p.skyItems = append(p.skyItems, it)
		return
	}
	for slot := range sides {
		side := p.of(&sky.Object, p.newItem(scene.AsSky, material))
		side.geometry = geometry{mesh: p.upload(skyBox()), part: skyBox().Part(slot, sides)}
		side.slot, side.passIsSlot = slot, true
		p.skyItems = append(p.skyItems, side)
	}
}

// newItem leaves the effect nil if planning has failed.
func (p *planner) newItem(use scene.Use, material *scene.Material) *item {
	effect, err := p.store.Effect(p.doc, material)
	p.fail(err)
	return p.items.lend().reset(use, material, effect)
}

func (it *item) reset(use scene.Use, material *scene.Material, effect *effects.Effect) *item {
	*it = item{use: use, material: material, effect: effect, mirrors: scene.OnlySky}
	if effect != nil {
		it.queue = effect.QueueFor(material)
	}
	return it
}

// of marks an item as one of the document's.
func (p *planner) of(object *scene.Object, it *item) *item {
	it.selected = object.ID == p.view.Selected.Object
	it.object = object
	it.hidden = object.ShadowsOnly
	return it
}

func (p *planner) newScreenItem(material *scene.Material) *item {
	it := p.newItem(scene.AsImageEffect, material)
	it.geometry = p.whole(screenQuad)
	return it
}

func (p *planner) newStageSky() *item {
	it := p.newItem(scene.AsSky, &skyMaterial)
	it.geometry = p.dome(stageDome())
	return it
}
