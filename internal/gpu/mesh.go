package gpu

import (
	"math"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/mesh"
)

type Mesh struct {
	device  *Device
	source  *mesh.Mesh
	array   uint32
	buffers []uint32
	present [compiled.AttributeCount]bool

	// lists are made from the mesh's triangles when they are first drawn.
	lists       map[listKey]indexList
	boundList   indexList
	pieceBuffer uint32
}

// absent is what a shader reads where the mesh has nothing.
var absent = [compiled.AttributeCount]mgl32.Vec4{
	compiled.Normal: {0, 0, 1, 1}, compiled.Tangent: {1, 0, 0, 1}, compiled.Color: {1, 1, 1, 1},
	compiled.UV0: {0, 0, 0, 1}, compiled.UV1: {0, 0, 0, 1}, compiled.UV2: {0, 0, 0, 1}, compiled.UV3: {0, 0, 0, 1},
}

type element interface {
	uint32 | mgl32.Vec2 | mgl32.Vec3 | ~[4]float32
}

// newBuffer leaves the buffer bound to target.
func newBuffer[T element](target uint32, data []T) uint32 {
	id := generate(gl.GenBuffers)
	fillBuffer(target, id, data)
	return id
}

func fillBuffer[T element](target, id uint32, data []T) {
	gl.BindBuffer(target, id)
	first := unsafe.SliceData(data)
	gl.BufferData(target, len(data)*int(unsafe.Sizeof(*first)), unsafe.Pointer(first), gl.STATIC_DRAW)
}

func (d *Device) NewMesh(source *mesh.Mesh) *Mesh {
	m := &Mesh{device: d, source: source, lists: map[listKey]indexList{}, array: generate(gl.GenVertexArrays)}
	d.Objects++
	gl.BindVertexArray(m.array)
	d.mesh = nil
	feed(m, source.Positions, compiled.Position)
	feed(m, source.Normals, compiled.Normal)
	feed(m, source.Tangents, compiled.Tangent)
	feed(m, source.Colors, compiled.Color)
	// A missing UV set repeats the one before it.
	feed(m, source.UV0, compiled.UV0, compiled.UV1, compiled.UV2, compiled.UV3)
	feed(m, source.UV1, compiled.UV1, compiled.UV2, compiled.UV3)
	return m
}

func feed[T element](m *Mesh, data []T, attributes ...compiled.Attribute) {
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

func (m *Mesh) Vertices() int      { return len(m.source.Positions) }
func (m *Mesh) Source() *mesh.Mesh { return m.source }

// SampleSize is the most triangles that DrawSample draws.
const SampleSize = 96

// Draw draws a part with the program in use, as the primitives that it takes.
func (m *Mesh) Draw(part mesh.Range, instances int) {
	primitive := m.bind()
	if primitive == gl.POINTS && part == m.source.Whole() {
		gl.DrawArraysInstanced(gl.POINTS, 0, int32(len(m.source.Positions)), int32(instances))
		return
	}
	m.draw(m.list(listKey{part: part, edges: primitive == gl.LINES}), primitive, instances)
}

// DrawPaced is Draw for one instance, with a program that does not number its primitives. A software renderer gets many triangles in runs.
func (m *Mesh) DrawPaced(part mesh.Range) {
	if !m.device.Software || part.Count <= pacedCorners || m.bind() != gl.TRIANGLES {
		m.Draw(part, 1)
		return
	}
	const indexSize = 4
	m.bindList(m.list(listKey{part: part}))
	for first := 0; first < part.Count; first += pacedCorners {
		corners := min(pacedCorners, part.Count-first)
		gl.DrawElementsWithOffset(gl.TRIANGLES, int32(corners), gl.UNSIGNED_INT, uintptr(indexSize*first))
		m.device.pace(corners)
	}
}

// DrawPiece is Draw for a part that may never be asked for again.
func (m *Mesh) DrawPiece(part mesh.Range) {
	primitive := m.bind()
	if m.pieceBuffer == 0 {
		m.pieceBuffer = m.newBuffer()
	}
	m.draw(m.fill(m.pieceBuffer, listKey{part: part, edges: primitive == gl.LINES}), primitive, 1)
}

// DrawSample is Draw for a few triangles from all over the part.
func (m *Mesh) DrawSample(part mesh.Range) {
	primitive := m.bind()
	m.draw(m.list(listKey{part: part, sample: true}), primitive, 1)
}

// bind returns the kind of primitive that the program in use takes.
func (m *Mesh) bind() uint32 {
	if m.device.mesh != m {
		m.device.mesh = m
		gl.BindVertexArray(m.array)
		for attribute, value := range absent {
			if !m.present[attribute] {
				gl.VertexAttrib4f(uint32(attribute), value[0], value[1], value[2], value[3])
			}
		}
	}
	return [...]uint32{compiled.Triangles: gl.TRIANGLES, compiled.Points: gl.POINTS, compiled.Lines: gl.LINES, compiled.Patches: gl.PATCHES}[m.device.program.source.Primitive]
}

type listKey struct {
	part          mesh.Range
	edges, sample bool
}

type indexList struct {
	buffer uint32
	count  int
}

func (m *Mesh) newBuffer() uint32 {
	id := generate(gl.GenBuffers)
	m.buffers = append(m.buffers, id)
	return id
}

func (m *Mesh) fill(buffer uint32, key listKey) indexList {
	indices := m.source.Indices[key.part.First:][:key.part.Count]
	if key.edges {
		indices = edgesOf(indices)
	} else if key.sample {
		indices = sampleOf(indices)
	}
	fillBuffer(gl.ELEMENT_ARRAY_BUFFER, buffer, indices)
	m.boundList = indexList{buffer, len(indices)}
	return m.boundList
}

// list needs the mesh bound.
func (m *Mesh) list(key listKey) indexList {
	list, made := m.lists[key]
	if !made {
		list = m.fill(m.newBuffer(), key)
		m.lists[key] = list
	}
	return list
}

func (m *Mesh) bindList(list indexList) {
	if m.boundList != list {
		m.boundList = list
		gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, list.buffer)
	}
}

func (m *Mesh) draw(list indexList, primitive uint32, instances int) {
	m.bindList(list)
	gl.DrawElementsInstanced(primitive, int32(list.count), gl.UNSIGNED_INT, nil, int32(instances))
	m.device.pace(list.count * instances)
}

func edgesOf(corners []uint32) []uint32 {
	ends := make([]uint32, 0, 2*len(corners))
	for i, corner := range corners {
		ends = append(ends, corner, corners[i-i%3+(i+1)%3])
	}
	return ends
}

// sampleOf steps by the golden ratio, which falls in with no grid's rows.
func sampleOf(corners []uint32) (sample []uint32) {
	triangles := len(corners) / 3
	if triangles <= SampleSize {
		return corners
	}
	for i := range SampleSize {
		_, share := math.Modf(float64(i) * math.Phi)
		sample = append(sample, corners[3*int(share*float64(triangles)):][:3]...)
	}
	return sample
}

func (m *Mesh) Delete() {
	gl.DeleteVertexArrays(1, &m.array)
	gl.DeleteBuffers(int32(len(m.buffers)), &m.buffers[0])
	m.device.Objects--
}

// UsePositionsAsUV makes the first UV set three-dimensional. Call it straight after NewMesh.
func (m *Mesh) UsePositionsAsUV() { feed(m, m.source.Positions, compiled.UV0) }
