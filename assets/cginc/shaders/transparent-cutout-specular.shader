Shader "Legacy Shaders/Transparent/Cutout/Specular" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Highlight", Color) = (0.5, 0.5, 0.5, 1)
        [PowerSlider(5)] _Shininess ("Shininess", Range(0.01, 1)) = 0.078125
        _Cutoff ("Alpha cutoff", Range(0, 1)) = 0.5
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }
        CGPROGRAM
        #pragma surface surf BlinnPhong alphatest:_Cutoff
        #define GLOSSY
        #include "legacy.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/Transparent/Cutout/VertexLit"
}
