package gpu

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"shaderlab-viewer/internal/formats/texels"
)

// Image returns the picture as a screen would show it: opaque.
func (t *Target) Image() *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, t.Width, t.Height))
	t.ReadImage(picture)
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 255
	}
	return picture
}

// ReadImage fills an image, which has no gaps between its rows, from the part that its bounds name, counted from the top left.
func (t *Target) ReadImage(into *image.NRGBA) {
	area := into.Rect
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.id)
	gl.ReadPixels(int32(area.Min.X), int32(t.Height-area.Max.Y), int32(area.Dx()), int32(area.Dy()), gl.RGBA, gl.UNSIGNED_BYTE, address(into.Pix))
	texels.Of(into).FlipRows()
}

// ReadFloats fills an image of floats, of the target's size and with no gaps between its rows.
func (t *Target) ReadFloats(into *texels.Image) {
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.id)
	gl.ReadPixels(0, 0, int32(t.Width), int32(t.Height), gl.RGBA, gl.HALF_FLOAT, address(into.Pix))
	into.FlipRows()
}

// ReadDepths gives whole rows, from y up.
func (t *Target) ReadDepths(y int, into []float32) {
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.id)
	gl.ReadPixels(0, int32(y), int32(t.Width), int32(len(into)/t.Width), gl.DEPTH_COMPONENT, gl.FLOAT, unsafe.Pointer(&into[0]))
}
