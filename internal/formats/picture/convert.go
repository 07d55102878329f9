package picture

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"

	"shaderlab-viewer/internal/formats/texels"
)

// convert fills out from the same part of a picture. It keeps the colour of transparent pixels, which image/draw would
// lose: shaders often use alpha as a mask or gloss.
func convert(out *image.NRGBA, decoded image.Image) {
	area := out.Rect.Intersect(decoded.Bounds())
	if area != out.Rect {
		clear(out.Pix)
	}
	switch in := decoded.(type) {
	case *texels.RGB:
		for y := area.Min.Y; y < area.Max.Y; y++ {
			texels.AddAlpha(out.Pix[out.PixOffset(0, y):], in.Row(y))
		}
	case *image.NRGBA:
		draw.Draw((*image.RGBA)(out), area, (*image.RGBA)(in), area.Min, draw.Src) // a plain copy
	case *image.RGBA:
		var to draw.Image = out
		if in.SubImage(area).(*image.RGBA).Opaque() {
			to = (*image.RGBA)(out)
		}
		draw.Draw(to, area, in, area.Min, draw.Src)
	case *image.YCbCr:
		fromYCbCr(out, in)
	case *image.Gray, *image.CMYK: // opaque, so draw's fast paths to RGBA apply
		draw.Draw((*image.RGBA)(out), area, in, area.Min, draw.Src)
	case *image.Paletted:
		var palette [256]color.NRGBA
		for i, c := range in.Palette[:min(len(in.Palette), len(palette))] {
			palette[i] = color.NRGBAModel.Convert(c).(color.NRGBA)
		}
		fill(out, area, func(x, y int) color.NRGBA { return palette[in.ColorIndexAt(x, y)] })
	case *image.NYCbCrA:
		fromYCbCr(out, &in.YCbCr)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				out.Pix[out.PixOffset(x, y)+3] = in.A[in.AOffset(x, y)]
			}
		}
	case *image.NRGBA64:
		fill(out, area, func(x, y int) color.NRGBA {
			pixel := in.Pix[in.PixOffset(x, y):]
			narrow := func(channel int) uint8 { return uint8((int(binary.BigEndian.Uint16(pixel[2*channel:])) + 128) / 257) }
			return color.NRGBA{narrow(0), narrow(1), narrow(2), narrow(3)}
		})
	default:
		draw.Draw(out, area, in, area.Min, draw.Src)
	}
}

func fill(out *image.NRGBA, area image.Rectangle, at func(x, y int) color.NRGBA) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			out.SetNRGBA(x, y, at(x, y))
		}
	}
}
