// What a ShadowCaster pass is written with. Part of UnityCG.cginc.
// The renderer biases casters by polygon offset and clamps their depth, so the positions here are plain.

float4 UnityClipSpaceShadowCasterPos(float4 vertex, float3 normal) {
    return mul(unity_MatrixVP, mul(unity_ObjectToWorld, vertex));
}

float4 UnityClipSpaceShadowCasterPos(float3 vertex, float3 normal) { return UnityObjectToClipPos(vertex); }
float4 UnityApplyLinearShadowBias(float4 clipPos) { return clipPos; }
float4 UnityEncodeCubeShadowDepth(float depth) { return depth; }
float UnityDecodeCubeShadowDepth(float4 texel) { return texel.r; }

#define V2F_SHADOW_CASTER_NOPOS
#define V2F_SHADOW_CASTER_NOPOS_IS_EMPTY
#define V2F_SHADOW_CASTER UNITY_POSITION(pos)
#define TRANSFER_SHADOW_CASTER_NOPOS(output, clipPos) clipPos = UnityClipSpaceShadowCasterPos(v.vertex, v.normal);
#define TRANSFER_SHADOW_CASTER_NOPOS_LEGACY(output, clipPos) clipPos = UnityObjectToClipPos(v.vertex.xyz);
#define TRANSFER_SHADOW_CASTER_NORMALOFFSET(output) TRANSFER_SHADOW_CASTER_NOPOS(output, output.pos)
#define TRANSFER_SHADOW_CASTER(output) TRANSFER_SHADOW_CASTER_NOPOS_LEGACY(output, output.pos)
#define SHADOW_CASTER_FRAGMENT(input) return 0;
