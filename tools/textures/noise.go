package main

import (
	"image"
	"math"
)

// random gives the same number in [0, 1) for the same three integers.
func random(x, y, seed int) float64 {
	h := uint64(x)*0x9e3779b97f4a7c15 + uint64(y)*0xc2b2ae3d27d4eb4f + uint64(seed)*0x165667b19e3779f9
	h = (h ^ h>>31) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>29) * 0x94d049bb133111eb
	return float64(h>>11) / (1 << 53)
}

func modulo(i, n int) int { return (i%n + n) % n }

// lattice is a grid of random values that repeats over the unit square, so all noise made from it tiles.
type lattice struct{ columns, rows, seed int }

func (l lattice) random(x, y, channel int) float64 {
	return random(modulo(x, l.columns), modulo(y, l.rows), l.seed*8+channel)
}

// locate gives the cell that holds a point, and the point's place in it.
func (l lattice) locate(u, v float64) (column, row int, x, y float64) {
	x, y = u*float64(l.columns), v*float64(l.rows)
	return int(math.Floor(x)), int(math.Floor(y)), fract(x), fract(y)
}

// noise is gradient noise, in about -1..1.
func (l lattice) noise(u, v float64) float64 {
	column, row, x, y := l.locate(u, v)
	corner := func(i, j int) float64 {
		r := l.random(column+i, row+j, 0)
		return (2*r-1)*(x-float64(i)) + (2*fract(r*4096)-1)*(y-float64(j))
	}
	ease := func(t float64) float64 { return t * t * t * (t*(6*t-15) + 10) }
	return 1.9 * lerp(lerp(corner(0, 0), corner(1, 0), ease(x)), lerp(corner(0, 1), corner(1, 1), ease(x)), ease(y))
}

// layered sums shaped octaves of noise, each twice as fine and half as strong as the last.
func (l lattice) layered(u, v float64, octaves int, shape func(float64) float64) float64 {
	sum, weight := 0.0, 0.6
	for range octaves {
		sum += weight * shape(l.noise(u, v))
		l, weight = lattice{l.columns * 2, l.rows * 2, l.seed + 101}, weight/2
		// Noise is zero on its lattice points, which would show if every octave shared them.
		u, v = u+0.137, v+0.291
	}
	return sum
}

func (l lattice) fractal(u, v float64, octaves int) float64 {
	return l.layered(u, v, octaves, func(n float64) float64 { return n })
}

// ridged has sharp crests, in about 0..1.
func (l lattice) ridged(u, v float64, octaves int) float64 {
	return l.layered(u, v, octaves, func(n float64) float64 { return square(1 - math.Abs(n)) })
}

// cell describes a point's place in a Voronoi diagram. Lengths are in cells.
type cell struct {
	nearest, second float64
	// dx and dy lead from the nearest site to the point, and id is that site's random number.
	dx, dy, id float64
}

func (l lattice) voronoi(u, v float64) cell {
	column, row, x, y := l.locate(u, v)
	c := cell{nearest: 9, second: 9}
	for j := -1; j <= 1; j++ {
		for i := -1; i <= 1; i++ {
			dx := x - float64(i) - 0.1 - 0.8*l.random(column+i, row+j, 1)
			dy := y - float64(j) - 0.1 - 0.8*l.random(column+i, row+j, 2)
			if d := math.Sqrt(dx*dx + dy*dy); d < c.nearest {
				c = cell{d, c.nearest, dx, dy, l.random(column+i, row+j, 3)}
			} else {
				c.second = min(c.second, d)
			}
		}
	}
	return c
}

// cloudNoise spreads over all of 0..1, so that a threshold on it is useful from end to end.
func cloudNoise() *image.NRGBA {
	return paint(256, 256, func(u, v float64) rgba {
		return grey(0.5 + 0.5*math.Tanh(2.6*lattice{5, 5, 7}.fractal(u, v, 5)))
	})
}
