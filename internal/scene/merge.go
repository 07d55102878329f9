package scene

import "slices"

// Merge returns a document with the changes that lead from base to mine, and those that lead from base to theirs.
// Each property of a material counts alone. So do the objects as a whole, the lights, and the setting; and
// where the objects have IDs of their own, as a Unity scene's do, each field that the panel edits.
// Where both have changed, mine wins. The clock and the phases are mine.
func Merge(base, mine, theirs *Document) *Document {
	if theirs.SameWork(base) {
		return mine.Clone()
	}
	objects, lights, setting, camera := mine, mine, mine, mine
	matched := base.hasChosenIDs()
	if mine.sameObjects(base) || matched && mine.onlyEdits(base) {
		objects = theirs
	}
	if slices.Equal(mine.Lights, base.Lights) {
		lights = theirs
	}
	if sameStage(mine.Setting, base.Setting) {
		setting = theirs
	}
	if objects == theirs && theirs.Camera != base.Camera {
		camera = theirs
	}
	parts := *objects
	parts.Lights = lights.Lights
	parts.Setting = setting.Setting
	parts.Camera = camera.Camera
	parts.Clock = mine.Clock
	merged := parts.Clone()
	if matched {
		merged.takeEdits(base, theirs)
		merged.takeEdits(base, mine)
	}

	subject := merged.SubjectMaterial()
	for id, material := range merged.Materials {
		in := func(doc *Document) *Material {
			if material == subject && !matched { // its ID changes when objects are added before it
				return doc.SubjectMaterial()
			}
			return doc.Materials[id]
		}
		if in(base) != nil && in(mine) != nil && in(theirs) != nil {
			*material = mergeMaterials(in(base), in(mine), in(theirs))
		}
	}
	return merged
}

func (d *Document) sameObjects(other *Document) bool {
	stage := *d
	stage.Materials = other.Materials
	stage.Lights = other.Lights
	stage.Setting = other.Setting
	return stage.SameWork(other)
}

func mergeMaterials(base, mine, theirs *Material) Material {
	if mine.Shader != base.Shader || mine.Block != base.Block {
		return *mine
	}
	if mine.Likeness() == base.Likeness() && len(mine.Phases)+len(theirs.Phases) == 0 {
		return *theirs // which stays like those that it was like
	}
	merged := *theirs
	merged.Values = mergeMaps(base.Values, mine.Values, theirs.Values, sameValue)
	merged.Textures = mergeMaps(base.Textures, mine.Textures, theirs.Textures, equal)
	merged.Matrices = mergeMaps(base.Matrices, mine.Matrices, theirs.Matrices, equal)
	merged.Sliders = mergeMaps(base.Sliders, mine.Sliders, theirs.Sliders, equal)
	merged.Constants = mergeMaps(base.Constants, mine.Constants, theirs.Constants, sameValue)
	take(&merged.Output, base.Output, mine.Output)
	merged.Phases = mine.Phases
	if !slices.Equal(mine.Keywords, base.Keywords) {
		merged.Keywords = mine.Keywords
	}
	if !slices.Equal(mine.HiddenPasses, base.HiddenPasses) {
		merged.HiddenPasses = mine.HiddenPasses
	}
	if !sameQueue(mine.Queue, base.Queue) {
		merged.Queue = mine.Queue
	}
	return merged
}

func equal[T comparable](a, b T) bool { return a == b }

func mergeMaps[V tableEntry](base, mine, theirs Table[V], same func(a, b V) bool) Table[V] {
	merged := Table[V]{}
	for name, value := range theirs {
		_, wasThere := base[name]
		if _, isKept := mine[name]; isKept || !wasThere {
			merged[name] = value
		}
	}
	for name, value := range mine {
		if was, wasThere := base[name]; !wasThere || !same(value, was) {
			merged[name] = value
		}
	}
	return merged
}
