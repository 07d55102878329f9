Shader "Mobile/VertexLit" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        Pass {
            Tags { "LightMode" = "Vertex" }
            Material { Diffuse (1, 1, 1, 1) Ambient (1, 1, 1, 1) }
            Lighting On
            SetTexture [_MainTex] { Combine texture * primary Double, texture }
        }
    }
    Fallback "Legacy Shaders/VertexLit"
}
