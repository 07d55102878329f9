Shader "Stage/Ground" {
    SubShader {
        Tags { "RenderType" = "Opaque" "Queue" = "Geometry" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }
            GLSLPROGRAM
            #include "prelude.glsl"
            // The ground is flat, so its colours in sun and in shade are the same everywhere.
            flat VARYING vec3 shade, sun;
            SHADOW_VARYING
            FOG_VARYING

            #ifdef VERTEX
            void main() {
                gl_Position = objectToClip(inPosition.xyz);
                shade = 0.62 * unity_AmbientSky.rgb;
                sun = 0.62 * _LightColor0.rgb * max(_WorldSpaceLightPos0.y, 0.0);
                TRANSFER_SHADOW();
                TRANSFER_FOG();
            }
            #else
            void main() {
                fragColor = vec4(shade + sun * SHADOW_ATTENUATION(), 1.0);
                APPLY_FOG(fragColor.rgb);
            }
            #endif
            ENDGLSL
        }
        Pass {
            // For the camera's depth texture.
            Tags { "LightMode" = "ShadowCaster" }
            GLSLPROGRAM
            #include "prelude.glsl"
            #ifdef VERTEX
            void main() { gl_Position = objectToClip(inPosition.xyz); }
            #else
            void main() {}
            #endif
            ENDGLSL
        }
    }
}
