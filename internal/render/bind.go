package render

import (
	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/formats/texels"
	lab "shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/scene"
)

// bind makes a draw's program, state, textures and uniforms current, but for the matrices of each copy.
func (f *frame) bind(d *draw) {
	v, p := &f.values, d.program
	f.setLights(d)
	f.setSurroundings(d)
	v.Shadow = f.shadowOf(d.light).lookup
	v.ToolColor = d.color
	if d.tweaks != nil {
		v.Tweaks = d.tweaks.Values
	}
	p.Use()
	if p.frame != v.Frame {
		p.frame = v.Frame
		upload(p.perFrame)
	}
	f.values.Bounds = [2]vec4{d.bounds.Min.Vec4(0), d.bounds.Max.Vec4(0)}
	upload(p.perDraw)
	for _, u := range p.material {
		f.setMaterialUniform(d, u)
	}
	for _, u := range p.samplers {
		u.Bind(f.texture(d, u.sampler), f.settings(d, u.Through))
	}
	f.device.SetState(d.state)
}

func (f *frame) setMaterialUniform(d *draw, u materialUniform) {
	value, ofStep := d.values[u.Name]
	if !ofStep {
		value = d.effect.Value(d.material, u.Name)
	}
	switch {
	case value == nil && u.measures.name != "":
		texture := f.texture(d, u.measures)
		w, h := float32(texture.Width), float32(texture.Height)
		u.Set([]float32{1 / w, 1 / h, w, h})
	case value == nil && u.IsMatrix():
		matrix := f.camera.Matrix(d.material.Matrices[u.Name])
		u.Set(matrix[:])
	case f.doc.Linear && isPickedInGamma(d.effect.PropertyBehind(u.Name)):
		setDecoded(u, value, len(d.effect.PropertyBehind(u.Name).Default))
	default:
		u.SetRows(value)
	}
}

// setDecoded takes one value of that many numbers, or several in a row. A fourth number is alpha.
func setDecoded(u materialUniform, value scene.Value, size int) {
	var decoded [4 * effects.MaxTurns]float32
	for i := range copy(decoded[:], value) {
		if size == 1 || i%4 < 3 {
			decoded[i] = texels.Linear(decoded[i])
		}
	}
	u.Set(decoded[:])
}

func isPickedInGamma(property *lab.Property) bool {
	return property != nil && (property.Type == lab.Color && !property.Has("HDR") || property.Has("Gamma"))
}
