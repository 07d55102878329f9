Shader "Mobile/Unlit (Supports Lightmap)" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog
            #define SHADE float4(texel.rgb, 1)
            #include "unlit.cginc"
            ENDCG
        }
    }
}
