// From the clip position, so that the lookup follows whatever the vertex stage did.
// Under perspective the matrix ignores z, which is imprecise and which outline shaders nudge.
uniform mat4 viewer_ShadowFromClip;
uniform vec3 viewer_ShadowOrigin;

vec3 viewer_ShadowCoord(vec4 clipPosition) {
    return (viewer_ShadowFromClip * clipPosition).xyz + viewer_ShadowOrigin;
}
