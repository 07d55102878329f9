package library

import (
	"hash/maphash"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/mesh"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/snapshot"
	"shaderlab-viewer/internal/unity/unitymodel"
)

type Mesh struct {
	*mesh.Mesh
	Box scene.Box
}

func boxed(m *mesh.Mesh) *Mesh {
	low, high := m.Bounds()
	return &Mesh{m, scene.Box{Min: low, Max: high}}
}

var poseSeed = maphash.MakeSeed()

func meshKey(node *scene.Node) key {
	k := key{mesh: node.Mesh, ignoreImportScale: node.IgnoreImportScale, sprite: node.Sprite}
	if node.Skin.IsZero() {
		return k
	}
	var pose maphash.Hash // a key of the numbers themselves would be allocated in each frame
	pose.SetSeed(poseSeed)
	for _, bone := range node.Skin.Bones {
		for _, number := range bone {
			maphash.WriteComparable(&pose, math.Float32bits(number))
		}
	}
	for _, weight := range node.Skin.BlendShapes {
		maphash.WriteComparable(&pose, math.Float32bits(weight))
	}
	k.skin = pose.Sum64()
	return k
}

// Mesh generates or reads the mesh that a node names, in the node's pose.
func (s *Store) Mesh(node *scene.Node) (*Mesh, error) {
	e := s.asset(meshKey(node), func(e *entry) {
		var loaded *mesh.Mesh
		if loaded, e.err = s.loadMesh(e.files, node); e.err == nil {
			e.mesh = boxed(loaded)
		}
	})
	return e.mesh, e.err
}

func (s *Store) loadMesh(from *snapshot.Snapshot, node *scene.Node) (*mesh.Mesh, error) {
	if node.Sprite != (scene.Sprite{}) {
		return spriteMesh(node.Sprite), nil
	}
	if generated, known, err := mesh.Generate(node.Mesh); known {
		return generated, err
	}
	if !scene.IsMeshFile(node.Mesh) {
		return nil, diag.Say("unknown-mesh", "unknown mesh %q%s", node.Mesh, diag.Choose(node.Mesh, mesh.Names()))
	}
	path, fileID, isPart := scene.SplitMesh(node.Mesh)
	if !isPart {
		return unitymodel.LoadJoined(from, path, node.IgnoreImportScale)
	}
	from.DependOn(path)
	model, err := s.Model(path)
	for _, source := range s.entry(key{model: path}).files.Dependencies() {
		from.DependOn(source)
	}
	if err != nil {
		return nil, err
	}
	rest, err := model.Mesh(fileID)
	if err != nil || node.Skin.IsZero() {
		return rest, err
	}
	return rest.Posed(node.Skin.Bones, node.Skin.BlendShapes), nil
}

// Model reads a file whose meshes are named one by one.
func (s *Store) Model(path string) (*unitymodel.Model, error) {
	e := s.asset(key{model: path}, func(e *entry) { e.model, e.err = unitymodel.Load(e.files, path) })
	return e.model, e.err
}

// MeshWarnings is what loading the document's meshes had to say.
func (s *Store) MeshWarnings(doc *scene.Document) (warnings diag.List) {
	for _, node := range doc.Nodes {
		if !scene.IsMeshFile(node.Mesh) {
			continue
		}
		if loaded, err := s.Mesh(&node); err == nil { // drawing reports it
			warnings = append(warnings, loaded.Warnings...)
		}
	}
	return warnings.Sorted()
}

// spriteMesh faces -z, as a quad does.
func spriteMesh(sprite scene.Sprite) *mesh.Mesh {
	m := &mesh.Mesh{Indices: []uint32{0, 1, 2, 0, 2, 3}}
	for _, corner := range []mgl32.Vec2{{0, 0}, {0, 1}, {1, 1}, {1, 0}} {
		in := func(r scene.Rect) mgl32.Vec2 { return mgl32.Vec2{r[0] + corner.X()*r[2], r[1] + corner.Y()*r[3]} }
		m.Positions = append(m.Positions, in(sprite.Area).Vec3(0))
		m.UV0 = append(m.UV0, in(sprite.Window))
		m.Normals = append(m.Normals, mgl32.Vec3{0, 0, -1})
		m.Colors = append(m.Colors, sprite.Color)
	}
	m.Complete()
	return m
}
