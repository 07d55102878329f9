// Drawn only where portal.shader has marked the stencil buffer.
Shader "Examples/Beyond the portal" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _RimColor ("Rim light", Color) = (0.9, 0.35, 0.8, 1)
    }
    SubShader {
        Tags { "Queue" = "Geometry+101" }
        Stencil { Ref 1 Comp Equal }

        CGPROGRAM
        #pragma surface surf Lambert noshadow

        sampler2D _MainTex;
        fixed4 _RimColor;

        struct Input {
            float2 uv_MainTex;
            float3 viewDir;
            float4 color : COLOR;
        };

        void surf(Input IN, inout SurfaceOutput o) {
            o.Albedo = tex2D(_MainTex, IN.uv_MainTex).rgb * IN.color.rgb;
            o.Emission = _RimColor.rgb * pow(1 - saturate(dot(normalize(IN.viewDir), o.Normal)), 3);
        }
        ENDCG
    }
}
