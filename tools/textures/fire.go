package main

import (
	"image"
	"math"
)

const sheetCells = 8

var flameByHeat = gradient{{0, 0x9c1404}, {0.18, 0xe23c08}, {0.42, 0xff8514}, {0.68, 0xffcb45}, {0.88, 0xfff0a8}, {1, 0xfffdf0}}

func fireSheet() *image.NRGBA      { return flames(sheetCells) }
func smallFireSheet() *image.NRGBA { return flames(sheetCells / 2) }

// flames holds one loop of a flame in a square grid, from the top left and along rows.
func flames(side int) *image.NRGBA {
	return paint(128*side, 128*side, func(u, v float64) rgba {
		column, row, x, y := lattice{columns: side, rows: side}.locate(u, v)
		frame := (side-1-row)*side + column
		return flame(2*x-1, y, float64(frame)/float64(side*side))
	})
}

// flame takes x in -1..1, y in 0..1 and the phase of the loop in 0..1. Each layer of noise rises by
// a whole number of tiles in a loop, so the last frame leads into the first.
func flame(x, y, phase float64) rgba {
	rise := math.Sqrt(y + 0.05) // Gas speeds up as it climbs.
	sway := lattice{2, 7, 60}.fractal(x/4, rise*0.3-phase, 2)
	curl := lattice{7, 9, 61}.fractal(x/4, rise*0.62-2*phase, 3)
	bent := x + y*0.42*sway + (0.06+0.36*y)*curl
	tongues := lattice{13, 7, 62}.fractal(bent/4, rise*0.5-2*phase, 3)

	width := 0.66 * math.Sqrt(saturate((y-0.03)/0.2)) * (1 - 0.6*y)
	heat := 1.12 - square(bent/(width+1e-3)) - 1.22*y + (0.3+1.05*y)*tongues
	heat = lerp(-0.4, heat, smoothstep(0.01, 0.13, y)) - smoothstep(0.7, 1, y)*0.8
	margin := smoothstep(0.97, 0.85, y) * smoothstep(0.95, 0.8, math.Abs(x))
	alpha := smoothstep(0, 0.2, heat)

	spark := lattice{9, 9, 63}.voronoi(bent/2+0.5, rise*0.7-phase)
	ember := smoothstep(0.13, 0.03, spark.nearest) * smoothstep(0.55, 0.6, spark.id) *
		smoothstep(0.25, 0.45, y) * smoothstep(0.75, 0.4, math.Abs(x))
	if ember > alpha {
		heat, alpha = 0.62, ember
	}
	// The hidden colour stays red next to the flame, for filtering, and is black further out, for additive blending.
	return flameByHeat.at(heat).shade(smoothstep(-0.4, 0, heat) * margin).withAlpha(alpha * margin)
}

// fireRamp runs from smoke to white heat.
func fireRamp() *image.NRGBA {
	return ramp(gradient{
		{0, 0x17151a}, {0.2, 0x363033}, {0.33, 0x4f2119}, {0.45, 0xb02508},
		{0.6, 0xf9710e}, {0.76, 0xffbe37}, {0.9, 0xffefa6}, {1, 0xffffff},
	})
}
