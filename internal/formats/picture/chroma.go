package picture

import (
	"encoding/binary"
	"image"
	"image/color"

	"golang.org/x/image/webp"
)

var subsampling = map[image.YCbCrSubsampleRatio]image.Point{
	image.YCbCrSubsampleRatio444: {1, 1}, image.YCbCrSubsampleRatio422: {2, 1}, image.YCbCrSubsampleRatio420: {2, 2},
	image.YCbCrSubsampleRatio440: {1, 2}, image.YCbCrSubsampleRatio411: {4, 1}, image.YCbCrSubsampleRatio410: {4, 2},
}

// tap blends two neighbouring chroma samples. The second's weight is in eighths.
type tap struct{ first, second, weight int32 }

func tapAt(pixel, pixels, step int) tap {
	eighths := max((8*pixel+4)/step-4, 0)
	return tap{int32(eighths / 8), int32(min(eighths/8+1, (pixels-1)/step)), int32(eighths % 8)}
}

// fromYCbCr interpolates chroma, as libjpeg does. The image package repeats it, which makes a normal map blocky.
// Both chromas are blended at once: blue in the low half of a number, and red in the high.
func fromYCbCr(out *image.NRGBA, in *image.YCbCr) {
	step, area := subsampling[in.SubsampleRatio], out.Rect.Intersect(in.Rect)
	columns := make([]tap, area.Dx())
	for x := range columns {
		columns[x] = tapAt(x, area.Dx(), step.X)
	}
	line := make([]int32, (area.Dx()+step.X-1)/step.X)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := tapAt(y, in.Rect.Dy(), step.Y)
		above, below := int(row.first)*in.CStride, int(row.second)*in.CStride
		chromas := func(at int) int32 { return int32(in.Cb[at]) | int32(in.Cr[at])<<16 }
		for x := range line {
			line[x] = chromas(above+x)*(8-row.weight) + chromas(below+x)*row.weight
		}
		lumas, pixels := in.Y[y*in.YStride:][:len(columns)], out.Pix[out.PixOffset(0, y):]
		for x, column := range columns {
			const halves = 32<<16 | 32
			blend := line[column.first]*(8-column.weight) + line[column.second]*column.weight + halves
			r, g, b := color.YCbCrToRGB(lumas[x], uint8(blend>>6), uint8(blend>>22))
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
