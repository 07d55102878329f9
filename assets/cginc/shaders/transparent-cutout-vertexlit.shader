Shader "Legacy Shaders/Transparent/Cutout/VertexLit" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Highlight", Color) = (1, 1, 1, 1)
        [PowerSlider(5)] _Shininess ("Shininess", Range(0.01, 1)) = 0.7
        _Emission ("Emission", Color) = (0, 0, 0, 0)
        _Cutoff ("Alpha cutoff", Range(0, 1)) = 0.5
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }
        Pass {
            Tags { "LightMode" = "Vertex" }
            AlphaTest Greater [_Cutoff]
            Material { Diffuse [_Color] Ambient [_Color] Specular [_SpecColor] Shininess [_Shininess] Emission [_Emission] }
            Lighting On
            SeparateSpecular On
            SetTexture [_MainTex] { Combine texture * primary Double, texture * primary }
        }
        Pass {
            Name "Caster"
            Tags { "LightMode" = "ShadowCaster" }
            CGPROGRAM
            #pragma vertex vertShadowCaster
            #pragma fragment fragShadowCaster
            #define _ALPHATEST_ON
            #include "UnityStandardShadow.cginc"
            ENDCG
        }
    }
}
