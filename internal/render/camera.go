package render

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"shaderlab-viewer/internal/scene"
)

// camera is the document's, with its clip planes chosen.
type camera struct {
	scene.Camera
	near, far        float32
	view, projection mat4
}

// skyRadius is a share of the far plane's distance.
const skyRadius = 0.99

// newCamera reaches at least 100 units, and further if the scene does.
func (r *Renderer) newCamera() camera {
	c := camera{Camera: r.doc.Camera, near: min(0.3, r.doc.Camera.Distance()/10), far: 100}
	for _, it := range r.order {
		if it.Use == scene.OnMesh {
			c.far = max(c.far, 1.2*(it.distance+it.reach().Size().Len()/2))
		}
	}
	if c.far = max(c.far, 2*c.Ortho); c.Far > 0 {
		c.far = c.Far
	}
	c.near = min(max(c.near, c.far*1e-6), c.far/2)
	c.view = scene.ViewFromWorld(c.Position, c.LookAt)
	c.projection = c.ClipFromView(float32(r.view.Width)/float32(r.view.Height), c.near, c.far)
	return c
}

// setCamera sets the uniforms that describe the camera in every pass of a frame, and draws from it.
func (g *globals) setCamera(c *camera, width, height int) {
	w, h, n, f := float32(width), float32(height), c.near, c.far
	g.cameraPosition = c.Position.Vec4(1)
	g.projectionParams = vec4{1, n, f, 1 / f}
	g.screenParams = vec4{w, h, 1 + 1/w, 1 + 1/h}
	g.zBufferParams = vec4{1 - f/n, f / n, 1/f - 1/n, 1 / n}
	g.orthoParams = vec4{1 / c.projection.At(0, 0), 1 / c.projection.At(1, 1), 0, 0}
	if c.Ortho > 0 {
		g.orthoParams[3] = 1
	}
	g.cameraProjection, g.cameraInverseProjection = c.projection, invert(c.projection)
	// Unlike the view matrix, these two look along +z.
	g.worldToCamera = mgl32.Scale3D(1, 1, -1).Mul4(c.view)
	g.cameraToWorld = invertAffine(g.worldToCamera)
	g.setEye(c.view, c.projection)
	for i := range 6 { // left, right, bottom, top, near, far
		plane := g.viewProjection.Row(3).Add(g.viewProjection.Row(i / 2).Mul(float32(1 - i%2*2)))
		plane = plane.Mul(1 / plane.Vec3().Len())
		copy(g.clipPlanes[4*i:], plane[:])
	}
}

// setEye sets the matrices that vertices go through.
func (g *globals) setEye(view, projection mat4) {
	g.view, g.inverseView, g.projection, g.viewProjection = view, invertAffine(view), projection, projection.Mul4(view)
}

// invert works in double precision, because a projection's inverse loses digits.
func invert(m mat4) (inverse mat4) {
	var wide mgl64.Mat4
	for i, value := range m {
		wide[i] = float64(value)
	}
	for i, value := range wide.Inv() {
		inverse[i] = float32(value)
	}
	return inverse
}
