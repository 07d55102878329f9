Shader "Sprites/Diffuse" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "PreviewType" = "Plane" }
        Cull Off
        CGPROGRAM
        #pragma surface surf Lambert alpha:fade nofog
        #include "UnitySprites.cginc"

        struct Input { float2 uv_MainTex; float4 tint : COLOR; };

        void surf(Input IN, inout SurfaceOutput o) {
            float4 color = _Color * IN.tint * SampleSpriteTexture(IN.uv_MainTex);
            o.Albedo = color.rgb;
            o.Alpha = color.a;
        }
        ENDCG
    }
}
