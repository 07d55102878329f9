package picture

import (
	"image"
	"math"

	"shaderlab-viewer/internal/formats/texels"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/parallel"
)

// Cube holds square faces in OpenGL's order: +x, -x, +y, -y, +z, -z. Their rows upload as they are.
type Cube = [6]*texels.Image

// layouts give each face's cell, for pictures of so many cells across and down.
var layouts = []struct {
	cells image.Point
	faces [6]image.Point
	// backTurned says that -z is upside down, having been folded down from the floor.
	backTurned bool
}{
	{image.Pt(4, 3), [6]image.Point{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}, false},
	{image.Pt(3, 4), [6]image.Point{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {1, 3}}, true},
	{image.Pt(6, 1), [6]image.Point{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}}, false},
	{image.Pt(1, 6), [6]image.Point{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}}, false},
}

// CubeFaces makes a cubemap of a cross, a strip, a panorama or a mirror ball, telling which by the picture's shape.
func CubeFaces(picture *texels.Image) (Cube, error) {
	size := picture.Bounds().Size()
	isShaped := func(across, down int, tolerance float64) bool {
		return size.X >= across && size.Y >= down && math.Abs(float64(size.X*down)/float64(size.Y*across)-1) <= tolerance
	}
	for _, layout := range layouts {
		if !isShaped(layout.cells.X, layout.cells.Y, 0.01) {
			continue
		}
		side := min(size.X/layout.cells.X, size.Y/layout.cells.Y)
		return makeCube(side, picture.Float, func(face, x, y int) texels.Color {
			if face == 5 && layout.backTurned {
				x, y = side-1-x, side-1-y
			}
			cell := layout.faces[face]
			return picture.Get(cell.X*size.X/layout.cells.X+x, cell.Y*size.Y/layout.cells.Y+y)
		}), nil
	}
	switch {
	case isShaped(2, 1, 0.15):
		return project(picture, (size.X+3)/4, panorama), nil
	case isShaped(1, 1, 0.01):
		return project(picture, (size.X+1)/2, mirrorBall), nil
	}
	return Cube{}, diag.Say("not-a-cubemap", "a picture of %d×%d is no cubemap: use a panorama (2:1), a cross (4:3 or 3:4), a strip (6:1 or 1:6) or a mirror ball (1:1)",
		size.X, size.Y)
}

func makeCube(side int, float bool, at func(face, x, y int) texels.Color) Cube {
	var cube Cube
	parallel.For(len(cube), func(face int) {
		cube[face] = texels.New(side, side, float)
		for y := range side {
			for x := range side {
				cube[face].Set(x, y, at(face, x, y))
			}
		}
	})
	return cube
}

// panorama is a latitude-longitude picture with +z in its middle and +x to the right of that.
func panorama(x, y, z float64) (across, down float64) {
	return 0.5 + math.Atan2(x, z)/(2*math.Pi), math.Atan2(math.Sqrt(x*x+z*z), y) / math.Pi
}

// mirrorBall is a polished ball seen from far along -z.
func mirrorBall(x, y, z float64) (across, down float64) {
	z -= math.Sqrt(x*x + y*y + z*z) // the ball's normal lies half-way to the camera
	length := math.Sqrt(x*x + y*y + z*z)
	if length < 1e-6 {
		return 0.5, 0 // straight behind the ball: all of its rim shows that
	}
	return 0.5 + x/length/2, 0.5 - y/length/2
}

func project(picture *texels.Image, side int, locate func(x, y, z float64) (across, down float64)) Cube {
	return makeCube(side, picture.Float, func(face, x, y int) texels.Color {
		s, t := (2*float64(x)+1)/float64(side)-1, (2*float64(y)+1)/float64(side)-1
		// The inverse of the rule by which OpenGL selects a face and a texel.
		d := [6][3]float64{{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}[face]
		across, down := locate(d[0], d[1], d[2])
		return bilinear(picture, across, down)
	})
}

// bilinear wraps from side to side, and clamps at the top and bottom.
func bilinear(picture *texels.Image, across, down float64) (mixed texels.Color) {
	width, height := picture.Width, picture.Height
	x, y := across*float64(width)-0.5+float64(width), max(down*float64(height)-0.5, 0)
	left, top := int(x), int(y)
	right, below := x-float64(left), y-float64(top)
	texel := func(x, y int) texels.Color { return picture.Get(x%width, min(y, height-1)) }
	a, b, c, d := texel(left, top), texel(left+1, top), texel(left, top+1), texel(left+1, top+1)
	for i := range mixed {
		upper, lower := a[i]*(1-right)+b[i]*right, c[i]*(1-right)+d[i]*right
		mixed[i] = upper*(1-below) + lower*below
	}
	return mixed
}
