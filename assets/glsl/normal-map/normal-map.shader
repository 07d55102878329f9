Shader "Effects/Normal map" {
    Properties {
        _Color ("Tint", Color) = (0.85, 0.85, 0.85, 1)
        _Specular ("Gloss (tightens the highlight)", Range(8, 200)) = 120
        _MainTex ("Texture", 2D) = "white" {}
        [Normal] _NormalMap ("Normal map", 2D) = "bump" {}
        _BumpScale ("Bump strength", Range(-3, 3)) = 1.2
        [Enum(Tangent space, 0, Object space, 1)] _NormalSpace ("The map is in", Float) = 0
    }
    SubShader {
        Tags { "RenderType" = "Opaque" "DisableBatching" = "True" }

        GLSLINCLUDE
        #include "bump.glsl"

        uniform sampler2D _MainTex, _NormalMap;
        uniform vec4 _MainTex_ST, _NormalMap_ST, _Color;
        uniform float _Specular, _BumpScale, _NormalSpace;
        VARYING vec2 uv;
        VARYING vec2 bumpUV;

        #ifdef VERTEX
        void placeVertex() {
            gl_Position = objectToClip(inPosition.xyz);
            setSurface(inPosition.xyz, inNormal);
            setTangent();
            uv = TRANSFORM_TEX(inUV, _MainTex);
            bumpUV = TRANSFORM_TEX(inUV, _NormalMap);
        }
        #else
        // An object-space map holds the whole normal. Its bumps are the part that leans away from the mesh's.
        vec3 objectSpaceNormal(vec3 texel) {
            vec3 mapped = objectToWorldNormal(texel * 2.0 - 1.0);
            vec3 upright = visibleNormal() * dot(mapped, visibleNormal());
            return normalize(upright + (mapped - upright) * _BumpScale);
        }

        vec4 surfaceColor() {
            vec4 texel = texture(_NormalMap, bumpUV);
            vec3 normal = int(_NormalSpace) == 0 ? bumpedNormal(texel, _BumpScale) : objectSpaceNormal(texel.rgb);
            vec3 albedo = texture(_MainTex, uv).rgb * _Color.rgb;
            // A bump can face the light where the mesh does not. Fading it out there hides the shadow map's ragged edge.
            float lit = SHADOW_ATTENUATION() * smoothstep(0.0, 0.15, dot(visibleNormal(), toLight()));
            vec3 direct = albedo * halfLambert(normal, lit) + blinnPhong(normal, _Specular) * lit;
            return vec4(albedo * ambientLight(normal) + lightColor() * direct, 1.0);
        }
        #endif
        ENDGLSL

        Pass {
            Name "Color"
            Tags { "LightMode" = "ForwardBase" }
            GLSLPROGRAM
            #include "color-pass.glsl"
            ENDGLSL
        }
        Pass {
            Name "ExtraLight"
            Tags { "LightMode" = "ForwardAdd" }
            ZWrite Off
            Blend One One
            GLSLPROGRAM
            #include "color-pass.glsl"
            ENDGLSL
        }
        Pass {
            Name "Shadow"
            Tags { "LightMode" = "ShadowCaster" }
            GLSLPROGRAM
            #include "solid-caster.glsl"
            ENDGLSL
        }
    }
}
