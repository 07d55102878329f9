// The Standard reflectance model: Burley's diffuse term and a GGX highlight.
#ifndef UNITY_STANDARD_BRDF_INCLUDED
#define UNITY_STANDARD_BRDF_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardConfig.cginc"
#include "UnityLightingCommon.cginc"

float SmoothnessToPerceptualRoughness(float smoothness) { return 1 - smoothness; }
float PerceptualRoughnessToRoughness(float perceptual) { return perceptual * perceptual; }
float RoughnessToPerceptualRoughness(float roughness) { return sqrt(roughness); }
float SmoothnessToRoughness(float smoothness) { return PerceptualRoughnessToRoughness(1 - smoothness); }

#define VIEWER_POWERS(type) \
    type Pow4(type x) { x *= x; return x * x; } \
    type Pow5(type x) { return x * Pow4(x); }
VIEWER_POWERS(float)
VIEWER_POWERS(float2)
VIEWER_POWERS(float3)
VIEWER_POWERS(float4)

float3 Unity_SafeNormalize(float3 v) { return v * rsqrt(max(dot(v, v), 0.001)); }
float DotClamped(float3 a, float3 b) { return saturate(dot(a, b)); }
float LambertTerm(float3 normal, float3 toLight) { return DotClamped(normal, toLight); }
float BlinnTerm(float3 normal, float3 halfway) { return DotClamped(normal, halfway); }

// Schlick, "An Inexpensive BRDF Model for Physically-based Rendering", 1994.
float3 FresnelLerp(float3 facing, float3 grazing, float cosine) { return lerp(facing, grazing, Pow5(1 - cosine)); }
float3 FresnelLerpFast(float3 facing, float3 grazing, float cosine) { return lerp(facing, grazing, Pow4(1 - cosine)); }
float3 FresnelTerm(float3 facing, float cosine) { return FresnelLerp(facing, 1, cosine); }

// Burley, "Physically-Based Shading at Disney", 2012, without the division by pi.
float DisneyDiffuse(float nv, float nl, float lh, float perceptualRoughness) {
    float retro = 2 * perceptualRoughness * lh * lh - 0.5;
    return (1 + retro * Pow5(1 - nl)) * (1 + retro * Pow5(1 - nv));
}

// Walter et al., "Microfacet Models for Refraction through Rough Surfaces", 2007.
float GGXTerm(float nh, float roughness) {
    float alpha2 = roughness * roughness;
    float spread = 1 + nh * nh * (alpha2 - 1);
    return alpha2 / (UNITY_PI * (spread * spread + 1e-7));
}

// Heitz's height-correlated masking, with each square root replaced by a straight line.
float SmithJointGGXVisibilityTerm(float nl, float nv, float roughness) {
    return 0.5 / (nl * lerp(nv, 1, roughness) + nv * lerp(nl, 1, roughness) + 1e-5);
}

float SmithVisibilityTerm(float nl, float nv, float k) { return 1 / (lerp(nl, 1, k) * lerp(nv, 1, k) + 1e-5); }

// 0.797885 is sqrt(2 / pi).
float SmithBeckmannVisibilityTerm(float nl, float nv, float roughness) {
    return 0.25 * SmithVisibilityTerm(nl, nv, 0.797885 * roughness);
}

float PerceptualRoughnessToSpecPower(float perceptual) { return max(2 / max(Pow4(perceptual), 1e-4) - 2, 1e-4); }
float NDFBlinnPhongNormalizedTerm(float nh, float power) { return pow(nh, power) * (power + 2) * UNITY_INV_TWO_PI; }

float4 BRDF1_Unity_PBS(float3 diffuseColor, float3 specularColor, float oneMinusReflectivity, float smoothness,
                       float3 normal, float3 toCamera, UnityLight light, UnityIndirect indirect) {
    float3 halfway = Unity_SafeNormalize(light.dir + toCamera);
    float nl = DotClamped(normal, light.dir), nv = abs(dot(normal, toCamera));
    float nh = DotClamped(normal, halfway), lh = DotClamped(light.dir, halfway);
    float perceptual = 1 - smoothness;
    float roughness = max(perceptual * perceptual, 0.002);

    float highlight = UNITY_PI * GGXTerm(nh, roughness) * SmithJointGGXVisibilityTerm(nl, nv, roughness);
#ifdef UNITY_COLORSPACE_GAMMA
    highlight = sqrt(max(highlight, 1e-4));
    float mirrorShare = 1 - 0.28 * roughness * perceptual;
#else
    float mirrorShare = 1 / (1 + roughness * roughness);
#endif
#ifdef _SPECULARHIGHLIGHTS_OFF
    highlight = 0;
#endif
    // A black specular colour switches the highlight off, even at grazing angles.
    highlight *= any(specularColor);

    float3 direct = diffuseColor * DisneyDiffuse(nv, nl, lh, perceptual) + highlight * FresnelTerm(specularColor, lh);
    float3 mirror = mirrorShare * FresnelLerp(specularColor, saturate(1 + smoothness - oneMinusReflectivity), nv);
    return float4(nl * light.color * direct + diffuseColor * indirect.diffuse + mirror * indirect.specular, 1);
}

// Unity's two cheaper models exist for phones.
#define BRDF2_Unity_PBS BRDF1_Unity_PBS
#define BRDF3_Unity_PBS BRDF1_Unity_PBS

#endif
