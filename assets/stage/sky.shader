// Drawn on a dome of radius 1 round the camera, and into the cubemap that surfaces reflect.
Shader "Stage/Sky" {
    SubShader {
        Pass {
            GLSLPROGRAM
            #include "prelude.glsl"
            VARYING float height;

            #ifdef VERTEX
            void main() {
                gl_Position = objectToClip(inPosition.xyz);
                height = inPosition.y;
            }
            #else
            void main() {
                vec3 away = height > 0.0 ? vec3(0.25, 0.45, 0.78) : vec3(0.36, 0.36, 0.38);
                fragColor = vec4(mix(vec3(0.78, 0.84, 0.9), away, sqrt(abs(height))), 1.0);
                #ifndef UNITY_COLORSPACE_GAMMA
                fragColor.rgb = pow(fragColor.rgb, vec3(2.2));
                #endif
            }
            #endif
            ENDGLSL
        }
    }
}
