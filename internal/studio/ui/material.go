package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
)

func (u *UI) materialControls() {
	u.usersLinks()
	effect := u.bench.Effect()
	if effect == nil {
		note(locale.T("The controls appear when the shader compiles."))
		return
	}
	for i := range effect.Properties {
		if property := &effect.Properties[i]; u.bench.HasControl(property) {
			u.decorations(property)
			u.propertyControl(property)
		}
	}
	if len(effect.Properties) == 0 {
		note(locale.T("This shader has no properties."))
	}
	if sets := effect.FreeKeywords(); len(sets) > 0 {
		heading(locale.T("Keywords"))
		for _, set := range sets {
			keywordControl(u.bench.Material(), set)
		}
	}
	if uniforms := u.bench.ScriptUniforms(); len(uniforms) > 0 {
		heading(locale.T("Set by a script"))
		hint(locale.T("These uniforms are not in Properties. In Unity, a script would set them."))
		for i := range uniforms {
			u.propertyControl(&uniforms[i])
		}
	}
	id := u.bench.Selection().Object
	node, opened := u.bench.Doc.Node(id), u.bench.History.Opened.Node(id)
	if node != nil && opened != nil && opened.Copies > 1 {
		copiesControls(node)
	}
	gap(2)
	imgui.BeginDisabledV(!u.bench.PropertiesChanged())
	if button(locale.T("Reset the properties")) {
		u.bench.ResetProperties()
	}
	imgui.EndDisabled()
	if standIns := u.bench.StandIns(); len(standIns) > 1 {
		imgui.SameLine()
		if button(locale.T("Clear all stand-ins")) {
			material := u.bench.Material()
			material.Textures = material.Textures.Without(standIns...)
		}
	}
	if !files.IsBuiltin(effect.Path) {
		gap(2)
		u.explainMissingShadow(u.wouldBeMissed)
	}
}

func (u *UI) decorations(property *shaderlab.Property) {
	for _, attribute := range property.Attributes {
		switch strings.ToLower(attribute.Name) {
		case "header":
			title := strings.Join(attribute.Args, ", ")
			heading(u.translated(title, title))
		case "space":
			height, err := strconv.ParseFloat(strings.Join(attribute.Args, ""), 32)
			if err != nil || !(height >= 0) {
				height = 6
			}
			gap(float32(min(height, 100)))
		}
	}
}

// translated looks in the preset's own Chinese, where a property goes by its name, and a header or menu entry by its text.
func (u *UI) translated(key, english string) string {
	return locale.Pick(scene.Text{English: english, Chinese: u.bench.Doc.About.ChineseLabels[key]})
}

func (u *UI) captionOf(property *shaderlab.Property) caption {
	c := caption{text: u.translated(property.Name, cmp.Or(strings.TrimSpace(property.Label), property.Name)), hint: property.Name}
	if tooltip, found := property.Attribute("Tooltip"); found {
		c.hint += "\n" + strings.Join(tooltip.Args, ", ")
	}
	if u.bench.PropertyChanged(property.Name) {
		c.reset = func() { u.bench.ResetProperty(property.Name) }
	}
	return c
}

func (u *UI) propertyControl(property *shaderlab.Property) {
	imgui.PushIDStr(property.Name)
	defer imgui.PopID()
	if property.Type.IsTexture() {
		u.textureControl(property)
		return
	}
	if property.Type == shaderlab.Matrix && len(property.Default) == matrixSize {
		u.matrixControl(property)
		return
	}
	effect, material := u.bench.Effect(), u.bench.Material()
	value := make(scene.Value, max(len(property.Default), 1))
	copy(value, effect.Value(material, property.Name))
	if u.valueControl(u.captionOf(property), property, value) {
		effect.Set(material, property.Name, value)
	}
}

