package render_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
)

var crowdView = render.View{Width: 160, Height: 90, Samples: 1, ShadowSize: 256}

// waving is a surface shader whose vertex function is one statement.
func waving(t *testing.T, statement string) scene.Material {
	t.Helper()
	return scene.Material{Shader: rendertest.Shader(t, `Shader "Waving" { SubShader { CGPROGRAM
		#pragma surface surf Lambert vertex:vert addshadow fullforwardshadows
		struct Input { float3 worldPos; };
		void vert(inout appdata_full v) { `+statement+`; }
		void surf(Input i, inout SurfaceOutput o) { o.Albedo = frac(i.worldPos); }
		ENDCG } }`)}
}

func tinted(shader, property string, color ...float32) scene.Material {
	m := scene.Material{Shader: files.Builtin + shader}
	m.SetValue(property, color)
	return m
}

// scatter puts objects on a coarse lattice, so that many of their faces coincide and the order of drawing shows.
func scatter(random *rand.Rand, count int, materials ...scene.Material) *scene.Document {
	doc := scene.New()
	doc.Sky = false
	doc.Camera = scene.Camera{Position: vec{1, 5, -7}, FOV: 50}
	for range count {
		node := scene.NewNode([]string{"cube", "cube", "quad"}[random.IntN(3)])
		node.Position = vec{float32(random.IntN(41)-20) / 2, float32(random.IntN(3)) / 2, float32(random.IntN(33)-20) / 2}
		node.Rotation[1] = float32(45 * random.IntN(3))
		node.Scale = vec{0.75, 0.75, 0.75}
		if random.IntN(12) == 0 {
			node.Scale[0] *= -1
		}
		doc.Add(node, materials[random.IntN(len(materials))])
	}
	return doc
}

func addLamp(doc *scene.Document, kind scene.LightKind, at vec, shadows bool) {
	lamp := scene.NewLight(kind, at)
	lamp.Range, lamp.Color, lamp.Shadows = 6, vec{1, 0.5, 0.2}, shadows
	doc.Lights = append(doc.Lights, lamp)
}

// crowds have each way of drawing that joining, culling or keeping could upset.
func crowds(t *testing.T) map[string]*scene.Document {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 8))
	const unity = "assets/cginc/shaders/"
	red, blue := tinted(unity+"diffuse.shader", "_Color", 1, 0, 0, 1), tinted(unity+"diffuse.shader", "_Color", 0, 0, 1, 1)
	pane := func(r, g, b float32) scene.Material {
		return tinted(unity+"transparent-diffuse.shader", "_Color", r, g, b, 0.5)
	}
	own := func(subShader string) scene.Material { return scene.Material{Shader: shader(t, "", subShader)} }
	docs := map[string]*scene.Document{
		"blended": scatter(random, 400, red, blue, pane(1, 1, 0), pane(0, 1, 1)),
		"lamps":   scatter(random, 300, red, blue, tinted(unity+"vertexlit.shader", "_Color", 0, 1, 0, 1)),
		"cascades": scatter(random, 300, red, waving(t, "v.vertex.x += sin(_Time.y + v.vertex.y)"),
			own(pass("", "", "frac(unity_RendererBounds_Min)"))),
		"states": scatter(random, 300, red, own(paint("ZTest Always", "i.uv, 0, 1")), own(`Tags { "Queue"="Geometry+1" } GrabPass {} `+
			pass("", "sampler2D _GrabTexture;", "1 - tex2Dproj(_GrabTexture, i.screen)")),
			own(paint("Stencil { Ref 2 Comp Greater Pass IncrSat } Blend One One", "0.1, 0.2, 0, 1"))),
		"still": scatter(random, 200, red, own(`Tags { "Queue"="Transparent" } `+pass("ZWrite Off", "sampler2D _CameraDepthTexture, _CameraDepthNormalsTexture;",
			"frac(_Time.y + LinearEyeDepth(tex2Dproj(_CameraDepthTexture, i.screen).r) + tex2Dproj(_CameraDepthNormalsTexture, i.screen))"))),
		"moving shadows": scatter(random, 200, red, waving(t, "v.vertex.x += sin(_Time.y)")),
		"within reach":   scatter(random, 200, waving(t, "v.vertex.x += 0.5 * sin(_Time.y + v.vertex.y)")),
		"past reach":     scatter(random, 200, waving(t, "v.vertex.y += 4 + sin(_Time.y)")),
		"one thrown":     scatter(random, 200, waving(t, "v.vertex.y += unity_ObjectToWorld._14 == 2 ? 9 : 0")),
		"ports":          scatter(random, 200, scene.Material{Shader: files.Builtin + "assets/glsl/lighting/lighting.shader"}, scene.Material{Shader: files.Builtin + "assets/glsl/pulse/pulse.shader"}),
		"URP":            scatter(random, 300, tinted("assets/urp/shaders/universal-render-pipeline-lit.shader", "_BaseColor", 1, 0, 0, 1), tinted("assets/urp/shaders/universal-render-pipeline-lit.shader", "_BaseColor", 0, 1, 1, 1)),
	}
	for _, name := range []string{"lamps", "URP"} {
		addLamp(docs[name], scene.Point, vec{2, 2, -2}, true)
		addLamp(docs[name], scene.Spot, vec{-2, 3, -1}, true)
		for range 6 {
			addLamp(docs[name], scene.Point, vec{random.Float32()*12 - 6, 2, random.Float32()*12 - 6}, false)
		}
	}
	docs["lamps"].PixelLights = 2
	for i := range docs["moving shadows"].Nodes { // so that the map changes while the camera's depth does not
		node := &docs["moving shadows"].Nodes[i]
		node.ShadowsOnly = docs["moving shadows"].Materials[node.Materials[0]].Shader != red.Shader
	}
	for _, name := range []string{"cascades", "still", "moving shadows", "URP"} {
		docs[name].ShadowRange = scene.ShadowRange{Distance: 12, Splits: [3]float32{0.4}}
		docs[name].MainLight().Shadow.Bias, docs[name].MainLight().Shadow.NormalBias = 0.05, 0.4
	}
	return docs
}

