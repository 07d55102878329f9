// The Standard shader's caster: solid, cut out, or dithered where the material blends.
#ifndef UNITY_STANDARD_SHADOW_INCLUDED
#define UNITY_STANDARD_SHADOW_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardUtils.cginc"

#if defined(_ALPHABLEND_ON) || defined(_ALPHAPREMULTIPLY_ON)
#define UNITY_STANDARD_USE_DITHER_MASK 1
sampler3D _DitherMaskLOD;
#endif
#if defined(_ALPHATEST_ON) || defined(UNITY_STANDARD_USE_DITHER_MASK)
#define UNITY_STANDARD_USE_SHADOW_UVS 1
#define UNITY_STANDARD_USE_SHADOW_OUTPUT_STRUCT 1
#endif

sampler2D _MainTex;
float4 _Color, _MainTex_ST, _SpecColor;
float _Cutoff, _Metallic;

struct VertexInput {
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float2 uv0 : TEXCOORD0;
};

#ifdef UNITY_STANDARD_USE_SHADOW_UVS
struct VertexOutputShadowCaster { float2 tex : TEXCOORD1; };

void vertShadowCaster(VertexInput v, out float4 clipPos : SV_POSITION, out VertexOutputShadowCaster o) {
    clipPos = UnityObjectToClipPos(v.vertex);
    o.tex = TRANSFORM_TEX(v.uv0, _MainTex);
}

float4 fragShadowCaster(float4 pixel : SV_POSITION, VertexOutputShadowCaster i) : SV_Target {
    float alpha = _Color.a;
#ifndef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    alpha *= tex2D(_MainTex, i.tex).a;
#endif
#ifdef _ALPHATEST_ON
    clip(alpha - _Cutoff);
#else
    PreMultiplyAlpha(0, alpha, OneMinusReflectivityFromMetallic(_Metallic), alpha);
    // The mask has sixteen 4x4 patterns, from empty to full.
    clip(tex3D(_DitherMaskLOD, float3(pixel.xy / 4, alpha * 15 / 16)).a - 0.01);
#endif
    return 0;
}
#else
void vertShadowCaster(VertexInput v, out float4 clipPos : SV_POSITION) { clipPos = UnityObjectToClipPos(v.vertex); }
float4 fragShadowCaster(float4 pixel : SV_POSITION) : SV_Target { return 0; }
#endif

#endif
