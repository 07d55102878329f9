Shader "Garden/Blossom" {
    Properties {
        _Color ("Colour", Color) = (1, 0.62, 0.72, 1)
        _Gaps ("Gaps", Range(0, 1)) = 0.45
        _Sway ("Sway", Range(0, 0.2)) = 0.04
    }
    SubShader {
        Tags { "RenderType" = "TransparentCutout" "Queue" = "AlphaTest" "DisableBatching" = "True" }
        Cull Off

        CGPROGRAM
        #pragma surface surf Lambert vertex:vert addshadow
        #pragma target 3.0

        fixed4 _Color;
        float _Gaps, _Sway;

        struct Input { float3 place; };

        void vert(inout appdata_full v, out Input o) {
            o.place = mul(unity_ObjectToWorld, v.vertex).xyz;
            v.vertex.xyz += _Sway * sin(1.3 * _Time.y + 2 * o.place.zxy);
        }

        // Two lattices of petals, turned against each other, so that neither shows.
        void surf(Input IN, inout SurfaceOutput o) {
            float3 p = 21 * IN.place;
            float petals = 0.5 + 0.17 * (dot(sin(p), cos(p.yzx)) + dot(sin(1.7 * p.zxy + p), cos(0.8 * p + p.yzx)));
            clip(petals - _Gaps);
            o.Albedo = lerp(_Color.rgb, 1, saturate(petals - _Gaps));
            o.Emission = 0.18 * _Color.rgb;
        }
        ENDCG
    }
}
