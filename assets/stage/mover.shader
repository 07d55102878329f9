// A prop that flies round an ellipse, for image effects that show motion.
Shader "Stage/Mover" {
    Properties { _Color ("Colour", Color) = (1, 1, 1, 1) }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface surf Lambert vertex:vert addshadow
        float4 _Color;
        struct Input { float4 color : COLOR; };
        void vert(inout appdata_full v) { v.vertex.xy += float2(3.5 * sin(_Time.z), cos(_Time.z)); }
        void surf(Input i, inout SurfaceOutput o) { o.Albedo = i.color.rgb * _Color.rgb; }
        ENDCG
    }
}
