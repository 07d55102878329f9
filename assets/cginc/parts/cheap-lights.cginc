// Spherical harmonics and per-vertex lights. Part of UnityCG.cginc.

#if defined(LIGHTPROBE_SH) && !defined(UNITY_PASS_FORWARDADD) && !defined(UNITY_PASS_SHADOWCASTER)
#define UNITY_SHOULD_SAMPLE_SH 1
#else
#define UNITY_SHOULD_SAMPLE_SH 0
#endif

// The ambient light varies only with height, so the coefficients left out here are zero, or (unity_SHB's z) equal to unity_SHC.
float3 SHEvalLinearL0L1(float4 normal) {
    return float3(unity_SHAr.y, unity_SHAg.y, unity_SHAb.y) * normal.y + float3(unity_SHAr.w, unity_SHAg.w, unity_SHAb.w) * normal.w;
}

float3 SHEvalLinearL2(float4 normal) {
    return unity_SHC.rgb * (normal.z * normal.z + normal.x * normal.x - normal.y * normal.y);
}

// The coefficients describe linear light in either colour space.
float3 viewer_FromLinear(float3 light) {
#ifdef UNITY_COLORSPACE_GAMMA
    return pow(max(light, 0), 1 / 2.2);
#else
    return light;
#endif
}

float3 ShadeSH9(float4 normal) { return viewer_FromLinear(SHEvalLinearL0L1(normal) + SHEvalLinearL2(normal)); }
float3 ShadeSH12Order(float4 normal) { return viewer_FromLinear(SHEvalLinearL0L1(normal)); }
float3 ShadeSH3Order(float4 normal) { return viewer_FromLinear(SHEvalLinearL2(normal)); }

float3 viewer_PointDiffuse(float3 toLight, float falloff, float3 normal) {
    float distance2 = max(dot(toLight, toLight), 1e-6);
    return max(dot(normal, toLight), 0) * rsqrt(distance2) / (1 + falloff * distance2);
}

float3 Shade4PointLights(float4 x, float4 y, float4 z, float3 color0, float3 color1, float3 color2, float3 color3,
                         float4 falloff, float3 position, float3 normal) {
    return color0 * viewer_PointDiffuse(float3(x.x, y.x, z.x) - position, falloff.x, normal)
        + color1 * viewer_PointDiffuse(float3(x.y, y.y, z.y) - position, falloff.y, normal)
        + color2 * viewer_PointDiffuse(float3(x.z, y.z, z.z) - position, falloff.z, normal)
        + color3 * viewer_PointDiffuse(float3(x.w, y.w, z.w) - position, falloff.w, normal);
}

// The light that reaches a point in view space from one of the eight vertex lights.
// unity_LightAtten is (cos of the cone's half angle, 1 / width of its rim, quadratic falloff, range squared).
float3 viewer_VertexLight(int index, float3 viewPos, bool cones, out float3 toLight) {
    toLight = unity_LightPosition[index].xyz - viewPos * unity_LightPosition[index].w;
    float distance2 = max(dot(toLight, toLight), 1e-6);
    toLight *= rsqrt(distance2);
    float4 shape = unity_LightAtten[index];
    float strength = 1 / (1 + shape.z * distance2);
    if (cones) {
        strength *= saturate((max(dot(toLight, unity_SpotDirection[index].xyz), 0) - shape.x) * shape.y);
    }
    return strength * unity_LightColor[index].rgb;
}

float3 viewer_ViewNormal(float3 normal) {
    return normalize(mul((float3x3)unity_MatrixV, mul(normal, (float3x3)unity_WorldToObject)));
}

float3 ShadeVertexLightsFull(float4 vertex, float3 normal, int count, bool cones) {
    float3 viewPos = UnityObjectToViewPos(vertex.xyz), viewNormal = viewer_ViewNormal(normal);
    float3 total = UNITY_LIGHTMODEL_AMBIENT.rgb;
    for (int index = 0; index < count; index++) {
        float3 toLight;
        float3 light = viewer_VertexLight(index, viewPos, cones, toLight);
        total += light * max(dot(viewNormal, toLight), 0);
    }
    return total;
}

float3 ShadeVertexLights(float4 vertex, float3 normal) { return ShadeVertexLightsFull(vertex, normal, 4, false); }

struct v2f_vertex_lit {
    float2 uv : TEXCOORD0;
    float4 diff : COLOR0;
    float4 spec : COLOR1;
};

float4 VertexLight(v2f_vertex_lit lit, sampler2D image) {
    float4 texel = tex2D(image, lit.uv);
    return float4(texel.rgb * lit.diff.rgb + texel.a * lit.spec.rgb, texel.a * lit.diff.a);
}
