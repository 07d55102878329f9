// How much of the current light reaches a point: shadow, falloff and cone.
#ifndef AUTOLIGHT_INCLUDED
#define AUTOLIGHT_INCLUDED

#include "UnityShadowLibrary.cginc"

#if !defined(POINT) && !defined(SPOT) && !defined(DIRECTIONAL) && !defined(POINT_COOKIE) && !defined(DIRECTIONAL_COOKIE)
#define DIRECTIONAL
#endif

#ifdef SHADOWS_SCREEN
sampler2D _ShadowMapTexture;
float unitySampleShadow(float4 coord) { return viewer_Shadow(coord.xyz); }
#define SHADOW_COORDS(index) float4 _ShadowCoord : TEXCOORD##index;
#define TRANSFER_SHADOW(output) output._ShadowCoord = float4(viewer_ShadowCoord(output.pos), 1);
#define SHADOW_ATTENUATION(input) unitySampleShadow(input._ShadowCoord)
#else
#define SHADOW_COORDS(index)
#define TRANSFER_SHADOW(output)
#define SHADOW_ATTENUATION(input) 1.0
#endif

#if defined(POINT) || defined(POINT_COOKIE) || defined(SPOT)
float4x4 unity_WorldToLight;
sampler2D _LightTexture0;
#ifndef POINT
sampler2D _LightTextureB0;
#endif

// The curve in the falloff textures. Light space is scaled so that the range is 1.
float viewer_Falloff(float3 lightPos) {
    float distance2 = dot(lightPos, lightPos);
    return saturate((1 - distance2) / 0.36) / (1 + 25 * distance2);
}

#ifdef SPOT
float UnitySpotCookie(float4 lightPos) { return tex2D(_LightTexture0, 0.5 + lightPos.xy / lightPos.w).a; }
float UnitySpotAttenuate(float3 lightPos) { return viewer_Falloff(lightPos); }
float viewer_Reach(float4 lightPos) { return lightPos.z > 0 ? UnitySpotCookie(lightPos) * viewer_Falloff(lightPos.xyz) : 0; }
#define DECLARE_LIGHT_COORDS(index) float4 _LightCoord : TEXCOORD##index;
#else
float viewer_Reach(float3 lightPos) { return viewer_Falloff(lightPos); }
#define DECLARE_LIGHT_COORDS(index) float3 _LightCoord : TEXCOORD##index;
#endif

float viewer_ReachAt(float3 worldPos) { return viewer_Reach(mul(unity_WorldToLight, float4(worldPos, 1))); }

#define COMPUTE_LIGHT_COORDS(output) output._LightCoord = mul(unity_WorldToLight, mul(unity_ObjectToWorld, v.vertex));
#define LIGHT_ATTENUATION(input) (viewer_Reach(input._LightCoord) * SHADOW_ATTENUATION(input))
#define UNITY_LIGHT_ATTENUATION(name, input, worldPos) float name = viewer_ReachAt(worldPos) * SHADOW_ATTENUATION(input);
#else
#define DECLARE_LIGHT_COORDS(index)
#define COMPUTE_LIGHT_COORDS(output)
#define LIGHT_ATTENUATION(input) SHADOW_ATTENUATION(input)
#define UNITY_LIGHT_ATTENUATION(name, input, worldPos) float name = SHADOW_ATTENUATION(input);
#endif

#define LIGHTING_COORDS(lightIndex, shadowIndex) DECLARE_LIGHT_COORDS(lightIndex) SHADOW_COORDS(shadowIndex)
#define TRANSFER_VERTEX_TO_FRAGMENT(output) COMPUTE_LIGHT_COORDS(output) TRANSFER_SHADOW(output)

// The newer spellings also serve baked shadows, of which there are none.
#define UNITY_SHADOW_COORDS(index) SHADOW_COORDS(index)
#define UNITY_TRANSFER_SHADOW(output, lightmapUV) TRANSFER_SHADOW(output)
#define UNITY_SHADOW_ATTENUATION(input, worldPos) SHADOW_ATTENUATION(input)
#define UNITY_LIGHTING_COORDS(lightIndex, shadowIndex) LIGHTING_COORDS(lightIndex, shadowIndex)
#define UNITY_TRANSFER_LIGHTING(output, lightmapUV) TRANSFER_VERTEX_TO_FRAGMENT(output)

#endif
