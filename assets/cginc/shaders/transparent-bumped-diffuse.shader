Shader "Legacy Shaders/Transparent/Bumped Diffuse" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        [Normal] _BumpMap ("Normal map", 2D) = "bump" {}
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        CGPROGRAM
        #pragma surface surf Lambert alpha:fade
        #define BUMPED
        #include "legacy.cginc"
        ENDCG
    }
}
