package render

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/scene"
)

// Pick finds the nearest object at a pixel, counted from the picture's top left, or gives the zero selection.
// It draws with each shader's own vertex stages, so an object is found where they have moved it.
func (r *Renderer) Pick(store *library.Store, doc *scene.Document, view View, pixel image.Point) (scene.Selection, error) {
	defer r.resources.device.HandOver()
	pixel.Y = view.Height - 1 - pixel.Y
	view.Hasty, view.observed = true, true
	for _, s := range slices.Backward(appendShots(nil, doc, view)) {
		if s.canvas != "" || !pixel.In(s.area) {
			continue
		}
		p := &planner{resources: r.resources, excuses: &excuses{failed: r.excuses.failed}}
		p.beginShot(store, doc, view, s)
		found, err := p.pick(pixel.Sub(s.area.Min))
		if err != nil || found.Object != "" || s.Clear != scene.ClearDepth {
			return found, err
		}
	}
	return scene.Selection{}, nil
}

// pick paints each item's number into one pixel.
func (p *planner) pick(pixel image.Point) (scene.Selection, error) {
	if p.err != nil {
		return scene.Selection{}, p.err
	}
	var draws []draw
	for i, it := range p.meshItems {
		for index, pass := range it.effect.Passes {
			if !it.hidden && it.shows(index) && pass.Role.Paints() {
				d := p.newDraw(it, pass, pipeline.Variant{Derive: compiled.Solid})
				d.makeOpaque(d.state.Values)
				d.color = numberAsColor(i + 1)
				draws = append(draws, d)
			}
		}
	}
	f := &frame{resources: p.resources, plan: &p.plan, fault: p.fault}
	target := f.target("pick", 0, gpu.TargetSpec{Width: 1, Height: 1, Color: gpu.RGBA, Depth: gpu.DepthStencil})
	if f.err != nil {
		return scene.Selection{}, f.err
	}
	f.picture = target
	target.Clear(vec4{})
	f.values.SetFrame(f.doc, &f.camera, f.doc.Clock.Time, 0)
	f.values.SetEye(f.camera.View, pixelFromPicture(pixel, f.view).Mul4(f.camera.Projection))
	for i := range draws {
		f.submit(&draws[i])
	}
	painted := f.device.Pixel(target.ColorTexture, 0, 0)
	number := int(painted.R) | int(painted.G)<<8 | int(painted.B)<<16
	if f.err != nil || number == 0 || number > len(p.meshItems) {
		return scene.Selection{}, f.err
	}
	it := p.meshItems[number-1]
	return scene.Selection{Object: it.object.ID, Slot: it.slot}, nil
}

func numberAsColor(number int) vec4 {
	channel := func(shift int) float32 { return float32(number>>shift&0xff) / 0xff }
	return vec4{channel(0), channel(8), channel(16), 1}
}

// pixelFromPicture enlarges clip space until one pixel fills it.
func pixelFromPicture(pixel image.Point, view View) mat4 {
	shift := mgl32.Translate3D(float32(view.Width-2*pixel.X-1), float32(view.Height-2*pixel.Y-1), 0)
	return shift.Mul4(mgl32.Scale3D(float32(view.Width), float32(view.Height), 1))
}
