Shader "Skybox/Panoramic" {
    Properties {
        _Tint ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
        [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
        _Rotation ("Rotation", Range(0, 360)) = 0
        [NoScaleOffset] _MainTex ("Panorama", 2D) = "gray" {}
    }
    SubShader {
        Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
        Pass {
            Cull Off
            ZWrite Off
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "skybox.cginc"

            sampler2D _MainTex;

            // Level 0 avoids a line of tiny mipmaps where the longitude wraps.
            float3 skyColor(float3 direction) {
                float2 uv = 0.5 + float2(-atan2(direction.z, direction.x) * UNITY_INV_TWO_PI, asin(direction.y) * UNITY_INV_PI);
                return tinted(tex2Dlod(_MainTex, float4(uv, 0, 0)));
            }
            ENDCG
        }
    }
}
