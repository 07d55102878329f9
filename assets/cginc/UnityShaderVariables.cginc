// The values that the renderer sets. Every program includes this file.
#ifndef UNITY_SHADER_VARIABLES_INCLUDED
#define UNITY_SHADER_VARIABLES_INCLUDED

#include "HLSLSupport.cginc"

#if defined(DIRECTIONAL) || defined(DIRECTIONAL_COOKIE)
#define USING_DIRECTIONAL_LIGHT
#endif
#if defined(USING_DIRECTIONAL_LIGHT) || defined(POINT) || defined(POINT_COOKIE) || defined(SPOT)
#define USING_LIGHT_MULTI_COMPILE
#endif

float4 _Time, _SinTime, _CosTime, unity_DeltaTime;

// The camera.
float3 _WorldSpaceCameraPos;
float4 _ProjectionParams, _ScreenParams, _ZBufferParams, unity_OrthoParams, unity_CameraWorldClipPlanes[6];
float4x4 unity_CameraProjection, unity_CameraInvProjection, unity_WorldToCamera, unity_CameraToWorld;
float4x4 unity_MatrixV, unity_MatrixInvV, glstate_matrix_projection, unity_MatrixVP;
static int unity_StereoEyeIndex = 0;

// The object.
#ifdef VIEWER_INSTANCED
float4x4 viewer_InstanceMatrix(int instance, int which);
static float4x4 unity_ObjectToWorld = viewer_InstanceMatrix(viewer_InstanceID, 0);
static float4x4 unity_WorldToObject = viewer_InstanceMatrix(viewer_InstanceID, 1);
#else
float4x4 unity_ObjectToWorld, unity_WorldToObject;
#endif
float4 unity_WorldTransformParams;
static float4 unity_LODFade = float4(1, 1, 0, 0);

#ifdef VIEWER_ONE_MATRIX
float4x4 unity_MatrixMVP;
#else
static float4x4 unity_MatrixMVP = mul(unity_MatrixVP, unity_ObjectToWorld);
#endif
static float4x4 unity_MatrixMV = mul(unity_MatrixV, unity_ObjectToWorld);
static float4x4 viewer_ObjectFromView = mul(unity_WorldToObject, unity_MatrixInvV);
static float4x4 unity_MatrixTMV = transpose(unity_MatrixMV), unity_MatrixITMV = transpose(viewer_ObjectFromView);

#define UNITY_MATRIX_M unity_ObjectToWorld
#define UNITY_MATRIX_V unity_MatrixV
#define UNITY_MATRIX_I_V unity_MatrixInvV
#define UNITY_MATRIX_P glstate_matrix_projection
#define UNITY_MATRIX_VP unity_MatrixVP
#define UNITY_MATRIX_MV unity_MatrixMV
#define UNITY_MATRIX_MVP unity_MatrixMVP
#define UNITY_MATRIX_T_MV unity_MatrixTMV
#define UNITY_MATRIX_IT_MV unity_MatrixITMV

// Lights.
float4 _WorldSpaceLightPos0, _LightPositionRange, _LightProjectionParams;
float4 unity_4LightPosX0, unity_4LightPosY0, unity_4LightPosZ0, unity_4LightAtten0;
float4 unity_LightColor[8], unity_LightPosition[8], unity_LightAtten[8], unity_SpotDirection[8];
float4 _LightShadowData, unity_LightShadowBias, unity_ShadowFadeCenterAndType, unity_ShadowColor;
float4 unity_ShadowSplitSpheres[4], unity_ShadowSplitSqRadii, _LightSplitsNear, _LightSplitsFar;
float4x4 unity_WorldToShadow[4];

// The surroundings.
float4 glstate_lightmodel_ambient, unity_AmbientSky, unity_AmbientEquator, unity_AmbientGround, unity_IndirectSpecColor;
float4 unity_SHAr, unity_SHAg, unity_SHAb, unity_SHBr, unity_SHBg, unity_SHBb, unity_SHC;
float4 unity_FogColor, unity_FogParams;
#define UNITY_LIGHTMODEL_AMBIENT (glstate_lightmodel_ambient * 2)

UNITY_DECLARE_TEXCUBE(unity_SpecCube0);
UNITY_DECLARE_TEXCUBE_NOSAMPLER(unity_SpecCube1);
float4 unity_SpecCube0_HDR, unity_SpecCube0_BoxMin, unity_SpecCube0_BoxMax, unity_SpecCube0_ProbePosition;
float4 unity_SpecCube1_HDR, unity_SpecCube1_BoxMin, unity_SpecCube1_BoxMax, unity_SpecCube1_ProbePosition;

// Baked lighting. The viewer bakes nothing, so these hold defaults.
UNITY_DECLARE_TEX2D(unity_Lightmap);
UNITY_DECLARE_TEX2D(unity_DynamicLightmap);
UNITY_DECLARE_TEX2D(unity_ShadowMask);
Texture2D unity_LightmapInd, unity_DynamicDirectionality, unity_DynamicNormal;
float4 unity_LightmapST, unity_DynamicLightmapST, unity_OcclusionMaskSelector, unity_ProbesOcclusion, unity_ProbeVolumeParams;

// Old names, which Unity's editor rewrites when it imports a file.
#define _Object2World unity_ObjectToWorld
#define _World2Object unity_WorldToObject
#define _World2Shadow unity_WorldToShadow[0]
#define _LightMatrix0 unity_WorldToLight
#define _CameraToWorld unity_CameraToWorld
#define _Projector unity_Projector
#define _ProjectorClip unity_ProjectorClip
static float3 unity_LightColor0 = unity_LightColor[0].rgb, unity_LightColor1 = unity_LightColor[1].rgb;
static float3 unity_LightColor2 = unity_LightColor[2].rgb, unity_LightColor3 = unity_LightColor[3].rgb;
static float4 unity_Scale = 1;
static float4x4 viewer_Identity = float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
#define UNITY_MATRIX_TEXTURE0 viewer_Identity
#define UNITY_MATRIX_TEXTURE1 viewer_Identity
#define UNITY_MATRIX_TEXTURE2 viewer_Identity
#define UNITY_MATRIX_TEXTURE3 viewer_Identity

#include "UnityShaderUtilities.cginc"

#endif
