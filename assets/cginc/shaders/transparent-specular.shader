Shader "Legacy Shaders/Transparent/Specular" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Highlight", Color) = (0.5, 0.5, 0.5, 1)
        [PowerSlider(5)] _Shininess ("Shininess", Range(0.01, 1)) = 0.078125
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        CGPROGRAM
        #pragma surface surf BlinnPhong alpha:fade
        #define GLOSSY
        #include "legacy.cginc"
        ENDCG
    }
}
