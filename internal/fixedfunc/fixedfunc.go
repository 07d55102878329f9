// Package fixedfunc turns a pass that has commands in place of a program into Cg.
package fixedfunc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shaderlab-viewer/internal/diag"
	"shaderlab-viewer/internal/shaderlab"
)

// The include that the generated program needs before it, and the names of its stages.
const (
	Header        = "parts/fixed-function.cginc"
	VertexEntry   = "fixedVertex"
	FragmentEntry = "fixedFragment"
)

// Generate returns a Cg program that does what the commands say.
// Where a command is repeated the last one counts, except that each SetTexture adds a stage.
func Generate(commands []shaderlab.Command, properties []shaderlab.Property) (string, diag.List) {
	p := &pipeline{uniforms: uniforms{properties: properties}, uvSets: map[string]string{}}
	for _, command := range commands {
		p.obey(command)
	}
	if p.problems.Failed() {
		return "", p.problems
	}
	return p.program(), p.problems
}

// pipeline is what the commands have set. Its strings are Cg expressions, empty where no command gave one.
type pipeline struct {
	uniforms
	color                      string
	material                   material
	lighting, separateSpecular bool
	// bindsColor says that the mesh's colours are asked for, by ColorMaterial or BindChannels.
	bindsColor bool
	// painted is the ColorMaterial: the part of the material that the mesh's colours replace.
	painted string
	stages  []stage
	// uvSets maps a bound target, "texcoord" or one such as "texcoord1", to the mesh's member.
	uvSets map[string]string
	// alphaTest is the condition under which a fragment is kept.
	alphaTest string
	fogOff    bool
	fogColor  string
}

type material struct{ diffuse, ambient, specular, emission, shininess string }

func (p *pipeline) program() string {
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }

	line("%s", strings.Join(p.declarations, "\n"))
	line("struct FixedVaryings {\nfloat4 position : SV_POSITION;\nfloat4 primary : COLOR0;\nfloat3 highlight : COLOR1;\nfloat fogDepth : TEXCOORD0;")
	for i, stage := range p.stages {
		line("%s uv%d : TEXCOORD%d;", stage.coordinate, i, i+1)
	}
	line("};")

	line("FixedVaryings %s(appdata_full viewer_v) {\nFixedVaryings viewer_o = (FixedVaryings)0;", VertexEntry)
	line("viewer_o.position = UnityObjectToClipPos(viewer_v.vertex);\nviewer_o.fogDepth = viewer_o.position.z;")
	line("viewer_o.primary = saturate(%s);", p.primary())
	for i, stage := range p.stages {
		uv := "viewer_v." + cmp.Or(p.uvSets[fmt.Sprint("texcoord", i)], p.uvSets["texcoord"], "texcoord")
		line("viewer_o.uv%d = float3(TRANSFORM_TEX(%s, %s), %[2]s.z);", i, uv, stage.texture)
	}
	line("return viewer_o;\n}")

	line("float4 %s(FixedVaryings viewer_i) : SV_Target {\nfloat4 %s = %s;", FragmentEntry, previous, primary)
	for i, stage := range p.stages {
		line("{ float4 %s = %s(%s, viewer_i.uv%d);\n%s = %s; }", texel, stage.lookup, stage.texture, i, previous, stage.result)
	}
	if p.lighting && p.separateSpecular {
		line("%s.rgb += viewer_i.highlight;", previous)
	}
	if p.alphaTest != "" {
		line("if (!(%s)) discard;", p.alphaTest)
	}
	if !p.fogOff {
		line("UNITY_APPLY_FOG_COLOR(viewer_i.fogDepth, %s, %s);", previous, cmp.Or(p.fogColor, "unity_FogColor"))
	}
	line("return %s;\n}", previous)
	return text.String()
}

// primary is the colour that the vertex stage hands to the first combiner.
func (p *pipeline) primary() string {
	const vertexColor = "viewer_v.color"
	switch {
	case !p.lighting && p.color == "" && p.bindsColor:
		return vertexColor
	case !p.lighting:
		return cmp.Or(p.color, "1.0")
	}
	m := p.material
	switch p.painted {
	case paintsDiffuse:
		m.ambient, m.diffuse = vertexColor, vertexColor
	case paintsEmission:
		m.emission = vertexColor
	}
	values := []string{m.diffuse, m.ambient, m.emission, m.specular, m.shininess}
	for i := range values {
		values[i] = cmp.Or(values[i], "0")
	}
	return "viewer_FixedLighting(" + strings.Join(slices.Concat([]string{"viewer_v"}, values, []string{"viewer_o.highlight"}), ", ") + ")"
}
