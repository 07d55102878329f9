Shader "Stage/Prop" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _Color ("Colour", Color) = (1, 1, 1, 1)
        [HideInInspector] _ZWrite ("Writes depth", Float) = 1
        [HideInInspector] _StencilRef ("Stencil value", Float) = 0
        [HideInInspector] _StencilComp ("Stencil test", Float) = 8
        [HideInInspector] _StencilPass ("Stencil operation", Float) = 0
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        GLSLINCLUDE
        #include "lighting.glsl"

        uniform sampler2D _MainTex;
        uniform vec4 _MainTex_ST, _Color;
        VARYING vec2 uv;
        VARYING vec3 tint;

        #ifdef VERTEX
        void placeVertex() {
            gl_Position = objectToClip(inPosition.xyz);
            setSurface(inPosition.xyz, inNormal);
            uv = TRANSFORM_TEX(inUV, _MainTex);
            tint = inColor.rgb * _Color.rgb;
        }
        #else
        vec4 surfaceColor() { return vec4(matte(texture(_MainTex, uv).rgb * tint, visibleNormal()), 1.0); }
        #endif
        ENDGLSL

        Pass {
            Name "Color"
            Tags { "LightMode" = "ForwardBase" }
            ZWrite [_ZWrite]
            Stencil { Ref [_StencilRef] Comp [_StencilComp] Pass [_StencilPass] }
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