// valueControl edits value in place, with the control that the property's type and attributes ask for.
func (u *UI) valueControl(label caption, property *shaderlab.Property, value scene.Value) bool {
	switch {
	case len(value) == 1:
		return u.numberControl(label, property, &value[0])
	case property.Type == shaderlab.Color && property.Has("HDR"):
		label.field()
		return brightColorBox("", (*[4]float32)(value), 0)
	case property.Type == shaderlab.Color:
		label.field()
		return colorBox("", (*[4]float32)(value), imgui.ColorEditFlagsHDR)
	}
	if len(value) <= 4 {
		label.field()
		return numberBoxes("", value, u.speedOf(property))
	}
	label.beside(px(60))
	changed := false
	if imgui.TreeNodeExStrV(fmt.Sprint("×", len(value)), imgui.TreeNodeFlagsNoTreePushOnOpen) {
		longList((len(value)+3)/4, func(row int) {
			changed = numberBoxes("", value[4*row:min(4*row+4, len(value))], u.speedOf(property)) || changed
		})
	}
	return changed
}

func (u *UI) numberControl(label caption, property *shaderlab.Property, v *float32) bool {
	if choices := effects.Choices(property); len(choices) > 0 {
		label.field()
		current := effects.Choice{Label: fmt.Sprint(*v), Value: *v}
		if i := slices.IndexFunc(choices, func(c effects.Choice) bool { return c.Value == *v }); i >= 0 {
			current = choices[i]
		}
		changed := menuBox("", &current, choices, func(c effects.Choice) string { return u.translated(c.Label, c.Label) })
		*v = current.Value
		return changed
	}
	ends, hasSlider := u.bench.Material().Sliders[property.Name]
	switch {
	case hasSlider:
		label.narrowField()
		return slider("", v, linear(ends[0], ends[1]), unlimited)
	case effects.IsToggle(property):
		label.beside(imgui.FrameHeight())
		on := *v != 0
		changed := imgui.Checkbox("##on", &on)
		*v = 0
		if on {
			*v = 1
		}
		return changed
	case property.Type == shaderlab.Range:
		label.narrowField()
		return slider("", v, spanOf(property), unlimited)
	case property.Type == shaderlab.Int:
		label.narrowField()
		return valueBox(v, pace{perPixel: 0.1, whole: true}, unlimited)
	}
	label.narrowField()
	return numberBox("", v, u.speedOf(property), unlimited)
}

// speedOf goes by the value as opened, so that it does not change under the pointer.
func (u *UI) speedOf(property *shaderlab.Property) float32 {
	var largest float32
	for _, v := range u.bench.Effect().Value(u.bench.OpenedMaterial(), property.Name) {
		largest = max(largest, v, -v)
	}
	return dragSpeed(largest)
}

func spanOf(property *shaderlab.Property) span {
	s := linear(property.Min, property.Max)
	s.whole = property.Has("IntRange")
	if attribute, found := property.Attribute("PowerSlider"); found {
		if power, err := strconv.ParseFloat(strings.Join(attribute.Args, ""), 32); err == nil && power >= 0.1 && power <= 100 {
			s.power = float32(power)
		}
	}
	return s
}

// keywordControl is a check box for one keyword, and a menu for several.
func keywordControl(material *scene.Material, set pipeline.KeywordSet) {
	enabled := slices.IndexFunc(set, func(keyword string) bool { return slices.Contains(material.Keywords, keyword) })
	current := set[max(enabled, 0)]
	if len(set) == 2 && set[0] == pipeline.NoKeyword {
		if on := current == set[1]; checkbox(set[1], &on) {
			material.Keywords = withMember(material.Keywords, set[1], on)
		}
		return
	}
	name := func(keyword string) string {
		if keyword == pipeline.NoKeyword {
			return locale.T("(none)")
		}
		return keyword
	}
	imgui.SetNextItemWidth(room())
	if menuBox(strings.Join(set, " "), &current, set, name) {
		for i, keyword := range set {
			material.Keywords = withMember(material.Keywords, keyword, keyword == current && i > 0)
		}
	}
}
