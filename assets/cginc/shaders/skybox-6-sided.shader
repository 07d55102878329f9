Shader "Skybox/6 Sided" {
    Properties {
        _Tint ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
        [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
        _Rotation ("Rotation", Range(0, 360)) = 0
        [NoScaleOffset] _FrontTex ("Front (+z)", 2D) = "gray" {}
        [NoScaleOffset] _BackTex ("Back (-z)", 2D) = "gray" {}
        [NoScaleOffset] _LeftTex ("Left (+x)", 2D) = "gray" {}
        [NoScaleOffset] _RightTex ("Right (-x)", 2D) = "gray" {}
        [NoScaleOffset] _UpTex ("Up (+y)", 2D) = "gray" {}
        [NoScaleOffset] _DownTex ("Down (-y)", 2D) = "gray" {}
    }
    SubShader {
        Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
        Pass {
            Cull Off
            ZWrite Off
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "skybox.cginc"

            sampler2D _FrontTex, _BackTex, _LeftTex, _RightTex, _UpTex, _DownTex;
            float4 _FrontTex_TexelSize;

            // Staying half a texel inside keeps a repeating texture from drawing seams.
            float3 face(sampler2D image, float2 across, float depth) {
                float2 margin = 0.5 * _FrontTex_TexelSize.xy;
                return tinted(tex2Dlod(image, float4(clamp(0.5 + 0.5 * across / depth, margin, 1 - margin), 0, 0)));
            }

            float3 skyColor(float3 d) {
                float3 size = abs(d);
                if (all(size.y >= size.xz)) {
                    return d.y > 0 ? face(_UpTex, float2(d.x, -d.z), size.y) : face(_DownTex, d.xz, size.y);
                }
                if (size.x >= size.z) {
                    return d.x > 0 ? face(_LeftTex, float2(-d.z, d.y), size.x) : face(_RightTex, d.zy, size.x);
                }
                return d.z > 0 ? face(_FrontTex, d.xy, size.z) : face(_BackTex, float2(-d.x, d.y), size.z);
            }
            ENDCG
        }
    }
}
