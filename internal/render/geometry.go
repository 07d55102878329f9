package render

import (
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/mesh"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
)

// geometry is an object's mesh and copies, as the driver holds them.
type geometry struct {
	mesh *gpu.Mesh
	part mesh.Range
	// local holds the mesh in object space.
	local    scene.Box
	mirrored bool
	// At most one of these is set. With none, each copy is a draw.
	instances *gpu.Texture
	merged    bool

	baked bool
}

// crowd is what a batching mode makes of many copies.
type crowd struct {
	instances *gpu.Texture
	merged    *gpu.Mesh
}

type crowdKey struct {
	mesh      *library.Mesh
	placement scene.Placement
	batching  scene.Batching
}

func (c *crowd) Delete() {
	if c.instances != nil {
		c.instances.Delete()
	} else {
		c.merged.Delete()
	}
}

func (r *resources) upload(source *mesh.Mesh) *gpu.Mesh {
	uploaded, _ := r.meshes.get(source, func() (*gpu.Mesh, error) { return r.device.NewMesh(source), nil })
	return uploaded
}

// dome is whole for a sky, whose shader may take its direction from the position or from the first UV set.
func (r *resources) dome(source *mesh.Mesh) geometry {
	uploaded, _ := r.meshes.get(source, func() (*gpu.Mesh, error) {
		uploaded := r.device.NewMesh(source)
		uploaded.UsePositionsAsUV()
		return uploaded, nil
	})
	return geometry{mesh: uploaded, part: source.Whole()}
}

// whole is the geometry of one of our own meshes.
func (r *resources) whole(source *mesh.Mesh) geometry {
	return geometry{mesh: r.upload(source), part: source.Whole()}
}

// batched leaves the part to be chosen.
func (r *resources) batched(source *library.Mesh, place *scene.Placement, batching scene.Batching) (geometry, error) {
	g := geometry{local: source.Box, mirrored: place.Mirrored()}
	if batching == scene.Separate || batching == scene.Instanced {
		g.mesh = r.upload(source.Mesh)
	}
	if batching == scene.Separate {
		return g, nil
	}
	key := crowdKey{source, *place, batching}
	batch, err := r.crowds.get(key, func() (*crowd, error) { return r.newCrowd(key) })
	if err != nil {
		return g, err
	}
	g.instances = batch.instances
	if batch.merged != nil {
		g.mesh, g.merged, g.baked = batch.merged, true, batching == scene.Baked
	}
	return g, nil
}

func (r *resources) newCrowd(key crowdKey) (*crowd, error) {
	source, place := key.mesh.Mesh, &key.placement
	if key.batching != scene.Instanced {
		if len(source.Positions)*place.Copies > mesh.MaxVertices {
			return nil, diag.Say("merged-too-large", "%d copies of this mesh, merged, pass the limit of 10 million vertices; draw them instanced", place.Copies)
		}
		return &crowd{merged: r.device.NewMesh(merge(place, source, key.batching == scene.Baked))}, nil
	}
	rows := make([][4]float32, 0, 6*place.Copies)
	for i := range place.Copies {
		world := place.WorldFromObject(i)
		inverse := scene.InvertAffine(world)
		rows = append(rows, world.Row(0), world.Row(1), world.Row(2), inverse.Row(0), inverse.Row(1), inverse.Row(2))
	}
	instances, err := r.device.NewBufferTexture(rows)
	return &crowd{instances: instances}, err
}

// merge puts every copy into one mesh in world space, as Unity's batching does.
func merge(place *scene.Placement, source *mesh.Mesh, bake bool) *mesh.Mesh {
	merged := &mesh.Mesh{}
	for i := range place.Copies {
		world := place.WorldFromObject(i)
		turn, turnNormal := world.Mat3(), scene.InvertAffine(world).Mat3().Transpose()
		for v, position := range source.Positions {
			merged.Positions = append(merged.Positions, world.Mul4x1(position.Vec4(1)).Vec3())
			merged.Normals = append(merged.Normals, turnNormal.Mul3x1(source.Normals[v]).Normalize())
			if bake {
				merged.Colors = append(merged.Colors, position.Vec4(1))
			}
		}
		for _, tangent := range source.Tangents {
			merged.Tangents = append(merged.Tangents, turn.Mul3x1(tangent.Vec3()).Normalize().Vec4(tangent.W()))
		}
		if !bake {
			merged.Colors = append(merged.Colors, source.Colors...)
		}
		merged.UV0, merged.UV1 = append(merged.UV0, source.UV0...), append(merged.UV1, source.UV1...)
	}
	parts := max(len(source.Submeshes), 1)
	for slot := range parts {
		part := source.Part(slot, parts)
		merged.Submeshes = append(merged.Submeshes, mesh.Range{First: len(merged.Indices), Count: part.Count * place.Copies})
		for i := range place.Copies {
			for _, index := range source.Indices[part.First:][:part.Count] {
				merged.Indices = append(merged.Indices, uint32(i*len(source.Positions))+index)
			}
		}
	}
	return merged
}
