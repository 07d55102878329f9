// The doorway. It marks its pixels in the stencil buffer, for beyond.shader to draw in.
Shader "Examples/Portal" {
    Properties {
        _SkyColor ("Sky beyond", Color) = (0.05, 0.03, 0.2, 1)
        _HazeColor ("Haze beyond", Color) = (0.62, 0.16, 0.55, 1)
        _EdgeColor ("Edge glow", Color) = (0.3, 0.9, 1, 1)
        _EdgeWidth ("Edge width", Range(0.01, 0.3)) = 0.07
    }
    SubShader {
        Tags { "Queue" = "Geometry+100" }

        Pass {
            Name "Mark"
            ZWrite Off
            Stencil { Ref 1 Pass Replace }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            fixed4 _SkyColor, _HazeColor, _EdgeColor;
            float _EdgeWidth;

            struct v2f {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
                float3 ray : TEXCOORD1;
            };

            v2f vert(appdata_base v) {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.uv = v.texcoord.xy;
                o.ray = -WorldSpaceViewDir(v.vertex);
                return o;
            }

            fixed4 frag(v2f i) : SV_Target {
                float3 ray = normalize(i.ray), cell = floor(ray * 70);
                float chance = frac(sin(dot(cell, float3(12.9, 78.2, 37.7))) * 437.585);
                float star = smoothstep(0.25, 0.05, length(ray * 70 - cell - 0.5)) * step(0.6, chance);
                float haze = exp(-7 * abs(ray.y + 0.2 + 0.3 * ray.x));
                float2 inset = min(i.uv, 1 - i.uv) * float2(1, 1.5);
                float2 glow = exp(-inset / (_EdgeWidth * (0.6 + 0.15 * sin(14 * i.uv.yx - 3 * _Time.y))));
                return lerp(_SkyColor, _HazeColor, haze) + star + _EdgeColor * (glow.x + glow.y);
            }
            ENDCG
        }

        // Pushes the marked pixels' depth far away, so that the ground behind hides nothing beyond.
        Pass {
            Name "Open"
            ColorMask 0
            ZTest Always
            Stencil { Ref 1 Comp Equal }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            float4 vert(float4 vertex : POSITION) : SV_POSITION {
                float4 pos = UnityObjectToClipPos(vertex);
                float4 distant = mul(UNITY_MATRIX_P, float4(0, 0, -0.5 * _ProjectionParams.z, 1));
                pos.z = distant.z / distant.w * pos.w;
                return pos;
            }

            fixed4 frag() : SV_Target { return 0; }
            ENDCG
        }
    }
}
