// Shaders that paint a Custom Render Texture. The viewer draws one update on the mesh, by its UVs,
// and does not feed the result back: the _Self textures are ordinary slots.
#ifndef UNITY_CUSTOM_TEXTURE_INCLUDED
#define UNITY_CUSTOM_TEXTURE_INCLUDED

#include "UnityCG.cginc"

sampler2D _SelfTexture2D;
samplerCUBE _SelfTextureCube;
sampler3D _SelfTexture3D;

#define _CustomRenderTextureWidth _ScreenParams.x
#define _CustomRenderTextureHeight _ScreenParams.y
#define _CustomRenderTextureDepth 1.0
#define _CustomRenderTextureCubeFace 0.0
#define _CustomRenderTexture3DSlice 0.0

struct appdata_customrendertexture { float4 vertex : POSITION; float2 texcoord : TEXCOORD0; };
typedef appdata_customrendertexture appdata_init_customrendertexture;

struct v2f_customrendertexture {
    float4 vertex : SV_POSITION;
    float3 localTexcoord : TEXCOORD0;
    float3 globalTexcoord : TEXCOORD1;
    uint primitiveID : TEXCOORD2;
    float3 direction : TEXCOORD3;
};

struct v2f_init_customrendertexture {
    float4 vertex : SV_POSITION;
    float3 texcoord : TEXCOORD0;
    float3 direction : TEXCOORD1;
};

// The direction is that of a cubemap's +x face.
v2f_init_customrendertexture InitCustomRenderTextureVertexShader(appdata_customrendertexture v) {
    v2f_init_customrendertexture o = { UnityObjectToClipPos(v.vertex), float3(v.texcoord, 0), float3(1, 1 - 2 * v.texcoord.yx) };
    return o;
}

v2f_customrendertexture CustomRenderTextureVertexShader(appdata_customrendertexture v) {
    v2f_init_customrendertexture whole = InitCustomRenderTextureVertexShader(v);
    v2f_customrendertexture o = { whole.vertex, whole.texcoord, whole.texcoord, 0, whole.direction };
    return o;
}

#endif
