package picture

import (
	"image"

	"shaderlab-viewer/internal/formats/texels"
)

// Decoded is a picture as its decoder left it, which may be far smaller than its texels: a JPEG has a byte and a half for each.
type Decoded struct {
	Size image.Point
	// stored may cover less than Size, as a GIF's first frame may.
	stored image.Image
}

func Of(whole *texels.Image) Decoded { return Decoded{Size: whole.Bounds().Size(), stored: whole} }

func (d Decoded) IsFloat() bool {
	whole, isTexels := d.stored.(*texels.Image)
	return isTexels && whole.Float
}

// Texels converts all of it, unless it can share its bytes.
func (d Decoded) Texels() *texels.Image {
	if d.stored.Bounds() == (image.Rectangle{Max: d.Size}) {
		switch in := d.stored.(type) {
		case *texels.Image:
			return in
		case *image.NRGBA:
			return texels.Of(in)
		case *image.RGBA:
			if in.Opaque() {
				return texels.Of((*image.NRGBA)(in))
			}
		}
	}
	whole := texels.New(d.Size.X, d.Size.Y, false)
	d.ReadRows(whole, 0)
	return whole
}

// ReadRows fills an image of the same width and precision with the rows from top on. Goroutines may do so at once.
func (d Decoded) ReadRows(into *texels.Image, top int) {
	if whole, isTexels := d.stored.(*texels.Image); isTexels {
		for y := range into.Height {
			copy(into.Row(y), whole.Row(top+y))
		}
		return
	}
	out := into.NRGBA()
	out.Rect = out.Rect.Add(image.Pt(0, top))
	convert(out, d.stored)
}

// Compact returns the same picture in as few bytes as a plain layout allows.
func (d Decoded) Compact() Decoded {
	switch in := d.stored.(type) {
	case *image.YCbCr, *image.NYCbCrA, *image.Gray, *image.Gray16, *image.Paletted, *texels.Image:
		return d
	case interface{ Opaque() bool }:
		if in.Opaque() && d.stored.Bounds().Size() == d.Size {
			return Decoded{Size: d.Size, stored: d.withoutAlpha()}
		}
	}
	return Of(d.Texels())
}

func (d Decoded) withoutAlpha() *texels.RGB {
	out := texels.NewRGB(d.Size)
	line := texels.New(d.Size.X, 1, false)
	for y := range d.Size.Y {
		d.ReadRows(line, y)
		texels.DropAlpha(out.Row(y), line.Pix)
	}
	return out
}
