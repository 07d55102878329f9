Shader "Examples/Glass" {
    Properties {
        _Color ("Tint", Color) = (0.82, 0.96, 0.98, 1)
        _Refraction ("Refraction", Range(0, 1)) = 0.4
        _Dispersion ("Colour fringes", Range(0, 0.4)) = 0.1
        _Reflection ("Reflection, head on", Range(0, 0.5)) = 0.06
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Opaque" }

        GrabPass { "_Behind" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "Lighting.cginc"

            sampler2D _Behind;
            fixed4 _Color;
            float _Refraction, _Dispersion, _Reflection;

            struct v2f {
                float4 pos : SV_POSITION;
                float3 normal : TEXCOORD0;
                float3 world : TEXCOORD1;
            };

            v2f vert(appdata_base v) {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.normal = UnityObjectToWorldNormal(v.normal);
                o.world = mul(unity_ObjectToWorld, v.vertex).xyz;
                return o;
            }

            fixed3 seenAt(float3 world) {
                return tex2Dproj(_Behind, ComputeGrabScreenPos(UnityWorldToClipPos(world))).rgb;
            }

            fixed4 frag(v2f i) : SV_Target {
                float3 n = normalize(i.normal), v = normalize(UnityWorldSpaceViewDir(i.world));
                // Glass bends blue further than red.
                float3 bend = refract(-v, n, 1 / 1.5) * _Refraction * 2;
                fixed3 through = fixed3(seenAt(i.world + bend * (1 - _Dispersion)).r, seenAt(i.world + bend).g,
                                        seenAt(i.world + bend * (1 + _Dispersion)).b);
                float grazing = 1 - saturate(dot(n, v));
                through *= lerp(_Color.rgb, _Color.rgb * _Color.rgb * 0.55, grazing * grazing);

                float3 mirrored = reflect(-v, n);
                half3 sky = DecodeHDR(UNITY_SAMPLE_TEXCUBE(unity_SpecCube0, mirrored), unity_SpecCube0_HDR);
                float glint = smoothstep(0.975, 0.99, dot(mirrored, _WorldSpaceLightPos0.xyz));
                return fixed4(lerp(through, sky, lerp(_Reflection, 1, pow(grazing, 4))) + glint * _LightColor0.rgb, 1);
            }
            ENDCG
        }
    }
}
