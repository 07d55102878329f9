Shader "Examples/Worn metal" {
    Properties {
        _Color ("Metal colour", Color) = (1, 0.76, 0.36, 1)
        _Smoothness ("Smoothness", Range(0, 1)) = 0.8
        _PatinaColor ("Patina colour", Color) = (0.25, 0.6, 0.55, 1)
        _Patina ("Patina", Range(0, 1)) = 0.17
        _NoiseTex ("Patina noise", 2D) = "gray" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        CGPROGRAM
        #pragma surface surf Standard
        #pragma target 3.0

        sampler2D _NoiseTex;
        fixed4 _Color, _PatinaColor;
        half _Smoothness, _Patina;

        struct Input { float2 uv_NoiseTex; };

        void surf(Input IN, inout SurfaceOutputStandard o) {
            half noise = tex2D(_NoiseTex, IN.uv_NoiseTex).r;
            half patina = smoothstep(0, 0.15, 1.15 * _Patina - noise);
            o.Albedo = lerp(_Color.rgb, _PatinaColor.rgb * (0.75 + noise), patina);
            o.Metallic = 1 - patina;
            o.Smoothness = lerp(_Smoothness, 0.15, patina);
        }
        ENDCG
    }
    Fallback "Diffuse"
}
