package effects

import (
	"maps"
	"slices"
	"strings"

	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
)

// checksOnly has a program go through the compiler's front end, and no further.
const checksOnly = "VIEWER_CHECKS_ONLY"

// A pass with a few keywords of its own has a variant compiled for each. One with more, or a large one, is heavy.
const fewKeywords, heavyVariants = 12, 2

// situations lead the pipeline to each of its keywords, in company that is possible. Those of one row exclude each other.
var situations = [][]func(*pipeline.Variant){
	{
		func(v *pipeline.Variant) { v.Light, v.Cookie = scene.Point, true },
		func(v *pipeline.Variant) { v.Light, v.Cookie = scene.Directional, true },
		func(v *pipeline.Variant) { v.Light, v.AddedShadows = scene.Directional, true },
		func(v *pipeline.Variant) { v.Light, v.AddedShadows = scene.Spot, true },
		func(v *pipeline.Variant) { v.Light, v.AddedShadows, v.SoftShadows = scene.Point, true, true },
	},
	{
		func(v *pipeline.Variant) { v.Fog = scene.FogLinear },
		func(v *pipeline.Variant) { v.Fog = scene.FogExp },
		func(v *pipeline.Variant) { v.Fog = scene.FogExp2 },
	},
	{
		func(v *pipeline.Variant) { v.Shadows = false },
		func(v *pipeline.Variant) { v.ShadowWay = pipeline.Cascaded },
	},
	{
		func(v *pipeline.Variant) { v.CastsFor = scene.Directional },
		func(v *pipeline.Variant) { v.CastsFor = scene.Point },
	},
	{func(v *pipeline.Variant) { v.VertexLights, v.AddedLights = true, true }},
	{func(v *pipeline.Variant) { v.Probes = true }},
}

// CheckVariants gives the warnings of the material's variant, and compiles every other keyword at least once.
// The errors that this finds are warnings too. A pass that is borrowed is left to the check of its own file.
func (e *Effect) CheckVariants(m *scene.Material) (warnings diag.List) {
	if IsUnitys(e.Path) {
		return nil
	}
	faults, tried := map[faultKey]bool{}, map[string]bool{}
	var planned []trial
	for _, pass := range e.Passes {
		if pass.Source.File == nil || pass.Source.File != e.Source.File {
			continue
		}
		current := pass.compile(m, Usual)
		if current.program == nil {
			continue // drawing reports it
		}
		warnings = append(warnings, current.problems...)
		t := &trials{Pass: pass, current: pass.choicesFor(m, Usual), faults: faults, triedKeywords: tried}
		for _, group := range t.plan(t.changes(m), current.program.IsLarge()) {
			planned = append(planned, trial{t, group})
		}
	}
	found := sideBySide(planned, func(t trial) diag.List { return t.errorsOf(t.group) })
	for i, t := range planned {
		warnings = append(warnings, t.blame(t.group, found[i])...)
	}
	return warnings.Sorted()
}

func (p *Pass) choicesFor(m *scene.Material, v pipeline.Variant) (choices []byte) {
	for _, set := range p.keywords {
		choices = append(choices, byte(p.choose(set, m, v)))
	}
	return choices
}

// trials compiles variants of one pass.
type trials struct {
	*Pass
	current []byte
	// These are shared by the passes of an effect. faults holds those that have been reported.
	faults        map[faultKey]bool
	triedKeywords map[string]bool
}

// trial is one variant of a pass.
type trial struct {
	*trials
	group []change
}

type faultKey struct {
	file         string
	line, column int
}

// change is a step away from the current variant.
type change struct {
	// choices gives, by the index of a set, that of its keyword.
	choices map[int]byte
	// Two changes of one subject exclude each other.
	subject int
	owner   owner
}

// owner is who turns a keyword on.
type owner int

const (
	theMaterial owner = iota
	theViewer
	// onlyUnity has features, such as lightmaps, for which our includes may lack names.
	onlyUnity
)

// changes has one for each keyword that is not in force, or for several that come together.
func (t *trials) changes(m *scene.Material) (changes []change) {
	tried := map[[2]int]bool{}
	for row, alternatives := range situations {
		for _, arrange := range alternatives {
			variant := Usual
			arrange(&variant)
			c, isNew := change{map[int]byte{}, len(t.keywords) + row, theViewer}, false
			for set, choice := range t.choicesFor(m, variant) {
				if choice != t.current[set] {
					c.choices[set] = choice
					isNew = isNew || !tried[[2]int{set, int(choice)}]
					tried[[2]int{set, int(choice)}] = true
				}
			}
			if isNew {
				changes = append(changes, c)
			}
		}
	}
	isEngines := func(keyword string) bool { return t.Pipeline().Keywords[keyword] != nil }
	for set, keywords := range t.keywords {
		for choice, keyword := range keywords {
			isImpossible := keyword == pipeline.NoKeyword && slices.ContainsFunc(keywords, isEngines)
			if choice != int(t.current[set]) && !tried[[2]int{set, choice}] && !isImpossible {
				c := change{map[int]byte{set: byte(choice)}, set, theMaterial}
				if isEngines(keyword) {
					c.owner = onlyUnity
				}
				changes = append(changes, c)
			}
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return int(a.owner - b.owner) })
	return changes
}