// drawOneByOne draws as the debugger does, which joins, culls and keeps nothing.
func drawOneByOne(t *testing.T, r *render.Renderer, store *library.Store, doc *scene.Document) (picture *image.NRGBA, draws int) {
	t.Helper()
	listed, err := r.ListDraws(store, doc, crowdView, -1, nil)
	if err != nil {
		t.Error(err)
	}
	return r.Image(), len(listed)
}

func TestCrowdsLookAsIfDrawnOneByOne(t *testing.T) {
	edits := []struct {
		name string
		edit func(*scene.Document)
	}{
		{"at first", (*scene.Document).Touch},
		{"later", func(d *scene.Document) { d.Clock.Time += 0.7 }},
		{"from among them", func(d *scene.Document) { d.Camera.Position = vec{-2, 1.6, 1} }},
		{"with some moved", func(d *scene.Document) {
			for i := range 40 {
				d.Nodes[i].Position = d.Nodes[i].Position.Mul(0.25)
			}
			d.Touch()
		}},
		{"with the light moved", func(d *scene.Document) {
			d.MainLight().Position = vec{3, 2, 1}
			d.Touch()
		}},
		{"without a layer", func(d *scene.Document) { d.Camera.SkipsLayers = 1 }},
	}
	for name, doc := range crowds(t) {
		t.Run(name, func(t *testing.T) {
			rendertest.Do(t, func(device *gpu.Device, plain *render.Renderer, store *library.Store) {
				r := render.New(device)
				defer r.Close()
				var before *image.NRGBA
				for i, step := range edits {
					step.edit(doc)
					stats, err := r.Draw(store, doc, crowdView)
					if err != nil {
						t.Error(err)
						return
					}
					got := r.Image()
					want, draws := drawOneByOne(t, plain, store, doc)
					if differing := rendertest.Differing(got, want, 0); differing > 0 {
						t.Errorf("%s, %d pixels differ", step.name, differing)
					}
					if i == 0 && stats.DrawCalls > draws*2/3 {
						t.Errorf("%d calls of the driver, against %d one by one", stats.DrawCalls, draws)
					}
					if i > 1 && rendertest.Differing(got, before, 0) == 0 {
						t.Errorf("%s, the picture is as before, so it proves nothing", step.name)
					}
					before = got
				}
			})
		})
	}
}

