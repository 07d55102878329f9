// Package urp is Unity's Universal Render Pipeline, with forward rendering.
package urp

import (
	"maps"
	"slices"

	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/builtin"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/pipeline/lighting"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
)

// Library holds our equivalents of URP's packages, and of its shaders.
const Library = files.Builtin + "assets/urp"

func packages(names ...string) map[string]string {
	folders := map[string]string{}
	for _, name := range names {
		folders[name] = Library + "/" + name
	}
	return folders
}

// Pipeline keeps all that belongs to the engine rather than to the built-in pipeline: a CGPROGRAM still has its
// includes, pragmas and uniforms.
var Pipeline = &pipeline.Pipeline{
	Name:    scene.URP,
	Refuses: refuses,
	Lacks:   lacks,

	Roles: []*pipeline.Role{DefaultUnlit, Forward, ForwardOnly, Lightweight, ShadowCaster, DepthOnly, DepthNormals, DepthNormalsOnly},
	SkippedModes: []string{"Meta", "Universal2D", "NormalsRendering", "UniversalGBuffer", "GBuffer", "MotionVectors", "XRMotionVectors",
		"SceneSelectionPass", "Picking", "ScenePickingPass", "Never", "ForwardAdd", "Deferred", "PrepassBase", "PrepassFinal",
		"VertexLM", "VertexLMRGBM", "ShadowCollector"},
	Invented:  Invented,
	OneOfEach: true,

	BlitsInClipSpace: true,

	IncludeDirs: builtin.Pipeline.IncludeDirs,
	CgHeaders:   builtin.Pipeline.CgHeaders,
	Defines:     with(builtin.Pipeline.Defines, map[string]string{"UNITY_VERSION": "600000", "VIEWER_URP": "1"}),
	Packages:    packages("com.unity.render-pipelines.core", "com.unity.render-pipelines.universal", "com.unity.shadergraph"),

	Shortcuts: builtin.Pipeline.Shortcuts,
	Keywords:  with(builtin.Pipeline.Keywords, keywords),
	Shadows:   shadowRules,

	Lights:       func(doc *scene.Document) lighting.Rules { return lighting.Rules{PixelLights: int(doc.PixelLights)} },
	Inputs:       inputs.NewTable(slices.Concat(builtin.Inputs, Inputs)),
	UprightZeros: builtin.Pipeline.UprightZeros,

	Plan: slices.Concat(builtin.Lighting, []pipeline.Step{
		{Work: pipeline.DrawShadowMaps, Writes: inputs.ShadowMaps},
		{Work: pipeline.DrawSharedShadowMap, Writes: inputs.SharedShadowMap},
		{Work: pipeline.DrawPrepass, Writes: inputs.CameraDepth, Queues: pipeline.Opaque},
		{Work: pipeline.DrawPrepass, Writes: inputs.CameraNormals, Queues: pipeline.Opaque},
		{Work: pipeline.ClearPicture, Writes: inputs.Picture},
		redraws(scene.BeforeOpaques), interlude(scene.BeforeOpaques),
		{Work: pipeline.DrawColors, Writes: inputs.Picture, Queues: pipeline.Opaque},
		redraws(scene.AfterOpaques), interlude(scene.AfterOpaques),
		{Work: pipeline.DrawSky, Writes: inputs.Picture},
		redraws(scene.AfterSky), interlude(scene.AfterSky),
		{Work: pipeline.CopyDepth, Writes: inputs.CameraDepth},
		{Work: pipeline.CopyColors, Writes: inputs.OpaqueColors},
		redraws(scene.BeforeTransparents), interlude(scene.BeforeTransparents),
		{Work: pipeline.DrawColors, Writes: inputs.Picture, Queues: pipeline.Transparent},
		redraws(scene.AfterTransparents), interlude(scene.AfterTransparents),
		{Work: pipeline.DrawOverlays, Writes: inputs.Picture},
		{Work: pipeline.FinishPicture, Writes: inputs.Picture},
	}),
}

func redraws(at scene.Moment) pipeline.Step {
	return pipeline.Step{Work: pipeline.Redraw, Writes: inputs.Picture, Moment: at}
}

var (
	DefaultUnlit = &pipeline.Role{Name: "SRPDefaultUnlit", Keywords: builtin.Fog}
	Forward      = &pipeline.Role{Name: "UniversalForward"}
	ForwardOnly  = &pipeline.Role{Name: "UniversalForwardOnly"}
	Lightweight  = &pipeline.Role{Name: "LightweightForward"}
	// Invented passes are drawn by a renderer feature or a script that names them.
	Invented = &pipeline.Role{Name: "Invented"}

	ShadowCaster = &pipeline.Role{Name: "ShadowCaster", Job: pipeline.CastShadow, Define: builtin.ShadowCaster.Define, Keywords: builtin.ShadowCaster.Keywords}

	DepthOnly        = &pipeline.Role{Name: "DepthOnly", Job: pipeline.WriteDepth}
	DepthNormals     = &pipeline.Role{Name: "DepthNormals", Job: pipeline.WriteNormals}
	DepthNormalsOnly = &pipeline.Role{Name: "DepthNormalsOnly", Job: pipeline.WriteNormals}
)

func with[V string | rule](base, more map[string]V) map[string]V {
	all := maps.Clone(base)
	maps.Copy(all, more)
	return all
}

func interlude(at scene.Moment) pipeline.Step {
	return pipeline.Step{Work: pipeline.Interlude, Writes: inputs.Picture, Moment: at}
}
