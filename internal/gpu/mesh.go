package gpu

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/mesh"
	"shaderlab-viewer/internal/shader"
)

type Mesh struct {
	device  *Device
	source  *mesh.Mesh
	array   uint32
	buffers []uint32
	present [shader.AttributeCount]bool
	// triangles and edges are index buffers. The second is made when a program first asks for lines.
	triangles, edges uint32
}

// absent is what a shader reads where the mesh has nothing.
var absent = [shader.AttributeCount]mgl32.Vec4{
	shader.Normal: {0, 0, 1, 1}, shader.Tangent: {1, 0, 0, 1}, shader.Color: {1, 1, 1, 1},
	shader.UV0: {0, 0, 0, 1}, shader.UV1: {0, 0, 0, 1}, shader.UV2: {0, 0, 0, 1}, shader.UV3: {0, 0, 0, 1},
}

type element interface {
	uint32 | mgl32.Vec2 | mgl32.Vec3 | ~[4]float32
}

// newBuffer leaves the buffer bound to target.
func newBuffer[T element](target uint32, data []T) uint32 {
	id := generate(gl.GenBuffers)
	gl.BindBuffer(target, id)
	first := unsafe.SliceData(data)
	gl.BufferData(target, len(data)*int(unsafe.Sizeof(*first)), unsafe.Pointer(first), gl.STATIC_DRAW)
	return id
}

func (d *Device) NewMesh(source *mesh.Mesh) *Mesh {
	m := &Mesh{device: d, source: source, array: generate(gl.GenVertexArrays)}
	d.Objects++
	gl.BindVertexArray(m.array)
	d.mesh = nil
	feed(m, source.Positions, shader.Position)
	feed(m, source.Normals, shader.Normal)
	feed(m, source.Tangents, shader.Tangent)
	feed(m, source.Colors, shader.Color)
	// A missing UV set repeats the one before it.
	feed(m, source.UV0, shader.UV0, shader.UV1, shader.UV2, shader.UV3)
	feed(m, source.UV1, shader.UV1, shader.UV2, shader.UV3)
	m.triangles = newBuffer(gl.ELEMENT_ARRAY_BUFFER, source.Indices)
	m.buffers = append(m.buffers, m.triangles)
	return m
}

func feed[T element](m *Mesh, data []T, attributes ...shader.Attribute) {
	if len(data) == 0 {
		return
	}
	m.buffers = append(m.buffers, newBuffer(gl.ARRAY_BUFFER, data))
	for _, attribute := range attributes {
		m.present[attribute] = true
		gl.EnableVertexAttribArray(uint32(attribute))
		gl.VertexAttribPointerWithOffset(uint32(attribute), int32(unsafe.Sizeof(data[0])/4), gl.FLOAT, false, 0, 0)
	}
}

func (m *Mesh) Triangles() int { return len(m.source.Indices) / 3 }

// Draw draws with the program in use, as the primitives that it takes.
func (m *Mesh) Draw(instances int) {
	if m.device.mesh != m {
		m.device.mesh = m
		gl.BindVertexArray(m.array)
		for attribute, value := range absent {
			if !m.present[attribute] {
				gl.VertexAttrib4f(uint32(attribute), value[0], value[1], value[2], value[3])
			}
		}
	}
	count := int32(len(m.source.Indices))
	switch primitive := m.device.program.primitive; primitive {
	case shader.Points:
		gl.DrawArraysInstanced(gl.POINTS, 0, int32(len(m.source.Positions)), int32(instances))
	case shader.Lines:
		m.bindEdges()
		gl.DrawElementsInstanced(gl.LINES, 2*count, gl.UNSIGNED_INT, nil, int32(instances))
		gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, m.triangles)
	default:
		gl.DrawElementsInstanced(choose[uint32](primitive == shader.Patches, gl.PATCHES, gl.TRIANGLES), count, gl.UNSIGNED_INT, nil, int32(instances))
	}
}

func (m *Mesh) bindEdges() {
	if m.edges == 0 {
		corners := m.source.Indices
		ends := make([]uint32, 0, 2*len(corners))
		for i, corner := range corners {
			ends = append(ends, corner, corners[i-i%3+(i+1)%3])
		}
		m.edges = newBuffer(gl.ELEMENT_ARRAY_BUFFER, ends)
		m.buffers = append(m.buffers, m.edges)
	}
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, m.edges)
}

func (m *Mesh) Delete() {
	gl.DeleteVertexArrays(1, &m.array)
	gl.DeleteBuffers(int32(len(m.buffers)), &m.buffers[0])
	m.device.Objects--
}

// UsePositionsAsUV makes the first UV set three-dimensional. Call it straight after NewMesh.
func (m *Mesh) UsePositionsAsUV() { feed(m, m.source.Positions, shader.UV0) }
