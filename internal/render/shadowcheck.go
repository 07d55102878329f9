package render

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
)

// ShadowFault is why a shader's own shadow does not follow its vertex animation.
type ShadowFault int

const (
	// ShadowFollows also covers a shader that casts no shadow.
	ShadowFollows ShadowFault = iota
	FallbackCaster
	NoAddShadow
	CasterWithoutDisplacement
	// BorrowedCaster came by UsePass.
	BorrowedCaster
	// UniversalCaster is CasterWithoutDisplacement under URP, which has other names.
	UniversalCaster
)

// Advice gives the cause of a fault, and how to mend it.
func (f ShadowFault) Advice() diag.Phrase {
	switch f {
	case FallbackCaster:
		return diag.Say("fallback-caster", "the shadow comes from the Fallback's ShadowCaster pass, which knows nothing of this vertex function; "+
			"add a ShadowCaster pass that applies the same displacement")
	case NoAddShadow:
		return diag.Say("no-addshadow", "without addshadow, a surface shader borrows its Fallback's ShadowCaster pass, which skips the vertex function; "+
			"add addshadow to the #pragma surface line")
	case CasterWithoutDisplacement:
		return diag.Say("caster-without-displacement", "the ShadowCaster pass does not displace the vertices as the colour pass does; "+
			"apply the same displacement to v.vertex before TRANSFER_SHADOW_CASTER_NORMALOFFSET")
	case BorrowedCaster:
		return diag.Say("borrowed-caster", "UsePass brings another shader's ShadowCaster pass, which knows nothing of this vertex function; "+
			"replace that line with a ShadowCaster pass that applies the same displacement")
	case UniversalCaster:
		return diag.Say("universal-caster", "the ShadowCaster pass does not displace the vertices as the colour pass does; "+
			"apply the same displacement before ApplyShadowBias, or in a function that then calls ShadowPassVertex")
	}
	return diag.Phrase{}
}

// checkTimes are unrelated, so that no period hides a motion, and include a long one for motions on _Time.x.
var checkTimes = []float64{0.37, 1.91, 23.3}

// CheckShadow compares where the selection's own caster and its colour passes put their vertices, both seen by the camera.
// It takes the document's values, so an amplitude of zero finds nothing.
func (r *Renderer) CheckShadow(store *library.Store, doc *scene.Document, selection scene.Selection) (ShadowFault, error) {
	node := doc.Node(selection.Object)
	if node == nil {
		return ShadowFollows, nil
	}
	defer r.resources.device.HandOver()
	p := &planner{resources: r.resources, excuses: &excuses{}}
	p.begin(store, doc, View{Width: 1280, Height: 720, ShadowSize: 1, Hasty: true, Selected: selection, Live: r.planner.view.Live, Exact: r.planner.view.Exact})
	place := doc.Place(node.ID)
	place.Copies = 1
	p.empty()
	it := p.addNode(node, &place, p.lookFor(doc.Material(selection)), selection.Slot)
	if it == nil || it.effect.Caster == nil {
		return ShadowFollows, p.err
	}
	p.sortByDistance()
	p.chooseCamera()
	follows, err := someColorPassMatchesCaster(p, it)
	switch {
	case err != nil || follows:
		return ShadowFollows, cmp.Or(err, r.resources.device.Err())
	case it.effect.Fallback != "" && it.effect.Surface:
		return NoAddShadow, nil
	case it.effect.Fallback != "":
		return FallbackCaster, nil
	case it.effect.Caster.UsedAt.File != nil:
		return BorrowedCaster, nil
	case it.effect.Pipeline.Shadows.BiasesInWorld:
		return UniversalCaster, nil
	}
	return CasterWithoutDisplacement, nil
}

func someColorPassMatchesCaster(p *planner, it *item) (bool, error) {
	passes := slices.DeleteFunc(slices.Clone(it.effect.Passes), func(pass *effects.Pass) bool { return !pass.Role.Paints() })
	displaces := func(pass *effects.Pass) bool {
		source, err := pass.UsualProgram(it.material)
		return p.fail(err) || source.Displaces
	}
	// Without vertex animation there is nothing to follow, and no need to ask the driver.
	if !slices.ContainsFunc(passes, displaces) {
		return true, nil
	}
	silhouette := pipeline.Variant{Derive: compiled.Silhouette}
	caster := p.newDraw(it, it.effect.Caster, silhouette)
	var paints []draw
	for _, pass := range passes {
		paints = append(paints, p.newDraw(it, pass, silhouette))
	}
	f := &frame{resources: p.resources, plan: &p.plan, fault: p.fault}
	target := f.target("shadow check", 0, gpu.TargetSpec{Width: 1, Height: 1, Color: gpu.RGBA})
	if f.err != nil {
		return false, f.err
	}
	target.Bind()
	const mostWhole = 1 << 19 // corners
	onSample := it.part.Count > mostWhole || caster.hasHeavyShapes() || slices.ContainsFunc(paints, func(d draw) bool { return d.hasHeavyShapes() })
	for _, time := range checkTimes {
		f.values.SetFrame(f.doc, &f.camera, time, 0)
		cast := f.positions(&caster, onSample)
		paints = slices.DeleteFunc(paints, func(d draw) bool { return !sameShape(cast, f.positions(&d, onSample)) })
	}
	return len(paints) > 0, f.err
}

// positions returns the corners of a draw, in view space.
func (f *frame) positions(d *draw, onSample bool) []scene.Vec3 {
	const mostCorners = 1 << 19
	draw := func() { d.mesh.Draw(d.part, 1) }
	if onSample {
		draw = func() { d.mesh.DrawSample(d.part) }
	}
	corners := mostCorners
	if !d.source.MakesPrimitives() {
		corners = min(d.part.Count, corners)
	}
	f.probeShapes(d)
	if f.err != nil {
		return nil
	}
	f.bind(d)
	f.place(d, 0)
	var points []scene.Vec3
	for _, clip := range d.program.Capture(make([]vec4, corners), draw) {
		// Depth comes from w where it can: casters may bias or clamp z.
		depth := clip.W()
		if f.camera.Ortho > 0 {
			depth = clip.Z() / f.camera.Projection.At(2, 2)
		}
		points = append(points, scene.Vec3{clip.X() / f.camera.Projection.At(0, 0), clip.Y() / f.camera.Projection.At(1, 1), depth})
	}
	return points
}

// sameShape allows a five-hundredth of the shape's size. Where a pass makes triangles of its own,
// corners cannot be paired, so it compares the boxes round them.
func sameShape(a, b []scene.Vec3) bool {
	boxA, boxB := boxAround(a), boxAround(b)
	if boxA.Empty() || boxB.Empty() {
		return true
	}
	tolerance := boxA.Size().Len() / 500
	if len(a) != len(b) {
		a, b = []scene.Vec3{boxA.Min, boxA.Max}, []scene.Vec3{boxB.Min, boxB.Max}
	}
	return slices.EqualFunc(a, b, func(p, q mgl32.Vec3) bool { return !(p.Sub(q).Len() > tolerance) })
}

func boxAround(points []scene.Vec3) scene.Box {
	box := scene.EmptyBox()
	for _, point := range points {
		box = box.Including(point)
	}
	return box
}
