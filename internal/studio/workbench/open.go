package workbench

import (
	"cmp"
	"path/filepath"
	"strings"

	"shaderlab-viewer/internal/autostage"
	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/formats/model"
	"shaderlab-viewer/internal/formats/picture"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/studio/opening"
)

// show makes a session the open one, with the files that have just been loaded for it.
func (w *Workbench) show(next session, loaded opening.Loaded) {
	w.session = next
	doc := next.Doc
	delete(w.left, loaded.Key())
	w.View.Selected, w.View.Isolated = scene.Selection{}, false
	w.Inquiry.Close()
	w.findUsers()
	if w.Notice.Trouble {
		w.Notice = Notice{}
	}
	if loaded.Kept != nil && loaded.Key() == w.suspect && w.History.CanRedo() {
		w.Warn(locale.T("The viewer stopped while drawing this last time, so your changes are undone. Redo brings them back."))
	}
	if loaded.Troubles != nil {
		w.Warn(strings.Join(loaded.Troubles, " "))
	}
	w.loader.Cancel()
	loaded.Origin = next.Origin // with the flags that it was first opened with
	w.rereader.Start(loaded)
	w.Reloader.Start(doc, loaded.Store.Only(doc), loaded.DocumentFile(), loaded.ReadAt)
	w.Picture.Start(w.History)
	if filepath.IsAbs(loaded.Target) {
		w.Settings.remember(loaded.Target)
	}
}

// bindMatrices completes each step of the history, because a keyword may have brought in a matrix.
func (w *Workbench) bindMatrices() {
	if effect := w.Effect(); effect != nil {
		autostage.BindMatrices(effect, w.Material())
	}
}

// Open takes a built-in id or any path. A mesh or a picture goes into the open document.
func (w *Workbench) Open(name string) { w.Drop([]string{name}) }

// Drop opens the first target among paths, and then gives it the meshes and pictures.
func (w *Workbench) Drop(paths []string) {
	var targets, meshes, pictures []string
	for _, path := range paths {
		switch {
		case opening.IsFolder(path):
			w.openProject(path, &opener.Flags{})
		case files.HasExtension(path, model.Extensions...):
			meshes = append(meshes, path)
		case files.HasExtension(path, picture.Extensions...):
			pictures = append(pictures, path)
		default:
			targets = append(targets, opening.Canonical(path))
		}
	}
	slot := w.DropSlot
	furnish := func() {
		if len(meshes) > 0 {
			w.SetMesh(meshes[0])
		}
		w.placePictures(pictures, slot)
	}
	switch {
	case len(targets) == 0:
		furnish()
	case effects.IsPage(targets[0]):
		slot = ""
		w.openPage(opening.Origin{Target: targets[0]}, furnish)
	default:
		slot = ""
		w.openTarget(opening.Origin{Target: targets[0]}, furnish)
	}
}

// Step opens a neighbour in the project's list, if the open file is in it, and otherwise in the menu of effects.
func (w *Workbench) Step(by int) {
	w.openTarget(opening.Origin{Target: opening.Neighbour(w.Destination(), by, w.Project)}, func() {
		next := opening.Neighbour(w.Origin.Target, by, w.Project)
		w.loader.Expect(opening.Origin{Target: next, Flags: opener.Flags{Include: w.includeDirs}})
	})
}

// Destination is the target that is being loaded, or else the open one.
func (w *Workbench) Destination() string { return cmp.Or(w.loader.Pending(), w.Origin.Target) }

// openTarget calls then, unless it is nil, once the target is open.
func (w *Workbench) openTarget(from opening.Origin, then func()) {
	from.Flags.Include = w.includeDirs
	w.loader.Start(w.Reloader.Latest(), from, w.recaller(from.Key()), func(loaded opening.Loaded) {
		if err := loaded.Failure(); err != nil {
			w.Fail(err)
			return
		}
		w.switchTo(loaded)
		if then != nil {
			then()
		}
	})
}

// Name is what to call the open document.
func (w *Workbench) Name() string {
	if title := locale.Pick(w.Doc.About.Title); title != "" {
		return title
	}
	if effect := w.Effect(); effect != nil && !files.HasExtension(w.Origin.Target, ".mat", ".json") && !opener.IsScene(w.Origin.Target) {
		return cmp.Or(lastPart(effect.Name), stem(w.Origin.Target))
	}
	return stem(w.Origin.Target)
}

// lastPart drops the menu path from a shader's name.
func lastPart(shaderName string) string { return shaderName[strings.LastIndex(shaderName, "/")+1:] }

// FileName is a name, without an extension, for files made from the document.
func (w *Workbench) FileName() string {
	if effects.IsPage(w.Origin.Target) {
		return safeFileName(w.Name())
	}
	return stem(w.Origin.Target)
}
