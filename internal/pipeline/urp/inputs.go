package urp

import (
	"slices"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/pipeline/inputs"
)

// Inputs is what URP gives a shader, over all that the built-in pipeline does. A test holds it to what the includes declare.
var Inputs = slices.Concat(cameraInputs, lightInputs, skyInputs, shadowInputs)

var cameraInputs = []inputs.Input{
	inputs.PerFrame.Row("_TimeParameters", inputs.Float4, func(v *inputs.Values) []float32 { return v.Universal.TimeParameters[:] }),
	inputs.PerFrame.Row("_ScaledScreenParams", inputs.Float4, func(v *inputs.Values) []float32 { return v.ScreenParams[:] }),
	inputs.PerFrame.Row("_ScreenSize", inputs.Float4, func(v *inputs.Values) []float32 { return v.Universal.ScreenSize[:] }),
	inputs.PerFrame.Row("unity_MatrixInvP", inputs.Float4x4, func(v *inputs.Values) []float32 { return v.CameraInverseProjection[:] }),
	inputs.PerFrame.Row("unity_MatrixInvVP", inputs.Float4x4, func(v *inputs.Values) []float32 { return v.Universal.InverseViewProjection[:] }),
	inputs.PerFrame.Row("_InvCameraViewProj", inputs.Float4x4, func(v *inputs.Values) []float32 { return v.Universal.InverseViewProjection[:] }),
	inputs.Made("_CameraOpaqueTexture", compiled.Sampler2D, inputs.OpaqueColors),
	inputs.Made("_CameraNormalsTexture", compiled.Sampler2D, inputs.CameraNormals),

	inputs.PerFrame.Row("_SourceSize", inputs.Float4, func(v *inputs.Values) []float32 { return v.Universal.ScreenSize[:] }),
	inputs.PerFrame.Row("_BlitTextureSize", inputs.Float2, func(v *inputs.Values) []float32 { return v.Universal.ScreenSize[:2] }),
	// Each target is whole and upright.
	inputs.Constant.Fixed("_BlitScaleBias", inputs.Float4, 1, 1, 0, 0),
	inputs.Constant.Fixed("_BlitScaleBiasRt", inputs.Float4, 1, 1, 0, 0),
	inputs.Constant.Fixed("_BlitMipLevel", inputs.Float1, 0),
	inputs.Constant.Fixed("_ScaleBiasRt", inputs.Float4, 1, 0, 1, 1),
	inputs.Constant.Fixed("_RTHandleScale", inputs.Float4, 1, 1, 1, 1),
	inputs.Constant.Fixed("_GlobalMipBias", inputs.Float2, 0, 1),
}

var lightInputs = []inputs.Input{
	inputs.PerFrame.Row("_MainLightPosition", inputs.Float4, func(v *inputs.Values) []float32 { return v.Universal.MainLightPosition[:] }),
	inputs.PerFrame.Row("_MainLightColor", inputs.Float4, func(v *inputs.Values) []float32 { return v.Universal.MainLightColor[:] }),
	inputs.PerFrame.Row("_AdditionalLightsCount", inputs.Float4, func(v *inputs.Values) []float32 { return v.Universal.LightsCount[:] }),
	inputs.PerFrame.Row("_AdditionalLightsPosition", inputs.Float4.Times(inputs.MaxVisibleLights), func(v *inputs.Values) []float32 { return v.Universal.Position[:] }),
	inputs.PerFrame.Row("_AdditionalLightsColor", inputs.Float4.Times(inputs.MaxVisibleLights), func(v *inputs.Values) []float32 { return v.Universal.Color[:] }),
	inputs.PerFrame.Row("_AdditionalLightsAttenuation", inputs.Float4.Times(inputs.MaxVisibleLights), func(v *inputs.Values) []float32 { return v.Universal.Attenuation[:] }),
	inputs.PerFrame.Row("_AdditionalLightsSpotDir", inputs.Float4.Times(inputs.MaxVisibleLights), func(v *inputs.Values) []float32 { return v.Universal.SpotDirection[:] }),
	inputs.PerLightList.Row("unity_LightData", inputs.Float4, func(v *inputs.Values) []float32 { return v.Universal.LightData[:] }),
	inputs.PerLightList.Row("unity_LightIndices", inputs.Float4.Times(inputs.MaxObjectLights/4), func(v *inputs.Values) []float32 { return v.Universal.LightIndices[:] }),
}

var skyInputs = []inputs.Input{
	inputs.Made("_GlossyEnvironmentCubeMap", compiled.SamplerCube, inputs.Reflections),
	inputs.PerFrame.Row("_GlossyEnvironmentCubeMap_HDR", inputs.Float4, func(v *inputs.Values) []float32 { return v.SkyDecoding[:] }),
	inputs.PerFrame.Row("_GlossyEnvironmentColor", inputs.Float4, func(v *inputs.Values) []float32 { return v.MeanReflection[:] }),
}
