// An image effect: pen lines where depth or normals jump, and hatching where the picture is dark.
Shader "Examples/Ink" {
    Properties {
        [HideInInspector] _MainTex ("Picture", 2D) = "white" {}
        _PaperColor ("Paper", Color) = (0.98, 0.95, 0.87, 1)
        _InkColor ("Ink", Color) = (0.13, 0.12, 0.22, 1)
        _Width ("Line width (pixels)", Range(0.5, 4)) = 1
        _Hatching ("Hatching", Range(0, 1)) = 0.6
        _Wash ("Colour wash", Range(0, 1)) = 0.65
    }
    SubShader {
        Cull Off ZWrite Off ZTest Always

        Pass {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #pragma target 3.0
            #include "UnityCG.cginc"

            sampler2D _MainTex, _CameraDepthNormalsTexture, _CameraDepthTexture;
            float4 _MainTex_TexelSize;
            fixed4 _PaperColor, _InkColor;
            float _Width, _Hatching, _Wash;

            float3 normalAt(float2 uv) { return DecodeViewNormalStereo(tex2D(_CameraDepthNormalsTexture, uv)); }
            float nearness(float2 uv) { return 1 / LinearEyeDepth(SAMPLE_DEPTH_TEXTURE(_CameraDepthTexture, uv)); }

            // 1/depth is linear across any plane, so a slanted floor draws no line.
            float edge(float2 uv, float2 reach) {
                float jump = abs(nearness(uv - reach) + nearness(uv + reach) - 2 * nearness(uv));
                float crease = distance(normalAt(uv - reach), normalAt(uv + reach));
                return max(smoothstep(0.002, 0.005, jump), smoothstep(0.5, 0.9, crease));
            }

            float stripes(float pixels, float darkness) {
                return saturate(darkness * 2.2 - abs(frac(pixels / 7) - 0.5) * 5);
            }

            fixed4 frag(v2f_img i) : SV_Target {
                float2 reach = _MainTex_TexelSize.xy * _Width, pixel = i.uv * _MainTex_TexelSize.zw;
                float outline = max(edge(i.uv, float2(reach.x, 0)), edge(i.uv, float2(0, reach.y)));
                fixed3 c = tex2D(_MainTex, i.uv).rgb;
                float light = max(c.r, max(c.g, c.b));
                float hatch = max(stripes(pixel.x - pixel.y, smoothstep(0.62, 0.2, light)), stripes(pixel.x + pixel.y, smoothstep(0.3, 0, light)));
                fixed3 wash = lerp(1, c / max(light, 0.05), _Wash);
                return fixed4(lerp(_PaperColor.rgb * wash, _InkColor.rgb, max(outline, hatch * _Hatching)), 1);
            }
            ENDCG
        }
    }
}
