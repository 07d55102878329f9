Shader "Legacy Shaders/Self-Illumin/Diffuse" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _Illum ("Glow mask (A)", 2D) = "white" {}
        _Emission ("Glow", Float) = 1
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface surf Lambert
        #define GLOWING
        #include "legacy.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
