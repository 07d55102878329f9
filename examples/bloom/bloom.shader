// An image effect. The preset's chain runs Bright, blurs it at shrinking sizes into _Glow and _Halo, and then runs Add.
Shader "Examples/Bloom" {
    Properties {
        [HideInInspector] _MainTex ("Picture", 2D) = "white" {}
        _Threshold ("Threshold", Range(0, 1)) = 0.45
        _Spread ("Spread", Range(0, 2)) = 1
        _Intensity ("Intensity", Range(0, 6)) = 3
    }
    SubShader {
        Cull Off ZWrite Off ZTest Always

        CGINCLUDE
        #include "UnityCG.cginc"

        sampler2D _MainTex, _Glow, _Halo;
        float4 _MainTex_TexelSize;
        half _Threshold, _Spread, _Intensity;

        half4 bright(v2f_img i) : SV_Target {
            half3 c = tex2D(_MainTex, i.uv).rgb;
            return half4(c * smoothstep(_Threshold, _Threshold + 0.4, max(c.r, max(c.g, c.b))), 1);
        }

        half4 blur(float2 uv, float2 direction) {
            half4 sum = 0;
            for (int i = -4; i <= 4; i++) {
                half3 c = tex2D(_MainTex, uv + direction * _MainTex_TexelSize.xy * _Spread * 1.5 * i).rgb;
                sum += half4(c, 1) * exp(-0.18 * i * i);
            }
            return sum / sum.a;
        }

        half4 across(v2f_img i) : SV_Target { return blur(i.uv, float2(1, 0)); }
        half4 down(v2f_img i) : SV_Target { return blur(i.uv, float2(0, 1)); }

        half4 add(v2f_img i) : SV_Target {
            half3 glow = _Intensity * (0.4 * tex2D(_Glow, i.uv).rgb + 0.6 * tex2D(_Halo, i.uv).rgb);
            return half4(1 - (1 - tex2D(_MainTex, i.uv).rgb) * exp(-glow), 1);
        }
        ENDCG

        Pass {
            Name "Bright"
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment bright
            ENDCG
        }
        Pass {
            Name "Across"
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment across
            ENDCG
        }
        Pass {
            Name "Down"
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment down
            ENDCG
        }
        Pass {
            Name "Add"
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment add
            ENDCG
        }
    }
}
