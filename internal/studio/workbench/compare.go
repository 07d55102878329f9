package workbench

import (
	"cmp"

	"shaderlab-viewer/internal/autostage"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/studio/live"
)

// PinCurrent keeps the picture's files and values as they are now. The pin stays while other things are opened.
func (w *Workbench) PinCurrent() {
	shown := w.Picture.Shown()
	w.pin(live.Pin{Label: locale.Tf("Pinned: %s", w.Name()), Store: shown.Store, Doc: shown.Doc.Clone()})
}

func (w *Workbench) pin(pin live.Pin) {
	pin.LiveLabel = cmp.Or(pin.LiveLabel, locale.T("Live"))
	w.Picture.Pin = &pin
}

func (w *Workbench) Unpin() { w.Picture.Pin = nil }

// HasPreviousSave reports whether a save has replaced files that drew.
func (w *Workbench) HasPreviousSave() bool { return w.Picture.Previous() != nil }

// PinPreviousSave shows the code from before the last save, with the live values.
func (w *Workbench) PinPreviousSave() {
	w.pin(live.Pin{Label: locale.T("Before the last save"), Store: w.Picture.Previous()})
}

// PinShader puts another shader, material or effect on the selection, and the rest of the stage follows the live one.
func (w *Workbench) PinShader(target string) {
	store, edits, selection := w.Reloader.Latest().Builtin(), w.History, w.Selection()
	stage := w.Doc.Clone()
	w.queue.Run(func() func() {
		other, err := opener.Open(store, target, opener.Options{StandIns: true, IncludeDirs: stage.IncludeDirs})
		if err != nil {
			return func() { w.Fail(err) }
		}
		opener.BindMatrices(store, other)
		substitute := func(doc *scene.Document) {
			chosen := selectionIn(doc, selection)
			*doc.Material(chosen) = *other.SubjectMaterial()
			if effect, its := doc.ImageEffect(chosen.Object), other.ImageEffect(other.Subject); effect != nil {
				effect.Chain, effect.Trails, effect.Source = nil, false, ""
				if its != nil {
					effect.Chain, effect.Trails, effect.Source = its.Chain, its.Trails, its.Source
				}
			}
		}
		substitute(stage)
		_ = store.Preload(stage) // drawing reports what is wrong
		return func() {
			if w.History == edits {
				w.pin(live.Pin{Label: cmp.Or(locale.Pick(other.About.Title), stem(target)), LiveLabel: w.Name(), Store: store, Edit: substitute})
			}
		}
	})
}

// PinBeforeEffects shows what the image effects are given.
func (w *Workbench) PinBeforeEffects() {
	w.pin(live.Pin{Label: locale.T("Before"), LiveLabel: locale.T("After"), Edit: func(doc *scene.Document) { doc.ImageEffects = nil }})
}

// CompareShadows puts the undisplaced mesh's shadow beside one that follows. If the shader's own does not, the live
// picture takes a derived caster, as one step of the history.
func (w *Workbench) CompareShadows() {
	selection := w.Selection()
	caster, effect := w.Doc.CasterOf(selection.Object), w.Effect()
	ownFollows := effect != nil && effect.Caster != nil && w.ShadowFault() == render.ShadowFollows
	if caster != scene.CasterDerived {
		following := scene.CasterDerived
		if ownFollows {
			following = scene.CasterOwn
		}
		w.Doc.SetCaster(selection.Object, following)
		w.Doc.Touch()
	}
	w.Picture.Comparison.Mode = render.SideBySide
	w.pin(live.Pin{Label: locale.T("Static shadow"), LiveLabel: locale.T("Following shadow"), Edit: func(doc *scene.Document) {
		doc.SetCaster(selectionIn(doc, selection).Object, scene.CasterStatic)
	}})
}

// SetPhoto gives the image effects a photo to work on.
func (w *Workbench) SetPhoto(path string) {
	w.loadThenEdit(func(store *library.Store, doc *scene.Document) error {
		if _, err := store.Pixels(scene.Texture{Path: path}, gpu.Flat); err != nil || len(doc.ImageEffects) == 0 {
			return err
		}
		autostage.StagePhoto(doc, path)
		return nil
	})
}

// DropPhoto puts a scene back in the photo's place.
func (w *Workbench) DropPhoto() {
	stage := scene.New()
	w.Doc.Ground, w.Doc.Sky, w.Doc.Background = stage.Ground, stage.Sky, stage.Background
	autostage.StageAs(w.Doc, w.Doc.ImageEffects[0].ID, scene.AsImageEffect)
	w.Doc.Touch()
}
