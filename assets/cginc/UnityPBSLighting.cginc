// The Standard and StandardSpecular lighting models.
#ifndef UNITY_PBS_LIGHTING_INCLUDED
#define UNITY_PBS_LIGHTING_INCLUDED

#include "UnityLightingCommon.cginc"
#include "UnityGBuffer.cginc"
#include "UnityGlobalIllumination.cginc"

#ifndef UNITY_BRDF_PBS
#define UNITY_BRDF_PBS BRDF1_Unity_PBS
#endif

#define UNITY_GLOSSY_ENV_FROM_SURFACE(name, s, data) \
    Unity_GlossyEnvironmentData name = UnityGlossyEnvironmentSetup(s.Smoothness, data.worldViewDir, s.Normal, 0);
#define UNITY_GI(gi, s, data) gi = UnityGlobalIllumination(data, s.Occlusion, s.Smoothness, s.Normal);

struct SurfaceOutputStandard {
    float3 Albedo, Normal, Emission;
    float Metallic, Smoothness, Occlusion, Alpha;
};

struct SurfaceOutputStandardSpecular {
    float3 Albedo, Specular, Normal, Emission;
    float Smoothness, Occlusion, Alpha;
};

float4 viewer_ShadeStandard(float3 diffuse, float3 specular, float oneMinusReflectivity, float smoothness, float alpha,
                            float3 normal, float3 viewDir, UnityGI gi) {
    float coverage;
    diffuse = PreMultiplyAlpha(diffuse, alpha, oneMinusReflectivity, coverage);
    float4 color = UNITY_BRDF_PBS(diffuse, specular, oneMinusReflectivity, smoothness, normalize(normal), viewDir, gi.light, gi.indirect);
    return float4(color.rgb, coverage);
}

float4 LightingStandard(SurfaceOutputStandard s, float3 viewDir, UnityGI gi) {
    float3 specular;
    float oneMinusReflectivity;
    float3 diffuse = DiffuseAndSpecularFromMetallic(s.Albedo, s.Metallic, specular, oneMinusReflectivity);
    return viewer_ShadeStandard(diffuse, specular, oneMinusReflectivity, s.Smoothness, s.Alpha, s.Normal, viewDir, gi);
}

float4 LightingStandardSpecular(SurfaceOutputStandardSpecular s, float3 viewDir, UnityGI gi) {
    float oneMinusReflectivity;
    float3 diffuse = EnergyConservationBetweenDiffuseAndSpecular(s.Albedo, s.Specular, oneMinusReflectivity);
    return viewer_ShadeStandard(diffuse, s.Specular, oneMinusReflectivity, s.Smoothness, s.Alpha, s.Normal, viewDir, gi);
}

void LightingStandard_GI(SurfaceOutputStandard s, UnityGIInput data, inout UnityGI gi) { UNITY_GI(gi, s, data) }
void LightingStandardSpecular_GI(SurfaceOutputStandardSpecular s, UnityGIInput data, inout UnityGI gi) { UNITY_GI(gi, s, data) }

// Custom models call these from their own deferred functions. They return the emission.
float4 LightingStandardSpecular_Deferred(SurfaceOutputStandardSpecular s, float3 viewDir, UnityGI gi,
                                         out float4 diffuse, out float4 specular, out float4 normal) {
    UnityStandardData data = { s.Albedo * (1 - SpecularStrength(s.Specular)), s.Occlusion, s.Specular, s.Smoothness, s.Normal };
    UnityStandardDataToGbuffer(data, diffuse, specular, normal);
    return float4(s.Emission + LightingStandardSpecular(s, viewDir, gi).rgb, 1);
}

float4 LightingStandard_Deferred(SurfaceOutputStandard s, float3 viewDir, UnityGI gi,
                                 out float4 diffuse, out float4 specular, out float4 normal) {
    UnityStandardData data = { s.Albedo, s.Occlusion, s.Albedo, s.Smoothness, s.Normal };
    float oneMinusReflectivity;
    data.diffuseColor = DiffuseAndSpecularFromMetallic(s.Albedo, s.Metallic, data.specularColor, oneMinusReflectivity);
    UnityStandardDataToGbuffer(data, diffuse, specular, normal);
    return float4(s.Emission + LightingStandard(s, viewDir, gi).rgb, 1);
}

#endif
