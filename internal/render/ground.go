package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/scene"
)

// The ground fills most of a picture and shadows little of it, and on a software renderer looking into the
// shadow map is half of its cost. So there it is drawn without the lookup wherever no shadow can fall.

// areaUnder returns the pixels in which a box, given in the light's view, can shade the ground.
func (r *Renderer) areaUnder(box scene.Box, lightView mat4) image.Rectangle {
	whole := image.Rect(0, 0, r.view.Width, r.view.Height)
	worldFromLight, clipFromWorld := invertAffine(lightView), r.camera.projection.Mul4(r.camera.view)
	towardsSun := r.doc.Sun.Direction.Normalize()
	onScreen := scene.EmptyBox()
	for _, corner := range box.Corners() {
		at := mgl32.TransformCoordinate(corner, worldFromLight)
		clip := clipFromWorld.Mul4x1(at.Sub(towardsSun.Mul(at.Y() / towardsSun.Y())).Vec4(1))
		if !(clip.W() > 0 && towardsSun.Y() > 0.01) { // the shadow runs behind the camera, or to the horizon
			return whole
		}
		onScreen = onScreen.Including(clip.Vec3().Mul(1 / clip.W()))
	}
	pixel := func(position float32, size int) int {
		return int((mgl32.Clamp(position, -2, 2) + 1) / 2 * float32(size))
	}
	return image.Rect(pixel(onScreen.Min.X(), r.view.Width), pixel(onScreen.Min.Y(), r.view.Height),
		pixel(onScreen.Max.X(), r.view.Width), pixel(onScreen.Max.Y(), r.view.Height)).Inset(-2).Intersect(whole)
}

func (r *Renderer) submitGround(shadowed *draw) {
	plain := *shadowed
	plain.program = shadowed.unshadowed
	a, width, height := r.groundInShade, r.view.Width, r.view.Height
	before := r.stats
	for i, area := range [...]image.Rectangle{a,
		image.Rect(0, 0, width, a.Min.Y), image.Rect(0, a.Max.Y, width, height),
		image.Rect(0, a.Min.Y, a.Min.X, a.Max.Y), image.Rect(a.Max.X, a.Min.Y, width, a.Max.Y),
	} {
		d := &plain
		if i == 0 {
			d = shadowed
		}
		if !area.Empty() {
			r.device.Within(area, func() { r.submit(d) })
		}
	}
	// It counts once, so that the figures on show are the same on every driver.
	r.stats = Stats{before.DrawCalls + 1, before.Triangles + shadowed.mesh.Triangles()}
}
