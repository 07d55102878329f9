package gpu

import (
	"image"
	"image/color"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// readFrom makes a texture, which may be a sibling's, the one that is copied or read.
func (d *Device) readFrom(texture *Texture) {
	if d.reader == 0 {
		d.reader = generate(gl.GenFramebuffers)
	}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, d.reader)
	gl.FramebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture.id, 0)
}

// Present stretches a texture, as stored, over an area of the window's back buffer, counted from its bottom left.
func (d *Device) Present(texture *Texture, area image.Rectangle) {
	d.HandOver()
	d.readFrom(texture)
	defer gl.BindFramebuffer(gl.READ_FRAMEBUFFER, 0)
	width, height := int32(texture.Width), int32(texture.Height)
	left, bottom, right, top := int32(area.Min.X), int32(area.Min.Y), int32(area.Max.X), int32(area.Max.Y)
	switch {
	case area.Size() != image.Pt(texture.Width, texture.Height):
		gl.BlitFramebuffer(0, 0, width, height, left, bottom, right, top, gl.COLOR_BUFFER_BIT, gl.LINEAR)
	case d.isLLVMpipe:
		d.presentInBands(texture, area.Min)
	default:
		gl.BlitFramebuffer(0, 0, width, height, left, bottom, right, top, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	}
}

// band is some rows on their way to the window.
type band struct {
	pixels  []byte
	texture *Texture
}

// presentInBands is for llvmpipe, which keeps a window upside down, and blue first. For a copy that changes either, it compiles a shader
// at every start, and runs it for a quarter of a simple frame. Rows that are already like the window's are a plain copy of memory.
func (d *Device) presentInBands(picture *Texture, at image.Point) {
	const rows = 32 // which stay in the processor's cache
	b, width := &d.band, int32(picture.Width)
	if b.texture == nil {
		b.texture = d.newTexture(Flat, 0, rows)
	}
	useSpareUnit()
	defer gl.ActiveTexture(gl.TEXTURE0)
	b.texture.bind()
	if b.texture.Width != picture.Width {
		b.texture.Width, b.pixels = picture.Width, make([]byte, 4*rows*width)
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, rows, 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
	}
	const packInvert = 0x8758 // of MESA_pack_invert: the top row is read first
	gl.PixelStorei(packInvert, gl.TRUE)
	defer gl.PixelStorei(packInvert, gl.FALSE)
	for y := 0; y < picture.Height; y += rows {
		left, bottom, height := int32(at.X), int32(at.Y+y), int32(min(rows, picture.Height-y))
		d.readFrom(picture)
		gl.ReadPixels(0, int32(y), width, height, gl.BGRA, gl.UNSIGNED_BYTE, address(b.pixels))
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.BGRA, gl.UNSIGNED_BYTE, address(b.pixels))
		d.readFrom(b.texture)
		gl.BlitFramebuffer(0, height, width, 0, left, bottom, left+width, bottom+height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	}
}

// Pixel counts y from the top, as images do.
func (d *Device) Pixel(texture *Texture, x, y int) color.NRGBA {
	d.readFrom(texture)
	pixel := make([]byte, 4)
	gl.ReadPixels(int32(x), int32(texture.Height-1-y), 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, address(pixel))
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, 0)
	return color.NRGBA{pixel[0], pixel[1], pixel[2], pixel[3]}
}

// FillWindow paints a rectangle of the window's back buffer, at x, y from its bottom left.
func (d *Device) FillWindow(x, y, width, height int, color mgl32.Vec3) {
	d.HandOver()
	gl.Enable(gl.SCISSOR_TEST)
	gl.Scissor(int32(x), int32(y), int32(width), int32(height))
	gl.ClearColor(color.Vec4(1).Elem())
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.Disable(gl.SCISSOR_TEST)
}
