package hlsl_test

import (
	_ "embed"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/hlsl/hlsltest"
)

// lit is a typical lit shader, with UnityCG, Lighting and AutoLight in use.
//
//go:embed testdata/lit.cg
var lit string

const pragmas = "#pragma vertex vert\n#pragma fragment frag\n"

func compile(t testing.TB, source string) *compiled.Program {
	t.Helper()
	program, problems := hlsltest.Compile(source)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return program
}

func TestOutputIsWhatAPersonWouldWrite(t *testing.T) {
	program := compile(t, pragmas+`
		struct v2f { float4 pos : SV_POSITION; float2 uv : TEXCOORD0; };
		sampler2D _MainTex;
		float4 _Color, _Idle;
		static const float Cutoff = .5;
		float idle() { return _Idle.x; }
		v2f vert(float4 p : POSITION, float2 uv : TEXCOORD0) { v2f o; o.pos = p; o.uv = uv; return o; }
		fixed4 frag(v2f input) : SV_Target {
			fixed3 c = tex2Dlod(_MainTex, float4(input.uv, 0, 2)) * (_Color + 1);
			clip(c.r - Cutoff);
			for (int i = 0; i < 2; i++) c = lerp(c, saturate(c * 2), input.uv.x % 1);
			return fixed4(c, 1);
		}`)
	const want = `#version 410 core

struct v2f {
    vec4 pos;
    vec2 uv;
};

uniform sampler2D _MainTex;
uniform vec4 _Color;

in vec2 vs_uv;
layout(location = 0) out vec4 fragColor;

const float Cutoff = 0.5;

vec3 saturate(vec3 x) {
    return mix(vec3(0), min(x, 1.0), greaterThan(x, vec3(0)));
}

float fmod(float x, float y) {
    return x - y * trunc(x / y);
}

vec4 frag(v2f input_) {
    vec3 c = (textureLod(_MainTex, input_.uv, 2.0) * (_Color + 1.0)).xyz;
    if (c.r - Cutoff < 0.0) discard;
    for (int i = 0; i < 2; i++) {
        c = mix(c, saturate(c * 2.0), fmod(input_.uv.x, 1.0));
    }
    return vec4(c, 1.0);
}

void main() {
    v2f input_;
    input_.uv = vs_uv;
    fragColor = frag(input_);
}
`
	if diff := cmp.Diff(want, program.Source[compiled.Fragment]); diff != "" {
		t.Error(diff)
	}
}

// describe compiles the bodies of a vertex and a fragment function. They may leave outputs unwritten.
func describe(t *testing.T, vert, frag string) *compiled.Program {
	t.Helper()
	program, problems := hlsltest.Compile(pragmas + `
		#include "UnityCG.cginc"
		float4 _Offset; float4x4 _Bend; static float kept;
		struct v2f { float4 pos : SV_POSITION; float4 a : TEXCOORD0, b : TEXCOORD1; };
		float4 twice(float4 x) { return x * 2; }
		void copy(float4 from, out float4 to) { to = from; }
		void keep(float x) { kept = x; }
		v2f vert(appdata_full v) { v2f o; ` + vert + `; return o; }
		float4 frag(v2f i) : SV_Target { ` + frag + `; }`)
	if problems.Failed() {
		t.Fatal(problems)
	}
	return program
}

