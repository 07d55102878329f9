// It has no caster, so a shader that falls back on it casts no shadow.
Shader "Legacy Shaders/Transparent/VertexLit" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Highlight", Color) = (1, 1, 1, 1)
        [PowerSlider(5)] _Shininess ("Shininess", Range(0.01, 1)) = 0.7
        _Emission ("Emission", Color) = (0, 0, 0, 0)
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Pass {
            Tags { "LightMode" = "Vertex" }
            ZWrite Off
            Blend SrcAlpha OneMinusSrcAlpha
            ColorMask RGB
            Material { Diffuse [_Color] Ambient [_Color] Specular [_SpecColor] Shininess [_Shininess] Emission [_Emission] }
            Lighting On
            SeparateSpecular On
            SetTexture [_MainTex] { Combine texture * primary Double, texture * primary }
        }
    }
}
