package picture

import (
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

func taps(pixels, step int) []tap {
	all, last := make([]tap, pixels), (pixels-1)/step
	for i := range all {
		eighths := max((8*i+4)/step-4, 0)
		all[i] = tap{int32(eighths / 8), int32(min(eighths/8+1, last)), int32(eighths % 8)}
	}
	return all
}

// fromYCbCr interpolates chroma, as libjpeg does. The image package repeats it, which makes a normal map blocky.
func fromYCbCr(out *image.NRGBA, in *image.YCbCr) {
	step, size := subsampling[in.SubsampleRatio], out.Rect.Intersect(in.Rect).Size()
	columns := taps(size.X, step.X)
	line := make([][2]int32, (size.X+step.X-1)/step.X)
	for y, row := range taps(size.Y, step.Y) {
		above, below := int(row.first)*in.CStride, int(row.second)*in.CStride
		for c, plane := range [2][]byte{in.Cb, in.Cr} {
			for x := range line {
				line[x][c] = int32(plane[above+x])*(8-row.weight) + int32(plane[below+x])*row.weight
			}
		}
		lumas, pixels := in.Y[y*in.YStride:], out.Pix[y*out.Stride:]
		for x, column := range columns {
			left, right := line[column.first], line[column.second]
			chroma := func(c int) uint8 { return uint8((left[c]*(8-column.weight) + right[c]*column.weight + 32) >> 6) }
			r, g, b := color.YCbCrToRGB(lumas[x], chroma(0), chroma(1))
			*(*[4]byte)(pixels[4*x:]) = [4]byte{r, g, b, 255}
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
