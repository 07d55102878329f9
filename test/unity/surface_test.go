package unity_test

import (
	"math"
	"testing"
)

var albedo = vec{0.8, 0.4, 0.2}

const paint = "o.Albedo = float3(0.8, 0.4, 0.2);"

func TestSurfaceOptions(t *testing.T) {
	lit := times(albedo, sunlit)
	const quarter = paint + "o.Alpha = 0.25;"
	blended := func(options string) string {
		shader := lambert(options, "", quarter, "")
		return withCommands(shader, "Blend SrcAlpha OneMinusSrcAlpha")
	}
	checkCenters(t, []centerCase{
		{"plain", lambert("", "", paint, ""), "", lit},
		{"ambient per pixel", lambert("", "", paint, "#pragma target 3.0"), "", lit},
		{"emission", lambert("", "", paint+"o.Emission = 0.1;", ""), "", lit.Add(grey(0.1))},
		{"noambient", lambert("noambient", "", paint, ""), "", times(albedo, sunlit.Sub(ambient))},
		{"noforwardadd", lambert("noforwardadd", "", paint, ""), "--add-light point:0,0,-1", lit},
		{"nofog", lambert("nofog", "", paint, ""), `--with={"fog":{"mode":"exp","density":1}}`, lit},
		{"alpha", lambert("alpha", "", quarter, ""), "", mix(background, lit, 0.25)},
		{"alpha:fade", lambert("alpha:fade", "", quarter, ""), "", mix(background, lit, 0.25)},
		{"alpha:premul", lambert("alpha:premul", "", "o.Emission = 0.1; o.Alpha = 0.25;", ""), "", background.Mul(0.75).Add(grey(0.1))},
		{"decal:add", lambert("decal:add", "", "o.Emission = 0.1;", ""), "", background.Add(grey(0.1))},
		{"decal:blend", lambert("decal:blend", "", quarter, ""), "", mix(background, lit, 0.25)},
		{"opaque surfaces write alpha 1", blended(""), "", lit},
		{"keepalpha", blended("keepalpha"), "", mix(background, lit, 0.25)},
		{"alphatest discards", lambert("alphatest:_Cutoff", "", quarter, ""), "", background},
		{"alphatest keeps", lambert("alphatest:_Cutoff", "", quarter, "float _Cutoff;"), "--set _Cutoff=0.2", lit},
		{"finalcolor follows emission", lambert("finalcolor:halve", "", paint+"o.Emission = 0.2;",
			"void halve(Input IN, SurfaceOutput o, inout fixed4 color) { color.rgb *= IN.uv_MainTex.x; }"), "", lit.Add(grey(0.2)).Mul(0.5)},
		{"vertex function turns the normal", lambert("vertex:vert", "", paint, "void vert(inout appdata_full v) { v.normal = float3(0, 1, 0); }"),
			"", times(albedo, sun.Mul(0.6).Add(ambient))},
		{"functions named like generated variables", lambert("vertex:custom finalcolor:c", "float2 at;", "o.Emission.rg = IN.at;",
			"void custom(inout appdata_full v, out Input o) { o.at = 0.4; } void c(Input IN, SurfaceOutput o, inout float4 color) { color /= 2; }"), "", vec{0.2, 0.2, 0}},
		{"vertex function with its own struct", lambert("vertex:vert", "", "o.Emission.rg = IN.uv_MainTex;",
			"struct Mesh { float4 p : POSITION; float3 n : NORMAL; float2 t : TEXCOORD0; }; void vert(inout Mesh v) { v.t.x *= 0.5; }"), "", vec{0.25, 0.5, 0}},
	})
}

