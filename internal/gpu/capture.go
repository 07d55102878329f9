package gpu

import (
	"math"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/mesh"
	"shaderlab-viewer/internal/source/diag"
)

// NewCaptureProgram links a program that can Capture as well as draw.
func (d *Device) NewCaptureProgram(source *compiled.Program, pos diag.Span) (*Program, error) {
	p, err := d.link(source, pos, true)
	if err != nil {
		return nil, err
	}
	p.captured = p.lastPrimitive(source)
	return p, nil
}

// lastPrimitive is what the last stage before the rasteriser makes, which transform feedback must be told.
func (p *Program) lastPrimitive(source *compiled.Program) uint32 {
	made := int32(gl.TRIANGLES)
	switch {
	case source.Has(compiled.Geometry):
		made = parameter(gl.GetProgramiv, p.id, gl.GEOMETRY_OUTPUT_TYPE)
	case !source.Has(compiled.TessEvaluation):
	case parameter(gl.GetProgramiv, p.id, gl.TESS_GEN_POINT_MODE) == gl.TRUE:
		made = gl.POINTS
	default:
		made = parameter(gl.GetProgramiv, p.id, gl.TESS_GEN_MODE)
	}
	switch made {
	case gl.POINTS:
		return gl.POINTS
	case gl.LINE_STRIP, gl.ISOLINES:
		return gl.LINES
	}
	return gl.TRIANGLES
}

// Capture runs draw with the program, which must be in use, and keeps the clip positions of the corners
// instead of pixels. It returns as many of the first as fit in room. A target must be bound.
func (p *Program) Capture(room []mgl32.Vec4, draw func()) []mgl32.Vec4 {
	return p.capture(p.captured, room, draw)
}

// CaptureVertices is Capture for calls of DrawVertices. The program must make no primitives of its own.
func (p *Program) CaptureVertices(room []mgl32.Vec4, draw func()) []mgl32.Vec4 {
	return p.capture(gl.POINTS, room, draw)
}

// DrawVertices draws each of a run of vertices as a point, once for each instance.
func (m *Mesh) DrawVertices(run mesh.Range, instances int) {
	m.bind()
	gl.DrawArraysInstanced(gl.POINTS, int32(run.First), int32(run.Count), int32(instances))
}

func (p *Program) capture(primitive uint32, room []mgl32.Vec4, draw func()) []mgl32.Vec4 {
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
	gl.BeginTransformFeedback(primitive)
	draw()
	gl.EndTransformFeedback()
	gl.Disable(gl.RASTERIZER_DISCARD)
	gl.GetBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, size, data)
	for len(room) > 0 && room[len(room)-1][3] == unwritten {
		room = room[:len(room)-1]
	}
	return room
}
