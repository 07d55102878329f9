package unity_test

import (
	"fmt"
	"math"
	"testing"
)

// handLit is a matt white shader of two passes, which gets its attenuation from the given macros.
func handLit(declare, transfer, attenuate string) string {
	code := `#include "UnityCG.cginc"
#include "Lighting.cginc"
#include "AutoLight.cginc"
struct v2f { float4 pos : SV_POSITION; float3 world : TEXCOORD0; float3 normal : NORMAL; ` + declare + ` };
v2f vert(appdata_base v) {
	v2f o;
	o.pos = UnityObjectToClipPos(v.vertex);
	o.world = mul(unity_ObjectToWorld, v.vertex);
	o.normal = UnityObjectToWorldNormal(v.normal);
	` + transfer + `
	return o;
}
float4 frag(v2f i) : SV_Target {
	` + attenuate + `
	return _LightColor0 * atten * DotClamped(i.normal, normalize(UnityWorldSpaceLightDir(i.world)));
}`
	return shaderOf(pass(`Tags { "LightMode" = "ForwardBase" }`, "#pragma multi_compile_fwdbase\n"+code) +
		pass(`Tags { "LightMode" = "ForwardAdd" } Blend One One`, "#pragma multi_compile_fwdadd\n"+code))
}

var mattShaders = map[string]string{
	"surface":                 lambert("noambient", "", "o.Albedo = 1;", ""),
	"UNITY_LIGHT_ATTENUATION": handLit("SHADOW_COORDS(1)", "TRANSFER_SHADOW(o);", "UNITY_LIGHT_ATTENUATION(atten, i, i.world);"),
	"LIGHT_ATTENUATION":       handLit("LIGHTING_COORDS(1, 2)", "TRANSFER_VERTEX_TO_FRAGMENT(o)", "float atten = LIGHT_ATTENUATION(i);"),
}

func falloff(distance, reach float64) float64 {
	squared := distance * distance / (reach * reach)
	return saturate((1-squared)/0.36) / (1 + 25*squared)
}

func TestAddedLights(t *testing.T) {
	lamp, tint := vec{0.1, 0, -0.5}, vec{1, 0.5, 0.25}
	shine := func(x, y int, reach float64) vec {
		toLamp := lamp.Sub(onQuad(x, y))
		return tint.Mul(normal.Dot(toLamp.Normalize()) * falloff(toLamp.Len(), reach))
	}
	for name, shader := range mattShaders {
		t.Run(name, func(t *testing.T) {
			const dark = "--light-color 0,0,0"
			point := drawFlat(t, shader, dark, "--add-light point:0.1,0,-0.5:1,0.5,0.25:3")
			expectCenter(t, point, shine(16, 16, 3))
			expectAt(t, point, 0, 0, shine(0, 0, 3))
			expectCenter(t, drawFlat(t, shader, dark, "--add-light point:0.1,0,-0.5:1,0.5,0.25:0.5"), vec{})

			spot := drawFlat(t, shader, dark, "--add-light spot:0.1,0,-0.5:1,0.5,0.25:3")
			expectCenter(t, spot, shine(16, 16, 3))
			expectAt(t, spot, 0, 0, vec{})

			expectCenter(t, drawFlat(t, shader, "--light-color 0.5,0.5,0.5 --add-light directional:0,4,-3:1,0.5,0.25"), grey(0.4).Add(tint.Mul(0.6)))
		})
	}
}

func TestHarmonicsFollowTheAmbientGradient(t *testing.T) {
	const gradient = `--with={"ambient":{"sky":[0.2,0.4,0.8],"equator":[0.5,0.5,0.4],"ground":[0.3,0.2,0.1]}}`
	for direction, want := range map[string]vec{"0, 1, 0": {0.2, 0.4, 0.8}, "0.6, 0, 0.8": {0.5, 0.5, 0.4}, "0, -1, 0": {0.3, 0.2, 0.1}} {
		shader := showing(`#include "UnityCG.cginc"`, "", "ShadeSH9(float4("+direction+", 1))")
		for _, space := range []string{"gamma", "linear"} {
			expectCenter(t, drawFlat(t, shader, gradient, "--color-space "+space), want)
		}
	}
}

func TestVertexLights(t *testing.T) {
	shader := shaderOf(pass(`Tags { "LightMode" = "Vertex" }`, `#include "UnityCG.cginc"
void vert(appdata_base v, out float4 p : SV_POSITION, out float3 c : COLOR) { p = UnityObjectToClipPos(v.vertex); c = ShadeVertexLights(v.vertex, v.normal); }
float4 frag(float3 c : COLOR) : SV_Target { return float4(0.5 * c, 1); }`))
	// Each corner is as far from the lamp as the others, so the middle of the quad shows their light.
	squared := 0.5*0.5 + 0.5*0.5 + 1
	fromLamp := 1 / math.Sqrt(squared) / (1 + 25*squared/(5*5))
	expectCenter(t, drawFlat(t, shader, "--add-light point:0,0,-1:1,0,0:5"), sunlit.Add(vec{fromLamp, 0, 0}).Mul(0.5))
}

func TestFog(t *testing.T) {
	// At 200 units the clip-space depth that fog goes by is within a fraction of a per cent of the distance.
	const distance, view = 200, "--camera 0,0,-200 --fov 0.2"
	fog := vec{0.2, 0.9, 0.5}
	clearness := map[string]float64{"linear": (400.0 - distance) / (400 - 100), "exp": math.Exp(-0.004 * distance), "exp2": math.Exp(-(0.004 * distance) * (0.004 * distance))}
	shaders := map[string]string{
		"surface":        lambert("", "", "o.Emission = float3(0.8, 0.4, 0.2);", ""),
		"fixed function": shaderOf("Pass { Color [_Color] }"),
		"macros": shaderOf(pass("", `#pragma multi_compile_fog
#include "UnityCG.cginc"
struct v2f { UNITY_FOG_COORDS(0) float4 vertex : SV_POSITION; };
v2f vert(float4 v : POSITION) { v2f o; o.vertex = UnityObjectToClipPos(v); UNITY_TRANSFER_FOG(o, o.vertex); return o; }
float4 frag(v2f i) : SV_Target { float4 c = float4(0.8, 0.4, 0.2, 1); UNITY_APPLY_FOG(i.fogCoord, c); return c; }`)),
	}
	for mode, share := range clearness {
		settings := fmt.Sprintf(`--with={"fog":{"mode":%q,"color":[0.2,0.9,0.5],"density":0.004,"start":100,"end":400}}`, mode)
		for name, shader := range shaders {
			t.Run(mode+" "+name, func(t *testing.T) {
				// The added light checks that its pass adds no second coat of fog.
				expectCenter(t, drawFlat(t, shader, view, settings, "--add-light point:0,0,-1"), mix(fog, albedo, share))
			})
		}
	}
}
