// Names that Unity keeps for shaders written for early versions of its Standard model.
#ifndef UNITY_DEPRECATED_INCLUDED
#define UNITY_DEPRECATED_INCLUDED

#include "UnityStandardBRDF.cginc"

float RoughnessToSpecPower(float roughness) { return PerceptualRoughnessToSpecPower(roughness); }
float3 DecodeHDR_NoLinearSupportInSM2(float4 texel, float4 recipe) { return DecodeHDR(texel, recipe); }

#endif
