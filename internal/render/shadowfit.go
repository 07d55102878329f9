package render

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/mesh"
	"shaderlab-viewer/internal/pipeline/shadowmap"
	"shaderlab-viewer/internal/scene"
)

// fitLight returns two boxes in a light's view that hold the casters: a steady one for its map, and one for this
// moment.
func (f *frame) fitLight(l *shadowingLight) (box, shaded scene.Box) {
	// Running the casters needs a target like the map, whose shape they decide.
	scratch := f.target("shadow fit", 0, gpu.TargetSpec{Width: 1, Height: 1, Depth: gpu.ShadowMap})
	if scratch == nil {
		return box, shaded
	}
	scratch.Bind()
	box, shaded = scene.EmptyBox(), scene.EmptyBox()
	for i := range l.casters {
		c := &l.casters[i]
		steady, now := c.inView, c.inView
		switch {
		case !c.strays || f.isRehearsing():
		case len(c.members) == 1:
			steady, now = f.follow(&c.draw, l.view)
		case !f.keepsWithinReach(&c.draw):
			steady = f.followMembers(c, l.view)
			now = steady
		}
		box, shaded = box.Union(steady), shaded.Union(now)
	}
	if box.Empty() {
		box = scene.Box{}
	}
	// A rim keeps the filter inside the map, and a flat caster's box from having no depth.
	return box.Padded(max(box.Size().Len()*max(0.01, 4/float32(l.side)), 1e-4)), shaded
}

// follow runs a caster that moves its vertices, and returns two boxes in the light's view that hold it.
// steady is its reach, grown in doublings if that is too small, so that it seldom changes. now may be much tighter.
func (f *frame) follow(d *draw, view mat4) (steady, now scene.Box) {
	steady, first := d.reach.Transform(view), d.firstReach(view)
	projection := shadowmap.OrthoAround(first)
	f.aimCaster(d, view, projection)
	f.probeShapes(d)
	if f.err != nil {
		return steady, steady
	}
	f.bind(d)
	found := f.measure(d, projection.Mul4(view))
	steady = steady.Padded(growth(first, found.Box))
	if found.partial || found.Empty() || d.Copies > 1 {
		return steady, steady
	}
	return steady, found.Transform(scene.InvertAffine(projection))
}

// firstReach is the reach of its first copy, in a light's view.
func (it *item) firstReach(view mat4) scene.Box {
	if it.merged {
		return it.reach.Transform(view)
	}
	return it.local.Padded(it.padding()).Transform(it.world).Transform(view)
}

// growth is how much to pad a reach by, given where vertices are found when it spans -1 to 1.
func growth(reach, found scene.Box) float32 {
	// In copies that are not run, vertices may go this much further.
	const slack = 0.1
	low, high := found.Min, found.Max
	excess := max(-low[0], -low[1], -low[2], high[0], high[1], high[2]) + slack - 1
	if !(excess > 0) {
		return 0
	}
	size, doublings := reach.Size(), math.Ceil(math.Log2(float64(max(excess, 0.5))))
	return max(size[0], size[1], size[2]) / 2 * float32(math.Exp2(doublings))
}

// keepsWithinReach runs the mesh once, in its own space. That answers for all members, if the caster cannot tell where one stands.
func (f *frame) keepsWithinReach(d *draw) bool {
	knowsPlace := func(u compiled.Uniform) bool { return u.Type.IsMatrix() && u.Name != "unity_MatrixMVP" }
	if !d.pass.Role.Casts() || slices.ContainsFunc(d.source.Uniforms, knowsPlace) {
		return false
	}
	f.atOrigin = *d.item
	f.atOrigin.world, f.atOrigin.inverse = mgl32.Ident4(), mgl32.Ident4()
	alone := *d
	f.wanted = append(f.wanted[:0], &f.atOrigin)
	alone.members = f.wanted
	reach := d.local.Padded(d.padding())
	f.values.SetEye(mgl32.Ident4(), shadowmap.OrthoAround(reach))
	f.bind(&alone)
	found := f.measure(&alone, f.values.ViewProjection)
	return !found.partial && growth(reach, found.Box) == 0
}

