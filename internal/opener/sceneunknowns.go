package opener

import (
	"slices"
	"strings"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/unity/unityscript"
)

// reasonsToHide is empty if a script's image effect has all that it needs. The material gets a note of the inputs
// for which its own values stand in.
func reasonsToHide(script string, found unityscript.Effect, shader *effects.Effect, m *scene.Material) []scene.Note {
	if found.Lost || len(found.Blits) == 0 && len(paintedPasses(shader, -1)) > 1 {
		return []scene.Note{{Code: scene.EffectDrawsUnknown, Args: []string{script}}}
	}
	var lacking, guessed []string
	for _, input := range unknownInputs(found, shader, m) {
		switch {
		case m.Matrices[input.Name] != "":
		case hasStandIn(shader, m, &input):
			guessed = append(guessed, input.Name)
		default:
			lacking = append(lacking, input.Name)
		}
	}
	if len(lacking) > 0 {
		return []scene.Note{{Code: scene.EffectInputsUnknown, Args: []string{script, strings.Join(lacking, ", ")}}}
	}
	if len(guessed) > 0 {
		m.AddNote(scene.ScriptValuesGuess, strings.Join(guessed, ", "))
	}
	return nil
}

// unknownInputs lists what a pass reads while it holds, or may hold, something that could not be followed.
func unknownInputs(found unityscript.Effect, shader *effects.Effect, m *scene.Material) []shaderlab.Property {
	read := map[string]bool{}
	consider := func(pass int, unknown map[string]bool, maySetAny bool) {
		for _, name := range inputsOf(shader, m, pass) {
			isUnknown, isSet := unknown[name]
			isSet = isSet || found.Values[name] != nil || found.Textures[name] != "" || slices.Contains(scene.Sources, name)
			read[name] = read[name] || isUnknown || maySetAny && !isSet
		}
	}
	if len(found.Blits) == 0 { // some other class draws for it
		consider(-1, nil, true)
	}
	for _, blit := range found.Blits {
		if blit.Material != "" {
			consider(blit.Pass, blit.Unknown, found.SetsUnnamed)
		}
	}
	return slices.DeleteFunc(slices.Concat(shader.Properties, shader.ScriptUniforms(m)), func(input shaderlab.Property) bool { return !read[input.Name] })
}

// hasStandIn reports whether the author gave an input something to draw with. Zero and an empty slot are what it has for want of that.
func hasStandIn(shader *effects.Effect, m *scene.Material, input *shaderlab.Property) bool {
	if input.Type.IsTexture() {
		return m.Textures[input.Name].Path != "" && !slices.Contains(scene.Sources, input.Name)
	}
	return shader.Property(input.Name) != nil && slices.ContainsFunc(shader.Value(m, input.Name), func(number float32) bool { return number != 0 })
}
