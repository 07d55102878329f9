package compiler_test

import (
	"strings"
	"testing"

	"shaderlab-viewer/internal/rendertest"
)

type rgb = rendertest.RGB

var background = rgb{0.2, 0.4, 0.6}

// pixel is a place in a 32x32 picture, counted from the bottom left, and its colour.
type pixel struct {
	x, y int
	want rgb
}

// along is the texture coordinate at the centre of a pixel.
func along(n int) float64 { return (float64(n) + 0.5) / 32 }

func expectPixels(t *testing.T, commands, program string, pixels ...pixel) {
	t.Helper()
	picture := rendertest.Render(t, rendertest.Shader(t, wrap("", commands, program)), rendertest.Probe)
	for _, p := range pixels {
		if got := rendertest.At(picture, p.x, 31-p.y); !got.Near(p.want, 2) {
			t.Errorf("pixel (%d, %d) is %v, want %v", p.x, p.y, got, p.want)
		}
	}
	validate(t, compile(t, program))
}

// screen has a vertex stage that fills the picture, with w = 2.
const screen = `
	#pragma vertex vert
	#pragma fragment frag
	float4 place(float2 uv) { return float4(uv * 2 - 1, 0, 1) * 2; }
	float4 vert(float2 at : TEXCOORD0, out float2 uv : TEXCOORD0) : SV_POSITION { uv = at; return place(at); }
`

func TestFragmentStage(t *testing.T) {
	for name, c := range map[string]struct {
		commands, frag string
		pixels         []pixel
	}{
		"position": {"", "float3 frag(float4 p : SV_POSITION) : SV_Target { return float3(p.xy / 32, p.w / 4); }", []pixel{{4, 20, rgb{along(4), along(20), 0.5}}}},
		"VPOS":     {"", "float3 frag(float2 p : VPOS) : COLOR { return float3(p / 32, 0); }", []pixel{{4, 20, rgb{along(4), along(20), 0}}}},
		"front":    {"", "float3 frag(fixed f : VFACE, bool front : SV_IsFrontFace) : COLOR { return float3(f, -f, front); }", []pixel{{9, 9, rgb{1, 0, 1}}}},
		"derivatives": {"", "float3 frag(float2 uv : TEXCOORD) : COLOR { return float3(ddx(uv.x) * 8, ddy(uv.y) * 16, fwidth(uv.x - 2 * uv.y) * 8); }",
			[]pixel{{9, 9, rgb{0.25, 0.5, 0.75}}}},
		"clip": {"", "float4 frag(float2 uv : TEXCOORD0) : COLOR { clip(uv - 0.5); if (uv.x > 0.9) discard; return 1; }",
			[]pixel{{20, 20, rgb{1, 1, 1}}, {20, 9, background}, {9, 20, background}, {31, 20, background}}},
		"depth": {"ZTest Less", "void frag(float2 uv : TEXCOORD0, out float4 c : SV_Target, out float d : SV_Depth) { c = 1; d = uv.x > 0.5; }",
			[]pixel{{9, 9, rgb{1, 1, 1}}, {20, 9, background}}},
		"absent and wider inputs": {"", "float4 frag(float4 uv : TEXCOORD0, float4 c : COLOR) : COLOR { return float4(uv.yw, c.r + 0.5, 1); }",
			[]pixel{{3, 8, rgb{along(8), 0, 0.5}}}},
	} {
		t.Run(name, func(t *testing.T) { expectPixels(t, c.commands, screen+c.frag, c.pixels...) })
	}
}

func TestBackFace(t *testing.T) {
	mirrored := strings.Replace(screen, "place(at)", "place(at.yx)", 1)
	expectPixels(t, "Cull Off", mirrored+"float3 frag(float f : VFACE) : COLOR { return float3(f, -f, 0); }", pixel{9, 9, rgb{0, 1, 0}})
}

func TestVaryings(t *testing.T) {
	// Across the one triangle, w goes from 1 to 3 as the value goes from 0 to 1: at a quarter of the way, perspective gives 0.1.
	at := along(15) / 2
	expectPixels(t, "Cull Off", read(t, "testdata/stages/varyings.cg"),
		pixel{15, 0, rgb{at / 3 / (1 - at + at/3), at, 1}},
		pixel{15, 31, rgb{0.25, 0.5, 0.75}})
}

func TestGeometryStage(t *testing.T) {
	source := read(t, "testdata/stages/geometry.cg")
	expectPixels(t, "", source,
		pixel{4, 4, rgb{along(4) * 2, along(4) * 2, 0}}, pixel{20, 28, rgb{along(4) * 2, along(12) * 2, 1}}, pixel{20, 4, background})

	const squares = `
		#pragma vertex vert
		#pragma geometry geom
		#pragma fragment frag
		float4 vert(float2 uv : TEXCOORD0) : POSITION { return float4(uv - 0.5, 0, 1); }
		[maxvertexcount(4)] void geom(INPUT, inout TriangleStream<float4> s : SV_POSITION) {
			for (int i = 0; i < 4; i++) s.Append(CENTRE + float4(i / 2 - 0.5, i % 2 - 0.5, 0, 0) / 4);
		}
		float4 frag() : COLOR { return 1; }`
	white := rgb{1, 1, 1}
	expectPixels(t, "", "#define INPUT point float4 p[1] : POSITION\n#define CENTRE p[0]"+squares,
		pixel{8, 8, white}, pixel{24, 24, white}, pixel{8, 24, white}, pixel{16, 8, background})
	expectPixels(t, "", "#define INPUT line float4 p[2] : POSITION\n#define CENTRE (p[0] + p[1]) / 2"+squares,
		pixel{16, 8, white}, pixel{8, 16, white}, pixel{16, 16, white}, pixel{8, 8, background})
}

// Red is x squared, computed at each new vertex. Undivided, it would come out as x.
func TestTessellationStages(t *testing.T) {
	source, x := read(t, "testdata/stages/tessellation.cg"), along(16)
	expectPixels(t, "", source, pixel{16, 8, rgb{x * x, 0.5, 0.75}})
	expectPixels(t, "", strings.Replace(source, "triangle_cw", "triangle_ccw", 1), pixel{16, 8, background})
	expectPixels(t, "", strings.Replace(source, "Level = 16", "Level = 1", 1), pixel{16, 8, rgb{x, 0.5, 0.75}})
}