// followMembers is follow's steady box for several, which it runs together where it can.
func (f *frame) followMembers(c *caster, view mat4) scene.Box {
	steady, some := c.inView, c.draw
	vertices := max(c.mesh.Vertices(), 1)
	together := min(captureRoom/vertices, objectsInACall)
	if together < 2 || c.source.MakesPrimitives() {
		for i := 0; i < len(c.members) && f.goesOn(); i++ {
			some.item, some.members = c.members[i], c.members[i:i+1]
			own, _ := f.follow(&some, view)
			steady = steady.Union(own)
		}
		return steady
	}
	projection := shadowmap.OrthoAround(c.inView)
	viewFromClip := scene.InvertAffine(projection)
	f.aimCaster(&some, view, projection)
	f.bind(&some)
	for first := 0; first < len(c.members) && f.goesOn(); first += together {
		some.members = c.members[first:min(first+together, len(c.members))]
		corners := f.captureVertices(&some, mesh.Range{Count: vertices}, len(some.members))
		for i, it := range some.members[:len(corners)/vertices] {
			reach, found := it.firstReach(view), extent{Box: scene.EmptyBox()}
			ownFromClip := shadowmap.OrthoAround(reach).Mul4(viewFromClip)
			found.include(corners[i*vertices:][:vertices], ownFromClip.Diag().Vec3(), ownFromClip.Col(3).Vec3())
			if by := growth(reach, found.Box); by > 0 {
				steady = steady.Union(it.reach.Transform(view).Padded(by))
			}
		}
	}
	return steady
}

// captureVertices runs some vertices of a draw that is bound, for each of its first copies.
func (f *frame) captureVertices(d *draw, run mesh.Range, copies int) []vec4 {
	return d.program.CaptureVertices(f.roomFor(run.Count*copies), func() {
		for call, left := 0, copies; left > 0; call++ {
			instances := min(f.place(d, call), left)
			d.mesh.DrawVertices(run, instances)
			left -= instances
		}
	})
}

// extent is the box round some clip positions, once divided by w.
type extent struct {
	scene.Box
	// partial says that some were thrown away.
	partial bool
}

// captureRoom is how many vertices are run at a time. Of an object's copies, as many are run as fit in it, and at least one.
const captureRoom = 1 << 14

// measure runs every vertex of a draw that is bound, and moves each copy's to the place of the first.
func (f *frame) measure(d *draw, clipFromWorld mat4) extent {
	found := extent{Box: scene.EmptyBox()}
	shiftOf := func(index int) scene.Vec3 {
		return clipFromWorld.Mul4x1(d.world.Col(3).Sub(d.WorldFromObject(index).Col(3))).Vec3()
	}
	if d.source.MakesPrimitives() {
		f.place(d, 0)
		found.include(f.capturePrimitives(d), unscaled, scene.Vec3{})
		return found
	}
	vertices := max(d.mesh.Vertices(), 1)
	copies := min(d.copies(), max(captureRoom/vertices, 1))
	for first := 0; first < vertices && f.goesOn(); first += captureRoom {
		run := mesh.Range{First: first, Count: min(vertices-first, captureRoom)}
		corners := f.captureVertices(d, run, copies)
		for index := range len(corners) / run.Count {
			found.include(corners[index*run.Count:][:run.Count], unscaled, shiftOf(index))
		}
	}
	return found
}

// capturePrimitives cannot know how many corners there will be, so it tries again with more room until some is left.
func (f *frame) capturePrimitives(d *draw) []vec4 {
	const mostCorners = 1 << 23
	for room := max(d.program.cornersMade, captureRoom); ; room *= 4 {
		room = min(room, mostCorners)
		corners := d.program.Capture(f.roomFor(room), func() { f.drawCopy(d, 1) })
		if len(corners) < room-3 || room == mostCorners || f.err != nil {
			d.program.cornersMade = len(corners) + len(corners)/4
			return corners
		}
	}
}

func (r *resources) roomFor(corners int) []vec4 {
	r.sampleRoom = slices.Grow(r.sampleRoom[:0], corners)
	return r.sampleRoom[:corners]
}

var unscaled = scene.Vec3{1, 1, 1}

func (e *extent) include(corners []vec4, scale, shift scene.Vec3) {
	const thrownAway = 50 // shaders hide a vertex by throwing it further than this
	for _, corner := range corners {
		x, y, z := corner[0]/corner[3]*scale[0]+shift[0], corner[1]/corner[3]*scale[1]+shift[1], corner[2]/corner[3]*scale[2]+shift[2]
		switch {
		case x >= e.Min[0] && x <= e.Max[0] && y >= e.Min[1] && y <= e.Max[1] && z >= e.Min[2] && z <= e.Max[2]:
		case corner[3] > 0 && max(x, y, z) < thrownAway && min(x, y, z) > -thrownAway:
			e.Box = e.Including(scene.Vec3{x, y, z})
		default:
			e.partial = true
		}
	}
}
