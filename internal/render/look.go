package render

import (
	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/mesh"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/scene"
)

// look is a material, standing for all of a document's that equal it. What is planned for one of its items serves the rest.
type look struct {
	material *scene.Material
	effect   *effects.Effect
	// problem is why the material is magenta.
	problem  error
	original *scene.Material
	prepared []prepared
	// maskless is a kind of caster with which it is known to need no shadow mask.
	maskless scene.Caster
}

// prepared is a draw of some item, and what it reads.
type prepared struct {
	request
	draw  draw
	reads inputs.Resource
	// tweaked says that some number of its program has become a uniform.
	tweaked bool
}

// request is all that newDraw's work depends on, beside the look.
type request struct {
	pass                 *effects.Pass
	tweakable, instanced bool
	variant              pipeline.Variant
}

func (l *look) find(wanted *request) *prepared {
	for i := range l.prepared {
		if found := &l.prepared[i]; found.request == *wanted {
			return found
		}
	}
	return nil
}

// kind is the items that differ only in where they stand, and so can share a draw.
type kind struct {
	count int
}

type kindKey struct {
	look                                 *look
	mesh                                 *gpu.Mesh
	part                                 mesh.Range
	slot, layer                          int
	caster                               scene.Caster
	mirrored, twoSidedShadow, unshadowed bool
}

// looks sorts a document's materials and items. It keeps its memory from one document to the next.
type looks struct {
	lookOf   map[scene.Likeness]*look
	kindOf   map[kindKey]*kind
	allLooks pool[look]
	allKinds pool[kind]
	// anyAlike says that some kind has several items.
	anyAlike bool
}

func (l *looks) forget() {
	if l.lookOf == nil {
		l.lookOf, l.kindOf = map[scene.Likeness]*look{}, map[kindKey]*kind{}
	}
	clear(l.lookOf)
	clear(l.kindOf)
	l.allLooks.lent, l.allKinds.lent, l.anyAlike = 0, 0, false
}

// lookFor leaves the effect nil if planning has failed.
func (p *planner) lookFor(material *scene.Material) *look {
	likeness := material.Likeness()
	found := p.lookOf[likeness]
	if found == nil {
		found = p.allLooks.lend()
		*found = look{original: material, prepared: found.prepared[:0]}
		found.material, found.problem = p.excused(material)
		effect, err := p.store.Effect(p.doc, found.material)
		p.fail(err)
		found.effect = effect
		p.lookOf[likeness] = found
	}
	return found
}

// sortIn gives a kind to an item that is drawn once, and is not told to keep to itself.
func (l *looks) sortIn(it *item) {
	node := it.node
	if it.Copies > 1 || node.Batching == scene.Separate {
		return
	}
	key := kindKey{it.look, it.mesh, it.part, it.slot, it.layer, node.Caster, it.mirrored, node.TwoSidedShadow, node.Unshadowed}
	it.kind = l.kindOf[key]
	if it.kind == nil {
		it.kind = l.allKinds.lend()
		*it.kind = kind{}
		l.kindOf[key] = it.kind
	}
	it.kind.count++
	l.anyAlike = l.anyAlike || it.kind.count > 1
}

// pool lends its first items, which keep what they held when last lent.
type pool[T item | look | kind] struct {
	items []*T
	lent  int
}

func (p *pool[T]) lend() *T {
	if p.lent == len(p.items) {
		const least, most = 4, 512
		more := make([]T, min(max(p.lent, least), most))
		for i := range more {
			p.items = append(p.items, &more[i])
		}
	}
	p.lent++
	return p.items[p.lent-1]
}
