package render_test

import (
	"errors"
	"image"
	"strings"
	"testing"
	"time"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
)

const stages = `Pass { CGPROGRAM
	#pragma vertex vert
	#pragma hull hull
	#pragma domain domain
	#pragma geometry geom
	#pragma fragment frag
	#include "UnityCG.cginc"
	struct corner { float4 pos : SV_POSITION; float2 uv : TEXCOORD0; };
	struct levels { float edge[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
	corner vert(appdata_base v) { corner c = { UnityObjectToClipPos(v.vertex), v.texcoord.xy };
		/*vertex*/ return c; }
	levels constants(InputPatch<corner, 3> p) { levels l; corner c = p[0];
		/*constants*/ l.edge[0] = l.edge[1] = l.edge[2] = l.inside = 2 + c.uv.x; return l; }
	[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)] [patchconstantfunc("constants")]
	corner hull(InputPatch<corner, 3> p, uint i : SV_OutputControlPointID) { corner c = p[i];
		/*hull*/ return c; }
	[domain("tri")] corner domain(levels l, OutputPatch<corner, 3> p, float3 b : SV_DomainLocation) {
		corner c = { p[0].pos * b.x + p[1].pos * b.y + p[2].pos * b.z, p[0].uv * b.x + p[1].uv * b.y + p[2].uv * b.z };
		/*domain*/ return c; }
	[maxvertexcount(3)] void geom(triangle corner p[3], inout TriangleStream<corner> s) { corner c = p[0];
		/*geometry*/ s.Append(c); s.Append(p[1]); s.Append(p[2]); }
	float4 frag(corner c) : SV_Target {
		/*fragment*/ return float4(c.uv, 0, 1); }
	ENDCG }`

// expectRunaway wants the error on the line that holds the word "endless".
func expectRunaway(t *testing.T, subShader string) {
	t.Helper()
	_, err := rendertest.Try(t, shader(t, "", subShader), "--stage flat --size 100x100")
	if problems := diag.From(err); len(problems) != 1 || problems[0].Code != "loop-budget" || !strings.Contains(problems[0].Source, "endless") {
		t.Errorf("got %v from\n%s", err, subShader)
	}
}

func TestALoopThatRunsOutIsAnErrorInEveryStage(t *testing.T) {
	for _, stage := range []string{"vertex", "constants", "hull", "domain", "geometry", "fragment"} {
		at := "/*" + stage + "*/"
		expectRunaway(t, strings.Replace(stages, at, "for (int endless = 0; endless < 9; endless--) c.uv += 1e-6 * sin(c.uv);", 1))
		ends := strings.Replace(stages, at, "for (int k = 0; k < _Time.y; k++) c.uv *= 1 + 1e-6 * k;", 1)
		rendertest.Expect(t, stage, rendertest.Center(rendertest.Render(t, shader(t, "", ends), rendertest.Probe)), rgb{16.5 / 32, 15.5 / 32, 0})
	}
	expectRunaway(t, strings.Replace(stages, "/*geometry*/", "for (int endless = 0; endless < 3; endless--) s.Append(c);", 1))
}

func inFragment(body string) string {
	return pass("", "float _Step; float4 run(float2 uv) { float s = 0;\n"+body+"\nreturn s; }", "run(i.uv)")
}

func TestEveryKindOfEndlessLoopIsFound(t *testing.T) {
	for _, body := range []string{
		"for (float endless = 0; endless < 1; endless += _Step) s += uv.x;",
		"for (uint endless = 9; endless >= 0; endless--) s += uv.x;",
		"for (int endless = 0; endless < 4; endless++) { s += uv.x; endless = 0; }",
		"for (int endless = 0; endless < 70000; endless++) s += uv.x;",
		"while (s < 1) s -= uv.x; // endless",
		"do { s -= uv.x; // endless\n} while (s < 1);",
		"for (;;) { s += uv.x; if (s < 0) break; } // endless",
		"while (s < 1) { // endless\nfor (int k = 0; k < 5 + _Step; k++) s -= uv.x; }",
		"for (int k = 0; k < 5; k++)\nwhile (s < 1) s -= uv.x; // endless",
		"while (s < 1) s -= uv.x; // endless\nclip(s);",
		"if (all(floor(uv * 100) == 37)) // in one pixel\nwhile (s < 1) s -= uv.x; // endless",
	} {
		expectRunaway(t, inFragment(body))
	}
}

