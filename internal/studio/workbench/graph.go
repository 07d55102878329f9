package workbench

import (
	"time"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/generate/shadergraph"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
)

// graphWork is what a session knows of the selection's Shader Graph.
type graphWork struct {
	// readable is the last version of the file at path that could be read.
	path     string
	readable *shadergraph.Graph
	// latest is the last constant that was tried for the first time, or nil.
	latest *trial
}

type trial struct {
	selection scene.Selection
	slot      string
	value     scene.Value
	isMade    bool
}

// Graph is the selection's, with whatever faults it has. It is nil if the shader is no graph, or has never been readable.
func (w *Workbench) Graph() *shadergraph.Graph {
	path := w.Material().Shader
	if !shadergraph.IsGraph(path) {
		return nil
	}
	if path != w.graph.path {
		w.graph.path, w.graph.readable = path, nil
	}
	if graph, err := w.Reloader.Ready().Graph(path); err == nil {
		w.graph.readable = graph
	}
	return w.graph.readable
}

// TriedConstant returns what replaces one of the graph's constants.
func (w *Workbench) TriedConstant(slot string) (value scene.Value, isTried bool) {
	if t := w.waitingTrial(slot); t != nil {
		return t.value, true
	}
	value, isTried = w.Material().Constants[slot]
	return value, isTried
}

// TryConstant may be called for each move of a drag. The first needs another shader, in which the constant is a
// uniform, so the document takes the latest value once that has compiled.
func (w *Workbench) TryConstant(slot string, value scene.Value) {
	if waiting := w.waitingTrial(slot); waiting != nil {
		waiting.value = value
		return
	}
	t := &trial{selection: w.Selection(), slot: slot, value: value}
	if _, isUniform := w.Material().Constants[slot]; isUniform {
		t.makeIn(w.Doc)
		return
	}
	w.graph.latest = t
	store, edits, readAt := w.Reloader.Latest(), w.History, time.Now()
	rehearsal := w.Doc.Clone()
	t.makeIn(rehearsal)
	w.queue.Run(func() func() {
		_ = store.Preload(rehearsal) // drawing reports what is wrong
		return func() {
			t.makeIn(edits.Doc)
			t.isMade = true
			w.Reloader.Follow(readAt)
		}
	})
}

// waitingTrial is nil unless the constant's shader is still compiling.
func (w *Workbench) waitingTrial(slot string) *trial {
	if t := w.graph.latest; t != nil && !t.isMade && t.slot == slot && t.selection == w.Selection() {
		return t
	}
	return nil
}

func (t *trial) makeIn(doc *scene.Document) {
	chosenMaterial(doc, t.selection).SetConstant(t.slot, t.value)
	doc.Touch()
}

// ResetConstants gives them the values in the graph's file again.
func (w *Workbench) ResetConstants(slots []string) {
	w.editGraphMaterial(func(material *scene.Material) { material.Constants = material.Constants.Without(slots...) })
}

// ShowOutput puts the value of one of the graph's slots on the selection, or with "" the graph's result.
func (w *Workbench) ShowOutput(slot string) {
	w.editGraphMaterial(func(material *scene.Material) { material.Output = slot })
}

// editGraphMaterial is for changes that need another shader.
func (w *Workbench) editGraphMaterial(edit func(*scene.Material)) {
	selection := w.Selection()
	w.loadThenEdit(func(_ *library.Store, doc *scene.Document) error {
		edit(chosenMaterial(doc, selection))
		return nil
	})
}

// writeGraphAsShader gives the constants that are being tried their places in the code.
func (w *Workbench) writeGraphAsShader(path string) (text string, err error) {
	store, material := w.Reloader.Latest(), *w.Material()
	material.Output = ""
	effect, err := store.Effect(w.Doc, &material)
	if err != nil {
		return "", err
	}
	shader, err := effect.ExportGraph(&material, path, effects.Options{IncludeDirs: w.Doc.IncludeDirs, Files: store.Source.Snapshot()})
	if err != nil {
		return "", err
	}
	return shader.File.Text, files.WriteBytes(path, []byte(shader.File.Text))
}
