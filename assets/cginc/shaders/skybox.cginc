// The two stages of every Skybox shader. Each defines skyColor.
#include "UnityCG.cginc"

float4 _Tint;
float _Exposure, _Rotation;

float3 skyColor(float3 direction);

float3 tinted(float4 texel) { return texel.rgb * _Tint.rgb * unity_ColorSpaceDouble.rgb; }

void vert(float4 vertex : POSITION, out float4 position : SV_POSITION, out float3 direction : TEXCOORD0) {
    float s, c;
    sincos(radians(_Rotation), s, c);
    position = UnityObjectToClipPos(vertex);
    direction = float3(c * vertex.x + s * vertex.z, vertex.y, c * vertex.z - s * vertex.x);
}

float4 frag(float3 direction : TEXCOORD0) : SV_Target { return float4(_Exposure * skyColor(normalize(direction)), 1); }