func TestInputMembers(t *testing.T) {
	const x, y = 24, 4
	at := onQuad(x, y)
	uv, view := at.Add(vec{0.5, 0.5, 0}), vec{0, 0, -1}.Sub(at).Normalize()
	// The tangent is +x and the bitangent +y.
	const bump = "o.Normal = float3(0.6, 0, 0.8);"
	bent := vec{0.6, 0, -0.8}
	mirror := func(n vec) vec { return n.Mul(2 * n.Dot(view)).Sub(view) }
	const custom = "void vert(inout appdata_full v, out Input o) { o.pair[1] = v.texcoord.yx; o.turn = float2x2(0.1, 0.2, 0.3, 0.4); }"
	for _, c := range []struct {
		name, options, members, statements, before, flags string
		want                                              vec
	}{
		{name: "uv with tiling", statements: "o.Emission.rg = IN.uv_MainTex;", flags: "--set _MainTex_ST=0.5,0.25,0.1,0.2", want: vec{uv[0]*0.5 + 0.1, uv[1]*0.25 + 0.2, 0}},
		{name: "uv2", options: "vertex:vert", members: "float2 uv2_Other;", statements: "o.Emission.rg = IN.uv2_Other;",
			before: "void vert(inout appdata_full v) { v.texcoord1.xy = v.texcoord.yx; }", want: vec{uv[1], uv[0], 0}},
		{name: "worldPos", members: "float3 worldPos;", statements: "o.Emission = IN.worldPos + 0.5;", want: at.Add(grey(0.5))},
		{name: "screenPos", members: "float4 screenPos;", statements: "o.Emission.rg = IN.screenPos.xy / IN.screenPos.w;", want: uv},
		{name: "COLOR", options: "vertex:vert", members: "float4 tint : COLOR;", statements: "o.Emission = IN.tint;",
			before: "void vert(inout appdata_full v) { v.color *= float4(0.2, 0.4, 0.8, 1); }", want: vec{0.2, 0.4, 0.8}},
		{name: "VFACE", members: "float facing : VFACE;", statements: "o.Emission = 0.5 + 0.25 * IN.facing;", want: grey(0.75)},
		{name: "viewDir", members: "float3 viewDir;", statements: "o.Emission = 0.5 + 0.5 * IN.viewDir;", want: asColor(view)},
		{name: "viewDir in tangent space", members: "float3 viewDir;", statements: bump + "o.Emission = 0.5 + 0.5 * IN.viewDir;",
			want: asColor(vec{view[0], view[1], -view[2]})},
		{name: "worldNormal", members: "float3 worldNormal;", statements: "o.Emission = 0.5 + 0.5 * IN.worldNormal;", want: asColor(normal)},
		{name: "worldNormal is zero under a bump", members: "float3 worldNormal; INTERNAL_DATA", statements: bump + "o.Emission = 0.5 + 0.5 * IN.worldNormal;", want: grey(0.5)},
		{name: "Normal starts in world space", statements: "o.Emission = 0.5 + 0.5 * o.Normal;", want: asColor(normal)},
		{name: "WorldNormalVector", members: "float3 worldNormal; INTERNAL_DATA", statements: bump + "o.Emission = 0.5 + 0.5 * WorldNormalVector(IN, o.Normal);", want: asColor(bent)},
		{name: "the frame's members", members: "INTERNAL_DATA", statements: bump + "o.Emission = 0.5 + 0.5 * IN.internalSurfaceTtoW2;", want: asColor(vec{0, 0, -1})},
		{name: "worldRefl", members: "float3 worldRefl;", statements: "o.Emission = 0.5 + 0.5 * normalize(IN.worldRefl);", want: asColor(mirror(normal))},
		{name: "WorldReflectionVector", members: "float3 worldRefl; INTERNAL_DATA",
			statements: bump + "o.Emission = 0.5 + 0.5 * WorldReflectionVector(IN, o.Normal);", want: asColor(mirror(bent))},
		{name: "from the vertex function", options: "vertex:vert", members: "float2 pair[2]; float2x2 turn;", before: custom,
			statements: "o.Emission = float3(IN.pair[1], IN.turn[1][0]);", want: vec{uv[1], uv[0], 0.3}},
		{name: "read only in a helper", members: "float3 worldPos;", before: "float3 place(Input data) { return data.worldPos; }",
			statements: "o.Emission = place(IN) + 0.5;", want: at.Add(grey(0.5))},
	} {
		t.Run(c.name, func(t *testing.T) {
			expectAt(t, drawFlat(t, lambert(c.options, c.members, c.statements, c.before), c.flags), x, y, c.want)
		})
	}
}

