// What a Meta pass tells a light baker. Meta passes are never drawn, but code that they share must compile.
#ifndef UNITY_META_PASS_INCLUDED
#define UNITY_META_PASS_INCLUDED

#include "UnityCG.cginc"

// x selects the baked lightmap's layout and albedo, y the dynamic one's layout and emission.
bool4 unity_MetaVertexControl, unity_MetaFragmentControl;
float unity_OneOverOutputBoost, unity_MaxOutputValue, unity_UseLinearSpace;

struct UnityMetaInput { float3 Albedo, Emission, SpecularColor; };

float4 UnityMetaVertexPosition(float4 vertex, float2 bakedUV, float2 dynamicUV, float4 bakedST, float4 dynamicST) {
    float2 place = unity_MetaVertexControl.y ? dynamicUV * dynamicST.xy + dynamicST.zw : bakedUV * bakedST.xy + bakedST.zw;
    return UnityWorldToClipPos(any(unity_MetaVertexControl.xy) ? float3(place, 0) : vertex.xyz);
}

float4 UnityMetaFragment(UnityMetaInput surface) {
    return float4(unity_MetaFragmentControl.y ? surface.Emission : surface.Albedo, 1);
}

#endif
