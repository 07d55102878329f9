package ui

import (
	"cmp"

	"github.com/AllenDang/cimgui-go/imgui"

	"shaderlab-viewer/internal/autostage"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/scene"
)

const matrixSize = 16

// matrixControl binds a matrix to the camera, or takes its numbers row by row.
func (u *UI) matrixControl(property *shaderlab.Property) {
	material := u.bench.Material()
	name := property.Name
	binding := cmp.Or(material.Matrices[name], scene.BindNothing)
	if material.Values[name] != nil {
		binding = scene.BindNothing
	}
	u.captionOf(property).above() // matrices' names are long, and have no spaces to wrap at
	if menuBox("binding", &binding, scene.CameraMatrices, bindingName) {
		material.Bind(name, binding)
		material.Values = material.Values.Without(name)
	}
	if binding == autostage.GuessMatrix(name) {
		note(locale.T("Guessed from its name. In Unity, a script must set it."))
	}
	if binding != scene.BindNothing {
		return
	}
	value := make(scene.Value, matrixSize)
	copy(value, material.Values[name])
	for row := range 4 {
		imgui.PushIDInt(int32(row))
		if numberBoxes("", value[4*row:][:4], u.speedOf(property)) {
			material.SetValue(name, value)
		}
		imgui.PopID()
	}
}

func bindingName(binding scene.CameraMatrix) string {
	switch binding {
	case scene.BindCornerRays:
		return locale.T("Rays to the corners")
	case scene.BindCornersInWorld:
		return locale.T("Far corners, in world space")
	case scene.BindCornersInView:
		return locale.T("Corners, in view space")
	case scene.BindWorldFromClip:
		return locale.T("Clip space to world space")
	case scene.BindClipFromWorld:
		return locale.T("World space to clip space")
	case scene.BindEarlierClipFromWorld:
		return locale.T("World space to the last frame's clip space")
	case scene.BindWorldFromView:
		return locale.T("View space to world space")
	case scene.BindViewFromWorld:
		return locale.T("World space to view space")
	case scene.BindViewFromClip:
		return locale.T("Clip space to view space")
	}
	return locale.T("Numbers")
}