func TestWritingTheNormalMovesItToTangentSpace(t *testing.T) {
	bumped := times(albedo, sun.Mul(vec{0, 0.6, -0.8}.Dot(toSun)).Add(ambient))
	plain := times(albedo, sunlit)
	const optional = "#pragma multi_compile _ BUMP\nvoid bend(inout SurfaceOutput s) {\n#ifdef BUMP\ns.Normal.yz = float2(3, 4);\n#endif\n}"
	checkCenters(t, []centerCase{
		{"assigned", lambert("", "", paint+"o.Normal = float3(0, 3, 4);", ""), "", bumped},
		{"one component", lambert("", "", paint+"o.Normal[1] += 0.75;", ""), "", bumped},
		{"as an out argument", lambert("", "", paint+"bend(o.Normal);", "void bend(out float3 n) { n = float3(0, 3, 4); }"), "", bumped},
		{"under a keyword that is on", lambert("", "", paint+"bend(o);", optional), "--keyword BUMP", bumped},
		{"under a keyword that is off", lambert("", "", paint+"bend(o);", optional), "", plain},
		{"in a comment", lambert("", "", "/* o.Normal = 1; */ o.Emission = -o.Normal.z * 0.5;", ""), "", grey(0.5)},
		{"of another struct", lambert("", "", "Hit hit; hit.Normal = 0.5; o.Emission = -o.Normal.z * hit.Normal;", "struct Hit { float3 Normal; };"), "", grey(0.5)},
	})
}

func TestLightingModels(t *testing.T) {
	const input = "struct Input { float2 uv_MainTex; };\n"
	const surf = input + "void surf(Input IN, inout SurfaceOutput o) { " + paint + " o.Specular = 0.25; o.Gloss = 0.5; }\n"
	halfway := toSun.Add(toCamera).Normalize()
	fromAmbient := times(albedo, ambient)
	const withView = "half4 LightingOwn(SurfaceOutput s, half3 l, half3 v, half atten) { return half4(0.25 * l.y, -0.5 * v.z, 0.5 * atten, 1); }"
	const gather = "void LightingOwn_GI(SurfaceOutput s, UnityGIInput data, inout UnityGI gi) { gi = UnityGlobalIllumination(data, 2, s.Normal); }\n"
	checkCenters(t, []centerCase{
		{"BlinnPhong", surfaceShader("BlinnPhong", surf), "--set _SpecColor=0.2,0.6,1,1",
			times(albedo, sunlit).Add(times(sun, vec{0.2, 0.6, 1}).Mul(0.5 * math.Pow(normal.Dot(halfway), 32)))},
		{"three parameters", surfaceShader("Own", surf+"half4 LightingOwn(SurfaceOutput s, half3 l, half atten) { return half4(0.5 * dot(s.Normal, l) * atten * _LightColor0.rgb, 1); }"),
			"", sun.Mul(0.4).Add(fromAmbient)},
		{"four parameters", surfaceShader("Own", surf+withView), "", vec{0.15, 0.5, 0.5}.Add(fromAmbient)},
		{"halfasview", surfaceShader("Own halfasview", surf+withView), "", vec{0.15, -0.5 * halfway.Z(), 0.5}.Add(fromAmbient)},
		{"UnityGI", surfaceShader("Own", surf+gather+"half4 LightingOwn(SurfaceOutput s, UnityGI gi) { return half4(gi.light.color * gi.light.dir.y + gi.indirect.diffuse, 1); }"),
			"", sun.Mul(0.6).Add(ambient.Mul(2))},
		{"UnityGI and view", surfaceShader("Own", "#pragma target 3.0\n"+surf+gather+"half4 LightingOwn(SurfaceOutput s, half3 v, UnityGI gi) { return half4(gi.indirect.diffuse - 0.5 * v, 1); }"),
			"", vec{0.2, 0.2, 0.7}},
		{"an output of its own that carries the Input", surfaceShader("Own noambient", input+`struct Own { half3 Albedo, Normal, Emission; half Alpha; Input source; };
half4 LightingOwn(inout Own s, half3 l, half atten) { return half4(s.source.uv_MainTex, 0, 1); }
void surf(Input IN, inout Own o) { o.source = IN; }`), "", vec{0.5, 0.5, 0}},
	})
}
