package texels

import (
	"encoding/binary"
	"image"
	"image/color"
)

// RGB is an opaque picture, three bytes a pixel, top row first.
type RGB struct {
	Size image.Point
	Pix  []byte
}

func NewRGB(size image.Point) *RGB { return &RGB{size, make([]byte, 3*size.X*size.Y)} }

func (m *RGB) Row(y int) []byte        { return m.Pix[3*m.Size.X*y:][:3*m.Size.X] }
func (m *RGB) ColorModel() color.Model { return color.RGBAModel }
func (m *RGB) Bounds() image.Rectangle { return image.Rectangle{Max: m.Size} }

func (m *RGB) At(x, y int) color.Color {
	pixel := m.Row(y)[3*x:]
	return color.RGBA{pixel[0], pixel[1], pixel[2], 255}
}

// DropAlpha fills rgb, which has three bytes a pixel, from rgba, which has four.
func DropAlpha(rgb, rgba []byte) {
	for len(rgb) >= 8 && len(rgba) >= 8 { // two at a time; the next write covers the two bytes too many
		pair := binary.LittleEndian.Uint64(rgba)
		binary.LittleEndian.PutUint64(rgb, pair&0xffffff|pair>>32<<24)
		rgb, rgba = rgb[6:], rgba[8:]
	}
	for ; len(rgb) >= 3; rgb, rgba = rgb[3:], rgba[4:] {
		copy(rgb, rgba[:3])
	}
}

// AddAlpha undoes DropAlpha, with every pixel opaque.
func AddAlpha(rgba, rgb []byte) {
	for ; len(rgb) >= 3 && len(rgba) >= 4; rgb, rgba = rgb[3:], rgba[4:] {
		binary.LittleEndian.PutUint32(rgba, uint32(rgb[0])|uint32(rgb[1])<<8|uint32(rgb[2])<<16|255<<24)
	}
}