func TestEndlessLoopsInHandWrittenGLSLAreFound(t *testing.T) {
	const program = `Pass { GLSLPROGRAM
		#ifdef VERTEX
		void main() { float s = gl_Vertex.x;
			/*vertex*/ gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex + s * 1e-9; }
		#else
		void main() { float s = gl_FragCoord.x * 1e-9;
			/*fragment*/ gl_FragColor = vec4(s); }
		#endif
		ENDGLSL }`
	for _, loop := range []string{"for (int endless = 0; endless < 9; endless--) s += 1.0;", "for (;;) s += 1.0; // endless",
		"while (s < 9.0 || s < 0.0) s -= 1.0; // endless", "do s -= 1.0; while (s < 9.0); // endless"} {
		expectRunaway(t, strings.Replace(program, "/*vertex*/", loop+"\n", 1))
		expectRunaway(t, strings.Replace(program, "/*fragment*/", loop+"\nif (s != 0.0) discard; else s = 1.0;", 1))
	}
	ends := strings.Replace(program, "/*fragment*/", "for (int k = 0; k < 4; k++) s += 0.1;", 1)
	rendertest.Expect(t, "a loop that ends", rendertest.Center(rendertest.Render(t, shader(t, "", ends), rendertest.Probe)), rgb{0.4, 0.4, 0.4})
}

func TestLoopsWithinTheBudgetRunWhole(t *testing.T) {
	for body, want := range map[string]float64{
		"for (int a = 0; a < 240 + _Step; a++) for (int b = 0; b < 240 + _Step; b++) s++; s /= 115200;": 0.5,
		"int k; for (k = 0; k < 1000000; k++) if (k > 99 + _Step) break; s = k / 400.0;":                0.25,
		"if (_Step == 0) discard; while (s < 1) s += _Step;":                                            -1,
	} {
		got := rendertest.Center(rendertest.Render(t, shader(t, "", inFragment(body)), rendertest.Probe))
		if want < 0 {
			rendertest.Expect(t, body, got, background)
		} else {
			rendertest.Expect(t, body, got, rgb{want, want, want})
		}
	}
}

func TestASlowDrawGoesInPiecesThatCanBeStopped(t *testing.T) {
	// Added to the picture, so that a row drawn twice or never would show.
	slow := pass("Blend One One", "float run(float s) { for (int k = 0; k < 5000; k++) s = sin(s); return s; }", "0.25 + run(i.uv.x) / 1000")
	pixels, shapes := quadAt(t, 0, slow), quadAt(t, 0, strings.NewReplacer("Pass {", "Pass { Blend One One", "float4(c.uv, 0, 1)", "0.25").Replace(stages))
	pixels.Scale = vec{9, 9, 9}
	shapes.Mesh, shapes.Rotation = "plane", vec{-90, 0, 0}
	for name, doc := range map[string]*scene.Document{"pixels": straightOn(pixels), "shapes": straightOn(shapes)} {
		doc.MainLight().Shadows = false
		view := render.View{Width: 256, Height: 256, ShadowSize: 1}
		rendertest.Do(t, func(_ *gpu.Device, r *render.Renderer, store *library.Store) {
			defer func() { r.Proceed = nil }()
			asked := 0
			r.Proceed = func(time.Duration) bool { asked++; return true }
			if _, err := r.Draw(store, doc, view); err != nil || asked < 3 {
				t.Errorf("%s: asked %d times; %v", name, asked, err)
				return
			}
			picture := r.Image()
			for y := range view.Height {
				rendertest.Expect(t, name, rendertest.At(picture, y, y), rgb{0.45, 0.65, 0.85})
			}
			asked = 0
			r.Proceed = func(time.Duration) bool { asked++; return asked < 3 }
			if _, err := r.Draw(store, doc, view); !errors.Is(err, render.ErrStopped) || asked != 3 {
				t.Errorf("%s: asked %d times; %v", name, asked, err)
			}
		})
	}
}

func TestALargeMeshHasEachTriangleDrawnOnceUnderItsOwnNumber(t *testing.T) {
	const side, triangles = "150", "45000.0"
	fill := func(parameters, color string) *image.NRGBA {
		grid := object{Node: scene.NewNode("grid:" + side + "x" + side), Material: scene.Material{Shader: shader(t, "", `Pass { Cull Off ZTest Always Blend One One CGPROGRAM
			#pragma vertex vert
			#pragma fragment frag
			float4 vert(float2 uv : TEXCOORD0) : SV_Position { return float4(2 * uv - 1, 0.5, 1); }
			float4 frag(`+parameters+`) : SV_Target { return `+color+`; }
			ENDCG }`)}}
		doc := straightOn(grid)
		doc.Background = vec{}
		return draw(t, doc)
	}
	once, numbered := fill("", "0.2"), fill("uint id : SV_PrimitiveID", "id / "+triangles)
	darkest, brightest := 1.0, 0.0
	for y := range once.Rect.Dy() {
		for x := range once.Rect.Dx() {
			if got := rendertest.At(once, x, y); !got.Near(rgb{0.2, 0.2, 0.2}, 1) {
				t.Fatalf("%d, %d is %v", x, y, got)
			}
			share := rendertest.At(numbered, x, y)[0]
			darkest, brightest = min(darkest, share), max(brightest, share)
		}
	}
	if darkest > 0.02 || brightest < 0.98 {
		t.Errorf("the triangles' numbers run from %v to %v of their count", darkest, brightest)
	}
}
