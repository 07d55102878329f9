package workbench

import (
	"slices"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/studio/live"
)

// scriptUniforms remembers an answer that is wanted every frame.
type scriptUniforms struct {
	of         scriptQuestion
	properties []shaderlab.Property
}

type scriptQuestion struct {
	effect    *effects.Effect
	committed *scene.Document
	selection scene.Selection
	showing   live.Showing
}

// ScriptUniforms are those that deserve a control although they are not properties.
func (w *Workbench) ScriptUniforms() []shaderlab.Property {
	effect := w.Effect()
	if effect == nil {
		return nil
	}
	if question := (scriptQuestion{effect, w.History.Committed(), w.Selection(), w.Picture.Showing()}); question != w.script.of {
		running := w.materialIn(w.Picture.Shown().Doc) // a variant with an error has no uniforms
		w.script = scriptUniforms{question, w.withControls(effect.ScriptUniforms(running))}
	}
	return w.script.properties
}

// HasControl is false for a hidden property, and for a texture slot that an image effect's chain fills.
func (w *Workbench) HasControl(property *shaderlab.Property) bool {
	return !property.Has("HideInInspector") && !w.Doc.ImageEffect(w.Selection().Object).Feeds(property.Name)
}

func (w *Workbench) withControls(properties []shaderlab.Property) []shaderlab.Property {
	return slices.DeleteFunc(slices.Clone(properties), func(p shaderlab.Property) bool { return !w.HasControl(&p) })
}

// controlled lists all that has a control.
func (w *Workbench) controlled() (properties []shaderlab.Property) {
	if effect := w.Effect(); effect != nil {
		properties = w.withControls(effect.Properties)
	}
	return append(properties, w.ScriptUniforms()...)
}

// StandIns names the slots that hold a picture of the viewer's choosing.
func (w *Workbench) StandIns() (names []string) {
	for name, texture := range w.Material().Textures {
		if texture.StandIn {
			names = append(names, name)
		}
	}
	return names
}

// PropertyChanged compares a value, or a texture with its tiling, with what it was when opened.
func (w *Workbench) PropertyChanged(name string) bool {
	effect := w.Effect()
	if effect == nil {
		return false
	}
	now, then := w.Material(), w.OpenedMaterial()
	differs := func(name string) bool { return !slices.Equal(effect.Value(now, name), effect.Value(then, name)) }
	return differs(name) || differs(name+"_ST") || now.Textures[name] != then.Textures[name] || now.Matrices[name] != then.Matrices[name]
}

func (w *Workbench) ResetProperty(name string) {
	now, then := w.Material(), w.OpenedMaterial()
	for _, name := range []string{name, name + "_ST"} {
		if value, set := then.Values[name]; set {
			now.SetValue(name, value)
		} else {
			now.Values = now.Values.Without(name)
		}
	}
	if matrix, bound := then.Matrices[name]; bound {
		now.Bind(name, matrix)
	} else {
		now.Matrices = now.Matrices.Without(name)
	}
	if texture, set := then.Textures[name]; set {
		now.SetTexture(name, texture)
	} else {
		now.Textures = now.Textures.Without(name)
	}
	w.Doc.Touch()
}

func (w *Workbench) PropertiesChanged() bool {
	return !slices.Equal(w.Material().Keywords, w.OpenedMaterial().Keywords) ||
		slices.ContainsFunc(w.controlled(), func(p shaderlab.Property) bool { return w.PropertyChanged(p.Name) })
}

func (w *Workbench) ResetProperties() {
	now, then := w.Material(), w.OpenedMaterial()
	now.Values = then.Values
	now.Textures = then.Textures
	now.Matrices = then.Matrices
	now.Keywords = then.Keywords
	w.Doc.Touch()
}

// UseShaderDefaults drops the numbers and keywords that a preset or material brought. Pictures stay.
func (w *Workbench) UseShaderDefaults() {
	material := w.Material()
	material.Values, material.Keywords = nil, nil
	w.Doc.Touch()
}
