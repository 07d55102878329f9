package picture

import (
	"encoding/binary"
	"image"
	"image/color"

	"golang.org/x/image/webp"
)

// subsampling has the logarithms of the steps from one chroma sample to the next.
var subsampling = map[image.YCbCrSubsampleRatio]image.Point{
	image.YCbCrSubsampleRatio444: {0, 0}, image.YCbCrSubsampleRatio422: {1, 0}, image.YCbCrSubsampleRatio420: {1, 1},
	image.YCbCrSubsampleRatio440: {0, 1}, image.YCbCrSubsampleRatio411: {2, 0}, image.YCbCrSubsampleRatio410: {2, 1},
}

// tap blends two neighbouring chroma samples. The second's weight is in eighths.
type tap struct{ first, second, weight int32 }

// tapAt is for a sample to every 1<<shift pixels, of which last is the index of the last.
func tapAt(pixel, last, shift int) tap {
	eighths := max((8*pixel+4)>>(shift&3)-4, 0)
	return tap{int32(eighths >> 3), int32(min(eighths>>3+1, last)), int32(eighths & 7)}
}

// fromYCbCr interpolates chroma, as libjpeg does. The image package repeats it, which makes a normal map blocky.
// Both chromas are blended at once: blue in the low half of a number, and red in the high.
func fromYCbCr(out *image.NRGBA, in *image.YCbCr) {
	shift, area := subsampling[in.SubsampleRatio], out.Rect.Intersect(in.Rect)
	line := make([]int32, (area.Dx()-1)>>shift.X+1)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := tapAt(y, (in.Rect.Dy()-1)>>shift.Y, shift.Y)
		above, below := int(row.first)*in.CStride, int(row.second)*in.CStride
		chromas := func(at int) int32 { return int32(in.Cb[at]) | int32(in.Cr[at])<<16 }
		for x := range line {
			line[x] = chromas(above+x)*(8-row.weight) + chromas(below+x)*row.weight
		}
		lumas, pixels := in.Y[y*in.YStride:][:area.Dx()], out.Pix[out.PixOffset(0, y):]
		for x, luma := range lumas {
			const halves = 32<<16 | 32
			column := tapAt(x, len(line)-1, shift.X)
			blend := line[column.first]*(8-column.weight) + line[column.second]*column.weight + halves
			r, g, b := color.YCbCrToRGB(luma, uint8(blend>>6), uint8(blend>>22))
			binary.LittleEndian.PutUint32(pixels[4*x:], uint32(r)|uint32(g)<<8|uint32(b)<<16|255<<24)
		}
	}
}

// decodeWebP widens a lossy picture from video's range to JPEG's, which image.YCbCr assumes; else black is grey.
func decodeWebP(data []byte) (image.Image, error) {
	decoded, err := streamed(webp.Decode)(data)
	lossy, _ := decoded.(*image.YCbCr)
	if withAlpha, ok := decoded.(*image.NYCbCrA); ok {
		lossy = &withAlpha.YCbCr
	}
	if lossy != nil {
		stretch(lossy.Y, 16, 0, 255.0/219)
		stretch(lossy.Cb, 128, 128, 255.0/224)
		stretch(lossy.Cr, 128, 128, 255.0/224)
	}
	return decoded, err
}

func stretch(plane []byte, from, to, gain float64) {
	var levels [256]byte
	for i := range levels {
		levels[i] = byte(min(max((float64(i)-from)*gain+to+0.5, 0), 255))
	}
	for i, level := range plane {
		plane[i] = levels[level]
	}
}
