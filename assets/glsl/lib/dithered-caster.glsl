// A caster for blended surfaces. A shadow map is all or nothing, so this drops a share of its texels in a
// fine pattern, which the shadow's filter averages into a lighter shade. See effect.glsl.
#ifdef FRAGMENT
// Sixteen slices of 4x4 texels, from empty to full.
uniform sampler3D _DitherMaskLOD;

bool isCutOut() {
    vec3 at = vec3(gl_FragCoord.xy / 4.0, clamp(opacity(), 0.0, 1.0) * 15.0 / 16.0 + 1.0 / 32.0);
    return texture(_DitherMaskLOD, at).a < 0.5;
}
#endif

#include "cutout-caster.glsl"
