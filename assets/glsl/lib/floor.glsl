// The stage's floor. The ground draws the middle of it and the sky the rest, so both take its colours from here.
// They are chosen in gamma space.
#include "prelude.glsl"

#ifdef UNITY_COLORSPACE_GAMMA
vec3 toGamma(vec3 color) { return color; }
vec3 fromGamma(vec3 color) { return color; }
#else
vec3 toGamma(vec3 color) { return pow(color, vec3(1.0 / 2.2)); }
vec3 fromGamma(vec3 color) { return pow(color, vec3(2.2)); }
#endif

// Warm in the sun and cool in the shade.
vec3 floorInShade() { return 1.2 * toGamma(unity_AmbientSky.rgb); }
vec3 floorInSun() {
    return floorInShade() + vec3(0.525, 0.46, 0.335) * toGamma(_LightColor0.rgb) * sqrt(max(_WorldSpaceLightPos0.y, 0.0));
}

// What distance multiplies the floor's colour by.
const vec3 FAR_FLOOR = vec3(0.85, 0.95, 1.12);
