// Package texels holds a picture as a texture does: RGBA, in bytes or in half-precision floats.
package texels

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/x448/float16"
)

// Image has its top row first, and straight alpha. As an image.Image, one of floats is sRGB clipped at white.
type Image struct {
	Width, Height, Stride int
	Pix                   []byte
	// Float says that a channel is a Half of linear light, low byte first.
	Float bool
}

// Color is from 0 to 255 in an image of bytes, and unbounded in one of floats.
type Color = [4]float64

func New(width, height int, float bool) *Image { return Within(nil, width, height, float) }

// Within is New, but takes room's bytes as they are if it can hold the image.
func Within(room []byte, width, height int, float bool) *Image {
	m := &Image{Width: width, Height: height, Float: float}
	m.Stride = width * m.TexelSize()
	m.Pix = resized(room, m.Stride*height)
	return m
}

func resized(room []byte, length int) []byte {
	if cap(room) < length {
		return make([]byte, length)
	}
	return room[:length]
}

// Of shares the picture's bytes.
func Of(picture *image.NRGBA) *Image {
	return &Image{Width: picture.Rect.Dx(), Height: picture.Rect.Dy(), Stride: picture.Stride, Pix: picture.Pix}
}

// TexelSize is in bytes.
func (m *Image) TexelSize() int {
	if m.Float {
		return 8
	}
	return 4
}

// White is the value of a full channel.
func (m *Image) White() float64 {
	if m.Float {
		return 1
	}
	return 255
}

func (m *Image) Row(y int) []byte      { return m.Pix[y*m.Stride:][:m.Width*m.TexelSize()] }
func (m *Image) Texel(x, y int) []byte { return m.Pix[y*m.Stride+x*m.TexelSize():][:m.TexelSize()] }

// Square shares the image's bytes.
func (m *Image) Square(x, y, side int) *Image {
	return &Image{Width: side, Height: side, Stride: m.Stride, Pix: m.Pix[y*m.Stride+x*m.TexelSize():], Float: m.Float}
}

// FlipRows turns a picture between Go's order of rows and OpenGL's.
func (m *Image) FlipRows() {
	spare := make([]byte, m.Width*m.TexelSize())
	for y := range m.Height / 2 {
		upper, lower := m.Row(y), m.Row(m.Height-1-y)
		copy(spare, upper)
		copy(upper, lower)
		copy(lower, spare)
	}
}

func (m *Image) Get(x, y int) (c Color) {
	texel := m.Texel(x, y)
	if !m.Float {
		return Color{float64(texel[0]), float64(texel[1]), float64(texel[2]), float64(texel[3])}
	}
	for i := range c {
		c[i] = float64(HalfAt(texel[2*i:]).Float32())
	}
	return c
}

func (m *Image) Set(x, y int, c Color) {
	texel := m.Texel(x, y)
	for i, value := range c {
		if m.Float {
			PutHalf(texel[2*i:], ToHalf(float32(value)))
		} else {
			texel[i] = uint8(value + 0.5)
		}
	}
}

// NRGBA shares the bytes of an image that is not of floats.
func (m *Image) NRGBA() *image.NRGBA {
	if !m.Float {
		return &image.NRGBA{Pix: m.Pix, Stride: m.Stride, Rect: m.Bounds()}
	}
	shown := image.NewNRGBA(m.Bounds())
	for y := range m.Height {
		for x := range m.Width {
			shown.SetNRGBA(x, y, m.shown(x, y))
		}
	}
	return shown
}

func (m *Image) ColorModel() color.Model { return color.NRGBAModel }
func (m *Image) Bounds() image.Rectangle { return image.Rect(0, 0, m.Width, m.Height) }
func (m *Image) At(x, y int) color.Color { return m.shown(x, y) }

func (m *Image) shown(x, y int) color.NRGBA {
	texel := m.Texel(x, y)
	if !m.Float {
		return color.NRGBA{texel[0], texel[1], texel[2], texel[3]}
	}
	level := func(h Half) uint8 { return uint8(min(max(h.Float32(), 0), 1)*255 + 0.5) }
	gamma := gammaOf()
	return color.NRGBA{level(gamma[HalfAt(texel)]), level(gamma[HalfAt(texel[2:])]), level(gamma[HalfAt(texel[4:])]), level(HalfAt(texel[6:]))}
}

type Half = float16.Float16

const largestHalf = 65504

// ToHalf is always finite, since filtering would spread an infinity or a NaN over its neighbours. NaN becomes zero.
func ToHalf(value float32) Half {
	if math.IsNaN(float64(value)) {
		return 0
	}
	return float16.Fromfloat32(min(max(value, -largestHalf), largestHalf))
}

func HalfAt(data []byte) Half     { return Half(binary.LittleEndian.Uint16(data)) }
func PutHalf(data []byte, h Half) { binary.LittleEndian.PutUint16(data, uint16(h)) }

// EncodeGamma returns texels of floats as Unity imports them into a gamma project, in room if that is long enough.
// Alpha is left as it is.
func EncodeGamma(room, linear []byte) []byte {
	encoded, gamma := resized(room, len(linear)), gammaOf()
	for at := 0; at < len(linear); at += 2 {
		h := HalfAt(linear[at:])
		if isAlpha := at%8 == 6; !isAlpha {
			h = gamma[h]
		}
		PutHalf(encoded[at:], h)
	}
	return encoded
}

// gammaOf is Unity's curve for every Half: sRGB up to white, a power of 1/2.2 above it, and zero below black.
var gammaOf = sync.OnceValue(func() *[1 << 16]Half {
	var table [1 << 16]Half
	for h := range ToHalf(largestHalf) + 1 {
		table[h] = ToHalf(Gamma(h.Float32()))
	}
	return &table
})
