Shader "Mobile/Particles/Additive" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "PreviewType" = "Plane" }
        Pass {
            Cull Off
            ZWrite Off
            Blend SrcAlpha One
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog
            #define SHADE tint * texel
            #define FOG_COLOR float4(0, 0, 0, 0)
            #include "unlit.cginc"
            ENDCG
        }
    }
}
