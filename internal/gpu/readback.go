package gpu

import (
	"image"
	"image/color"

	"github.com/go-gl/gl/v4.1-core/gl"
)

func (t *Target) read(x, y, width, height int, into []byte) {
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.id)
	gl.ReadPixels(int32(x), int32(y), int32(width), int32(height), gl.RGBA, gl.UNSIGNED_BYTE, address(into))
}

// Pixel counts y from the top, as images do.
func (t *Target) Pixel(x, y int) color.NRGBA {
	pixel := make([]byte, 4)
	t.read(x, t.Height-1-y, 1, 1, pixel)
	return color.NRGBA{pixel[0], pixel[1], pixel[2], pixel[3]}
}

// Image returns the picture as a screen would show it: opaque.
func (t *Target) Image() *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, t.Width, t.Height))
	t.read(0, 0, t.Width, t.Height, picture.Pix)
	FlipRows(picture)
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 255
	}
	return picture
}

// FlipRows turns a picture between Go's order of rows and OpenGL's.
func FlipRows(picture *image.NRGBA) {
	spare := make([]byte, picture.Stride)
	for top, bottom := 0, picture.Rect.Dy()-1; top < bottom; top, bottom = top+1, bottom-1 {
		upper, lower := picture.Pix[top*picture.Stride:][:picture.Stride], picture.Pix[bottom*picture.Stride:][:picture.Stride]
		copy(spare, upper)
		copy(upper, lower)
		copy(lower, spare)
	}
}
