Shader "Mobile/Particles/Multiply" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "PreviewType" = "Plane" }
        Pass {
            Cull Off
            ZWrite Off
            Blend Zero SrcColor
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog
            #define SHADE lerp(1, tint * texel, tint.a * texel.a)
            #define FOG_COLOR float4(1, 1, 1, 1)
            #include "unlit.cginc"
            ENDCG
        }
    }
}
