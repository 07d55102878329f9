package features_test

import (
	"fmt"
	"testing"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
)

// town is a square of small cubes, about half of them in view, whose materials take turns.
func town(side, materials int) *scene.Document {
	doc := scene.New()
	doc.Sky, doc.Subject = false, "0"
	doc.Camera = scene.Camera{Position: scene.Vec3{0, 4, -6}, FOV: 60}
	var ids []scene.ID
	for i := range materials {
		material := scene.Material{Shader: files.Builtin + "assets/cginc/shaders/diffuse.shader"}
		material.SetValue("_Color", scene.Value{float32(i+1) / float32(materials), 0.5, 0.5, 1})
		ids = append(ids, doc.AddMaterial(material))
	}
	step := 20 / float32(side)
	for i := range side * side {
		node := scene.NewNode("cube")
		node.Object = scene.Object{ID: scene.ID(fmt.Sprint(i)), Materials: []scene.ID{ids[i%materials]}}
		node.Position = scene.Vec3{float32(i%side)*step - 10, step / 4, float32(i/side)*step - 10}
		node.Scale = scene.Vec3{step / 2, step / 2, step / 2}
		doc.Nodes = append(doc.Nodes, node)
	}
	doc.Touch()
	return doc
}

// A frame of separate objects, while the clock runs, the camera moves or the document is edited.
func BenchmarkObjects(b *testing.B) {
	changes := []struct {
		name   string
		change func(*scene.Document)
	}{
		{"playing", func(doc *scene.Document) { doc.Clock.Time += 0.02 }},
		{"orbiting", func(doc *scene.Document) { doc.Camera.Position[0] += 0.01 }},
		{"editing", (*scene.Document).Touch},
	}
	for _, size := range []struct{ side, materials int }{{32, 7}, {100, 7}, {100, 10_000}} {
		for _, each := range changes {
			b.Run(fmt.Sprintf("%d of %d materials/%s", size.side*size.side, size.materials, each.name), func(b *testing.B) {
				doc := town(size.side, size.materials)
				rendertest.Do(b, func(_ *gpu.Device, r *render.Renderer, store *library.Store) {
					show(b, r, store, doc)
					b.ResetTimer()
					for range b.N {
						each.change(doc)
						show(b, r, store, doc)
					}
				})
			})
		}
	}
}
