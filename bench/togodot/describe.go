package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/mesh"
	"shaderlab-viewer/internal/scene"
)

// description is in Godot's space. Its colours are sRGB, and its lists refer to one another by index.
type description struct {
	Camera     camera
	Sun        sun
	Ambient    scene.RGB
	Background scene.RGB
	Objects    []object
	Meshes     [][]surface
	Materials  []material
	Textures   []texture
}

type camera struct {
	Transform      mgl32.Mat4
	FOV, Near, Far float32
}

type sun struct {
	Transform      mgl32.Mat4
	Color          scene.RGB
	Shadows        bool
	ShadowDistance float32
	Splits         []float32
}

type object struct {
	Transform   mgl32.Mat4
	Mesh        int
	Materials   []int
	CastsShadow bool
}

// surface has only the vertices that its triangles use.
type surface struct {
	Positions, Normals []mgl32.Vec3
	UVs                []mgl32.Vec2
	Indices            []int
}

// mirror goes between Unity's left-handed world and Godot's right-handed one. The picture stays the same, and so
// front faces stay clockwise, as both programs have them.
var mirror = mgl32.Scale3D(1, 1, -1)

func mirrored(v mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{v.X(), v.Y(), -v.Z()} }

// eye places a camera or a light, which in Godot looks along its own -z, as a view does.
func eye(viewFromWorld mgl32.Mat4) mgl32.Mat4 { return mirror.Mul4(viewFromWorld.Inv()) }

type describer struct {
	description
	store     *library.Store
	doc       *scene.Document
	meshes    map[meshUse]int
	materials map[scene.ID]int
	textures  map[scene.Texture]int
}

type meshUse struct {
	*mesh.Mesh
	materials int
}

func describe(store *library.Store, doc *scene.Document) (*description, error) {
	light, cascades := doc.MainLight(), doc.ShadowRange.Cascades()
	switch {
	case light.Hidden || light.HasCookie() || slices.ContainsFunc(doc.Lights[1:], func(l scene.Light) bool { return !l.Hidden }):
		return nil, errors.New("it must have one light, a plain directional one, since Godot's others fade differently")
	case doc.Camera.Ortho != 0 || doc.Camera.Far == 0:
		return nil, errors.New("it must have a perspective camera")
	case light.CastsShadows() && (cascades == 3 || doc.ShadowRange.Distance == 0):
		return nil, errors.New("its shadows must have a distance, and one, two or four cascades")
	}
	d := describer{store: store, doc: doc, meshes: map[meshUse]int{}, materials: map[scene.ID]int{}, textures: map[scene.Texture]int{}}
	d.Ambient, d.Background = doc.Ambient.Sky, doc.Background
	d.Camera = camera{Transform: eye(doc.Camera.View()), FOV: doc.Camera.FOV, Near: doc.Camera.Near, Far: doc.Camera.Far}
	d.Sun = sun{
		Transform: eye(light.View()), Color: light.Color,
		Shadows: light.CastsShadows(), ShadowDistance: doc.ShadowRange.Distance, Splits: doc.ShadowRange.Splits[:cascades-1],
	}

	var hierarchy scene.Hierarchy
	places, err := hierarchy.Place(doc.Nodes)
	for i := range places {
		node := &doc.Nodes[i]
		if node.Mesh == "" || hierarchy.Hidden(i) || doc.Camera.SkipsLayers.Has(node.Layer) {
			continue
		}
		if err := d.add(node, places[i].WorldFromObject(0)); err != nil {
			return nil, fmt.Errorf("the object %q: %w", node.Name, err)
		}
	}
	return &d.description, err
}

func (d *describer) add(node *scene.Node, worldFromObject mgl32.Mat4) error {
	loaded, err := d.store.Mesh(node)
	switch {
	case err != nil:
		return nil //nolint:nilerr // the viewer draws the scene without it too
	case node.Copies > 1 || node.ShadowsOnly:
		return errors.New("it has copies, or is only a shadow")
	}
	added := object{
		Transform:   mirror.Mul4(worldFromObject).Mul4(mirror),
		Mesh:        d.mesh(meshUse{loaded.Mesh, len(node.Materials)}),
		CastsShadow: !node.NoShadow,
	}
	for _, id := range node.Materials {
		index, err := d.material(id)
		if err != nil {
			return err
		}
		added.Materials = append(added.Materials, index)
	}
	d.Objects = append(d.Objects, added)
	return nil
}

func (d *describer) mesh(use meshUse) int {
	if index, isKnown := d.meshes[use]; isKnown {
		return index
	}
	var surfaces []surface
	for slot := range use.materials {
		surfaces = append(surfaces, surfaceOf(use.Mesh, use.Part(slot, use.materials)))
	}
	d.meshes[use] = len(d.Meshes)
	d.Meshes = append(d.Meshes, surfaces)
	return d.meshes[use]
}

func surfaceOf(m *mesh.Mesh, part mesh.Range) (s surface) {
	renumbered := map[uint32]int{}
	for _, vertex := range m.Indices[part.First:][:part.Count] {
		if _, isKnown := renumbered[vertex]; !isKnown {
			renumbered[vertex] = len(s.Positions)
			s.Positions = append(s.Positions, mirrored(m.Positions[vertex]))
			s.Normals = append(s.Normals, mirrored(m.Normals[vertex]))
			var uv mgl32.Vec2
			if len(m.UV0) > 0 {
				uv = m.UV0[vertex]
			}
			s.UVs = append(s.UVs, uv)
		}
		s.Indices = append(s.Indices, renumbered[vertex])
	}
	return s
}
