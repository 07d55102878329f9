package gpu

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// Refill gives a buffer texture new memory, so that draws under way keep what it held.
func (t *Texture) Refill(matrices []mgl32.Mat4) {
	gl.BindBuffer(gl.TEXTURE_BUFFER, t.buffer)
	gl.BufferData(gl.TEXTURE_BUFFER, len(matrices)*int(unsafe.Sizeof(matrices[0])), unsafe.Pointer(&matrices[0]), gl.STREAM_DRAW)
}
