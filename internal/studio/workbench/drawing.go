package workbench

import (
	"image"
	"image/color"
	"slices"
	"time"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/studio/live"
)

// Paint keeps the picture up to date, waiting at most so long. It reports whether there is a new one.
func (w *Workbench) Paint(patience time.Duration) (fresh bool) {
	w.keepPhases()
	w.View.Watch = w.Inquiry.Pixel.Watch(w.Selection())
	return w.Picture.Update(w.View, w.Playing(), patience)
}

// UseDevice draws on another context from now on, the last having been lost. If the document may be to blame, it is not tried again.
func (w *Workbench) UseDevice(device *gpu.Device, retry bool) {
	w.canvas.Close()
	w.Inquiry.Close()
	w.easels.Window = device
	w.Thumbnails.UseDevice(device)
	w.Previews.UseDevice(device)
	w.swatches = render.NewSwatches(device)
	w.Picture.Forget(retry)
}

// Errors says why the document or some of its objects cannot be drawn, or its file cannot be read again.
func (w *Workbench) Errors() diag.List {
	if w.Picture.Health() == live.Failed {
		return w.Picture.Errors()
	}
	if w.rereader.Errors != nil {
		return w.rereader.Errors
	}
	return w.Picture.Problems
}

// sceneWarnings are kept, because they take a walk through every object.
type sceneWarnings struct {
	of   live.Version
	list diag.List
}

func (w *Workbench) Warnings() diag.List {
	if drawn := w.Picture.Good(); drawn.Store != nil && drawn.Doc.Lenient {
		if w.sceneWarnings.of != drawn {
			w.sceneWarnings = sceneWarnings{drawn, opener.Warnings(drawn.Store, drawn.Doc)}
		}
		return w.sceneWarnings.list
	}
	var warnings diag.List
	if drawn := w.Picture.Good(); drawn.Store != nil { // so its meshes are loaded
		warnings = drawn.Store.MeshWarnings(drawn.Doc)
	}
	if effect := w.Effect(); effect != nil {
		warnings = slices.Concat(effect.Warnings, warnings)
	}
	return warnings
}

// ShowsEarlierPicture reports whether, despite errors, the last version that worked is running.
func (w *Workbench) ShowsEarlierPicture() bool {
	if w.Picture.Health() == live.Working {
		return w.rereader.Errors != nil
	}
	return w.Picture.Good().Store != nil
}

// Effect is the selection's shader, as it last compiled. It is nil if it never has.
func (w *Workbench) Effect() *effects.Effect {
	effect, _ := w.effectAndStore()
	return effect
}

func (w *Workbench) effectAndStore() (*effects.Effect, *library.Store) {
	return w.Picture.Effect(w.Reloader.Ready(), w.Material())
}

// Thumbnail returns an OpenGL texture for this frame, or 0. A picture that drawing has not read, such as a hidden
// object's, is read in the background.
func (w *Workbench) Thumbnail(property *shaderlab.Property) (name uint32, isComing bool) {
	_, store := w.effectAndStore()
	texture := w.TextureIn(property.Name)
	if !texture.IsFile() || store.HasSwatch(texture) {
		return w.swatches.Slot(store, texture, property), false
	}
	if !w.readsSwatch && !w.awaitsPicture() {
		w.readsSwatch = true
		w.queue.Run(func() func() {
			_, _ = store.Swatch(texture) // the slot then shows that it failed
			return func() { w.readsSwatch = false }
		})
	}
	return 0, true
}

// TextureIn is what fills one of the selection's slots: the material's picture, or else the one that its graph names.
func (w *Workbench) TextureIn(slot string) scene.Texture {
	effect := w.Effect()
	if effect == nil {
		return w.Material().Textures[slot]
	}
	texture, _ := effect.Texture(w.Material(), slot)
	return texture
}

// Imported fills in the settings that a texture leaves to its .meta file.
func (w *Workbench) Imported(texture scene.Texture) scene.Texture {
	_, store := w.effectAndStore()
	texture, _ = store.Imported(texture) // drawing reports it
	return texture
}

// ShadowPreview returns an OpenGL texture for this frame, or 0 if the picture came with none.
func (w *Workbench) ShadowPreview() uint32 {
	if w.Picture.ShadowPreview == nil {
		return 0
	}
	return w.swatches.Picture(w.Picture.ShadowPreview)
}

// Pixel reads the picture, from its top left.
func (w *Workbench) Pixel(x, y int) (pixel color.NRGBA, inside bool) {
	texture := w.Picture.Texture
	if texture == nil || !image.Pt(x, y).In(image.Rect(0, 0, w.View.Width, w.View.Height)) {
		return pixel, false
	}
	return w.easels.Window.Pixel(texture, x*texture.Width/w.View.Width, y*texture.Height/w.View.Height), true
}

// askEasel runs a question between two frames, and then calls answered, unless another document has been opened.
// One that fails has no answer: the picture reports what is wrong.
func (w *Workbench) askEasel(question func(*render.Renderer) error, answered func()) (asked bool) {
	job, err := w.canvas.Add(question)
	if err != nil {
		return false
	}
	edits := w.History
	w.queue.Run(func() func() {
		_ = job.Wait()
		return func() {
			if w.History == edits {
				answered()
			}
		}
	})
	return true
}
