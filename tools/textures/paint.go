package main

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// rgba is a colour in gamma space, with straight alpha.
type rgba struct{ r, g, b, a float64 }

var white = grey(1)

func hex(rgb uint32) rgba {
	return rgba{float64(rgb>>16) / 255, float64(rgb>>8&255) / 255, float64(rgb&255) / 255, 1}
}

func grey(level float64) rgba { return rgba{level, level, level, 1} }

func (c rgba) mix(d rgba, t float64) rgba {
	t = saturate(t)
	return rgba{lerp(c.r, d.r, t), lerp(c.g, d.g, t), lerp(c.b, d.b, t), lerp(c.a, d.a, t)}
}

func (c rgba) shade(k float64) rgba { return rgba{c.r * k, c.g * k, c.b * k, c.a} }

func (c rgba) withAlpha(a float64) rgba { return rgba{c.r, c.g, c.b, a} }

// lit adds light without ever passing white.
func (c rgba) lit(light rgba, amount float64) rgba {
	screen := func(base, light float64) float64 { return 1 - (1-base)*math.Exp(-light*amount) }
	return rgba{screen(c.r, light.r), screen(c.g, light.g), screen(c.b, light.b), c.a}
}

// gradient holds colours at rising positions.
type gradient []struct {
	position float64
	color    uint32
}

func (g gradient) at(t float64) rgba {
	i := 1
	for i < len(g)-1 && t > g[i].position {
		i++
	}
	from, to := g[i-1], g[i]
	return hex(from.color).mix(hex(to.color), (t-from.position)/(to.position-from.position))
}

// field gives a number for each point of the unit square. As in Unity, v points up.
type field func(u, v float64) float64

// paint evaluates a colour at the centre of every texel.
func paint(width, height int, at func(u, v float64) rgba) *image.NRGBA {
	level := func(x float64) uint8 { return uint8(saturate(x)*255 + 0.5) }
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			c := at((float64(x)+0.5)/float64(width), 1-(float64(y)+0.5)/float64(height))
			img.SetNRGBA(x, y, color.NRGBA{level(c.r), level(c.g), level(c.b), level(c.a)})
		}
	}
	return img
}

// slope is the field's derivative along u and v, measured over 2·step.
func (f field) slope(u, v, step float64) (du, dv float64) {
	return (f(u+step, v) - f(u-step, v)) / (2 * step), (f(u, v+step) - f(u, v-step)) / (2 * step)
}

// normal is the tangent-space normal of a height field whose unit is the texture's width.
func (f field) normal(u, v, step float64) mgl64.Vec3 {
	du, dv := f.slope(u, v, step)
	return mgl64.Vec3{-du, -dv, 1}.Normalize()
}

func packNormal(n mgl64.Vec3) rgba { return rgba{n[0]/2 + 0.5, n[1]/2 + 0.5, n[2]/2 + 0.5, 1} }

func normalMap(size int, height field) *image.NRGBA {
	return paint(size, size, func(u, v float64) rgba { return packNormal(height.normal(u, v, 0.6/float64(size))) })
}

func lerp(a, b, t float64) float64 { return a + (b-a)*t }
func saturate(x float64) float64   { return min(max(x, 0), 1) }
func fract(x float64) float64      { return x - math.Floor(x) }
func square(x float64) float64     { return x * x }

// smoothstep falls instead of rising where from > to.
func smoothstep(from, to, x float64) float64 {
	t := saturate((x - from) / (to - from))
	return t * t * (3 - 2*t)
}

// inside turns a signed distance into anti-aliased coverage.
func inside(distance, texel float64) float64 { return saturate(0.5 - distance/texel) }

// roundedBox is the signed distance to a box centred on the origin.
func roundedBox(x, y, halfWidth, halfHeight, radius float64) float64 {
	dx, dy := math.Abs(x)-halfWidth+radius, math.Abs(y)-halfHeight+radius
	return math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
}
