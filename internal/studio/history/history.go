// Package history keeps the steps of a document's editing, and knows whether they are saved.
// Moving the camera or the clock is looking, not editing: it makes no step, and no unsaved work.
package history

import (
	"cmp"
	"slices"

	"shaderlab-viewer/internal/scene"
)

const maxSteps = 500

// History is all that is remembered of one document's editing.
type History struct {
	// Doc may be edited freely. Commit makes the edits so far one step.
	Doc *scene.Document
	// Opened is what resetting goes back to. It must not be edited.
	Opened *scene.Document

	// complete adds to a step what its edits call for.
	complete  func()
	committed *scene.Document
	// compared is Doc's revision when it was last known to match committed.
	compared scene.Revision
	// saved is nil if nothing on disk holds the document.
	saved      *scene.Document
	modified   bool
	undo, redo []step
}

type step struct{ from, to *scene.Document }

// New takes doc as saved. It calls complete, which may edit doc further, just before it records each step.
func New(doc *scene.Document, complete func()) *History {
	h := &History{Doc: doc, complete: complete}
	h.settle()
	h.Opened = new(*h.committed) // of which only the camera ever changes
	h.MarkSaved()
	return h
}

// Committed is the document after the last step. It must not be edited, and each step replaces it.
func (h *History) Committed() *scene.Document { return h.committed }

// Snapshot returns a copy of Doc that never changes. Just after a step it costs nothing.
func (h *History) Snapshot() *scene.Document {
	if h.Doc.Revision != h.committed.Revision {
		return h.Doc.Clone()
	}
	snapshot := *h.committed
	snapshot.Camera = h.Doc.Camera
	snapshot.Clock = h.Doc.Clock
	return &snapshot
}

// Commit ends a step, if anything has changed since the last. It finds edits that came with no Touch, too.
func (h *History) Commit() {
	if h.Doc.SameWork(h.committed) {
		h.compared = h.Doc.Revision
		h.committed.Camera = h.Doc.Camera
		return
	}
	h.complete()
	forgotten := max(len(h.undo)+1-maxSteps, 0)
	h.undo = append(h.undo[forgotten:], step{from: h.committed, to: h.Doc.Clone()})
	h.redo = nil
	h.settle()
}

// CommitIfTouched is Commit for every frame: it compares nothing unless the revision has changed.
func (h *History) CommitIfTouched() {
	if h.Doc.Revision != h.compared {
		h.Commit()
	}
	h.committed.Camera = h.Doc.Camera
}

// settle takes Doc as committed.
func (h *History) settle() {
	h.Doc.Touch()
	h.compared = h.Doc.Revision
	h.committed = h.Doc.Clone()
	h.modified = !h.isSaved(h.committed)
}

func (h *History) CanUndo() bool { return len(h.undo) > 0 }
func (h *History) CanRedo() bool { return len(h.redo) > 0 }
func (h *History) Undo()         { h.retrace(&h.undo, &h.redo) }
func (h *History) Redo()         { h.retrace(&h.redo, &h.undo) }

// retrace takes back the last step of one stack, and puts its reverse on the other.
func (h *History) retrace(stack, other *[]step) {
	h.Commit()
	if len(*stack) == 0 {
		return
	}
	last := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	*other = append(*other, step{from: last.to, to: last.from})
	restored := last.from.Clone()
	restored.Clock = h.Doc.Clock
	if last.from.Camera == last.to.Camera { // otherwise the step moved it, as choosing a mesh does
		restored.Camera = h.Doc.Camera
	}
	*h.Doc = *restored
	h.settle()
}

// Amend makes a change of the viewer's own, as if the document had been opened with it.
// It is no step and no unsaved work, and does not end an edit that is under way.
func (h *History) Amend(change func(*scene.Document)) {
	h.committed = h.committed.Clone()
	h.Opened = h.Opened.Clone()
	for _, doc := range []*scene.Document{h.Doc, h.Opened, h.committed} {
		change(doc)
	}
	h.Doc.Touch()
	if !h.modified {
		h.saved = h.committed
	} else if h.saved != nil {
		h.saved = h.saved.Clone()
		change(h.saved)
	}
	h.modified = !h.isSaved(h.committed)
}

// Rewrite replaces every version of the document, as if its file had always been as it is now.
func (h *History) Rewrite(change func(*scene.Document) *scene.Document) {
	h.Commit()
	*h.Doc = *change(h.Doc)
	h.Opened = change(h.Opened)
	if h.saved != nil {
		h.saved = change(h.saved)
	}
	for _, steps := range [][]step{h.undo, h.redo} {
		for i, was := range steps {
			steps[i] = step{from: change(was.from), to: change(was.to)}
		}
	}
	h.settle()
}

// Revert goes back to the document that was opened or last saved, as one step.
func (h *History) Revert() {
	h.Commit()
	restored := h.Saved().Clone()
	restored.Clock = h.Doc.Clock
	restored.Camera = h.Opened.Camera
	if sameMeshes(restored, h.Doc) {
		restored.Camera = h.Doc.Camera
	}
	*h.Doc = *restored
	h.Commit()
}

// Resume takes the work of an earlier run as the first step.
func (h *History) Resume(doc *scene.Document) {
	if sameMeshes(doc, h.committed) {
		h.committed.Camera = doc.Camera
	}
	if !doc.SameWork(h.committed) {
		h.undo = []step{{from: h.committed, to: doc.Clone()}}
	}
	*h.Doc = *doc.Clone()
	h.settle()
}

// sameMeshes says that one camera suits both documents, so that going between them need not move it.
func sameMeshes(a, b *scene.Document) bool {
	return slices.EqualFunc(a.Nodes, b.Nodes, func(a, b scene.Node) bool { return a.Mesh == b.Mesh })
}

// HasPast reports whether there is anything here that opening the file again would not give.
func (h *History) HasPast() bool { return h.modified || h.CanUndo() || h.CanRedo() }

// Modified reports whether the committed document differs from the one opened or last saved.
func (h *History) Modified() bool { return h.modified }

// Pristine reports whether Doc is as it was opened or last saved, counting an edit that is still under way.
func (h *History) Pristine() bool { return h.isSaved(h.Doc) }

func (h *History) isSaved(doc *scene.Document) bool { return h.saved != nil && doc.SameWork(h.saved) }

// Saved is the document as it was opened or last saved. It must not be edited.
func (h *History) Saved() *scene.Document { return cmp.Or(h.saved, h.Opened) }

// Reopen says what the file holds, now that another program has changed it. The steps stay.
func (h *History) Reopen(file *scene.Document) {
	h.Opened = file.Clone()
	h.saved = file
	h.modified = !h.isSaved(h.committed)
}

// MarkSaved says that the committed document is on disk.
func (h *History) MarkSaved() {
	h.saved = h.committed
	h.modified = false
}

// MarkUnsaved says that no step of it is.
func (h *History) MarkUnsaved() {
	h.saved = nil
	h.modified = true
}
