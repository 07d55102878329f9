package gpu

import (
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// WindowTarget is the bottom left of the window's back buffer.
func (d *Device) WindowTarget(width, height int) Target {
	return Target{TargetSpec: TargetSpec{Width: width, Height: height, Color: RGBA, Depth: DepthStencil}, device: d}
}

// FillWindow paints a rectangle of the window's back buffer, at x, y from its bottom left.
func (d *Device) FillWindow(x, y, width, height int, color mgl32.Vec3) {
	d.HandOver()
	gl.Enable(gl.SCISSOR_TEST)
	gl.Scissor(int32(x), int32(y), int32(width), int32(height))
	gl.ClearColor(color.Vec4(1).Elem())
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.Disable(gl.SCISSOR_TEST)
}
