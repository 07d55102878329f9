package opener

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"shaderlab-viewer/internal/autostage"
	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/formats/unityasset"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/unity/project"
	"shaderlab-viewer/internal/unity/unitymat"
	"shaderlab-viewer/internal/unity/unityscene"
	"shaderlab-viewer/internal/unity/unityscript"
)

// scriptName is its file's, or the GUID of one that is in some package or library.
func (im *importer) scriptName(c *unityscene.Component) string {
	guid := unityscene.AssetOf(c.Get("m_Script")).GUID
	if path, found := im.find(guid); found {
		return filepath.Base(path)
	}
	return cmp.Or(guid, "?")
}

// script returns nil if there is no source to read.
func (im *importer) script(c *unityscene.Component) *unityscript.Script {
	const mostBases = 8
	path, found := im.find(unityscene.AssetOf(c.Get("m_Script")).GUID)
	if !found || !files.HasExtension(path, ".cs") {
		return nil
	}
	if known := im.scripts[path]; known != nil {
		return known
	}
	file, err := im.files.Text(path)
	if err != nil {
		return nil
	}
	script := unityscript.Parse(file.Text, stem(path))
	for i := 0; i < mostBases && script.Base != "" && script.Base != "MonoBehaviour"; i++ {
		basePath, found := project.FindNamed(im.store.Source, path, script.Base+".cs")
		if !found {
			break
		}
		if file, err = im.files.Text(basePath); err != nil {
			break
		}
		script.Inherit(file.Text, script.Base)
	}
	im.scripts[path] = script
	return script
}

func (im *importer) addImageEffects(camera scene.ID, eye *unityscene.Component) {
	for i, c := range eye.Owner.Components {
		if c.Class != unityscene.Script {
			continue
		}
		if script := im.script(c); script != nil && script.IsImageEffect() {
			effect := scene.ImageEffect{Camera: camera, Object: scene.Object{ID: scene.ID(fmt.Sprint(idOf(c.Owner), " effect ", i))}}
			im.addImageEffect(effect, c, script.Effect(c.Node, im.surroundings(eye)))
		}
	}
}

func (im *importer) surroundings(eye *unityscene.Component) unityscript.Surroundings {
	camera, fog := readCamera(eye), im.doc.Fog
	around := unityscript.Surroundings{
		Position: camera.Position, Rotation: eye.Owner.WorldRotation, FieldOfView: camera.FOV, HalfHeight: camera.Ortho / 2, Near: camera.Near, Far: camera.Far,
		FogDensity: fog.Density, FogStart: fog.Start, FogEnd: fog.End, FogColor: fog.Color, Linear: im.doc.Linear,
	}
	if im.Settings != nil {
		around.FogMode = im.Settings.Get("m_FogMode").Number(0)
	}
	return around
}

func (im *importer) addImageEffect(effect scene.ImageEffect, c *unityscene.Component, found unityscript.Effect) {
	file := im.scriptName(c)
	if found.Mixed { // an image effect has one material
		im.explain(c, scene.Note{Code: scene.EffectMaterialsMixed, Args: []string{file}})
		return
	}
	material, hasMaterial := im.effectMaterial(c, found)
	if !hasMaterial {
		return
	}
	if shader, err := im.store.Effect(im.doc, &material); err == nil && material.Shader != effects.BrokenShader { // drawing reports it
		if !drawsPassesOf(found, shader) {
			return
		}
		im.setScriptValues(&material, shader, c, found)
		autostage.BindMatrices(shader, &material)
		effect.Chain, effect.Trails = chainOf(found, shader, &material)
		effect.Notes = reasonsToHide(file, found, shader, &material)
	}
	effect.Name = stem(file)
	effect.Hidden = !c.Enabled() || material.Shader == effects.BrokenShader || len(effect.Notes) > 0
	effect.Materials = []scene.ID{im.addMaterial(effect.Name, material)}
	im.doc.ImageEffects = append(im.doc.ImageEffects, effect)
	if material.Shader != effects.BrokenShader {
		im.explain(c, effect.Notes...)
	}
}

// explain replaces the note that a script is not run. The notes go on its object, because a hidden effect gets no messages.
func (im *importer) explain(c *unityscene.Component, notes ...scene.Note) {
	im.consumed[c] = true
	if c.Enabled() {
		im.notes[c.Owner] = append(im.notes[c.Owner], notes...)
	}
}

// effectMaterial is the saved material that a script draws with; else one made of its first shader; else its first material.
func (im *importer) effectMaterial(c *unityscene.Component, found unityscript.Effect) (material scene.Material, exists bool) {
	if found.Material == "" && len(found.Blits) > 0 { // it only copies
		return material, false
	}
	fields := slices.Concat([]*unityasset.Node{c.Get(found.Material)}, c.Items())
	saved := func(fields []*unityasset.Node, extension string) (materialKey, bool) {
		for _, field := range fields {
			asset := unityscene.AssetOf(field)
			if path, _ := im.find(asset.GUID); files.HasExtension(path, extension) {
				return materialKey{path: path, fileID: asset.FileID}, true
			}
		}
		return materialKey{}, false
	}
	if key, exists := saved(fields[:1], ".mat"); exists {
		return im.readMaterial(key), true
	}
	if key, exists := saved(slices.Concat([]*unityasset.Node{c.Get(found.Shader)}, fields), ".shader"); exists {
		return scene.Material{Shader: key.path}, true
	}
	if key, exists := saved(fields, ".mat"); exists {
		return im.readMaterial(key), true
	}
	material.Shader, exists = project.FindShader(im.store.Source, im.path, found.ShaderName)
	return material, exists
}

func (im *importer) setScriptValues(m *scene.Material, shader *effects.Effect, c *unityscene.Component, found unityscript.Effect) {
	for _, keyword := range shader.Keywords() {
		if on, isSet := found.Keywords[keyword]; isSet {
			m.Keywords = slices.DeleteFunc(slices.Clone(m.Keywords), func(other string) bool { return other == keyword })
			if on {
				m.Keywords = append(m.Keywords, keyword)
			}
		}
	}
	textures := im.converter(im.path)
	textures.Material = *m
	for _, property := range settable(shader, m) {
		if asset := unityscene.AssetOf(c.Get(found.Textures[property.Name])); property.Type.IsTexture() && asset.FileID != 0 {
			textures.path = cmp.Or(asset.Path, im.path)
			textures.setTexture(&property, unitymat.Texture{Reference: asset.Reference, Placement: []float32{1, 1, 0, 0}})
		}
	}
	*m = textures.Material
	for _, property := range settable(shader, m) {
		value, isSet := fitted(found.Values[property.Name], &property)
		// A value of the start, such as that of a fade, shows less of the effect than the one that its author left.
		if !isSet || found.Changing[property.Name] && shader.Property(property.Name) != nil {
			continue
		}
		m.SetValue(property.Name, value)
		if limits, hasRange := found.Sliders[property.Name]; hasRange {
			m.Sliders = m.Sliders.With(property.Name, limits)
		}
	}
}

// fitted gives a script's numbers the length that a property takes.
func fitted(numbers []float32, property *shaderlab.Property) (scene.Value, bool) {
	switch {
	case numbers == nil || property.Type.IsTexture():
		return nil, false
	case property.Type == shaderlab.Color && len(numbers) == 3:
		return append(slices.Clone(numbers), 1), true
	case property.Type == shaderlab.Color || property.Type == shaderlab.Vector:
		padded := scene.Value(numbers).Vec4()
		return padded[:], true
	}
	return numbers[:1], true
}
