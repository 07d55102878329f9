// Helpers for drawing a light's volume. The viewer has no deferred path, so the light's values are left to the user.
#ifndef UNITY_DEFERRED_LIBRARY_INCLUDED
#define UNITY_DEFERRED_LIBRARY_INCLUDED

#include "UnityCG.cginc"
#include "UnityShadowLibrary.cginc"

sampler2D _CameraDepthTexture, _LightTexture0, _LightTextureB0;
float4x4 unity_WorldToLight;
// _LightPos.w is 1 / range squared.
float4 _LightDir, _LightPos, _LightColor, unity_LightmapFade;
float _LightAsQuad;

struct unity_v2f_deferred {
    float4 pos : SV_POSITION;
    float4 uv : TEXCOORD0;
    float3 ray : TEXCOORD1;
};

// A full-screen quad brings its rays in its normals.
unity_v2f_deferred vert_deferred(float4 vertex : POSITION, float3 normal : NORMAL) {
    float4 clipPos = UnityObjectToClipPos(vertex);
    unity_v2f_deferred o = { clipPos, ComputeScreenPos(clipPos), lerp(UnityObjectToViewPos(vertex) * float3(-1, -1, 1), normal, _LightAsQuad) };
    return o;
}

float UnityDeferredComputeFadeDistance(float3 worldPos, float viewDepth) { return UnityComputeShadowFadeDistance(worldPos, viewDepth); }

// Only the main light casts shadows, and it has no volume.
float UnityDeferredComputeShadow(float3 position, float fadeDistance, float2 uv) { return 1; }

void UnityDeferredCalculateLightParams(unity_v2f_deferred i, out float3 worldPos, out float2 uv, out float3 toLight,
                                       out float atten, out float fadeDistance) {
    uv = i.uv.xy / i.uv.w;
    fadeDistance = LinearEyeDepth(tex2D(_CameraDepthTexture, uv).r);
    worldPos = mul(unity_CameraToWorld, float4(fadeDistance * i.ray / i.ray.z, 1)).xyz;
#if defined(POINT) || defined(SPOT)
    toLight = _LightPos.xyz - worldPos;
    atten = tex2D(_LightTextureB0, (float2)(_LightPos.w * dot(toLight, toLight))).r;
    toLight = normalize(toLight);
#ifdef SPOT
    float4 cone = mul(unity_WorldToLight, float4(worldPos, 1));
    atten *= (cone.w > 0) * tex2D(_LightTexture0, 0.5 + cone.xy / cone.w).a;
#endif
#else
    toLight = -_LightDir.xyz;
    atten = 1;
#endif
}

#endif
