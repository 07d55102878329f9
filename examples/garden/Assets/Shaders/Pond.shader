Shader "Garden/Pond" {
    Properties {
        _Color ("Colour", Color) = (0.5, 0.66, 0.7, 1)
        _Ripples ("Ripples", Range(0, 0.2)) = 0.008
        _Frequency ("Frequency", Range(1, 12)) = 5
        _Speed ("Speed", Range(0, 4)) = 1.5
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        CGPROGRAM
        #pragma surface surf Standard fullforwardshadows
        #pragma target 3.0

        fixed4 _Color;
        float _Ripples, _Frequency, _Speed;

        struct Input { float3 worldPos; };

        // The slope of rings that spread from a point.
        float2 rings(float2 offset) {
            return normalize(offset) * cos(_Frequency * length(offset) - _Speed * _Time.y);
        }

        void surf(Input IN, inout SurfaceOutputStandard o) {
            float2 at = IN.worldPos.xz;
            float2 slope = rings(at - float2(3, -4)) + rings(at - float2(-5, 2)) + 0.5 * rings(2.3 * at - float2(9, 30));
            o.Normal = normalize(float3(_Ripples * slope / (1 + dot(at, at) / 100), 1));
            o.Albedo = _Color.rgb;
            o.Metallic = 0.85;
            o.Smoothness = 0.96;
        }
        ENDCG
    }
    Fallback "Diffuse"
}
