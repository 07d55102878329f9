package opener

import (
	"cmp"
	"maps"
	"slices"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/unity/unityscript"
)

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
	if len(blits) == 1 && blits[0].Pass < 0 && blits[0].To.Downsample() == 1 && len(blits[0].Slots) == 0 {
		return nil, trails
	}
	written := map[*unityscript.Target]string{}
	stepOf := func(from, to *unityscript.Target) scene.Step {
		step := scene.Step{From: cmp.Or(written[from], scene.SceneTexture), To: to.Name, Point: to.Point, Bytes: to.Bytes}
		if to.IsPicture {
			step.To = scene.SceneTexture
		}
		if divisor := to.Downsample(); divisor > 1 {
			step.Downsample = divisor
		}
		return step
	}
	// A slot gets a render texture as a copy under its own name, which is good until that texture is drawn again.
	copied := map[string]*unityscript.Target{}
	for _, blit := range blits {
		step := stepOf(blit.From, blit.To)
		if step.Copy = blit.Material == ""; step.Copy {
			chain = append(chain, step)
		} else {
			for _, slot := range inputsOf(shader, m, blit.Pass) {
				if target := blit.Slots[slot]; target != nil && copied[slot] != target {
					fill := stepOf(target, &unityscript.Target{Name: slot, Width: target.Width, Point: target.Point})
					fill.Copy, copied[slot] = true, target
					chain = append(chain, fill)
				}
			}
			step.Values = varying(blit, found, m)
			for _, step.Pass = range paintedPasses(shader, blit.Pass) {
				chain = append(chain, step)
			}
		}
		written[blit.To] = step.To
		maps.DeleteFunc(copied, func(_ string, target *unityscript.Target) bool { return target == blit.To })
	}
	return chain, trails
}

// inputsOf names the uniforms that a draw's passes read.
func inputsOf(shader *effects.Effect, m *scene.Material, pass int) (names []string) {
	for _, i := range paintedPasses(shader, pass) {
		if program, err := shader.Passes[i].UsualProgram(m); err == nil { // drawing reports it
			for _, uniform := range program.Uniforms {
				names = append(names, uniform.Name)
			}
		}
	}
	return names
}

// paintedPasses takes a draw's pass, which is negative for all.
func paintedPasses(shader *effects.Effect, chosen int) (passes []int) {
	for i, pass := range shader.Passes {
		if pass.Role.Paints() && (chosen < 0 || chosen == i) {
			passes = append(passes, i)
		}
	}
	return passes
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
