Shader "Legacy Shaders/Diffuse Detail" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _Detail ("Detail", 2D) = "gray" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface surf Lambert
        #define DETAILED
        #include "legacy.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
