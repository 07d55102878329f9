package unity_test

import (
	"testing"

	"shaderlab-viewer/internal/rendertest"
)

func TestKeywordsAsValues(t *testing.T) {
	const byMacro = "\n#ifdef RED\n#define BLUE 1\n#else\n#define BLUE 0\n#endif"
	choosing := func(pragma string) string { return showing(pragma+byMacro, "", "float3(RED ? 1 : 0, GREEN, BLUE)") }
	included := rendertest.Write(t, "choices.cginc", "#pragma multi_compile GREEN RED\n")
	checkCenters(t, []centerCase{
		{"first of a set", choosing("#pragma multi_compile RED GREEN"), "", vec{1, 0, 1}},
		{"another", choosing("#pragma multi_compile RED GREEN"), "--keyword GREEN", vec{0, 1, 0}},
		{"dynamic, none", choosing("#pragma dynamic_branch RED GREEN"), "", vec{0, 0, 0}},
		{"dynamic is no macro", choosing("#pragma dynamic_branch RED GREEN"), "--keyword RED", vec{1, 0, 0}},
		{"from an include", choosing(`#include_with_pragmas "` + included + `"`), "", vec{0, 1, 0}},
		{"a variable of that name", showing("#pragma shader_feature _Cutoff\nfloat _Cutoff;", "", "_Cutoff"), "", grey(0.5)},
	})
}

func TestBlendOpNeedsABlend(t *testing.T) {
	plain := showing("", "", "0.3")
	checkCenters(t, []centerCase{
		{"alone", withCommands(plain, "BlendOp Min"), "", grey(0.3)},
		{"with one", withCommands(plain, "BlendOp Min Blend One One"), "", vec{0.2, 0.3, 0.3}},
	})
}

func TestSlipsThatUnityTakes(t *testing.T) {
	checkCenters(t, []centerCase{
		{"upgrade note", "#warning Upgrade NOTE: replaced 'a' with \"b\n" + showing("", "", "0.3"), "", grey(0.3)},
		{"own initial value", showing("", "float3 sum = (float3)sum; sum.g += 1;", "sum"), "", vec{0, 1, 0}},
		{"macros named like the library's locals", showing("#define count 3\n#define depth 0.1\n#include \"Lighting.cginc\"", "", "count * depth"), "", grey(0.3)},
		{"printf", showing("", `printf("%f", _Time.y);`, "0.3"), "", grey(0.3)},
	})
}

func TestWhatACanvasOrSpriteRendererWouldSet(t *testing.T) {
	clipped := showing("#include \"UnityUI.cginc\"\nfloat4 _ClipRect, _RendererColor; float2 _Flip;", "",
		"float3(UnityGet2DClipping(float2(5, -5), _ClipRect), 0.5 * _RendererColor.g, 0.25 * _Flip.y)")
	nearer := withCommands(showing("", "", "1"), "ZTest [unity_GUIZTestMode] Pass { Offset -9, -9 Color (1, 0, 0) }")
	checkCenters(t, []centerCase{
		{"untouched", clipped, "", vec{1, 0.5, 0.25}},
		{"set", clipped, "--set _ClipRect=0,0,1,1", vec{0, 0.5, 0.25}},
		{"depth test", nearer, "", vec{1, 0, 0}},
	})
}

func TestAMatrixChangedUnderAKeywordMovesTheObject(t *testing.T) {
	shader := shaderOf(pass("", `#pragma multi_compile _ AWAY
float4 vert(float4 v : POSITION) : SV_POSITION {
#ifdef AWAY
	unity_ObjectToWorld._m03 = 5;
#endif
	return UnityObjectToClipPos(v);
}
float4 frag() : SV_Target { return 1; }`))
	checkCenters(t, []centerCase{{"off", shader, "", grey(1)}, {"on", shader, "--keyword AWAY", background}})
}

func TestGLSLGeometryStageSeesEachCopy(t *testing.T) {
	shader := shaderOf(`Pass { GLSLPROGRAM
#ifdef VERTEX
void main() { gl_Position = gl_Vertex; }
#elif defined(GEOMETRY)
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
void main() { for (int i = 0; i < 3; i++) { gl_Position = gl_ModelViewProjectionMatrix * gl_in[i].gl_Position; EmitVertex(); } }
#else
void main() { gl_FragColor = vec4(0.5 + 0.25 * unity_ObjectToWorld[3].xz, 0.0, 1.0); }
#endif
ENDGLSL }`)
	picture := rendertest.Render(t, pathOf(t, shader), overhead, "--copies 4 --spacing 2 --batching instanced")
	for _, at := range [][2]float64{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		x, y := pixelOver(at[0], at[1])
		expectAt(t, picture, x, y, vec{0.5 + 0.25*at[0], 0.5 + 0.25*at[1], 0})
	}
}
