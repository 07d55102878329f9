package main

import (
	"image"
	"math"
)

// ripples is a height field: a sum of plane waves, each of which fits the unit square a whole number of times.
type ripples []struct{ ku, kv, height, phase float64 }

// newRipples picks waves of 3 to 12 cycles a tile.
func newRipples(seed int) ripples {
	waves := make(ripples, 28)
	for i := range waves {
		cycles := lerp(3, 12, square(random(i, 0, seed)))
		sin, cos := math.Sincos(2.39996 * float64(i)) // The golden angle spreads directions evenly.
		waves[i].ku = 2 * math.Pi * math.Round(cycles*cos)
		waves[i].kv = 2 * math.Pi * math.Round(cycles*sin)
		waves[i].height = 0.0105 / math.Pow(cycles, 1.8)
		waves[i].phase = 2 * math.Pi * random(i, 1, seed)
	}
	return waves
}

func (r ripples) height(u, v float64) (h float64) {
	for _, w := range r {
		h += w.height * math.Sin(w.ku*u+w.kv*v+w.phase)
	}
	return h
}

// grid holds samples of a field that tiles.
type grid struct {
	size   int
	values []float64
}

func newGrid(size int) grid { return grid{size, make([]float64, size*size)} }

func sampled(size int, f field) grid {
	g := newGrid(size)
	for i := range g.values {
		g.values[i] = f((float64(i%size)+0.5)/float64(size), (float64(i/size)+0.5)/float64(size))
	}
	return g
}

// around visits the four samples next to a point, with their bilinear weights.
func (g grid) around(u, v float64, visit func(sample *float64, weight float64)) {
	half := 0.5 / float64(g.size)
	column, row, x, y := lattice{columns: g.size, rows: g.size}.locate(u-half, v-half)
	left, right := modulo(column, g.size), modulo(column+1, g.size)
	below, above := modulo(row, g.size)*g.size, modulo(row+1, g.size)*g.size
	visit(&g.values[below+left], (1-x)*(1-y))
	visit(&g.values[below+right], x*(1-y))
	visit(&g.values[above+left], (1-x)*y)
	visit(&g.values[above+right], x*y)
}

func (g grid) at(u, v float64) (value float64) {
	g.around(u, v, func(sample *float64, weight float64) { value += *sample * weight })
	return value
}

// caustics follows sunlight through the surface to a floor, and gives its density there: 1 under calm water.
// A ray lands aside by the surface's slope times bend.
func caustics(size int, surface grid, bend float64) grid {
	const raysPerTexel = 3
	floor, rays := newGrid(size), size*raysPerTexel
	for i := range rays * rays {
		u, v := (float64(i%rays)+0.5)/float64(rays), (float64(i/rays)+0.5)/float64(rays)
		du, dv := field(surface.at).slope(u, v, 1/float64(surface.size))
		floor.around(u+du*bend, v+dv*bend, func(sample *float64, weight float64) {
			*sample += weight / (raysPerTexel * raysPerTexel)
		})
	}
	return floor
}

var waterByDepth = gradient{{0, 0x49d3d0}, {0.35, 0x16a5c9}, {0.7, 0x0c74b8}, {1, 0x0a4f9c}}

// sunlit lays caustics of the given density over water of the given depth.
func sunlit(depth, density float64) rgba {
	c := waterByDepth.at(depth).shade(lerp(0.84, 1.04, saturate(density)))
	return c.lit(rgba{0.5, 0.92, 0.95, 1}, 0.36*max(density-0.75, 0))
}

func water() *image.NRGBA {
	const size = 512
	surface := sampled(size, newRipples(3).height)
	light := caustics(size, surface, 0.44)
	return paint(size, size, func(u, v float64) rgba {
		depth := 0.5 + 0.3*lattice{3, 3, 11}.fractal(u, v, 2) - 9*surface.at(u, v)
		return sunlit(depth, light.at(u, v))
	})
}

// river flows along v between two foaming banks.
func river() *image.NRGBA {
	const size = 512
	light := caustics(size, sampled(size, newRipples(5).height), 0.42)
	return paint(size/2, size, func(u, v float64) rgba {
		fromBank := 1 - math.Abs(2*u-1)
		depth := 0.88*math.Pow(fromBank, 0.8) + 0.22*lattice{5, 2, 12}.fractal(u, v, 3)
		c := sunlit(depth, light.at(u/2, v))

		streak := smoothstep(0.15, 0.7, lattice{12, 5, 13}.fractal(u, v, 3))
		c = c.mix(hex(0xdff8ff), 0.22*streak)

		bubbles := lattice{22, 30, 14}.voronoi(u+0.02*lattice{8, 12, 16}.noise(u, v), v)
		reach := 0.15 + 0.16*lattice{2, 7, 15}.fractal(u, v, 4)
		lace := smoothstep(0.3, 0, bubbles.second-bubbles.nearest) * smoothstep(reach+0.14, reach-0.05, fromBank)
		foam := max(smoothstep(reach*0.7, reach*0.35, fromBank), 0.8*lace, smoothstep(0.05, 0.02, fromBank))
		return c.withAlpha(0.94).mix(hex(0xf6fdff), foam)
	})
}

func waterNormal() *image.NRGBA {
	swell := newRipples(3)
	return normalMap(256, sampled(256, func(u, v float64) float64 {
		return 3*swell.height(u, v) + 0.002*lattice{9, 12, 17}.fractal(u, v, 2)
	}).at)
}

// waterHoles holds one value in all four channels. It rises evenly from each hole's centre, so that every
// cutoff gives holes of another size.
func waterHoles() *image.NRGBA {
	return paint(256, 256, func(u, v float64) rgba {
		u, v = u+0.03*lattice{4, 4, 18}.noise(u, v), v+0.03*lattice{4, 4, 19}.noise(u, v)
		c := lattice{4, 4, 20}.voronoi(u, v)
		level := 0.98 * math.Pow(2*c.nearest/(c.nearest+c.second), 0.9)
		return grey(level).withAlpha(level)
	})
}
