package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/pipeline/lighting"
	"shaderlab-viewer/internal/scene"
)

// submit draws those of a draw's items that the eye may see.
func (f *frame) submit(d *draw) {
	if f.observer != nil && !f.isRehearsing() || !d.isPlaced() {
		f.submitAll(d)
		return
	}
	sees := lighting.FrustumOf(f.values.ViewProjection).Sides()
	f.submitSome(d, func(it *item) bool { return sees.MeetsBox(&it.bounds) })
}

func (f *frame) submitSome(d *draw, wanted func(*item) bool) {
	all := d.members
	if len(all) <= 1 {
		if wanted(d.item) {
			f.submitAll(d)
		}
		return
	}
	f.wanted = f.wanted[:0]
	for _, it := range all {
		if wanted(it) {
			f.wanted = append(f.wanted, it)
		}
	}
	if len(f.wanted) > 0 {
		d.members = f.wanted
		f.submitAll(d)
		d.members = all
	}
}

// submitAll draws with care if the program may take long.
func (f *frame) submitAll(d *draw) {
	f.probeShapes(d)
	if f.observer != nil {
		f.observer.watch(f, d, func() { f.drawWithCare(d) })
	} else {
		f.drawWithCare(d)
	}
	f.stats.DrawCalls += d.calls()
	f.stats.Triangles += d.triangles()
}

func (f *frame) submitWith(d *draw, mainTexture *gpu.Texture) {
	f.named = append(f.named, namedTexture{"_MainTex", mainTexture})
	f.submit(d)
	f.named = f.named[:len(f.named)-1]
}

func (f *frame) drawWithCare(d *draw) {
	if d.hasHeavyPixels() {
		f.drawHeavyPixels(d)
	} else {
		f.drawCopies(d)
	}
}

// objectsInACall keeps their matrices well within the least buffer that OpenGL allows, and lets a driver start early.
const objectsInACall = 1024

// calls counts the driver's.
func (d *draw) calls() int {
	switch {
	case d.instances != nil || d.merged:
		return 1
	case d.program.takesObjects:
		return (d.copies() + objectsInACall - 1) / objectsInACall
	}
	return d.copies()
}

// copies counts the times that its mesh is drawn. Of its members and its item's copies, only one can be several.
func (d *draw) copies() int {
	if d.merged {
		return 1
	}
	return max(d.Copies, len(d.members), 1)
}

func (d *draw) triangles() int { return d.copies() * d.part.Count / 3 }

func (f *frame) drawCopies(d *draw) {
	f.bind(d)
	for i := 0; i < d.calls() && f.goesOn(); i++ {
		f.drawCopy(d, f.place(d, i))
	}
}

func (f *frame) drawCopy(d *draw, instances int) {
	switch {
	case d.splits():
		f.drawTriangles(d)
	case instances == 1 && !d.limited.Cost.NumbersPrimitives:
		d.mesh.DrawPaced(d.part)
	default:
		d.mesh.Draw(d.part, instances)
	}
}

// place sets the matrices for one of a draw's calls, and returns how many instances that draws.
func (f *frame) place(d *draw, call int) (instances int) {
	instances = 1
	switch {
	case d.program.takesObjects:
		instances = f.placeObjects(d, call*objectsInACall)
	case len(d.members) > 0 && d.Copies <= 1 && d.use == scene.OnMesh:
		f.setObject(d.members[call])
	default:
		world := f.worldOf(d, call)
		inverse := scene.InvertAffine(world)
		f.values.SetObject(&world, &inverse, d.mirrored)
		if d.instances != nil {
			instances = d.Copies
		}
	}
	upload(d.program.perCopy)
	return instances
}

func (f *frame) setObject(it *item) { f.values.SetObject(&it.world, &it.inverse, it.mirrored) }

func (f *frame) worldOf(d *draw, copyIndex int) mat4 {
	switch {
	case d.use == scene.AsSky:
		radius := skyRadius * f.camera.Far
		return mgl32.Translate3D(f.camera.Position.Elem()).Mul4(mgl32.Scale3D(radius, radius, radius))
	case d.use == scene.OnMesh && !d.merged:
		return d.WorldFromObject(copyIndex)
	}
	return mgl32.Ident4()
}

func (f *frame) placeObjects(d *draw, first int) (count int) {
	count = min(d.copies()-first, objectsInACall)
	f.objectRows = f.objectRows[:0]
	for i := range count {
		f.setObject(d.member(first + i))
		f.objectRows = f.values.AppendObject(f.objectRows)
	}
	f.buffer(inputs.Objects).Refill(f.objectRows)
	return count
}

func (d *draw) member(index int) *item {
	if len(d.members) == 0 {
		return d.item
	}
	return d.members[index]
}