func TestManyObjectsTakeFewCalls(t *testing.T) {
	doc := scene.New()
	doc.Sky, doc.Ground = false, false
	material := waving(t, "v.vertex.x += 0.1 * sin(_Time.y)")
	for i := range 5000 {
		node := scene.NewNode("quad")
		node.Position = vec{float32(i % 70), 0, float32(i / 70)}
		node.Object = scene.Object{ID: scene.ID(fmt.Sprint(i)), Materials: []scene.ID{doc.AddMaterial(material)}}
		doc.Nodes = append(doc.Nodes, node)
	}
	doc.Subject = "0"
	_, stats := rendertest.Draw(t, doc, tiny)
	if stats.DrawCalls != 10 || stats.Triangles != 2*2*5000 {
		t.Errorf("%d calls of %d triangles, want five for the shadow and five for the colours, of 20,000", stats.DrawCalls, stats.Triangles)
	}
}

func TestEachJoinedObjectIsTheFirstInstance(t *testing.T) {
	material := scene.Material{Shader: shader(t, "", `Pass { CGPROGRAM
		#pragma vertex vert
		#pragma fragment frag
		#pragma multi_compile_instancing
		#include "UnityCG.cginc"
		float4 vert(float4 at : POSITION, uint id : SV_InstanceID, out float3 color : COLOR) : SV_Position {
			color = float3(id, 1, UNITY_ANY_INSTANCING_ENABLED);
			return UnityObjectToClipPos(at);
		}
		float4 frag(float3 color : COLOR) : SV_Target { return float4(color, 1); }
		ENDCG }`)}
	var objects []object
	for i := range 20 {
		objects = append(objects, object{Node: scene.NewNode("quad"), Material: material})
		objects[i].Position = vec{0.01 * float32(i), 0, 0}
	}
	expectCenter(t, "the last of twenty", straightOn(objects...), rgb{0, 1, 0})
}

func TestOnlyWhatStaysInItsBoundsIsCulled(t *testing.T) {
	for position, isDrawn := range map[string]bool{
		"UnityObjectToClipPos(at)":                                               false,
		"mul(UNITY_MATRIX_VP, mul(unity_ObjectToWorld, at))":                     false,
		"mul(UNITY_MATRIX_P, mul(UNITY_MATRIX_MV, at))":                          false,
		"UnityObjectToClipPos(at - float4(100, 0, 0, 0))":                        true,
		"mul(UNITY_MATRIX_VP, at)":                                               true,
		"mul(UNITY_MATRIX_VP, float4(mul((float3x3)UNITY_MATRIX_M, at.xyz), 1))": true,
		"at": true,
	} {
		away := quadAt(t, 0, `Pass { Cull Off CGPROGRAM
			#pragma vertex vert
			#pragma fragment frag
			#include "UnityCG.cginc"
			float4 vert(float4 at : POSITION) : SV_Position { return `+position+`; }
			float4 frag() : SV_Target { return 1; }
			ENDCG }`)
		away.Position[0], away.NoShadow = 100, true
		picture, stats := rendertest.Draw(t, straightOn(away), rendertest.View)
		if shows := rendertest.Center(picture).Near(rgb{1, 1, 1}, 1); shows != isDrawn || (stats.DrawCalls > 0) != isDrawn {
			t.Errorf("%s: shows %v, in %d calls", position, shows, stats.DrawCalls)
		}
	}
}

func TestGLSLThatGivesOurNamesItsOwnMeaningIsNotCulled(t *testing.T) {
	const prelude, back = `#include "prelude.glsl"` + "\n", "inPosition - vec4(100, 0, 0, 0)"
	for before, isDrawn := range map[string]bool{
		prelude + "vec4 same() { return inPosition; } void main() {":                                              false,
		prelude + "void main() { vec4 inPosition = " + back + ";":                                                 true,
		prelude + "void main() { vec4 moved = " + back + ", inPosition = moved;":                                  true,
		"layout(location = 0) in vec4 inPosition; vec4 objectToClip(vec3 p) { return vec4(p, 1); } void main() {": true,
	} {
		away := quadAt(t, 0, `Pass { Cull Off GLSLPROGRAM
			#ifdef VERTEX
			`+before+` gl_Position = objectToClip(inPosition.xyz); }
			#else
			out vec4 paint;
			void main() { paint = vec4(1); }
			#endif
			ENDGLSL }`)
		away.Position[0], away.NoShadow = 100, true
		picture, stats := rendertest.Draw(t, straightOn(away), rendertest.View)
		if shows := rendertest.Center(picture).Near(rgb{1, 1, 1}, 1); shows != isDrawn || (stats.DrawCalls > 0) != isDrawn {
			t.Errorf("%s: shows %v, in %d calls", before, shows, stats.DrawCalls)
		}
	}
}

