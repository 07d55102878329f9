package opener

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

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

func (im *importer) addImageEffects(camera scene.ID, owner *unityscene.GameObject) {
	for i, c := range owner.Components {
		if c.Class != unityscene.Script {
			continue
		}
		script := im.script(c)
		if script == nil || !script.IsImageEffect() {
			continue
		}
		found := script.Effect(c.Node)
		material, hasMaterial := im.effectMaterial(c, found)
		if !hasMaterial {
			continue
		}
		name := stem(im.scriptName(c))
		effect := scene.ImageEffect{Camera: camera, Object: scene.Object{ID: scene.ID(fmt.Sprint(idOf(owner), " effect ", i)), Name: name, Hidden: !c.Enabled()}}
		if shader, err := im.store.Effect(im.doc, &material); err == nil { // drawing reports it
			if !drawsPassesOf(found, shader) {
				continue
			}
			im.setScriptValues(&material, shader, c, found)
			effect.Chain, effect.Trails = chainOf(found, shader, &material)
		}
		effect.Hidden = effect.Hidden || material.Shader == effects.BrokenShader
		effect.Materials = []scene.ID{im.addMaterial(name, material)}
		im.doc.ImageEffects = append(im.doc.ImageEffects, effect)
		im.consumed[c] = material.Shader != effects.BrokenShader
	}
}

// effectMaterial is the saved material that a script draws with; else one made of its first shader; else its first material.
func (im *importer) effectMaterial(c *unityscene.Component, found unityscript.Effect) (material scene.Material, exists bool) {
	if found.Mixed || found.Material == "" && len(found.Blits) > 0 { // an image effect has one material, and this has more or only copies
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
		if asset := unityscene.AssetOf(c.Get(found.Textures[property.Name])); property.Type.IsTexture() && asset.GUID != "" {
			textures.setTexture(&property, unitymat.Texture{Reference: asset.Reference, Placement: []float32{1, 1, 0, 0}})
		}
	}
	*m = textures.Material
	for _, property := range settable(shader, m) {
		value, isSet := fitted(found.Values[property.Name], &property)
		if !isSet {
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

// drawsPassesOf is false if the shader cannot be the one that the script draws with.
func drawsPassesOf(found unityscript.Effect, shader *effects.Effect) bool {
	return !slices.ContainsFunc(found.Blits, func(blit unityscript.Blit) bool {
		return blit.Pass >= len(shader.Passes) || blit.Pass >= 0 && !shader.Passes[blit.Pass].Role.Paints()
	})
}

// chainOf is empty for a script that draws the scene to the screen once, with every pass.
func chainOf(found unityscript.Effect, shader *effects.Effect, m *scene.Material) (chain []scene.Step, trails bool) {
	blits := found.Blits
	if len(blits) == 0 { // it draws in some way that cannot be followed
		return nil, false
	}
	// A last copy of the result before it adds nothing.
	if last := len(blits) - 1; last > 0 && blits[last].Material == "" && blits[last].From == blits[last-1].To {
		blits = blits[:last]
	}
	trails = blits[0].To.Kept
	if len(blits) == 1 && blits[0].Pass < 0 && blits[0].To.Downsample() == 1 {
		return nil, trails
	}
	written := map[*unityscript.Target]string{}
	for _, blit := range blits {
		step := scene.Step{From: cmp.Or(written[blit.From], scene.SceneTexture), To: blit.To.Name, Point: blit.To.Point, Bytes: blit.To.Bytes}
		written[blit.To] = blit.To.Name
		if divisor := blit.To.Downsample(); divisor > 1 {
			step.Downsample = divisor
		}
		if blit.Material == "" {
			step.Copy = true
			chain = append(chain, step)
			continue
		}
		step.Values = varying(blit, found, m)
		for i, pass := range shader.Passes {
			if pass.Role.Paints() && (blit.Pass < 0 || blit.Pass == i) {
				step.Pass = i
				chain = append(chain, step)
			}
		}
	}
	return chain, trails
}

// varying returns a draw's values that the script changes later. The material has the last of each.
func varying(blit unityscript.Blit, found unityscript.Effect, m *scene.Material) (values map[string]scene.Value) {
	for name, value := range blit.Values {
		if m.Values[name] != nil && !slices.Equal(value, found.Values[name]) {
			if values == nil {
				values = map[string]scene.Value{}
			}
			values[name] = value
		}
	}
	return values
}
