// For terrain surface shaders: four layers, weighed by the channels of a control texture.
#ifndef TERRAIN_SPLATMAP_COMMON_CGINC_INCLUDED
#define TERRAIN_SPLATMAP_COMMON_CGINC_INCLUDED

#include "Lighting.cginc"

sampler2D _Control, _Splat0, _Splat1, _Splat2, _Splat3, _Normal0, _Normal1, _Normal2, _Normal3;
float4 _Control_ST, _Splat0_ST, _Splat1_ST, _Splat2_ST, _Splat3_ST;

struct Input {
    float4 tc;
    float2 tc_Control, uv_Splat0, uv_Splat1, uv_Splat2, uv_Splat3;
    float fogCoord;
};

// A terrain has no tangents of its own: its u runs along x.
void SplatmapVert(inout appdata_full v, out Input data) {
    data = (Input)0;
    data.tc = v.texcoord;
    data.tc_Control = TRANSFORM_TEX(v.texcoord, _Control);
    data.fogCoord = UnityObjectToClipPos(v.vertex).z;
    v.tangent = float4(cross(v.normal, float3(0, 0, 1)), -1);
}

// Each layer's alpha is scaled by its smoothness. The weight is how much of the ground these four layers cover.
void SplatmapMix(Input IN, float4 smoothness, out float4 shares, out float weight, out float4 color, inout float3 normal) {
    shares = tex2D(_Control, IN.tc_Control);
    weight = dot(shares, 1);
    shares /= weight + 0.001;
    float4x4 layers = float4x4(tex2D(_Splat0, IN.uv_Splat0), tex2D(_Splat1, IN.uv_Splat1), tex2D(_Splat2, IN.uv_Splat2), tex2D(_Splat3, IN.uv_Splat3));
    color = float4(mul(shares, layers).rgb, mul(shares * smoothness, layers).a);
#if defined(_NORMALMAP) || defined(_TERRAIN_NORMAL_MAP)
    normal = UnpackNormal(mul(shares,
        float4x4(tex2D(_Normal0, IN.uv_Splat0), tex2D(_Normal1, IN.uv_Splat1), tex2D(_Normal2, IN.uv_Splat2), tex2D(_Normal3, IN.uv_Splat3))));
#endif
}

void SplatmapMix(Input IN, out float4 shares, out float weight, out float4 color, inout float3 normal) {
    SplatmapMix(IN, 1, shares, weight, color, normal);
}

#ifndef TERRAIN_SURFACE_OUTPUT
#define TERRAIN_SURFACE_OUTPUT SurfaceOutput
#endif

// Each group of four layers adds its share to the picture, so only the first may bring the fog's colour.
#ifdef TERRAIN_SPLAT_ADDPASS
#define VIEWER_TERRAIN_FOG ((float4)0)
#else
#define VIEWER_TERRAIN_FOG unity_FogColor
#endif

void SplatmapFinalColor(Input ground, TERRAIN_SURFACE_OUTPUT layers, inout float4 lit) {
    lit = layers.Alpha * lit;
#ifdef UNITY_PASS_FORWARDADD
    UNITY_APPLY_FOG(ground.fogCoord, lit);
#else
    UNITY_APPLY_FOG_COLOR(ground.fogCoord, lit, VIEWER_TERRAIN_FOG);
#endif
}

#endif
