// What the window shows for a shader that has never compiled: Unity's error pink.
Shader "Stage/Broken" {
    SubShader {
        Pass {
            GLSLPROGRAM
            #include "prelude.glsl"
            #ifdef VERTEX
            void main() { gl_Position = objectToClip(inPosition.xyz); }
            #else
            void main() { fragColor = vec4(1.0, 0.0, 1.0, 1.0); }
            #endif
            ENDGLSL
        }
    }
}
