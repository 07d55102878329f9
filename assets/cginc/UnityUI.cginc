// Helpers for interface shaders.
#ifndef UNITY_UI_INCLUDED
#define UNITY_UI_INCLUDED

float3 UIGammaToLinear(float3 color) { return color <= 0.04045 ? color / 12.92 : pow((color + 0.055) / 1.055, 2.4); }

// 1 inside the rectangle (min x, min y, max x, max y), and 0 outside.
float UnityGet2DClipping(float2 position, float4 rectangle) {
    return all(position >= rectangle.xy) && all(position <= rectangle.zw);
}

float4 UnityGetUIDiffuseColor(float2 uv, sampler2D image, sampler2D alphaImage, float4 textureSampleAdd) {
    return float4(tex2D(image, uv).rgb + textureSampleAdd.rgb, tex2D(alphaImage, uv).r + textureSampleAdd.a);
}

#endif
