// The one function that a program has without including anything.
#ifndef UNITY_SHADER_UTILITIES_INCLUDED
#define UNITY_SHADER_UTILITIES_INCLUDED

#include "UnityShaderVariables.cginc"

float4 UnityObjectToClipPos(float3 position) {
#ifdef VIEWER_ONE_MATRIX
    return mul(unity_MatrixMVP, float4(position, 1));
#else
    return mul(unity_MatrixVP, mul(unity_ObjectToWorld, float4(position, 1)));
#endif
}

float4 UnityObjectToClipPos(float4 position) { return UnityObjectToClipPos(position.xyz); }

#endif
