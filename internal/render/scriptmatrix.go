package render

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/scene"
)

// cameraMatrix is one that scripts commonly hand to a shader.
type cameraMatrix int

const (
	noMatrix cameraMatrix = iota
	cornerRays
	cornersInWorld
	cornersInView
	worldFromClip
	clipFromWorld
	earlierClipFromWorld
	worldFromView
	viewFromWorld
	viewFromClip
)

// guessMatrix goes by the words in a uniform's name.
func guessMatrix(name string) cameraMatrix {
	lower := strings.ToLower(strings.ReplaceAll(name, "_", ""))
	has := func(words ...string) bool {
		for _, word := range words {
			if strings.Contains(lower, word) {
				return true
			}
		}
		return false
	}
	inverse, both := has("inv"), has("viewproj", "vp")
	switch {
	case has("cornersws"):
		return cornersInWorld
	case has("cornerses"):
		return cornersInView
	case has("frustum", "corner", "ray"):
		return cornerRays
	case both && inverse, has("cliptoworld"):
		return worldFromClip
	case both && has("prev", "last"):
		return earlierClipFromWorld
	case both:
		return clipFromWorld
	case inverse && has("proj"), has("cliptoview"):
		return viewFromClip
	case inverse && has("view"), has("cameratoworld", "camtoworld", "viewtoworld"):
		return worldFromView
	case has("worldtocam", "worldtoview", "viewmatrix"):
		return viewFromWorld
	}
	return noMatrix
}

// scriptMatrix is the value of a matrix uniform that the material leaves unset: the camera's, or zero.
func (r *Renderer) scriptMatrix(name string) mat4 {
	kind, known := r.matrixGuesses[name]
	if !known {
		kind = guessMatrix(name)
		r.matrixGuesses[name] = kind
	}
	c := &r.camera
	inverseView := invertAffine(c.view)
	// corner is the ray through a corner of the picture, as long as it takes to reach depth.
	corner := func(x, y, depth float32, space mat4) vec4 {
		return space.Mul4x1(vec4{x / c.projection.At(0, 0), y / c.projection.At(1, 1), -1, 0}.Mul(depth))
	}
	fromTopLeft := func(depth float32, space mat4) mat4 {
		return mgl32.Mat4FromRows(corner(-1, 1, depth, space), corner(1, 1, depth, space), corner(1, -1, depth, space), corner(-1, -1, depth, space))
	}
	switch kind {
	case cornerRays:
		return mgl32.Mat4FromRows(corner(-1, -1, 1, inverseView), corner(1, -1, 1, inverseView), corner(1, 1, 1, inverseView), corner(-1, 1, 1, inverseView))
	case cornersInWorld:
		return fromTopLeft(c.far, inverseView)
	case cornersInView:
		return fromTopLeft(1, mgl32.Ident4())
	case worldFromClip:
		return inverseView.Mul4(invert(c.projection))
	case clipFromWorld:
		return c.projection.Mul4(c.view)
	case earlierClipFromWorld:
		// A document has no past, so motion blur is shown as if the camera were circling.
		earlier := c.Orbit(0.04, 0)
		return c.projection.Mul4(scene.ViewFromWorld(earlier.Position, earlier.LookAt))
	case worldFromView:
		return inverseView
	case viewFromWorld:
		return c.view
	case viewFromClip:
		return invert(c.projection)
	}
	return mat4{}
}
