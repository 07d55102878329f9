Shader "Legacy Shaders/Transparent/Diffuse" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        CGPROGRAM
        #pragma surface surf Lambert alpha:fade
        #include "legacy.cginc"
        ENDCG
    }
}
