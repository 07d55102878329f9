// From material values to the inputs of the Standard model, and helpers for normal maps and probes.
#ifndef UNITY_STANDARD_UTILS_INCLUDED
#define UNITY_STANDARD_UTILS_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardConfig.cginc"

float SpecularStrength(float3 specular) { return max(specular.r, max(specular.g, specular.b)); }
float OneMinusReflectivityFromMetallic(float metallic) { return (1 - metallic) * unity_ColorSpaceDielectricSpec.a; }

float3 EnergyConservationBetweenDiffuseAndSpecular(float3 albedo, float3 specular, out float oneMinusReflectivity) {
    oneMinusReflectivity = 1 - SpecularStrength(specular);
    return oneMinusReflectivity * albedo;
}

float3 DiffuseAndSpecularFromMetallic(float3 albedo, float metallic, out float3 specular, out float oneMinusReflectivity) {
    specular = lerp(unity_ColorSpaceDielectricSpec.rgb, albedo, metallic);
    oneMinusReflectivity = OneMinusReflectivityFromMetallic(metallic);
    return oneMinusReflectivity * albedo;
}

// Glass lets less through the more it reflects, and its reflections do not fade.
float3 PreMultiplyAlpha(float3 diffuse, float alpha, float oneMinusReflectivity, out float coverage) {
#ifdef _ALPHAPREMULTIPLY_ON
    coverage = 1 - (1 - alpha) * oneMinusReflectivity;
    return alpha * diffuse;
#else
    coverage = alpha;
    return diffuse;
#endif
}

float LerpOneTo(float value, float amount) { return lerp(1, value, amount); }
float3 LerpWhiteTo(float3 color, float amount) { return lerp(1, color, amount); }

float2 ParallaxOffset1Step(float height, float amount, float3 viewDir) { return ParallaxOffset(height, amount, viewDir); }
float3 UnpackScaleNormal(float4 texel, float scale) { return UnpackNormalWithScale(texel, scale); }
float3 UnpackScaleNormalRGorAG(float4 texel, float scale) { return UnpackNormalWithScale(texel, scale); }
float3 UnpackScaleNormalDXT5nm(float4 texel, float scale) { return UnpackNormalWithScale(texel, scale); }
float3 BlendNormals(float3 a, float3 b) { return normalize(float3(a.xy + b.xy, a.z * b.z)); }

// The rows are tangent, bitangent and normal, so mul(direction, result) leaves tangent space.
float3x3 CreateTangentToWorldPerVertex(float3 normal, float3 tangent, float handedness) {
    return float3x3(tangent, handedness * unity_WorldTransformParams.w * cross(normal, tangent), normal);
}

// Between them, these two add the harmonics once.
float3 ShadeSHPerVertex(float3 normal, float3 ambient) {
#if !UNITY_SAMPLE_FULL_SH_PER_PIXEL
    ambient += max(ShadeSH9(float4(normal, 1)), 0);
#endif
    return ambient;
}

float3 ShadeSHPerPixel(float3 normal, float3 ambient, float3 worldPos) {
#if UNITY_SAMPLE_FULL_SH_PER_PIXEL
    ambient += max(ShadeSH9(float4(normal, 1)), 0);
#endif
    return ambient;
}

// Aims at where the ray leaves the probe's box, if the probe has one (centre.w > 0).
float3 BoxProjectedCubemapDirection(float3 direction, float3 worldPos, float4 centre, float4 boxMin, float4 boxMax) {
    if (centre.w <= 0) return direction;
    float3 ray = normalize(direction);
    float3 exits = ((ray > 0 ? boxMax.xyz : boxMin.xyz) - worldPos) / ray;
    return worldPos + ray * min(exits.x, min(exits.y, exits.z)) - centre.xyz;
}

#endif
