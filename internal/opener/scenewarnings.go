package opener

import (
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
)

// objectWarnings gives each thing that is said of some objects once, with their names.
type objectWarnings struct {
	said    []diag.Diagnostic
	objects map[string][]*scene.Object
}

func (w *objectWarnings) add(object *scene.Object, said diag.List) {
	for _, d := range said {
		key := d.Headline()
		if w.objects[key] == nil {
			w.said = append(w.said, d)
		}
		w.objects[key] = append(w.objects[key], object)
	}
}

// lenientWarnings covers every object that is shown, and the files that drawing passes over.
func lenientWarnings(store *library.Store, doc *scene.Document) (warnings diag.List) {
	_ = store.Preload(doc) // side by side; a lenient document has no errors
	w := objectWarnings{objects: map[string][]*scene.Object{}}
	nodes := map[*scene.Object]*scene.Node{}
	for i := range doc.Nodes {
		nodes[&doc.Nodes[i].Object] = &doc.Nodes[i]
	}
	ofMaterial := map[scene.ID]diag.List{}
	for object, use := range doc.Shown() {
		w.add(object, noteWarnings(object.Notes))
		if node := nodes[object]; node != nil && node.Mesh != "" {
			_, err := store.Mesh(node)
			w.add(object, diag.From(err))
		}
		for _, id := range object.Materials {
			m := doc.Materials[id]
			if _, seen := ofMaterial[id]; !seen {
				ofMaterial[id] = append(noteWarnings(m.Notes), diag.From(store.PreloadTextures(doc, m))...)
				if effect, err := store.Effect(doc, m); err == nil {
					warnings = append(warnings, effect.Warnings...)
					if use == scene.OnMesh {
						ofMaterial[id] = append(ofMaterial[id], effect.PipelineWarnings(doc.Pipeline, doc.Redraws)...)
					}
				}
			}
			w.add(object, ofMaterial[id])
		}
	}
	warnings = warnings.Sorted()
	for _, d := range w.said {
		about := diag.Say("about-objects", "object %s: %s", scene.Names(w.objects[d.Headline()]), diag.PhraseOf(diag.List{d}))
		d.Severity = diag.Warning
		d.Code, d.Args, d.Message = about.Code, about.Args, about.Text
		warnings = append(warnings, d)
	}
	return warnings
}

func noteWarnings(notes []scene.Note) (warnings diag.List) {
	for _, note := range notes {
		warnings = append(warnings, diag.At(diag.Warning, diag.Span{}, note.Phrase()))
	}
	return warnings
}