func TestAnObjectThatItsMatrixMovesTwiceIsNotCulled(t *testing.T) {
	twice := quadAt(t, 0, `Pass { CGPROGRAM
		#pragma vertex vert
		#pragma fragment frag
		float4 vert(float4 at : POSITION) : SV_Position { return mul(UNITY_MATRIX_VP, mul(UNITY_MATRIX_M, mul(UNITY_MATRIX_M, at))); }
		float4 frag() : SV_Target { return float4(0, 1, 0, 1); }
		ENDCG }`)
	twice.Position[0], twice.NoShadow = 100, true
	doc := straightOn(twice)
	doc.Camera.Position[0] += 200
	doc.Camera.LookAt[0] += 200
	expectCenter(t, "twice as far", doc, rgb{0, 1, 0})
}

func TestShadowMapsAreKeptUntilWhatTheyShowChanges(t *testing.T) {
	cases := map[string]struct{ later, fromElsewhere bool }{
		"v.vertex.x += 0.25":                         {},
		"v.vertex.x += 0.25 * sin(_Time.y)":          {later: true},
		"v.vertex.x += 0.1 * _WorldSpaceCameraPos.x": {fromElsewhere: true},
	}
	for statement, redrawn := range cases {
		doc := straightOn(object{Node: scene.NewNode("cube"), Material: waving(t, statement)})
		doc.Touch()
		rendertest.Do(t, func(_ *gpu.Device, r *render.Renderer, store *library.Store) {
			calls := func() int {
				stats, err := r.Draw(store, doc, tiny)
				if err != nil {
					t.Error(err)
				}
				return stats.DrawCalls
			}
			all := calls()
			doc.Clock.Time++
			later := calls()
			doc.Camera.Position[0]++
			fromElsewhere := calls()
			doc.Touch()
			if (later == all) != redrawn.later || (fromElsewhere == all) != redrawn.fromElsewhere || calls() != all {
				t.Errorf("%s: %d calls at first, %d later and %d from elsewhere", statement, all, later, fromElsewhere)
			}
		})
	}
}

func TestAStillSceneDrawsOnlyItsColoursAgain(t *testing.T) {
	doc := straightOn(object{Node: scene.NewNode("cube"), Material: tinted("assets/cginc/shaders/diffuse.shader", "_Color", 1, 0, 0, 1)})
	doc.ShadowRange.Distance = 10
	doc.Touch()
	rendertest.Do(t, func(_ *gpu.Device, r *render.Renderer, store *library.Store) {
		for _, want := range []int{4, 1} { // the map, the camera's depth, the mask and the colours
			doc.Clock.Time++
			if stats, err := r.Draw(store, doc, tiny); err != nil || stats.DrawCalls != want {
				t.Errorf("%d calls, want %d; error %v", stats.DrawCalls, want, err)
			}
		}
	})
}

func TestSteadyCrowdAllocatesNothing(t *testing.T) {
	for name, doc := range crowds(t) {
		rendertest.Do(t, func(_ *gpu.Device, r *render.Renderer, store *library.Store) {
			for _, state := range []string{"planned afresh", "kept"} {
				var err error
				frame := func() {
					doc.Clock = doc.Clock.Advance(0.1)
					_, err = r.Draw(store, doc, tiny)
				}
				frame()
				if allocations := testing.AllocsPerRun(2, frame); allocations > 0 || err != nil {
					t.Errorf("%s, %s: %g allocations a frame, error %v", name, state, allocations, err)
				}
				doc.Touch()
			}
		})
	}
}
