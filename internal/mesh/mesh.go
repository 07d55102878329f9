// Package mesh holds triangle meshes in Unity's conventions: left-handed, y up, clockwise front faces,
// and the UV origin at the bottom left.
package mesh

import "github.com/go-gl/mathgl/mgl32"

// MaxVertices is the largest mesh that is read or generated.
const MaxVertices = 10_000_000

// Mesh is an indexed triangle list. Each per-vertex slice is empty or as long as Positions.
type Mesh struct {
	Positions []mgl32.Vec3
	Normals   []mgl32.Vec3
	// Tangents hold the bitangent's sign in w.
	Tangents []mgl32.Vec4
	Colors   []mgl32.Vec4
	UV0, UV1 []mgl32.Vec2
	Indices  []uint32
}
