// Each instance has two affine matrices of three rows: object to world, then world to object.
uniform samplerBuffer viewer_Instances;

mat4 viewer_InstanceMatrix(int instance, int which) {
    int first = instance * 6 + which * 3;
    return transpose(mat4(texelFetch(viewer_Instances, first), texelFetch(viewer_Instances, first + 1),
                          texelFetch(viewer_Instances, first + 2), vec4(0.0, 0.0, 0.0, 1.0)));
}
