// A simpler sky than Unity's, with the same properties: light is scattered once, in a flat layer of air.
Shader "Skybox/Procedural" {
    Properties {
        _SkyTint ("Sky tint", Color) = (0.5, 0.5, 0.5, 1)
        _GroundColor ("Ground", Color) = (0.369, 0.349, 0.341, 1)
        _AtmosphereThickness ("Atmosphere thickness", Range(0, 5)) = 1
        _SunSize ("Sun size", Range(0, 1)) = 0.04
        _Exposure ("Exposure", Range(0, 8)) = 1.3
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

            float4 _SkyTint, _GroundColor, _LightColor0;
            float _AtmosphereThickness, _SunSize;

            // The share of light that crosses the air from this height of the sky. Blue is scattered most, as wavelength^-4.
            float3 transmittance(float height) {
                float3 scattering = float3(0.06, 0.13, 0.3) * unity_ColorSpaceDouble.rgb * _SkyTint.rgb;
                return exp(-_AtmosphereThickness * scattering / (max(height, 0) + 0.06));
            }

            float3 skyColor(float3 direction) {
                float3 toSun = _WorldSpaceLightPos0.xyz;
                float3 sunlight = sqrt(transmittance(toSun.y)) * smoothstep(-0.2, 0.1, toSun.y);
                float disc = smoothstep(_SunSize + 0.001, 0.3 * _SunSize, distance(direction, toSun));
                float3 sky = viewer_FromLinear(0.6 * sunlight * (1 - transmittance(direction.y)) + 4 * disc * sunlight * _LightColor0.rgb);
                return lerp(sky, _GroundColor.rgb * viewer_FromLinear(0.6 * sunlight), smoothstep(0, -0.02, direction.y));
            }
            ENDCG
        }
    }
}
