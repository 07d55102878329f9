// What every GLSL pass can use. The loader defines VERTEX or FRAGMENT, and the keywords in force.
// A vertex stage ends with `gl_Position = objectToClip(p)`, and a fragment stage writes fragColor.
// The viewer knows a port by the name of this guard, so keep it in a copy.
#ifndef VIEWER_PRELUDE
#define VIEWER_PRELUDE

uniform vec4 _Time, _SinTime, _CosTime, unity_DeltaTime;
uniform vec3 _WorldSpaceCameraPos;
uniform vec4 _ProjectionParams, _ScreenParams, _ZBufferParams;
uniform mat4 unity_MatrixV, unity_MatrixInvV, glstate_matrix_projection, unity_MatrixVP;
uniform vec4 unity_WorldTransformParams;
uniform vec4 _WorldSpaceLightPos0, _LightColor0;
uniform vec4 glstate_lightmodel_ambient, unity_AmbientSky, unity_AmbientEquator, unity_AmbientGround;

#define UNITY_LIGHTMODEL_AMBIENT (glstate_lightmodel_ambient * 2.0)
#define TRANSFORM_TEX(uv, name) ((uv).xy * name##_ST.xy + name##_ST.zw)

#ifdef VERTEX
layout(location = 0) in vec4 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec4 inTangent;
layout(location = 3) in vec4 inColor;
layout(location = 4) in vec2 inUV;
layout(location = 5) in vec2 inUV1;
invariant gl_Position;
#define VARYING out
#else
layout(location = 0) out vec4 fragColor;
#define VARYING in
#endif

#ifdef VIEWER_INSTANCED
#include "viewer_InstanceMatrix.glsl"
flat VARYING int viewer_InstanceID;
#ifdef VERTEX
#define INSTANCE gl_InstanceID
#else
#define INSTANCE viewer_InstanceID
#endif
#define unity_ObjectToWorld viewer_InstanceMatrix(INSTANCE, 0)
#define unity_WorldToObject viewer_InstanceMatrix(INSTANCE, 1)
#else
uniform mat4 unity_ObjectToWorld, unity_WorldToObject, unity_MatrixMVP;
#endif

vec3 objectToWorld(vec3 position) { return (unity_ObjectToWorld * vec4(position, 1.0)).xyz; }
vec3 objectToWorldDirection(vec3 direction) { return normalize(mat3(unity_ObjectToWorld) * direction); }
vec3 objectToWorldNormal(vec3 normal) { return normalize(normal * mat3(unity_WorldToObject)); }

#ifdef VERTEX
// The viewer knows this by its text. If that is changed, it takes every pass to move its vertices.
vec4 objectToClip(vec3 position) {
#ifdef VIEWER_INSTANCED
    viewer_InstanceID = gl_InstanceID;
#endif
#ifdef VIEWER_ONE_MATRIX
    return unity_MatrixMVP * vec4(position, 1.0);
#else
    return unity_MatrixVP * (unity_ObjectToWorld * vec4(position, 1.0));
#endif
}
#endif

// To receive shadows: SHADOW_VARYING at file scope, TRANSFER_SHADOW() once gl_Position is set,
// and SHADOW_ATTENUATION() for the share of the pass's light that arrives.
#if defined(SHADOWS_SCREEN) || defined(UNITY_PASS_FORWARDADD) && (defined(SHADOWS_DEPTH) || defined(SHADOWS_CUBE))
#ifdef VERTEX
#include "viewer_ShadowCoord.glsl"
#else
#include "receiver.glsl"
#endif
#define SHADOW_VARYING VARYING vec3 shadowCoord;
#define TRANSFER_SHADOW() shadowCoord = viewer_ShadowCoord(gl_Position)
#define SHADOW_ATTENUATION() shadowAt(shadowCoord)
#else
#define SHADOW_VARYING
#define TRANSFER_SHADOW()
#define SHADOW_ATTENUATION() 1.0
#endif

// A caster's vertex stage ends with BIAS_SHADOW(), which moves it from the light by the light's bias.
#ifdef VIEWER_BIASED_CASTER
uniform vec4 viewer_ShadowBias;
#define BIAS_SHADOW() gl_Position.z += clamp(viewer_ShadowBias.x / gl_Position.w, 0.0, 1.0)
#else
#define BIAS_SHADOW()
#endif

// Fog works as shadows do: FOG_VARYING, TRANSFER_FOG() and APPLY_FOG(rgb).
#if defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
uniform vec4 unity_FogColor, unity_FogParams;
float fogClearness(float depth) {
#if defined(FOG_LINEAR)
    return clamp(depth * unity_FogParams.z + unity_FogParams.w, 0.0, 1.0);
#elif defined(FOG_EXP)
    return exp2(-depth * unity_FogParams.y);
#else
    float thickness = depth * unity_FogParams.x;
    return exp2(-thickness * thickness);
#endif
}
#define FOG_VARYING VARYING float fogDepth;
#define TRANSFER_FOG() fogDepth = gl_Position.z
#ifdef UNITY_PASS_FORWARDADD
#define APPLY_FOG(rgb) rgb *= fogClearness(max(fogDepth, 0.0))
#else
#define APPLY_FOG(rgb) rgb = mix(unity_FogColor.xyz, rgb, fogClearness(max(fogDepth, 0.0)))
#endif
#else
#define FOG_VARYING
#define TRANSFER_FOG()
#define APPLY_FOG(rgb)
#endif

#endif
