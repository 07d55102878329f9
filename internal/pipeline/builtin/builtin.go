// Package builtin is Unity's built-in render pipeline, with forward rendering.
package builtin

import (
	"slices"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
)

// The includes of Cg, and those of hand-written GLSL.
const (
	CgLibrary   = files.Builtin + "assets/cginc"
	GLSLLibrary = files.Builtin + "assets/glsl/lib"
)

var Pipeline = &pipeline.Pipeline{
	Name:    scene.BuiltIn,
	Refuses: refuses,
	Lacks:   lacks,

	Roles: []*pipeline.Role{Always, ForwardBase, ForwardAdd, Vertex, ShadowCaster},
	// These belong to other rendering paths, to lightmaps or to the editor.
	SkippedModes: append([]string{"Deferred", "PrepassBase", "PrepassFinal", "Meta", "MotionVectors", "VertexLM", "VertexLMRGBM",
		"ShadowCollector", "SceneSelectionPass", "Picking", "Never"}, scriptableModes...),

	IncludeDirs: []string{CgLibrary, GLSLLibrary},
	CgHeaders:   []string{"HLSLSupport.cginc", "UnityShaderVariables.cginc"},
	Defines: map[string]string{
		"SHADER_API_GLCORE": "1", "SHADOWS_CUBE_IN_DEPTH_TEX": "1", "SHADER_API_DESKTOP": "1", "UNITY_VERSION": "201940",
		// The graphics tier that a desktop has by default.
		"UNITY_PBS_USE_BRDF1": "1", "UNITY_SPECCUBE_BOX_PROJECTION": "1", "UNITY_SPECCUBE_BLENDING": "1", "UNITY_ENABLE_REFLECTION_BUFFERS": "1",
		"UNITY_ENABLE_DETAIL_NORMALMAP": "1", "UNITY_USE_DITHER_MASK_FOR_ALPHABLENDED_SHADOWS": "1", "UNITY_LIGHTMAP_FULL_HDR": "1",
	},

	Shortcuts: shortcuts,
	Keywords:  keywords,
	Shadows:   shadowRules,

	Lights:          lightRules,
	Inputs:          inputs.NewTable(Inputs),
	LitInputs:       []string{"_WorldSpaceLightPos0", "_LightColor0", "unity_4LightPosX0", "unity_SHAr"},
	GrowsProbeBoxes: true,
	UprightZeros: compiled.Zeros{
		"unity_SHAr": "xz", "unity_SHAg": "xz", "unity_SHAb": "xz", "unity_SHBr": "xyw", "unity_SHBg": "xyw", "unity_SHBb": "xyw",
	},
	Plan: slices.Concat(Lighting, []pipeline.Step{
		{Work: pipeline.DrawDepth, Writes: inputs.CameraDepth, Queues: pipeline.Opaque},
		{Work: pipeline.DrawShadowMaps, Writes: inputs.ShadowMaps},
		{Work: pipeline.DrawShadowMasks, Writes: inputs.ShadowMasks},
		{Work: pipeline.DrawDepthNormals, Writes: inputs.CameraNormals, Queues: pipeline.Opaque},
		{Work: pipeline.ClearPicture, Writes: inputs.Picture},
		{Work: pipeline.DrawColors, Writes: inputs.Picture, Queues: pipeline.Opaque},
		{Work: pipeline.DrawSky, Writes: inputs.Picture},
		{Work: pipeline.DrawColors, Writes: inputs.Picture, Queues: pipeline.Transparent},
		{Work: pipeline.DrawOverlays, Writes: inputs.Picture},
		{Work: pipeline.FinishPicture, Writes: inputs.Picture},
	}),
}

// Lighting starts a frame. URP's starts with it too.
var Lighting = []pipeline.Step{
	{Work: pipeline.FilterSky, Writes: inputs.Reflections},
	{Work: pipeline.FilterSky, Writes: inputs.SkyCube},
}

var (
	Always       = &pipeline.Role{Name: "Always", VertexLit: true, Keywords: Fog}
	ForwardBase  = &pipeline.Role{Name: "ForwardBase", Define: "UNITY_PASS_FORWARDBASE", Keywords: withFog(mainLight)}
	ForwardAdd   = &pipeline.Role{Name: "ForwardAdd", Job: pipeline.AddLight, Define: "UNITY_PASS_FORWARDADD", Keywords: withFog(addedLight)}
	Vertex       = &pipeline.Role{Name: "Vertex", VertexLit: true, YieldsTo: []*pipeline.Role{ForwardBase, ForwardAdd}, Keywords: Fog}
	ShadowCaster = &pipeline.Role{Name: "ShadowCaster", Job: pipeline.CastShadow, Define: "UNITY_PASS_SHADOWCASTER", Keywords: caster}
)
