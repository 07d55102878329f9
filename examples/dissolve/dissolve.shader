Shader "Examples/Dissolve" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _NoiseTex ("Noise", 2D) = "gray" {}
        _Amount ("Burnt away", Range(0, 1)) = 0.4
        _Swing ("Swing over time", Range(0, 0.5)) = 0.3
        _EdgeWidth ("Ember width", Range(0.01, 0.3)) = 0.13
        [HDR] _EdgeColor ("Ember colour", Color) = (4, 1.1, 0.2, 1)
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }
        Cull Off

        CGPROGRAM
        // addshadow runs surf in the caster too, so the shadow burns with the surface.
        #pragma surface surf Lambert addshadow
        #pragma target 3.0

        sampler2D _MainTex, _NoiseTex;
        float _Amount, _Swing, _EdgeWidth;
        half4 _EdgeColor;

        struct Input {
            float2 uv_MainTex;
            float2 uv_NoiseTex;
            float facing : VFACE;
        };

        void surf(Input IN, inout SurfaceOutput o) {
            float fuel = tex2D(_NoiseTex, IN.uv_NoiseTex).r - _Amount + _Swing * cos(0.8 * _Time.y);
            float ember = saturate(1 - fuel / _EdgeWidth);
            float soot = smoothstep(0.6, 2, fuel / _EdgeWidth);
            o.Albedo = tex2D(_MainTex, IN.uv_MainTex).rgb * soot * (IN.facing > 0 ? 1 : 0.55);
            o.Emission = _EdgeColor.rgb * ember * ember;
            clip(fuel);
        }
        ENDCG
    }
}
