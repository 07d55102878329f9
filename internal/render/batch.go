package render

import (
	"slices"

	"shaderlab-viewer/internal/effects"
	lab "shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/pipeline/lighting"
	"shaderlab-viewer/internal/scene"
)

// A draw joins an earlier one of its kind if no draw between them can touch its pixels. So each pixel sees the
// draws in the order that it would have, whatever they blend or test, and the picture is the same.

// batcher builds one list of draws at a time.
type batcher struct {
	list *[]draw
	// cover is nil for a target that keeps only depths.
	cover *cover
	grid  cover
	// floor is the earliest draw that any may join.
	floor int
	// latest has the last draw for each key, and earlier, for each draw, the one before it with the same key or -1.
	latest  map[batchKey]int
	earlier []int
}

// batchKey is equal for draws that can be joined, and seldom for others.
type batchKey struct {
	kind    *kind
	pass    *effects.Pass
	program *program
	light   int
	// company sums up its other lights and its probes.
	company int
}

// startDepths empties a list whose draws leave only depths.
func (b *batcher) startDepths(list *[]draw) {
	if b.latest == nil {
		b.latest = map[batchKey]int{}
	}
	clear(b.latest)
	*list = (*list)[:0]
	b.list, b.cover, b.floor, b.earlier = list, nil, 0, b.earlier[:0]
}

// startColors empties a list whose draws paint, through the camera.
func (p *planner) startColors(list *[]draw) {
	p.batcher.startDepths(list)
	if p.joins() {
		p.batcher.cover = &p.batcher.grid
		p.batcher.cover.begin(p.camera.Projection.Mul4(p.camera.View), p.view.Width, p.view.Height)
	}
}

func (p *planner) joins() bool { return p.anyAlike && !p.view.observed }

// enlist adds a draw to the list that was started last.
func (p *planner) enlist(added draw) {
	b, d := &p.batcher, &added
	if !p.joins() || p.err != nil {
		b.append(d, -1)
		return
	}
	cells, floor := b.reachOf(d)
	at, before := -1, -1
	var key batchKey
	if d.isJoinable() {
		key = keyOf(d)
		at, before = b.find(key, d, floor)
	}
	if at >= 0 {
		joined := &(*b.list)[at]
		joined.members = append(joined.members, d.item)
	} else {
		at = b.append(d, before)
		if key.kind != nil {
			b.latest[key] = at
		}
	}
	if cells == everywhere {
		b.floor = at
	} else if b.cover != nil {
		b.cover.mark(cells, at)
	}
}

// reachOf returns where a draw may depend on those before it, and the earliest that it may join.
func (b *batcher) reachOf(d *draw) (cells cellRange, floor int) {
	switch {
	case b.cover == nil && d.keepsNearest():
		return cellRange{}, b.floor
	case b.cover != nil && d.isPlaced():
		cells = b.cover.cellsOf(d.item)
	default:
		cells = everywhere
	}
	if cells == everywhere {
		return cells, len(*b.list) - 1
	}
	return cells, max(b.floor, b.cover.latest(cells))
}

// find returns the earliest draw that d may join, which leaves most room for later ones, and the last with its key. Either may be -1.
func (b *batcher) find(key batchKey, d *draw, floor int) (joinable, last int) {
	last, known := b.latest[key]
	if !known {
		return -1, -1
	}
	const mostTried = 16
	joinable = -1
	for at, tried := last, 0; at >= max(floor, 0) && tried < mostTried; at, tried = b.earlier[at], tried+1 {
		if litAlike(&(*b.list)[at], d) {
			joinable = at
		}
	}
	return joinable, last
}

// append reuses the memory of what lies past the end of the list.
func (b *batcher) append(d *draw, earlier int) (at int) {
	at = len(*b.list)
	*b.list = slices.Grow(*b.list, 1)[:at+1]
	added := &(*b.list)[at]
	room := added.members[:0]
	*added = *d
	room = append(room, d.item)
	added.members = room
	b.earlier = append(b.earlier, earlier)
	return at
}

// keepsNearest says that the depths it leaves are the same in any order of such draws.
func (d *draw) keepsNearest() bool {
	test := d.state.Values[lab.ZTest]
	return test == lab.LEqual || test == lab.Less || d.state.Values[lab.ZWrite] == 0
}

// isPlaced says that it touches nothing outside its items' bounds.
func (d *draw) isPlaced() bool { return d.use == scene.OnMesh && d.source != nil && d.source.Placed }

func (d *draw) isJoinable() bool {
	if d.kind == nil || d.kind.count == 1 || d.program == nil {
		return false
	}
	growsProbes := d.probesRead() != scene.OnlySky && d.effect.Pipeline.GrowsProbeBoxes
	_, harmonic := leastLights(d.pass, d.lights)
	return !d.program.readsBounds && !growsProbes && len(harmonic) == 0 && d.unshadowed == nil && !d.needsCare()
}

func (d *draw) probesRead() scene.Mirrored {
	if d.program.reflects {
		return d.mirrors
	}
	return scene.OnlySky
}

// otherLights are those that a draw takes along with its own.
func (d *draw) otherLights() []lighting.Share {
	switch {
	case d.program.listsLights:
		return d.lights.Pixel
	case !d.program.vertexLit:
		return nil
	case d.pass.Role.VertexLit:
		return d.lights.All
	}
	vertex, _ := leastLights(d.pass, d.lights)
	return vertex
}

func keyOf(d *draw) batchKey {
	const prime = 1_000_003
	probes := d.probesRead().Probes
	company := probes[0]*prime + probes[1]
	for _, share := range d.otherLights() {
		company = company*prime + share.Light + 1
	}
	return batchKey{d.kind, d.pass, d.program, d.light, company}
}

func litAlike(a, b *draw) bool {
	same := func(x, y lighting.Share) bool { return x.Light == y.Light && x.Weight == y.Weight }
	return a.weight == b.weight && a.probesRead() == b.probesRead() && a.lights.Main.Weight == b.lights.Main.Weight &&
		slices.EqualFunc(a.otherLights(), b.otherLights(), same)
}
