package scene

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
)

// IsMeshFile tells a file, or a mesh in one, from a generated mesh, whose name has no extension.
func IsMeshFile(mesh string) bool { return filepath.Ext(mesh) != "" }

// MeshIn names one mesh of a model, asset, scene or prefab, by Unity's file ID.
func MeshIn(path string, fileID int64) string { return path + "#" + strconv.FormatInt(fileID, 10) }

// SplitMesh is the inverse of MeshIn. Any other name is all path.
func SplitMesh(mesh string) (path string, fileID int64, found bool) {
	mark := strings.LastIndexByte(mesh, '#')
	fileID, err := strconv.ParseInt(mesh[mark+1:], 10, 64)
	if mark < 0 || err != nil {
		return mesh, 0, false
	}
	return mesh[:mark], fileID, true
}

// Skin holds a mesh of a file in a pose. The zero Skin leaves it as it was modelled. Copies of a document share its lists.
type Skin struct {
	// Bones take each bone's space to the node's, in the mesh's order.
	Bones []mgl32.Mat4 `json:"bones,omitempty"`
	// BlendShapes are weights in the mesh's order, where 100 is the whole shape.
	BlendShapes []float32 `json:"blendShapes,omitempty"`
}

func (s Skin) IsZero() bool { return len(s.Bones) == 0 && len(s.BlendShapes) == 0 }

func (s Skin) Equal(other Skin) bool {
	return slices.Equal(s.Bones, other.Bones) && slices.Equal(s.BlendShapes, other.BlendShapes)
}
