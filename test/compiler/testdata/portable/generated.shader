// The kinds of generated code that no shipped shader has.
Shader "Test/Generated" {
    Properties { _MainTex ("", 2D) = "white" {} _BumpMap ("", 2D) = "bump" {} _Cube ("", Cube) = "" {} _Round ("", Float) = 0.5 }
    SubShader {
        CGPROGRAM
        #pragma surface surf Standard addshadow tessellate:amount tessphong:_Round alphatest:_Round
        #pragma target 4.6
        sampler2D _MainTex, _BumpMap;
        samplerCUBE _Cube;
        struct Input {
            float2 uv_MainTex, uv2_BumpMap;
            float3 viewDir, worldPos, worldRefl;
            float4 screenPos, color : COLOR;
            float facing : VFACE;
            INTERNAL_DATA
        };
        float4 amount() { return 3; }
        void surf(Input IN, inout SurfaceOutputStandard o) {
            o.Normal = UnpackNormal(tex2D(_BumpMap, IN.uv2_BumpMap)) * IN.facing;
            o.Albedo = tex2D(_MainTex, IN.uv_MainTex) * IN.color + IN.viewDir + IN.worldPos + IN.screenPos;
            o.Emission = texCUBE(_Cube, WorldReflectionVector(IN, o.Normal));
            o.Alpha = o.Albedo.r;
        }
        ENDCG
        Pass {
            GLSLPROGRAM
            #include "UnityCG.glslinc"
            uniform mat4 _Object2World, _World2Object;
            varying vec3 across;
            #ifdef VERTEX
            attribute vec4 Tangent;
            void main() { gl_Position = ftransform(); gl_TexCoord[0] = gl_MultiTexCoord0; across = gl_NormalMatrix * Tangent.xyz; }
            #else
            void main() { gl_FragData[0] = gl_TexCoord[0] + unity_ObjectToWorld * vec4(across, 0.0); }
            #endif
            ENDGLSL
        }
        Pass {
            GLSLPROGRAM
            #ifdef VERTEX
            void main() { gl_Position = gl_Vertex; }
            #elif defined(GEOMETRY)
            layout(points) in;
            layout(points, max_vertices = 1) out;
            void main() { gl_Position = gl_ModelViewProjectionMatrix * gl_in[0].gl_Position; EmitVertex(); }
            #else
            out vec4 paint;
            void shade(out vec4 fragColor) { fragColor = vec4(1.0); }
            void main() { shade(paint); }
            #endif
            ENDGLSL
        }
    }
}
