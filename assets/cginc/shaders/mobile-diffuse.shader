Shader "Mobile/Diffuse" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface surf Lambert noforwardadd
        #define UNTINTED
        #include "legacy.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
