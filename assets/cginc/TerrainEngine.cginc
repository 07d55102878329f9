// The wave shapes that plant shaders borrow. Grass and tree functions that need Unity's terrain engine are absent.
#ifndef TERRAIN_ENGINE_INCLUDED
#define TERRAIN_ENGINE_INCLUDED

#include "UnityCG.cginc"

float4 _Wind, _WavingTint, _WaveAndDistance, _CameraPosition;

float4 SmoothCurve(float4 x) { return x * x * (3 - 2 * x); }
float4 TriangleWave(float4 x) { return abs(2 * frac(x + 0.5) - 1); }
float4 SmoothTriangleWave(float4 x) { return SmoothCurve(TriangleWave(x)); }

// The angle is in turns, counted from -pi.
void FastSinCos(float4 turns, out float4 sines, out float4 cosines) { sincos(UNITY_TWO_PI * (turns - 0.5), sines, cosines); }

#endif
