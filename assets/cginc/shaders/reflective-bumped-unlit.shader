Shader "Legacy Shaders/Reflective/Bumped Unlit" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        [Normal] _BumpMap ("Normal map", 2D) = "bump" {}
        _ReflectColor ("Reflection colour", Color) = (1, 1, 1, 0.5)
        _Cube ("Reflection", Cube) = "" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        Pass {
            Name "BASE"
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityStandardUtils.cginc"

            sampler2D _MainTex, _BumpMap;
            samplerCUBE _Cube;
            float4 _MainTex_ST, _BumpMap_ST, _ReflectColor;

            struct Varyings {
                float4 position : SV_POSITION;
                float2 uv : TEXCOORD0;
                float3 fromCamera : TEXCOORD1;
                float3x3 frame : TEXCOORD2;
            };

            Varyings vert(appdata_tan v) {
                Varyings o = { UnityObjectToClipPos(v.vertex), v.texcoord.xy, -WorldSpaceViewDir(v.vertex),
                    CreateTangentToWorldPerVertex(UnityObjectToWorldNormal(v.normal), UnityObjectToWorldDir(v.tangent.xyz), v.tangent.w) };
                return o;
            }

            float4 frag(Varyings i) : SV_Target {
                float3 normal = mul(UnpackNormal(tex2D(_BumpMap, TRANSFORM_TEX(i.uv, _BumpMap))), i.frame);
                float4 texel = tex2D(_MainTex, TRANSFORM_TEX(i.uv, _MainTex));
                return UNITY_LIGHTMODEL_AMBIENT * texel + texel.a * _ReflectColor * texCUBE(_Cube, reflect(i.fromCamera, normal));
            }
            ENDCG
        }
    }
    Fallback "Legacy Shaders/VertexLit"
}