// plan keeps the material's keywords apart, since one can hide the code of another. In a heavy pass that would take
// too long: there they share variants, and those that an earlier pass has tried are left out.
func (t *trials) plan(changes []change, isLarge bool) [][]change {
	count := 0
	for _, c := range changes {
		if c.owner == theMaterial {
			count++
		}
	}
	if count > fewKeywords || isLarge {
		count = heavyVariants
		changes = slices.DeleteFunc(changes, func(c change) bool {
			on, _ := t.switched(c)
			return len(on) > 0 && !slices.ContainsFunc(on, func(keyword string) bool { return !t.triedKeywords[keyword] })
		})
	}
	for _, c := range changes {
		on, _ := t.switched(c)
		for _, keyword := range on {
			t.triedKeywords[keyword] = true
		}
	}
	return dealt(changes, min(max(count, 1), len(changes)))
}

// dealt makes count groups, and more if changes exclude each other.
func dealt(changes []change, count int) [][]change {
	groups := make([][]change, count)
	for i, c := range changes {
		at := i % count
		for at < len(groups) && slices.ContainsFunc(groups[at], func(other change) bool { return other.subject == c.subject }) {
			at++
		}
		if at == len(groups) {
			groups = append(groups, nil)
		}
		groups[at] = append(groups[at], c)
	}
	return groups
}

// blame halves a group that fails until one change is left. A fault that needs both halves is passed over, because
// a shader's keywords are seldom all meant to be on together.
func (t *trials) blame(group []change, errors diag.List) (warnings diag.List) {
	faults := slices.DeleteFunc(errors, func(d diag.Diagnostic) bool { return t.faults[faultKey{d.File, d.Line, d.Column}] })
	if len(faults) > 0 && len(group) > 1 {
		halves := [][]change{group[:len(group)/2], group[len(group)/2:]}
		found := sideBySide(halves, t.errorsOf)
		return append(t.blame(halves[0], found[0]), t.blame(halves[1], found[1])...)
	}
	// What is unsupported is no fault of the shader's, and errors may only follow from it.
	if faults.Has(diag.Unsupported) || group[0].owner == onlyUnity && slices.ContainsFunc(faults, mayBeOurLack) {
		return nil
	}
	for _, fault := range faults {
		t.faults[faultKey{fault.File, fault.Line, fault.Column}] = true
		warnings = append(warnings, asWarning(fault, t.describe(group[0], fault.Phrase())))
	}
	return warnings
}

// mayBeOurLack is true of a name that is missing, and is no misspelling.
func mayBeOurLack(fault diag.Diagnostic) bool {
	lacks := []diag.Code{"unknown-name", "unknown-type", "unknown-function", "unknown-member", "unknown-macro", "missing-include", "in-builtin-file"}
	return fault.Fix == nil && slices.Contains(lacks, fault.Code)
}

// errorsOf compiles the variant that has all these changes.
func (t *trials) errorsOf(group []change) diag.List {
	choices := slices.Clone(t.current)
	for _, c := range group {
		for set, choice := range c.choices {
			choices[set] = choice
		}
	}
	defines := t.defines(programKey{choices: string(choices)})
	defines[checksOnly] = "1"
	_, problems := t.build(defines)
	return slices.DeleteFunc(problems, func(d diag.Diagnostic) bool { return d.Severity == diag.Warning })
}

// switched lists the keywords that a change turns on, and those that it turns off with none in their place.
func (t *trials) switched(c change) (on, off []string) {
	for _, set := range slices.Sorted(maps.Keys(c.choices)) {
		if keyword := t.keywords[set][c.choices[set]]; keyword != pipeline.NoKeyword {
			on = append(on, keyword)
		} else {
			off = append(off, t.keywords[set][t.current[set]])
		}
	}
	return on, off
}

func (t *trials) describe(c change, fault diag.Phrase) diag.Phrase {
	on, off := t.switched(c)
	if len(on) == 0 {
		return diag.Say("variant-error-without", "without the keyword %s this does not compile, so the object would be pink: %s", strings.Join(off, " + "), fault)
	}
	return diag.Say("variant-error", "with the keyword %s this does not compile, so the object would be pink: %s", strings.Join(on, " + "), fault)
}

// asWarning keeps a diagnostic's place and fix, and gives it other words.
func asWarning(d diag.Diagnostic, phrase diag.Phrase) diag.Diagnostic {
	d.Severity = diag.Warning
	d.Code, d.Args, d.Message = phrase.Code, phrase.Args, phrase.Text
	return d
}
