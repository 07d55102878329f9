package workbench

import (
	"shaderlab-viewer/internal/autostage"
	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/studio/opening"
)

// furnishReloaded gives a shader the stage or the stand-ins that it would have had, if opened as it is now.
func (w *Workbench) furnishReloaded(replaced *library.Store) {
	before, _ := w.Picture.Effect(replaced, w.Material())
	effect := w.Effect()
	if effect == nil || effect == before {
		return
	}
	if w.unstaged && w.History.Pristine() && w.loader.Pending() == "" {
		w.openTarget(w.Origin, nil)
		return
	}
	w.unstaged = false
	standIns := w.newStandIns(effect, before)
	w.History.Amend(func(doc *scene.Document) {
		material := w.materialIn(doc)
		for name, texture := range standIns {
			material.SetTexture(name, texture)
		}
		autostage.BindMatrices(effect, material)
	})
}

// newStandIns fills the slots that the shader lacked before, so that one which the user has cleared stays empty.
func (w *Workbench) newStandIns(effect, before *effects.Effect) map[string]scene.Texture {
	furnished := w.Doc.Clone()
	autostage.FillTextures(effect, furnished, w.Selection())
	standIns := map[string]scene.Texture{}
	for name, texture := range w.materialIn(furnished).Textures {
		wasThere := before != nil && before.Property(name) != nil
		if texture.StandIn && effect.Property(name) != nil && !wasThere {
			standIns[name] = texture
		}
	}
	return standIns
}

// reread takes in another program's change to the open preset, material or scene.
func (w *Workbench) reread() {
	w.rereader.Reread(w.Reloader.Fresh(), func(change opening.Change) {
		w.Reloader.Follow(change.ReadAt)
		w.take(change)
	})
}

// take is one step of the history. Tweaks stay where the file has not changed, and so do the clock and the camera.
func (w *Workbench) take(change opening.Change) {
	movesCamera := w.rereader.Accept(change)
	w.History.Commit()
	w.plain = change.Plain
	before := w.History.Saved()
	file := change.Doc.Clone()
	if w.Origin.Preset() == "" && !opener.IsScene(w.Origin.Target) { // a material says nothing of the stage
		file = before.Clone()
		*w.materialIn(file) = *change.Doc.SubjectMaterial()
		file.Camera = w.History.Opened.Camera
		movesCamera = false
	}
	if opener.IsScene(w.Origin.Target) && w.Doc.Camera != w.History.Opened.Camera { // the user has gone to look at something
		movesCamera = false
	}
	next := scene.Merge(before, file, w.Doc)
	next.Clock = w.Doc.Clock
	next.Camera = w.Doc.Camera
	if movesCamera {
		next.Camera = file.Camera
	}
	*w.Doc = *next
	w.History.Commit()
	w.History.Reopen(file)
}