func TestReads(t *testing.T) {
	names := strings.Fields("position normal tangent color uv0 uv1 uv2 uv3")
	for _, c := range [][3]string{
		{"o.pos = v.vertex; o.a = v.color; o.b = v.texcoord1", "return i.b", "position uv1"},
		{"o.a = twice(v.color); o.b = twice(v.tangent)", "return i.a", "color"},
		{"copy(v.color, o.a)", "v2f whole = i; return whole.a", "color"},
		{"o.a = v.color; o.b = v.tangent", "float4 dead = i.a; clip(i.b); return 0", "tangent"},
		{"if (v.normal.x > 0) o.a = 1", "return i.a", "normal"},
		{"keep(v.texcoord3); o.a[v.texcoord2.x] = kept", "return i.a", "uv2 uv3"},
		{"v2f p = o; p.a = 1; o = v.texcoord.x > 0 ? o : p", "return i.a", "uv0"},
	} {
		var got []string
		for attribute, read := range describe(t, c[0], c[1]).Reads {
			if read {
				got = append(got, names[attribute])
			}
		}
		if strings.Join(got, " ") != c[2] {
			t.Errorf("%s, then %s: reads %v, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestDisplaces(t *testing.T) {
	const project = "; o.pos = UnityObjectToClipPos(v.vertex)"
	for vert, want := range map[string]bool{
		"o.a = twice(v.vertex) + _Offset" + project:                                       false,
		"o.pos = mul(UNITY_MATRIX_MVP, v.vertex)":                                         false,
		"o.pos = mul(UNITY_MATRIX_P, mul(UNITY_MATRIX_MV, float4(v.vertex.xyz, 1)))":      false,
		"v.vertex.w = 1" + project:                                                        false,
		"if (v.color.r > 0) o.a = 1" + project:                                            false,
		"if (v.color.r > 0) v.vertex.xyz = v.vertex.w" + project:                          true,
		"o.pos = v.vertex; if (_Time.y > 1) return o" + project:                           true,
		"v2f hidden" + project + "; if (v.color.r > 0) o = hidden":                        true,
		"if (_Time.y > 1) keep(v.vertex.x); v.vertex.w = kept" + project:                  true,
		"v.vertex.xyz = 0" + project:                                                      true,
		"o.pos = UnityObjectToClipPos(float4(v.vertex.xy, 0, 1))":                         true,
		"o.pos = mul(UNITY_MATRIX_MVP, float4(v.vertex.xyz, 2))":                          true,
		"v.vertex.y = 0" + project:                                                        true,
		"v.vertex = twice(v.vertex)" + project:                                            true,
		"v.vertex = v.vertex.yxzw" + project:                                              true,
		"v.vertex.xyz = v.normal" + project:                                               true,
		"v.vertex = mul(_Bend, v.vertex)" + project:                                       true,
		"o.pos = mul(UNITY_MATRIX_VP, mul(unity_ObjectToWorld, v.vertex) + sin(_Time.y))": true,
	} {
		if got := describe(t, vert, "return i.a").Displaces; got != want {
			t.Errorf("%s: Displaces is %v", vert, got)
		}
	}
}

func TestPlaced(t *testing.T) {
	const project, toWorld = "; o.pos = UnityObjectToClipPos(v.vertex)", "mul(unity_ObjectToWorld, v.vertex)"
	for vert, want := range map[string]bool{
		"o.a = twice(v.vertex) + _Offset" + project:                                  true,
		"o.pos = mul(UNITY_MATRIX_MVP, v.vertex)":                                    true,
		"o.pos = mul(UNITY_MATRIX_P, mul(UNITY_MATRIX_MV, float4(v.vertex.xyz, 1)))": true,
		"v.vertex.xyz = " + toWorld + "; o.pos = UnityWorldToClipPos(v.vertex)":      true,
		"copy(" + toWorld + ", o.a); o.pos = mul(UNITY_MATRIX_VP, o.a)":              true,
		"v.vertex.w = 1; if (v.color.r > 0) o.a = 1" + project:                       true,
		"v2f p = { UnityObjectToClipPos(v.vertex), v.color, v.color }; o = p":        true,
		"v2f p" + project + "; p = o; p.pos = v.vertex":                              true,

		"o.pos = mul(UNITY_MATRIX_VP, v.vertex)":                                                         false,
		"v.vertex = " + toWorld + project:                                                                false,
		"o.pos = mul(unity_ObjectToWorld, mul(UNITY_MATRIX_VP, v.vertex))":                               false,
		"o.pos = mul(mul(UNITY_MATRIX_V, UNITY_MATRIX_P), " + toWorld + ")":                              false,
		"o.pos = mul(unity_CameraProjection, mul(UNITY_MATRIX_MV, v.vertex))":                            false,
		"o.pos = mul(v.vertex, UNITY_MATRIX_MVP)":                                                        false,
		"o.pos = float4(UnityObjectToClipPos(v.vertex).xyz, 1)":                                          false,
		"o.a = 0" + project + "; o.pos.w = 1":                                                            false,
		"o.a = 0" + project + "; o.pos = v.vertex":                                                       false,
		"o.pos = v.vertex; o.pos.xyz = UnityObjectToClipPos(v.vertex)":                                   false,
		"v.vertex.xyz = (int3)v.vertex.xyz" + project:                                                    false,
		"v.vertex.xyz = v.vertex.x" + project:                                                            false,
		"for (int i = 0; i < 2; i++) v.vertex = " + toWorld + "; o.pos = mul(UNITY_MATRIX_VP, v.vertex)": false,
	} {
		if got := describe(t, vert, "return i.a").Placed; got != want {
			t.Errorf("%s: Placed is %v", vert, got)
		}
	}
}

func TestDiscards(t *testing.T) {
	for frag, want := range map[string]bool{"return 0": false, "clip(i.a); return 0": true, "if (i.a.x) discard; return 0": true} {
		if got := describe(t, "", frag).Discards; got != want {
			t.Errorf("%s: Discards is %v", frag, got)
		}
	}
}

func TestAStructStartsAtZeroOnlyIfThatCanBeSeen(t *testing.T) {
	for vert, zeroed := range map[string]bool{
		"o.pos = v.vertex; o.a = o.pos; if (o.a.x) o.pos = 1; o.b = 1": false,
		"o.pos = v.vertex; o.a = 1":                                    true,
		"o.pos = o.b; o.a = 1; o.b = 1":                                true,
		"o.pos = 1; o.a.xy = 1; o.b = 1":                               true,
		"o.pos = 1; o.a += 1; o.b = 1":                                 true,
		"o.pos = 1; if (v.color.r) o.a = 1; o.b = 1":                   true,
		"o.pos = 1; if (v.color.r) return o; o.a = 1; o.b = 1":         true,
	} {
		if vertex := describe(t, vert, "return i.a").Source[compiled.Vertex]; strings.Contains(vertex, "v2f o;") == zeroed {
			t.Errorf("%s:\n%s", vert, vertex)
		}
	}
}

func TestUnreadVaryingsAreStripped(t *testing.T) {
	vertex := describe(t, "o.a = o.b = v.color", "return i.b").Source[compiled.Vertex]
	if strings.Contains(vertex, "vs_a") || !strings.Contains(vertex, "out vec4 vs_b;") {
		t.Errorf("want only b passed on:\n%s", vertex)
	}
}

func TestUniforms(t *testing.T) {
	program := compile(t, pragmas+`
		struct Lamp { float3 at; bool on; };
		float4 idle; half2 input, list[3]; float3x4 m; Lamp lamps[2]; TextureCube sky; SamplerState state;
		float4 vert(uniform int count) : SV_POSITION { return input.x + count; }
		float4 frag() : SV_Target { return input.x + list[1].x + m._11 + lamps[0].on + sky.Sample(state, 0); }`)
	type described struct {
		GLSLName string
		Type     compiled.Type
		Length   int
	}
	got := map[string]described{}
	for _, u := range program.Uniforms {
		got[u.Name] = described{u.GLSLName, u.Type, u.Length}
	}
	row := func(kind compiled.Kind, cols int) compiled.Type {
		return compiled.Type{Kind: kind, Rows: 1, Cols: cols}
	}
	want := map[string]described{
		"count":       {"count", row(compiled.Int, 1), 0},
		"input":       {"input_", row(compiled.Float, 2), 0},
		"lamps[0].at": {"lamps[0].at", row(compiled.Float, 3), 0},
		"lamps[0].on": {"lamps[0].on", row(compiled.Bool, 1), 0},
		"lamps[1].at": {"lamps[1].at", row(compiled.Float, 3), 0},
		"lamps[1].on": {"lamps[1].on", row(compiled.Bool, 1), 0},
		"list":        {"list", row(compiled.Float, 2), 3},
		"m":           {"m", compiled.Type{Kind: compiled.Float, Rows: 3, Cols: 4}, 0},
		"sky":         {"sky", compiled.Type{Kind: compiled.SamplerCube}, 0},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func BenchmarkSourceToGLSL(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		compile(b, lit)
	}
}

const ofManyForms = pragmas + `struct S { float2 a[2] : TEXCOORD0; float f(int n = 1) { return a[n]; } }; namespace n { static const int k = 2; }
		Texture2D t; SamplerState s; float3x3 m; typedef half2 H[n::k];
		float4 vert(uint i : SV_VertexID, out S o) : POSITION { m[i] = m._m00_m11_m22 % 2; sincos(i, o.a[0], o.a[1]); return (float4)o; }
		float4 frag(S i, float f : VFACE) : COLOR { H h = {i}; switch (f) { case 1: discard; default: do f++; while (f < 2); }
		for (int j = 0; j < 2; j++) clip(h[j]); return t.SampleLevel(s, i.f() > 0 ? mul(m, 1.xxx) : j, 0, 1); }`

const ofEveryStage = pragmas + `#pragma geometry g
		#pragma hull h
		#pragma domain d
		struct V { float4 p : SV_POSITION; }; struct F { float e[3] : SV_TessFactor, i : SV_InsideTessFactor; };
		V vert(V v) { return v; } F c(OutputPatch<V, 3> p) { return (F)1; } float4 frag() : COLOR { return 1; }
		[domain("tri")][partitioning("pow2")][outputtopology("point")][outputcontrolpoints(3)][patchconstantfunc("c")]
		V h(InputPatch<V, 3> p, uint i : SV_OutputControlPointID) { return p[i]; }
		V d(F f, OutputPatch<V, 3> p, float3 b : SV_DomainLocation) { return p[b.x]; }
		[maxvertexcount(1)] void g(point V v[1], inout PointStream<V> s) { s.Append(v[0]); s.RestartStrip(); }`

func FuzzCompile(f *testing.F) {
	f.Add(lit)
	f.Add(ofManyForms)
	f.Add(ofEveryStage)
	f.Fuzz(func(t *testing.T, source string) {
		if strings.Contains(source, "incl") && strings.ContainsAny(source, `/\`) {
			t.Skip("could read the disk")
		}
		program, problems := hlsltest.Compile(source)
		if (program == nil) != problems.Failed() {
			t.Errorf("program and diagnostics disagree: %v", problems)
		}
		for _, problem := range problems {
			if problem.Line == 0 {
				t.Errorf("%v has no position", problem)
			}
		}
	})
}
