// Gathers the light at a point: the attenuated current light, the harmonics and the sky's reflection.
#ifndef UNITY_GLOBAL_ILLUMINATION_INCLUDED
#define UNITY_GLOBAL_ILLUMINATION_INCLUDED

#include "UnityImageBasedLighting.cginc"
#include "UnityStandardUtils.cginc"
#include "UnityShadowLibrary.cginc"

#if UNITY_SHOULD_SAMPLE_SH
#define UNITY_LIGHT_FUNCTION_APPLY_INDIRECT
#endif

void ResetUnityLight(out UnityLight light) {
    light = (UnityLight)0;
    light.dir.y = 1;
}

void ResetUnityGI(out UnityGI gi) {
    gi = (UnityGI)0;
    ResetUnityLight(gi.light);
}

UnityGI UnityGI_Base(UnityGIInput data, float occlusion, float3 worldNormal) {
    UnityGI gi = (UnityGI)0;
    gi.light = data.light;
    gi.light.color *= data.atten;
#if UNITY_SHOULD_SAMPLE_SH
    gi.indirect.diffuse = occlusion * ShadeSHPerPixel(worldNormal, data.ambient, data.worldPos);
#endif
    return gi;
}

// The sky is the only probe: it has no box, and nothing to blend with.
float3 UnityGI_IndirectSpecular(UnityGIInput data, float occlusion, Unity_GlossyEnvironmentData lookup) {
#ifdef _GLOSSYREFLECTIONS_OFF
    return occlusion * unity_IndirectSpecColor.rgb;
#else
    return occlusion * Unity_GlossyEnvironment(UNITY_PASS_TEXCUBE(unity_SpecCube0), data.probeHDR[0], lookup);
#endif
}

float3 UnityGI_IndirectSpecular(UnityGIInput data, float occlusion, float3 worldNormal, Unity_GlossyEnvironmentData lookup) {
    return UnityGI_IndirectSpecular(data, occlusion, lookup);
}

UnityGI UnityGlobalIllumination(UnityGIInput data, float occlusion, float3 worldNormal) {
    return UnityGI_Base(data, occlusion, worldNormal);
}

UnityGI UnityGlobalIllumination(UnityGIInput data, float occlusion, float3 worldNormal, Unity_GlossyEnvironmentData lookup) {
    UnityGI gi = UnityGI_Base(data, occlusion, worldNormal);
    gi.indirect.specular = UnityGI_IndirectSpecular(data, occlusion, lookup);
    return gi;
}

UnityGI UnityGlobalIllumination(UnityGIInput data, float occlusion, float smoothness, float3 worldNormal, bool reflections) {
    if (!reflections) return UnityGI_Base(data, occlusion, worldNormal);
    return UnityGlobalIllumination(data, occlusion, worldNormal,
        UnityGlossyEnvironmentSetup(smoothness, data.worldViewDir, worldNormal, 0));
}

UnityGI UnityGlobalIllumination(UnityGIInput data, float occlusion, float smoothness, float3 worldNormal) {
    return UnityGlobalIllumination(data, occlusion, smoothness, worldNormal, true);
}

UnityGIInput viewer_GIInput(UnityLight light, float atten, float3 ambient, float3 worldPos, float3 toCamera) {
    UnityGIInput data = (UnityGIInput)0;
    data.light = light;
    data.atten = atten;
    data.ambient = ambient;
    data.worldPos = worldPos;
    data.worldViewDir = toCamera;
    data.probeHDR[0] = unity_SpecCube0_HDR;
    return data;
}

#endif
