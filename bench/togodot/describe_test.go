package main

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/scene"
)

func twoCubes() *scene.Document {
	doc := scene.New()
	doc.Camera = scene.Camera{Position: scene.Vec3{1, 2, -3}, LookAt: scene.Vec3{1, 2, 0}, FOV: 60, Near: 0.3, Far: 100}
	doc.ShadowRange.Distance = 50
	diffuse, _ := effects.UnityShader("Diffuse")
	cube := scene.NewNode("cube")
	cube.Position, cube.Rotation = scene.Vec3{4, 2, 5}, scene.Vec3{0, 90, 0}
	doc.Add(cube, scene.Material{Shader: diffuse})
	doc.Add(cube, scene.Material{Shader: diffuse})
	return doc
}

func TestGodotsCameraSeesWhatOursDoes(t *testing.T) {
	d, err := describe(library.New(), twoCubes())
	if err != nil || len(d.Objects) != 2 || len(d.Meshes) != 1 || len(d.Meshes[0][0].Indices) != 36 {
		t.Fatalf("got %+v, %v", d, err)
	}
	// The cube is 3 to the right and 8 ahead, and its own +z has turned to the right.
	inView := d.Camera.Transform.Inv().Mul4(d.Objects[0].Transform).Mul4x1(mirrored(mgl32.Vec3{0, 0, 1}).Vec4(1))
	if inView.Sub(mgl32.Vec4{4, 0, -8, 1}).Len() > 1e-5 || d.Camera.Transform.Det() < 0 {
		t.Errorf("it is seen at %v, by %v", inView, d.Camera.Transform)
	}
}

func TestWhatGodotWouldDrawOtherwiseIsRefused(t *testing.T) {
	for want, edit := range map[string]func(*scene.Document){
		"one light":   func(d *scene.Document) { d.Lights = append(d.Lights, scene.NewLight(scene.Point, scene.Vec3{})) },
		"has no like": func(d *scene.Document) { d.SubjectMaterial().Shader = effects.BrokenShader },
		"_NORMALMAP":  func(d *scene.Document) { d.SubjectMaterial().Keywords = []string{"_NORMALMAP"} },
	} {
		doc := twoCubes()
		edit(doc)
		if _, err := describe(library.New(), doc); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
