package shadergraph

import (
	"fmt"
	"slices"
	"strings"
)

// Choice names the constant that picks among the slots of an AnyOf, counted from 0. It must be variable.
const Choice = "choice"

// AnyOf is an Output that can show each of several slots, so that a driver compiles one shader for them all.
// Slots of one Kin look in it as they do alone.
func AnyOf(paths []string) string { return strings.Join(paths, "\n") }

func slotsOf(output string) []string { return strings.Split(output, "\n") }

// Kin is the same for slots that may share a shader. It is empty for one that must be alone.
type Kin string

// KinOf tells slots apart by their custom functions, which may do more than give values, and by what makes them costly to
// keep on show: the clock, and the scene's textures.
func (g *Graph) KinOf(path string) Kin {
	if !g.Has(path) {
		return ""
	}
	target, _ := g.target(false) // a value is shown whatever is wrong with it
	w := newWriter(g, target.showing(), Options{})
	w.fragment.show(path)
	if w.problems.Failed() {
		return ""
	}
	var traits []string
	for path, node := range w.nodes {
		if node.File.Kind == "CustomFunctionNode" {
			traits = append(traits, path)
		}
	}
	slices.Sort(traits)
	return Kin(fmt.Sprint(traits, w.usesAny("_Time", "_SinTime", "_CosTime"), w.readsScene()))
}

func (w *writer) usesAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return w.used[name] })
}

func (w *writer) readsScene() bool { return w.usesAny("SampleSceneColor", "SampleSceneDepth") }

func (w *writer) writeShownValue(output string) {
	w.surface = []surfaceMember{baseColor}
	place := "surface." + baseColor.name()
	for i, path := range slotsOf(output) {
		shown := w.fragment.show(path)
		if i > 0 {
			choice, _ := w.constantUniform(Choice)
			shown.text = fmt.Sprintf("%s.x == %d ? (%s) : %s", choice, i, shown.text, place)
		}
		w.fragment.store(place, shown)
	}
}
