package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"math"
	"strings"

	"shaderlab-viewer/internal/debugger"
	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

// Debugging is the history of one pixel, with a trace of each of the user's shaders.
type Debugging struct {
	doc     *scene.Document
	history []render.Touch
}

// Debug belongs to the renderer's thread.
func Debug(r *render.Renderer, store *library.Store, doc *scene.Document, view render.View, pixel image.Point) (Debugging, error) {
	history, err := r.Examine(store, doc, view, render.Question{Pixel: pixel, NoPicture: true, Traces: func(_ []render.Touch, touch *render.Touch) bool { return isUsers(touch) }})
	return Debugging{doc, history}, err
}

func isUsers(touch *render.Touch) bool {
	return touch.Object != "" && !effects.IsUnitys(touch.Effect.Path)
}

// TraceLine is an assignment or a return that ran.
type TraceLine struct {
	Object string            `json:"object"`
	Pass   string            `json:"pass"`
	Stage  string            `json:"stage"`
	File   string            `json:"file"`
	Line   int               `json:"line"`
	Name   string            `json:"name"`
	Value  []json.RawMessage `json:"value"`
}

func (d Debugging) objectName(touch *render.Touch) string {
	if object, _ := d.doc.Object(touch.Object); object != nil && object.Name != "" {
		return object.Name
	}
	return touch.Effect.Name
}

func passName(touch *render.Touch) string { return cmp.Or(touch.Pass.Name, touch.Pass.Mode) }

// Lines has, for each draw, those of its three vertices and then of its fragment.
func (d Debugging) Lines() (lines []TraceLine) {
	for i := range d.history {
		touch := &d.history[i]
		for run, steps := range debugger.Runs(touch) {
			for _, step := range steps {
				if step.Event == compiled.Assigned || step.Event == compiled.Returned {
					lines = append(lines, TraceLine{diag.AsUTF8(d.objectName(touch)), passName(touch), debugger.StageOf(run).Pragma(),
						diag.AsUTF8(step.Span.File.Path), step.Line(), step.Name, jsonNumbers(step)})
				}
			}
		}
	}
	return lines
}

// jsonNumbers has strings for those that are not finite.
func jsonNumbers(step debugger.Step) []json.RawMessage {
	numbers := []json.RawMessage{}
	for _, part := range step.Parts {
		for _, number := range part.Numbers {
			kind := part.Kind
			if kind == compiled.Bool {
				kind = compiled.Int
			}
			text := debugger.Spell(number, kind, -1)
			if math.IsNaN(number) || math.IsInf(number, 0) {
				text = `"` + text + `"`
			}
			numbers = append(numbers, json.RawMessage(text))
		}
	}
	return numbers
}

// Notes say where a trace is missing or cut short.
func (d Debugging) Notes() (notes diag.List) {
	for i := range d.history {
		touch := &d.history[i]
		at := touch.Pass.Span.ToLineEnd()
		switch {
		case !isUsers(touch) || touch.Object != d.doc.Subject && files.IsBuiltin(touch.Effect.Path): // a prop
		case !touch.Pass.IsTraceable():
			notes.Warnf(at, "needs-hlsl", "stepping needs HLSL or Cg, so this pass has only its place in the pixel's history")
		case touch.Trace != nil && touch.Trace.IsCut():
			notes.Warnf(at, "trace-cut", "the trace is cut at the limit of %d values for one vertex or fragment", render.MaxNotes)
		}
	}
	return notes.Sorted()
}

// Print writes the history and the traces for people to read, and then the likeliest cause of a wrong pixel.
func (d Debugging) Print(out io.Writer) {
	say := func(format string, args ...any) {
		_, _ = fmt.Fprintln(out, diag.Printable(fmt.Sprintf(format, args...)))
	}
	if len(d.history) == 0 {
		say("%s", locale.T("Nothing is drawn at this pixel."))
	}
	for i := range d.history {
		touch := &d.history[i]
		say("%d. %s, %s: %s", i+1, d.objectName(touch), passName(touch), locale.Phrase(debugger.Describe(touch)))
		for run, steps := range debugger.Runs(touch) {
			switch {
			case len(steps) == 0:
			case run == debugger.FragmentRun:
				say("   %s", locale.T("Fragment"))
			default:
				say("   %s %d", locale.T("Vertex"), touch.Trace.Corners[run])
			}
			for _, step := range steps {
				if text := step.Summary(); text != "" {
					say("     %-24s %s%s", debugger.PlaceText(step.Span), strings.Repeat("  ", step.Depth), text)
				}
			}
		}
	}
	if suspect := debugger.Suspect(d.history, d.doc.Subject); suspect >= 0 {
		finding := debugger.Blame(&d.history[suspect])
		say("%s: %s", debugger.PlaceText(finding.Span), locale.Phrase(finding.Why))
	}
}
