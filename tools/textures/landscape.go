package main

import (
	"image"
	"math"
)

const (
	landscapeWidth  = 1024
	landscapeHeight = 512
	landscapeTexel  = 1.0 / landscapeHeight
	shoreline       = 0.34
)

// Altitudes run from 0 at the shore to 1 at the top of the picture.
var duskSky = gradient{{0, 0xffd9a0}, {0.26, 0xffb27d}, {0.44, 0xe9838b}, {0.64, 0x8c62a8}, {0.85, 0x3c4189}, {1, 0x2a3372}}

// ridge is one range of mountains or hills. Ridges are listed from far to near.
type ridge struct {
	base, height float64
	shape        lattice
	crest, foot  uint32
	snowy        bool
	// trees is the number of firs along the crest.
	trees int
}

var ridges = []ridge{
	{base: -0.02, height: 0.52, shape: lattice{4, 1, 33}, crest: 0x8a69a8, foot: 0xf4aa9a, snowy: true},
	{base: 0.02, height: 0.27, shape: lattice{5, 1, 41}, crest: 0x64509a, foot: 0xc587a4},
	{base: 0.01, height: 0.16, shape: lattice{4, 1, 37}, crest: 0x3f3a7c, foot: 0x80649f, trees: 170},
	{base: -0.035, height: 0.11, shape: lattice{3, 1, 52}, crest: 0x1b2050, foot: 0x232858, trees: 76},
}

// landscape is mountains at dusk over a lake. The lake mirrors the top of the sky at the bottom edge,
// so the picture tiles along v as well as u.
func landscape() *image.NRGBA {
	return paint(landscapeWidth, landscapeHeight, func(u, v float64) rgba {
		if v >= shoreline {
			return scenery(u, (v-shoreline)/(1-shoreline))
		}
		depth := 1 - v/shoreline
		ripple := lattice{14, 60, 30}.fractal(u, math.Sqrt(depth), 2)
		calm := 4 * depth * (1 - depth)
		c := scenery(u+0.011*ripple*calm, depth*lerp(0.6, 1, depth*depth)+0.02*ripple*calm)
		c = c.mix(duskSky.at(0.66+0.34*depth).shade(0.8+0.2*depth), 0.18+0.2*depth).lit(hex(0xffc9a8), 0.5*calm*(1-depth)*smoothstep(0.25, 0.6, ripple))
		return c.lit(hex(0xffc9a8), 0.5*smoothstep(0.014, 0, depth))
	})
}

func scenery(u, altitude float64) rgba {
	c := sky(u, altitude)
	for _, r := range ridges {
		if altitude < r.base+1.2*r.height+0.2 {
			c = r.over(c, u, altitude)
		}
	}
	return c
}

func sky(u, altitude float64) rgba {
	const aspect = landscapeWidth / landscapeHeight / (1 - shoreline)
	c := duskSky.at(altitude)

	star := lattice{60, 20, 31}.voronoi(u, altitude)
	twinkle := smoothstep(0.09, 0, star.nearest) * smoothstep(0.55, 1, star.id)
	c = c.mix(white, twinkle*smoothstep(0.6, 0.85, altitude)*smoothstep(1, 0.96, altitude))

	fromSun := math.Hypot((fract(u-0.665+0.5)-0.5)*aspect, altitude-0.43)
	c = c.lit(hex(0xffb060), 1.5*math.Exp(-fromSun*6)*smoothstep(1, 0.7, altitude))
	c = c.mix(hex(0xfff6dc), inside(fromSun-0.085, 3*landscapeTexel))

	clouds := lattice{4, 9, 32}
	cover := clouds.fractal(u, altitude, 5)
	underside := saturate(0.5 + 5*(cover-clouds.fractal(u, altitude-0.014, 5)))
	cloud := duskSky.at(altitude+0.07).mix(hex(0xffc0a4), underside*smoothstep(1.05, 0.4, altitude))
	return c.mix(cloud, 0.85*smoothstep(0.08, 0.36, cover)*smoothstep(0.3, 0.48, altitude)*smoothstep(0.92, 0.66, altitude))
}

func (r ridge) top(u float64, octaves int) float64 {
	return r.base + r.height*r.shape.ridged(u, 0.37, octaves)
}

// over paints the ridge in front of the colour behind.
func (r ridge) over(behind rgba, u, altitude float64) rgba {
	const edge = 2 * landscapeTexel
	octaves := 6
	if r.trees > 0 {
		octaves = 3
	}
	top := r.top(u, octaves)
	cover := max(inside(altitude-top, edge), r.forest(u, altitude))
	if cover == 0 {
		return behind
	}
	c := hex(r.crest)
	if r.trees == 0 {
		// Spurs run down from the peaks: a face is lit where the skyline above it, followed crookedly, falls to the right.
		below := top - altitude
		spur := u + below*0.22*lattice{18, 7, r.shape.seed}.fractal(u, altitude, 4)
		facing := smoothstep(-0.002, 0.002, r.top(spur-0.004, 4)-r.top(spur+0.004, 4))
		c = c.lit(hex(0xff9070), 0.3*facing)
		if r.snowy {
			snowline := 0.33 + 0.1*lattice{40, 8, 34}.fractal(u, altitude, 3)
			c = c.mix(hex(0xb49ccf).mix(hex(0xffe2d6), facing), smoothstep(-0.006, 0.006, altitude-snowline))
		}
	}
	mist := smoothstep(r.base+0.85*r.height, r.base+0.2*r.height, altitude)
	return behind.mix(c.mix(hex(r.foot), mist), cover)
}

// forest is the coverage of the firs on the ridge's crest.
func (r ridge) forest(u, altitude float64) (cover float64) {
	if r.trees == 0 {
		return 0
	}
	plots, count := lattice{r.trees, 1, r.shape.seed}, float64(r.trees)
	plot, _, _, _ := plots.locate(u, 0)
	for i := plot - 1; i <= plot+1; i++ {
		trunk := (float64(i) + plots.random(i, 0, 1)) / count
		ground := r.top(trunk, 3) - 0.01
		height := lerp(5, 13, plots.random(i, 0, 2)) / count * smoothstep(-0.02, 0.04, ground)
		if fromTip := (ground + height - altitude) / height; height > 0 && fromTip > 0 && fromTip < 1.2 {
			halfWidth := height * 0.075 * fromTip * (0.62 + 0.38*fract(fromTip*7))
			cover = max(cover, inside(math.Abs(u-trunk)-halfWidth, 1.0/landscapeWidth)*saturate(fromTip*14))
		}
	}
	return cover
}
