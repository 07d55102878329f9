// The share of the main light that reaches a point: 1 is lit. Each tap is filtered over 2x2 texels by the sampler.
uniform sampler2DShadow viewer_ShadowMap;

float viewer_Shadow(vec3 coord) {
#ifdef VIEWER_SOFT_SHADOWS
    float lit = 0.0;
    vec2 texel = 1.0 / vec2(textureSize(viewer_ShadowMap, 0));
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            lit += textureLod(viewer_ShadowMap, vec3(coord.xy + vec2(x, y) * texel, coord.z), 0.0);
        }
    }
    return lit / 9.0;
#else
    return texture(viewer_ShadowMap, coord);
#endif
}
