Shader "Legacy Shaders/Decal" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _DecalTex ("Decal", 2D) = "black" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface surf Lambert
        #define DECAL
        #include "legacy.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
