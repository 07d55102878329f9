package inputs

import (
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/shaderlab"
)

// Common lists the inputs that every pipeline has, but for those of the Environment.
var Common = []Input{
	PerFrame.Row("_Time", Float4, func(v *Values) []float32 { return v.Time[:] }),
	PerFrame.Row("_SinTime", Float4, func(v *Values) []float32 { return v.SinTime[:] }),
	PerFrame.Row("_CosTime", Float4, func(v *Values) []float32 { return v.CosTime[:] }),
	PerFrame.Row("unity_DeltaTime", Float4, func(v *Values) []float32 { return v.DeltaTime[:] }),
	PerFrame.Row("unity_FogColor", Float4, func(v *Values) []float32 { return v.FogColor[:] }),
	PerFrame.Row("unity_FogParams", Float4, func(v *Values) []float32 { return v.FogParams[:] }),

	// The camera.
	PerFrame.Row("_WorldSpaceCameraPos", Float3, func(v *Values) []float32 { return v.CameraPosition[:] }),
	PerFrame.Row("_ProjectionParams", Float4, func(v *Values) []float32 { return v.ProjectionParams[:] }),
	PerFrame.Row("_ScreenParams", Float4, func(v *Values) []float32 { return v.ScreenParams[:] }),
	PerFrame.Row("_ZBufferParams", Float4, func(v *Values) []float32 { return v.ZBufferParams[:] }),
	PerFrame.Row("unity_OrthoParams", Float4, func(v *Values) []float32 { return v.OrthoParams[:] }),
	PerFrame.Row("unity_CameraWorldClipPlanes", Float4.Times(6), func(v *Values) []float32 { return v.ClipPlanes[:] }),
	PerFrame.Row("unity_CameraProjection", Float4x4, func(v *Values) []float32 { return v.CameraProjection[:] }),
	PerFrame.Row("unity_CameraInvProjection", Float4x4, func(v *Values) []float32 { return v.CameraInverseProjection[:] }),
	PerFrame.Row("unity_WorldToCamera", Float4x4, func(v *Values) []float32 { return v.WorldToCamera[:] }),
	PerFrame.Row("unity_CameraToWorld", Float4x4, func(v *Values) []float32 { return v.CameraToWorld[:] }),
	Made("_CameraDepthTexture", compiled.Sampler2D, CameraDepth),

	// What vertices go through, which is the light in a shadow pass.
	PerDraw.Row("unity_MatrixV", Float4x4, func(v *Values) []float32 { return v.View[:] }),
	PerDraw.Row("unity_MatrixInvV", Float4x4, func(v *Values) []float32 { return v.InverseView[:] }),
	PerDraw.Row("glstate_matrix_projection", Float4x4, func(v *Values) []float32 { return v.Projection[:] }),
	PerDraw.Row("unity_MatrixVP", Float4x4, func(v *Values) []float32 { return v.ViewProjection[:] }),
	PerCopy.Row("unity_ObjectToWorld", Float4x4, func(v *Values) []float32 { return v.ObjectToWorld[:] }),
	PerCopy.Row("unity_WorldToObject", Float4x4, func(v *Values) []float32 { return v.WorldToObject[:] }),
	PerCopy.Row("unity_MatrixMVP", Float4x4, func(v *Values) []float32 { return v.ObjectToClip[:] }),
	PerObject.Row("unity_RendererBounds_Min", Float4, func(v *Values) []float32 { return v.Bounds[0][:] }),
	PerObject.Row("unity_RendererBounds_Max", Float4, func(v *Values) []float32 { return v.Bounds[1][:] }),
	PerCopy.Row("unity_WorldTransformParams", Float4, func(v *Values) []float32 { return v.TransformParams[:] }),
	Made("viewer_Instances", compiled.Other, Instances),
	Made(compiled.ObjectsSampler, compiled.Other, Objects),

	// Nothing is baked, cross-faded or drawn in stereo.
	White("unity_Lightmap"),
	White("unity_DynamicLightmap"),
	White("unity_LightmapInd"),
	White("unity_DynamicDirectionality"),
	White("unity_DynamicNormal"),
	White("unity_ShadowMask"),
	Constant.Fixed("unity_Lightmap_HDR", Float4, 1, 1, 0, 0),
	Constant.Fixed("unity_DynamicLightmap_HDR", Float4, 1, 1, 0, 0),
	Constant.Fixed("unity_LODFade", Float4, 1, 1, 0, 0),
	Constant.Fixed("unity_LightmapST", Float4),
	Constant.Fixed("unity_DynamicLightmapST", Float4),
	Constant.Fixed("unity_LightmapFade", Float4),
	Constant.Fixed("unity_OcclusionMaskSelector", Float4),
	Constant.Fixed("unity_ProbesOcclusion", Float4),
	Constant.Fixed("unity_ProbeVolumeParams", Float4),
	Constant.Fixed("unity_OneOverOutputBoost", Float1),
	Constant.Fixed("unity_MaxOutputValue", Float1),
	Constant.Fixed("unity_UseLinearSpace", Float1),
	Constant.Fixed("unity_MetaVertexControl", Bool4),
	Constant.Fixed("unity_MetaFragmentControl", Bool4),
	Constant.Fixed("unity_StereoEyeIndex", Int1),

	// What a canvas or a sprite renderer gives a shader that is neither clipped, tinted nor flipped.
	PerMaterial.Fixed("_ClipRect", Float4, -32767, -32767, 32767, 32767),
	PerMaterial.Fixed("_RendererColor", Float4, 1, 1, 1, 1),
	PerMaterial.Fixed("_Flip", Float2, 1, 1, 1, 1),
	Constant.Fixed("unity_SpriteRendererColorArray", Float4, 1, 1, 1, 1),
	Constant.Fixed("unity_SpriteFlipArray", Float2, 1, 1),
	PerMaterial.Fixed("unity_GUIZTestMode", Float1, shaderlab.LEqual),

	// Overlays and live editing.
	PerDraw.Row(compiled.SaturateUniform, Float1, func(v *Values) []float32 { return v.Saturate[:] }),
	PerDraw.Row("viewer_Color", Float4, func(v *Values) []float32 { return v.ToolColor[:] }),
	PerDraw.Row("viewer_Tweaks", Float1.Times(compiled.MaxTweaks), func(v *Values) []float32 { return v.Tweaks[:] }),
}
