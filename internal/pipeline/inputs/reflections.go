package inputs

import (
	"cmp"
	"slices"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/scene"
)

// Reflection is one of the two cubemaps that an object mirrors.
type Reflection struct {
	// Decoding has the intensity in x.
	Decoding vec4
	// BoxMax has the blend distance in w. BoxMin has there the share of the first cubemap, and for the second
	// the sign of the first one's lead in importance.
	BoxMin, BoxMax vec4
	// Position has 1 in w for box projection.
	Position vec4
}

// probeTextures are those of an object's two Reflections.
var probeTextures = []string{"unity_SpecCube0", "unity_SpecCube1"}

// ProbeSlot is the index of the Reflection that a texture belongs to, or -1 for one that is always the sky's.
func ProbeSlot(input *Input) int { return slices.Index(probeTextures, input.Name) }

func reflectionRows(slot int) []Input {
	name := probeTextures[slot]
	return []Input{
		Made(name, compiled.SamplerCube, Reflections),
		PerProbe.Row(name+"_HDR", Float4, func(v *Values) []float32 { return v.Reflections[slot].Decoding[:] }),
		PerProbe.Row(name+"_BoxMin", Float4, func(v *Values) []float32 { return v.Reflections[slot].BoxMin[:] }),
		PerProbe.Row(name+"_BoxMax", Float4, func(v *Values) []float32 { return v.Reflections[slot].BoxMax[:] }),
		PerProbe.Row(name+"_ProbePosition", Float4, func(v *Values) []float32 { return v.Reflections[slot].Position[:] }),
	}
}

// decoding takes an intensity to be a gamma value, as it does a light's.
func decoding(intensity float32, linear bool) vec4 {
	return vec4{Shade(scene.RGB{intensity}, linear).X(), 1, 0, 0}
}

// SetReflections comes after SetFrame. The probes' boxes grow to hold the one given, which may be empty.
func (v *Values) SetReflections(probes []scene.Probe, mirrored scene.Mirrored, held scene.Box, linear bool) {
	var importance [2]int
	for slot, index := range mirrored.Probes {
		r := &v.Reflections[slot]
		if index == scene.NoProbe {
			*r = Reflection{Decoding: v.SkyDecoding, BoxMin: vec4{-Far, -Far, -Far}, BoxMax: vec4{Far, Far, Far}}
			continue
		}
		probe := &probes[index]
		box := probe.Box().Union(held)
		*r = Reflection{decoding(probe.Intensity, linear), box.Min.Vec4(0), box.Max.Vec4(probe.BlendDistance), probe.Position.Vec4(0)}
		if probe.BoxProjection {
			r.Position[3] = 1
		}
		importance[slot] = probe.Importance
	}
	v.Reflections[0].BoxMin[3] = mirrored.Share
	v.Reflections[1].BoxMin[3] = float32(cmp.Compare(importance[0], importance[1]))
}
