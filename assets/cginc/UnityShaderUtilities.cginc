// The one function that a program has without including anything.
#ifndef UNITY_SHADER_UTILITIES_INCLUDED
#define UNITY_SHADER_UTILITIES_INCLUDED

#include "UnityShaderVariables.cginc"

#ifdef VIEWER_ONE_MATRIX
#define VIEWER_TO_CLIP(position) mul(unity_MatrixMVP, float4(position, 1))
#else
#define VIEWER_TO_CLIP(position) mul(unity_MatrixVP, mul(unity_ObjectToWorld, float4(position, 1)))
#endif

float4 UnityObjectToClipPos(float3 position) { return VIEWER_TO_CLIP(position); }
float4 UnityObjectToClipPos(float4 position) { return VIEWER_TO_CLIP(position.xyz); }

#endif
