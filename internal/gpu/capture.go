package gpu

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/diag"
	"shaderlab-viewer/internal/shader"
)

// maxCaptured bounds the memory that Capture takes.
const maxCaptured = 3 << 20

// NewCaptureProgram links a program for Capture.
func (d *Device) NewCaptureProgram(source *shader.Program, pos diag.Pos) (*Program, error) {
	return d.link(source, pos, true)
}

// Capture runs draw, which draws once with the program, and returns the clip positions of its first
// few million corners instead of pixels. A target must be bound.
func (p *Program) Capture(source *shader.Program, draw func()) []mgl32.Vec4 {
	mode, corners := uint32(gl.TRIANGLES), 3
	if source.Source[shader.Geometry] != "" {
		switch parameter(gl.GetProgramiv, p.id, gl.GEOMETRY_OUTPUT_TYPE) {
		case gl.POINTS:
			mode, corners = gl.POINTS, 1
		case gl.LINE_STRIP:
			mode, corners = gl.LINES, 2
		}
	}
	p.Use()
	buffer, query := generate(gl.GenBuffers), generate(gl.GenQueries)
	defer gl.DeleteBuffers(1, &buffer)
	defer gl.DeleteQueries(1, &query)
	gl.BindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, buffer)
	gl.Enable(gl.RASTERIZER_DISCARD)
	defer gl.Disable(gl.RASTERIZER_DISCARD)

	// Later stages make any number of primitives, so try a small buffer before the largest.
	const bytesEach = int(unsafe.Sizeof(mgl32.Vec4{}))
	var written uint32
	for _, room := range []int{maxCaptured / 16, maxCaptured} {
		gl.BufferData(gl.TRANSFORM_FEEDBACK_BUFFER, room*bytesEach, nil, gl.STREAM_READ)
		gl.BeginQuery(gl.TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN, query)
		gl.BeginTransformFeedback(mode)
		draw()
		gl.EndTransformFeedback()
		gl.EndQuery(gl.TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN)
		if gl.GetQueryObjectuiv(query, gl.QUERY_RESULT, &written); int(written)*corners < room {
			break
		}
	}
	positions := make([]mgl32.Vec4, int(written)*corners)
	gl.GetBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, len(positions)*bytesEach, unsafe.Pointer(unsafe.SliceData(positions)))
	return positions
}
