Shader "Legacy Shaders/Reflective/VertexLit" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _ReflectColor ("Reflection colour", Color) = (1, 1, 1, 0.5)
        _Cube ("Reflection", Cube) = "" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface surf Lambert
        #define REFLECTIVE
        #include "legacy.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
