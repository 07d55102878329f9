package render

import (
	"cmp"
	"slices"

	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/scene"
)

// nodesKey is all that the items of nodes, and their looks, depend on. Where the camera stands is not a part of it.
type nodesKey struct {
	edition                         edition
	skipsLayers                     scene.Layers
	selected                        scene.ID
	isolated, live, exact, observed bool
}

// takenNodes is what the planner needs to use the same items again.
type takenNodes struct {
	nodesKey
	items int
	// frame is the resources', when they were last taken.
	frame    int
	problems []problem
}

// takeNodes lends its items before any other is lent.
func (p *planner) takeNodes() {
	key := nodesKey{p.edition, p.doc.Camera.SkipsLayers, p.view.Selected.Object, p.view.Isolated, p.view.Live, p.view.Exact, p.view.observed}
	if key.edition != unknownEdition && key == p.nodes.nodesKey {
		p.items.lent = p.nodes.items
		if p.nodes.frame != p.meshes.frame {
			p.usePlannedAgain()
		}
	} else {
		p.empty()
		p.addNodes()
		if p.err == nil {
			p.nodes.nodesKey, p.nodes.items = key, p.items.lent
		}
	}
	p.nodes.frame = p.meshes.frame
	p.excuses.problems = append(p.excuses.problems, p.nodes.problems...)
	p.sortByDistance()
}

func (p *planner) addNodes() {
	doc := p.doc
	places, err := p.hierarchy.Place(doc.Nodes)
	if p.fail(err) {
		return
	}
	isolates := p.view.Isolated && doc.Node(p.view.Selected.Object) != nil
	for i := range doc.Nodes {
		node := &doc.Nodes[i]
		if p.hierarchy.Hidden(i) || doc.Camera.SkipsLayers.Has(node.Layer) || isolates && !p.hierarchy.Within(i, p.view.Selected.Object) {
			continue
		}
		for slot, id := range node.Materials {
			look := p.lookFor(doc.Materials[id])
			if look.problem != nil {
				p.nodes.problems = append(p.nodes.problems, problem{&node.Object, look.original, look.problem})
			}
			p.addNode(node, &places[i], look, slot)
		}
	}
	if doc.Ground {
		place := groundNode.AtRoot()
		p.addNode(&groundNode, &place, p.lookFor(&groundMaterial), 0)
	}
}

// addNode returns nil if it has added nothing.
func (p *planner) addNode(node *scene.Node, place *scene.Placement, look *look, slot int) *item {
	source, err := p.store.Mesh(node)
	if err != nil && p.doc.Lenient { // opening the document warns of it
		return nil
	}
	if p.fail(err) || p.err != nil {
		return nil
	}
	batching := node.Batching
	if place.Copies <= 1 || batching != scene.Instanced && look.effect.Tags.Is("DisableBatching", "True") {
		batching = scene.Separate
	}
	it := p.of(&node.Object, p.items.lend().reset(scene.OnMesh, look.material, look.effect))
	it.geometry, err = p.batched(source, place, batching)
	if p.fail(err) {
		return nil
	}
	it.look, it.node, it.Placement = look, node, *place
	it.slot, it.layer, it.order, it.rank = slot, node.Layer, node.Order, len(p.meshItems)
	it.part = it.mesh.Source().Part(slot, max(len(node.Materials), 1))
	it.locate()
	it.mirrors = scene.ChooseProbes(p.doc.Environment.Probes, it.bounds, node.Probes)
	p.sortIn(it)
	p.meshItems = append(p.meshItems, it)
	return it
}

func (it *item) locate() {
	it.world = it.WorldFromObject(0)
	it.inverse = scene.InvertAffine(it.world)
	padded := it.local.Padded(it.padding())
	if it.Copies <= 1 {
		it.bounds, it.reach = it.local.Transform(it.world), padded.Transform(it.world)
		return
	}
	it.bounds, it.reach = it.WorldBounds(it.local), it.WorldBounds(padded)
	if it.merged { // its vertices move in world units
		it.reach = it.bounds.Padded(it.padding())
	}
}

// padding is half the mesh's longest side, and more for a small mesh.
func (it *item) padding() float32 {
	size := it.local.Size()
	longest := max(size[0], size[1], size[2])
	return max(longest/2, min(1.25*longest, 2.5))
}

func (p *planner) sortByDistance() {
	for _, it := range p.meshItems {
		it.distance = it.bounds.Center().Sub(p.doc.Camera.Position).Len()
	}
	slices.SortFunc(p.meshItems, drawOrder)
}

// drawOrder is Unity's: by sorting order, by queue, and within one near to far while opaque, then far to near.
func drawOrder(a, b *item) int {
	switch {
	case a.order != b.order:
		return cmp.Compare(a.order, b.order)
	case a.queue != b.queue:
		return cmp.Compare(a.queue, b.queue)
	case a.distance == b.distance:
		return a.rank - b.rank
	case pipeline.Transparent.Has(a.queue):
		return cmp.Compare(b.distance, a.distance)
	}
	return cmp.Compare(a.distance, b.distance)
}
