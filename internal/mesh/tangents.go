package mesh

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
)

// unmirrored is the tangent's w on a surface whose texture reads the right way round, the world being left-handed.
const unmirrored = -1

// computeTangents weights as MikkTSpace does: each triangle's direction of growing u is projected into the
// vertex's plane and counted by its angle, and mirrored triangles never share a vertex with unmirrored ones.
func (m *Mesh) computeTangents() {
	m.Tangents = make([]mgl32.Vec4, len(m.Positions))
	if len(m.UV0) > 0 {
		m.sumTangents()
	}
	for i, sum := range m.Tangents {
		normal := m.Normals[i]
		tangent := cmp.Or(unit(sum.Vec3()), flatten(right, normal), forward)
		m.Tangents[i] = tangent.Vec4(cmp.Or(sum.W(), unmirrored))
	}
}

func (m *Mesh) sumTangents() {
	mirrors := map[uint32]uint32{}
	for first := 0; first+2 < len(m.Indices); first += 3 {
		alongU, alongV := m.textureAxes(first)
		angles := m.angles(first)
		for corner := first; corner < first+3; corner++ {
			vertex := m.Indices[corner]
			normal := m.Normals[vertex]
			tangent := flatten(alongU, normal)
			if tangent == (mgl32.Vec3{}) {
				continue
			}
			sign := float32(unmirrored)
			if normal.Cross(tangent).Dot(alongV) > 0 {
				sign = -sign
			}
			if m.Tangents[vertex].W() == -sign {
				mirror, made := mirrors[vertex]
				if !made {
					mirror = m.split(vertex)
					mirrors[vertex], m.Tangents[mirror] = mirror, mgl32.Vec4{}
				}
				vertex, m.Indices[corner] = mirror, mirror
			}
			m.Tangents[vertex] = m.Tangents[vertex].Vec3().Add(tangent.Mul(angles[corner-first])).Vec4(sign)
		}
	}
}

// textureAxes returns the directions in which u and v grow across a triangle, or zeros if its texture has no area.
func (m *Mesh) textureAxes(first int) (alongU, alongV mgl32.Vec3) {
	a, b := m.edges(first)
	origin := m.UV0[m.Indices[first]]
	s, t := m.UV0[m.Indices[first+1]].Sub(origin), m.UV0[m.Indices[first+2]].Sub(origin)
	area := s[0]*t[1] - s[1]*t[0]
	if area == 0 {
		return alongU, alongV
	}
	if area < 0 {
		a, b = a.Mul(-1), b.Mul(-1)
	}
	return unit(a.Mul(t[1]).Sub(b.Mul(s[1]))), unit(b.Mul(s[0]).Sub(a.Mul(t[0])))
}
