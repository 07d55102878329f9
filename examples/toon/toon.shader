Shader "Examples/Toon" {
    Properties {
        _Color ("Colour", Color) = (1, 0.55, 0.22, 1)
        [NoScaleOffset] _Ramp ("Bands (shadow to light)", 2D) = "white" {}
        _Highlight ("Highlight size", Range(0, 0.1)) = 0.02
        _Rim ("Rim light", Range(0, 1)) = 0.35
        _OutlineColor ("Outline colour", Color) = (0.13, 0.08, 0.2, 1)
        _OutlineWidth ("Outline width", Range(0, 0.04)) = 0.012
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        // The outline is the inside of a slightly fatter copy.
        Pass {
            Name "Outline"
            Cull Front
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            fixed4 _OutlineColor;
            float _OutlineWidth;

            float4 vert(appdata_base v) : SV_POSITION { return UnityObjectToClipPos(v.vertex.xyz + v.normal * _OutlineWidth); }
            fixed4 frag() : SV_Target { return _OutlineColor; }
            ENDCG
        }

        Pass {
            Name "Bands"
            Tags { "LightMode" = "ForwardBase" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #include "Lighting.cginc"
            #include "AutoLight.cginc"

            fixed4 _Color;
            sampler2D _Ramp;
            float _Highlight, _Rim;

            struct v2f {
                float4 pos : SV_POSITION;
                float3 normal : TEXCOORD0;
                float3 toCamera : TEXCOORD1;
                SHADOW_COORDS(2)
            };

            v2f vert(appdata_base v) {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.normal = UnityObjectToWorldNormal(v.normal);
                o.toCamera = WorldSpaceViewDir(v.vertex);
                TRANSFER_SHADOW(o)
                return o;
            }

            // A step that is one pixel wide.
            float above(float edge, float x) { return saturate((x - edge) / max(fwidth(x), 1e-5)); }

            fixed4 frag(v2f i) : SV_Target {
                float3 n = normalize(i.normal), v = normalize(i.toCamera), l = _WorldSpaceLightPos0.xyz;
                float lit = SHADOW_ATTENUATION(i);
                float facing = min(dot(n, l), dot(n, l) * lit);
                fixed3 bands = tex2D(_Ramp, float2(0.5 + 0.49 * facing, 0.5)).rgb;
                float shine = above(1 - _Highlight, dot(n, normalize(l + v))) * lit;
                float rim = above(0.62, 1 - dot(n, v)) * above(0.15, facing) * _Rim;
                return fixed4(_Color.rgb * bands + (0.7 * shine + rim) * _LightColor0.rgb, 1);
            }
            ENDCG
        }
    }
    Fallback "VertexLit"
}
