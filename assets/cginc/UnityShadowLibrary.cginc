// The main light's shadow. The map is looked up at the surface that is drawn, not through a screen-space mask.
#ifndef UNITY_BUILTIN_SHADOW_LIBRARY_INCLUDED
#define UNITY_BUILTIN_SHADOW_LIBRARY_INCLUDED

#define unityShadowCoord float
#define unityShadowCoord2 float2
#define unityShadowCoord3 float3
#define unityShadowCoord4 float4
#define unityShadowCoord4x4 float4x4

// The renderer supplies these two, in GLSL.
float3 viewer_ShadowCoord(float4 clipPos);
float viewer_Shadow(float3 coord);

// Shadows reach any distance, and nothing is baked.
float UnityComputeShadowFadeDistance(float3 worldPos, float viewDepth) { return viewDepth; }
float UnityComputeShadowFade(float fadeDistance) { return 0; }
float UnitySampleBakedOcclusion(float2 lightmapUV, float3 worldPos) { return 1; }
float4 UnityGetRawBakedOcclusions(float2 lightmapUV, float3 worldPos) { return 1; }

float UnityMixRealtimeAndBakedShadows(float realtime, float baked, float fade) {
    return min(saturate(realtime + fade), baked);
}

#endif
