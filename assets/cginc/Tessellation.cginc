// Ways to choose a triangle's tessellation factors: xyz for the edges opposite each corner, w for the inside.
#ifndef TESSELLATION_CGINC_INCLUDED
#define TESSELLATION_CGINC_INCLUDED

#include "UnityShaderVariables.cginc"

float3 viewer_WorldPoint(float4 vertex) { return mul(unity_ObjectToWorld, vertex).xyz; }

float UnityCalcDistanceTessFactor(float4 vertex, float nearest, float farthest, float factor) {
    float away = distance(viewer_WorldPoint(vertex), _WorldSpaceCameraPos);
    return factor * clamp((farthest - away) / (farthest - nearest), 0.01, 1);
}

float4 UnityCalcTriEdgeTessFactors(float3 atCorners) {
    return float4(0.5 * (atCorners.yzx + atCorners.zxy), dot(atCorners, 1.0 / 3));
}

float4 UnityDistanceBasedTess(float4 a, float4 b, float4 c, float nearest, float farthest, float factor) {
    return UnityCalcTriEdgeTessFactors(float3(
        UnityCalcDistanceTessFactor(a, nearest, farthest, factor),
        UnityCalcDistanceTessFactor(b, nearest, farthest, factor),
        UnityCalcDistanceTessFactor(c, nearest, farthest, factor)));
}

// Splits an edge into pieces of roughly the given length in pixels.
float UnityCalcEdgeTessFactor(float3 from, float3 to, float pixels) {
    float away = distance(0.5 * (from + to), _WorldSpaceCameraPos);
    return max(_ScreenParams.y * distance(from, to) / (pixels * away), 1);
}

float4 UnityEdgeLengthBasedTess(float4 a, float4 b, float4 c, float pixels) {
    float3 p = viewer_WorldPoint(a), q = viewer_WorldPoint(b), r = viewer_WorldPoint(c);
    float3 edges = float3(UnityCalcEdgeTessFactor(q, r, pixels), UnityCalcEdgeTessFactor(r, p, pixels), UnityCalcEdgeTessFactor(p, q, pixels));
    return float4(edges, dot(edges, 1.0 / 3));
}

float UnityDistanceFromPlane(float3 position, float4 plane) { return dot(plane, float4(position, 1)); }

// Whether all three corners lie beyond the margin of one side of the view.
bool UnityWorldViewFrustumCull(float3 p, float3 q, float3 r, float margin) {
#ifndef UNITY_PASS_SHADOWCASTER // what the camera cannot see still casts a shadow
    for (int side = 0; side < 4; side++) {
        float4 plane = unity_CameraWorldClipPlanes[side];
        float3 heights = float3(UnityDistanceFromPlane(p, plane), UnityDistanceFromPlane(q, plane), UnityDistanceFromPlane(r, plane));
        if (all(heights <= -margin)) return true;
    }
#endif
    return false;
}

float4 UnityEdgeLengthBasedTessCull(float4 a, float4 b, float4 c, float pixels, float maxDisplacement) {
    if (UnityWorldViewFrustumCull(viewer_WorldPoint(a), viewer_WorldPoint(b), viewer_WorldPoint(c), maxDisplacement)) return 0;
    return UnityEdgeLengthBasedTess(a, b, c, pixels);
}

#endif
