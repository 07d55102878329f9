package gpu

import (
	"math"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/diag"
	"shaderlab-viewer/internal/shader"
)

// NewCaptureProgram links a program that can Capture as well as draw.
func (d *Device) NewCaptureProgram(source *shader.Program, pos diag.Pos) (*Program, error) {
	p, err := d.link(source, pos, true)
	if err != nil {
		return nil, err
	}
	p.captured = gl.TRIANGLES
	if source.Source[shader.Geometry] != "" {
		switch parameter(gl.GetProgramiv, p.id, gl.GEOMETRY_OUTPUT_TYPE) {
		case gl.POINTS:
			p.captured = gl.POINTS
		case gl.LINE_STRIP:
			p.captured = gl.LINES
		}
	}
	return p, nil
}

// Capture runs draw with the program, which must be in use, and keeps the clip positions of the corners
// instead of pixels. It returns as many of the first as fit in room. A target must be bound.
func (p *Program) Capture(room []mgl32.Vec4, draw func()) []mgl32.Vec4 {
	// Marking the room shows how much gets written, with no query to wait for.
	const unwritten = -math.MaxFloat32
	for i := range room {
		room[i][3] = unwritten
	}
	if p.device.captureBuffer == 0 {
		p.device.captureBuffer = generate(gl.GenBuffers)
	}
	size, data := len(room)*int(unsafe.Sizeof(room[0])), unsafe.Pointer(&room[0])
	gl.BindBuffer(gl.TRANSFORM_FEEDBACK_BUFFER, p.device.captureBuffer)
	gl.BufferData(gl.TRANSFORM_FEEDBACK_BUFFER, size, data, gl.STREAM_READ)
	gl.BindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, p.device.captureBuffer)
	gl.Enable(gl.RASTERIZER_DISCARD)
	gl.BeginTransformFeedback(p.captured)
	draw()
	gl.EndTransformFeedback()
	gl.Disable(gl.RASTERIZER_DISCARD)
	gl.GetBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, size, data)
	for len(room) > 0 && room[len(room)-1][3] == unwritten {
		room = room[:len(room)-1]
	}
	return room
}
