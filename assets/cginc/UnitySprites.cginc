// The two stages of a tinted sprite, with premultiplied alpha.
#ifndef UNITY_SPRITES_INCLUDED
#define UNITY_SPRITES_INCLUDED

#include "UnityCG.cginc"

sampler2D _MainTex, _AlphaTex;
float4 _Color, _RendererColor;
float2 _Flip;
float _EnableExternalAlpha;

struct appdata_t {
    float4 vertex : POSITION;
    float4 color : COLOR;
    float2 texcoord : TEXCOORD0;
};

struct v2f {
    float4 vertex : SV_POSITION;
    float4 color : COLOR;
    float2 texcoord : TEXCOORD0;
};

float4 UnityFlipSprite(float3 position, float2 flip) { return float4(flip * position.xy, position.z, 1); }

v2f SpriteVert(appdata_t v) {
    v2f corner = { UnityObjectToClipPos(UnityFlipSprite(v.vertex.xyz, _Flip)), _RendererColor * _Color * v.color, v.texcoord };
#ifdef PIXELSNAP_ON
    corner.vertex = UnityPixelSnap(corner.vertex);
#endif
    return corner;
}

float4 SampleSpriteTexture(float2 uv) {
    float4 texel = tex2D(_MainTex, uv);
#ifdef ETC1_EXTERNAL_ALPHA
    texel.a = lerp(texel.a, tex2D(_AlphaTex, uv).r, _EnableExternalAlpha);
#endif
    return texel;
}

float4 SpriteFrag(v2f corner) : SV_Target {
    float4 color = corner.color * SampleSpriteTexture(corner.texcoord);
    return float4(color.a * color.rgb, color.a);
}

#endif
