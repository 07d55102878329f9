package render_test

import (
	"math/rand/v2"
	"testing"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/scene"
)

var (
	demandView = render.View{Width: 150, Height: 101, Samples: 1, ShadowSize: 511}
	whiteCube  = tinted("assets/cginc/shaders/diffuse.shader", "_Color", 1, 1, 1, 1)
)

// drawBothWays fails the test unless the picture is that of whole shadow maps. It returns how many triangles were spared.
func drawBothWays(t *testing.T, r, whole *render.Renderer, store *library.Store, doc *scene.Document) (spared int) {
	t.Helper()
	wholeView := demandView
	wholeView.ShowsShadowMap = true
	some, err := r.Draw(store, doc, demandView)
	all, wholeErr := whole.Draw(store, doc, wholeView)
	if err != nil || wholeErr != nil {
		t.Error(err, wholeErr)
		return 0
	}
	if differing := rendertest.Differing(r.Image(), whole.Image(), 0); differing > 0 {
		t.Errorf("%d pixels differ, with the camera %+v and the range %+v", differing, doc.Camera, doc.ShadowRange)
	}
	return all.Triangles - some.Triangles
}

func TestAMapOfWhatIsSeenGivesTheSamePicture(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 1))
	between := func(low, high float32) float32 { return low + (high-low)*random.Float32() }
	doc := scatter(random, 400, whiteCube, waving(t, "v.vertex.y += sin(_Time.y + v.vertex.x)"))
	addLamp(doc, scene.Directional, vec{-3, 1, 2}, true)
	rendertest.Do(t, func(device *gpu.Device, whole *render.Renderer, store *library.Store) {
		r := render.New(device)
		defer r.Close()
		const rounds = 60
		sparing := 0
		for round := range rounds {
			doc.Camera = scene.Camera{Position: vec{between(-9, 9), between(0.2, 5), between(-9, 9)}, FOV: between(5, 120), Near: between(0.01, 1), Far: 100}
			if round%4 == 3 {
				doc.Camera.Ortho = between(1, 12)
			}
			doc.ShadowRange = scene.ShadowRange{Distance: between(5, 40), CloseFit: round%3 == 0}
			copy(doc.ShadowRange.Splits[:random.IntN(4)], []float32{between(0.05, 0.2), between(0.25, 0.4), between(0.5, 0.99)})
			sun := doc.MainLight()
			sun.Position = vec{between(-1, 1), between(0.1, 1), between(-1, 1)}
			sun.Shadow.Bias, sun.Shadow.NormalBias = between(0, 0.1), between(0, 1)
			sun.Shadow.Edge = []scene.ShadowEdge{scene.HardEdge, scene.SoftEdge}[round%2]
			doc.Touch()
			if drawBothWays(t, r, whole, store, doc) > 0 {
				sparing++
			}
		}
		if device.Software && sparing < rounds/2 {
			t.Errorf("casters were left out in only %d rounds of %d", sparing, rounds)
		}
	})
}

func withCascades(doc *scene.Document) *scene.Document {
	doc.Camera = scene.Camera{Position: vec{0, 1, -9}, FOV: 30}
	doc.ShadowRange = scene.ShadowRange{Distance: 20, Splits: [3]float32{0.4}}
	doc.Touch()
	return doc
}

func TestAMapThatAShaderLooksIntoIsWhole(t *testing.T) {
	looking := scene.Material{Shader: shader(t, "", pass("", "UNITY_DECLARE_SHADOWMAP(viewer_ShadowMap);", "UNITY_SAMPLE_SHADOW(viewer_ShadowMap, float3(i.uv, 0.7))"))}
	doc := withCascades(scatter(rand.New(rand.NewPCG(4, 2)), 400, whiteCube, whiteCube, looking))
	rendertest.Do(t, func(device *gpu.Device, whole *render.Renderer, store *library.Store) {
		r := render.New(device)
		defer r.Close()
		if spared := drawBothWays(t, r, whole, store, doc); spared != 0 {
			t.Errorf("%d triangles were left out", spared)
		}
	})
}

func TestStillCastersAreKeptWhileAReceiverMoves(t *testing.T) {
	doc := scatter(rand.New(rand.NewPCG(4, 3)), 400, whiteCube)
	wanderer := scene.NewNode("cube")
	wanderer.Position, wanderer.NoShadow = vec{0, 1, -4}, true
	doc.Add(wanderer, waving(t, "v.vertex.x += sin(_Time.y)"))
	withCascades(doc)
	rendertest.Do(t, func(device *gpu.Device, whole *render.Renderer, store *library.Store) {
		r := render.New(device)
		defer r.Close()
		for frame := range 4 {
			doc.Clock.Time += 0.6
			// The first frame draws a part of the map, and the second all of it.
			if spared := drawBothWays(t, r, whole, store, doc); frame > 1 && spared != 0 {
				t.Errorf("frame %d drew %d triangles more than with a whole map that is kept", frame, -spared)
			}
		}
	})
}
