package main

import (
	"image"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// line is text centred on (u, baseline). Its size is a fraction of the picture's height.
type line struct {
	text              string
	u, baseline, size float64
}

// lettering gives the coverage of lines of text in a picture of the given size.
func lettering(width, height int, lines ...line) field {
	typeface := must(opentype.Parse(gobold.TTF))
	mask := image.NewAlpha(image.Rect(0, 0, width, height))
	for _, l := range lines {
		face := must(opentype.NewFace(typeface, &opentype.FaceOptions{Size: l.size * float64(height), DPI: 72}))
		pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: face}
		pen.Dot = fixed.P(int(l.u*float64(width)), int((1-l.baseline)*float64(height)))
		pen.Dot.X -= pen.MeasureString(l.text) / 2
		pen.DrawString(l.text)
	}
	return func(u, v float64) float64 {
		return float64(mask.AlphaAt(int(u*float64(width)), int((1-v)*float64(height))).A) / 255
	}
}

// must is for the embedded font, which cannot fail to load.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sign is a signpost with two painted arrows. Its outline and its lettering both show a mirrored picture at once.
func sign() *image.NRGBA {
	const size, texel = 512, 1.3 / 512
	text := lettering(size, size, line{"RIVER", 0.49, 0.712, 0.215}, line{"Shader Lab", 0.52, 0.452, 0.125})
	// board is the signed distance to a plank whose +x end is pointed.
	board := func(x, y, halfWidth, halfHeight float64) float64 {
		return max(roundedBox(x, y, halfWidth, halfHeight, 0.018), (x-halfWidth+0.85*math.Abs(y))*0.76+0.004)
	}
	timber := gradient{{-0.6, 0x5c3a20}, {0, 0x8c5c32}, {0.6, 0xb07e49}}
	return paint(size, size, func(u, v float64) rgba {
		post := roundedBox(u-0.5, v-0.47, 0.042, 0.51, 0.02)
		c := timber.at(lattice{70, 4, 95}.fractal(u, v, 3)).shade(1.05 - 5*math.Abs(u-0.488))
		alpha := inside(post, texel)
		grain := lattice{4, 60, 96}.fractal(u, v, 4)
		for _, plank := range []struct {
			direction, y, halfWidth, halfHeight float64
			paint                               uint32
		}{{1, 0.79, 0.47, 0.135, 0x14839c}, {-1, 0.495, 0.44, 0.1, 0xd9532f}} {
			x, y := (u-0.5)*plank.direction, v-plank.y
			distance := board(x, y, plank.halfWidth, plank.halfHeight)
			c = c.shade(lerp(0.5, 1, smoothstep(-0.01, 0.03, board(x, y+0.02, plank.halfWidth, plank.halfHeight))))
			face := hex(plank.paint).shade(1 + 0.16*grain + 0.7*y).shade(1 - 0.4*text(u-0.005, v+0.006))
			face = face.mix(hex(0xfff6e0), max(text(u, v), inside(math.Abs(distance+0.024)-0.004, texel)))
			face = face.mix(timber.at(grain+0.3), smoothstep(-0.011, -0.006, distance+0.012*grain))
			if cover := inside(distance, texel); cover > 0 {
				alpha = lerp(alpha, 1, cover)
				c = c.mix(face, cover/alpha)
			}
		}
		if alpha == 0 {
			// Filtering mixes this hidden colour into the outline.
			return timber.at(0).withAlpha(0)
		}
		return c.withAlpha(alpha)
	})
}

// flag shows a sun over three sine waves.
func flag() *image.NRGBA {
	const width, height, texel = 512, 320, 1.2 / 320
	return paint(width, height, func(u, v float64) rgba {
		x, y := (u-0.5)*width/height, v-0.5
		c := hex(0xfff4dc)
		radius, angle := math.Hypot(x, y), math.Atan2(y, x)
		c = c.mix(hex(0xffd98a), inside(math.Sin(14*angle)*radius/14, texel))
		c = c.mix(hex(0xfff4dc), inside(radius-0.325, texel))
		c = c.mix(hex(0xf0512e).mix(hex(0xff9a2e), 0.4+2*y), inside(radius-0.29, texel))
		for i, blue := range []uint32{0x35bcc4, 0x1a83bd, 0x173f86} {
			crest := -0.06 - 0.135*float64(i) + 0.034*math.Sin(12*x+1.7*float64(i))
			c = c.mix(hex(0xfff4dc), inside(y-crest-0.018, texel)).mix(hex(blue), inside(y-crest, texel))
		}
		hem := roundedBox(x, y, 0.5*width/height, 0.5, 0)
		return c.mix(hex(0x173f86), inside(-hem-0.028, texel))
	})
}
