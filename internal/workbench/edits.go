package workbench

import (
	"slices"
	"strings"
	"time"

	"shaderlab-viewer/internal/content"
	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/shaderlab"
	"shaderlab-viewer/internal/staging"
	"shaderlab-viewer/internal/target"
)

// loadThenEdit rehearses an edit on a copy in the background, which loads its files, and then makes it as one step.
// A file that cannot be read leaves the document alone.
func (w *Workbench) loadThenEdit(edit func(*content.Store, *scene.Document) error) {
	store, rehearsal, session, readAt := w.latest, w.Doc.Clone(), w.opened, time.Now()
	w.background(func() func() {
		err := edit(store, rehearsal)
		if err == nil {
			_ = store.Preload(rehearsal) // drawing reports what else is wrong
		}
		return func() {
			if session != w.opened {
				return
			}
			w.followFiles(readAt) // a bad file too, or its failure would outlive its mending
			if w.Commit(); err == nil {
				err = edit(store, w.Doc)
			}
			if w.Commit(); err != nil {
				w.Fail(err)
			}
		}
	})
}

// SetMesh takes the name of a generated mesh, or a path.
func (w *Workbench) SetMesh(name string) {
	w.loadThenEdit(func(store *content.Store, doc *scene.Document) error { return target.SetMesh(store, doc, name) })
}

func (w *Workbench) SetTexture(slot, path string) {
	w.loadThenEdit(func(store *content.Store, doc *scene.Document) error {
		err := target.Set(store, doc, slot+"="+path)
		if err == nil && path != scene.SkyTexture {
			_, err = store.Pixels(doc.Subject().Textures[slot], gpu.Flat)
		}
		return err
	})
}

// placePictures fills the slot under the pointer with the first picture, or asks which slot each is for.
func (w *Workbench) placePictures(paths []string, slot string) {
	if len(paths) == 0 {
		return
	}
	if slot != "" {
		w.SetTexture(slot, paths[0])
		w.placePictures(paths[1:], "")
		return
	}
	var slots []Option
	for _, property := range w.controlled() {
		if property.Type.IsTexture() {
			slots = append(slots, Option{property.Label, property.Name, func() { w.placePictures(paths, property.Name) }})
		}
	}
	if len(slots) == 0 {
		w.Warn(locale.T("This shader has no texture slot for the picture."))
		return
	}
	w.offer(locale.Tf("Which slot is %s for?", stem(paths[0])), slots)
}

// offer takes a lone option without asking.
func (w *Workbench) offer(title string, options []Option) {
	if len(options) == 1 {
		options[0].Take()
	} else {
		w.Offer = &Offer{title, options}
	}
}

// SetUse restages the subject as a material, an image effect or a sky.
func (w *Workbench) SetUse(use scene.Use) {
	opened := w.opened.Clone()
	w.loadThenEdit(func(store *content.Store, doc *scene.Document) error {
		material := doc.Subject().Material
		if doc.Objects = doc.Objects[:1]; use == opened.Subject().Use {
			doc.Objects, doc.Camera, doc.Ground = opened.Clone().Objects, opened.Camera, opened.Ground
			doc.Subject().Material = material
			return nil
		}
		if doc.Ground = true; use == scene.OnMesh {
			doc.Camera = scene.New().Camera
			return target.SetMesh(store, doc, "sphere")
		}
		staging.StageAs(doc, use)
		return nil
	})
}

// AddLight puts a light near the subject, each in a new place and colour so that they can be told apart.
func (w *Workbench) AddLight(kind scene.LightKind) {
	tints := []scene.RGB{{1, 0.55, 0.25}, {0.3, 0.6, 1}, {0.45, 1, 0.5}, {1, 0.4, 0.8}}
	camera, n := w.Doc.Camera, len(w.Doc.Lights)
	right, up, forward := scene.Basis(camera.Position, camera.LookAt)
	reach, side := camera.ViewHeight()*0.3, float32(1-n%2*2)
	offset := right.Mul(side * (1 - 0.25*float32(n/2%4))).Add(up.Mul(0.7)).Sub(forward.Mul(0.6))
	light := scene.NewLight(kind, camera.LookAt.Add(offset.Mul(reach)))
	light.LookAt, light.Range, light.Color = camera.LookAt, 6*reach, tints[n%len(tints)].Mul(1.5)
	w.Doc.Lights = append(w.Doc.Lights, light)
}

// Opened is the document as it was opened, which resetting goes back to.
func (w *Workbench) Opened() *scene.Document { return w.opened }

// ResetCamera frames the subject afresh if it no longer has the mesh that it was opened with.
func (w *Workbench) ResetCamera() {
	if w.Doc.Subject().Mesh == w.opened.Subject().Mesh {
		w.Doc.Camera = w.opened.Camera
	} else {
		w.FrameSubject()
	}
}

func (w *Workbench) FrameSubject() {
	if w.Doc.Subject().Use == scene.OnMesh && !w.Doc.Camera.Stretch {
		_ = target.Frame(w.ready, w.Doc) // a mesh that cannot be read is already on show as an error
	}
}

// scriptUniforms remembers an answer that is wanted every frame.
type scriptUniforms struct {
	effect      *effects.Effect
	fingerprint string
	properties  []shaderlab.Property
}

// ScriptUniforms are those that deserve a control although they are not properties.
func (w *Workbench) ScriptUniforms() []shaderlab.Property {
	if effect := w.Effect(); effect != w.script.effect || w.history.fingerprint != w.script.fingerprint {
		w.script = scriptUniforms{effect: effect, fingerprint: w.history.fingerprint}
		if effect != nil {
			w.script.properties = slices.DeleteFunc(effect.ScriptUniforms(w.Material()), func(p shaderlab.Property) bool { return w.FedByChain(p.Name) })
		}
	}
	return w.script.properties
}

// FedByChain reports whether an image effect's chain fills a texture slot.
func (w *Workbench) FedByChain(name string) bool {
	subject := w.Doc.Subject()
	return subject.Use == scene.AsImageEffect &&
		(name == "_MainTex" || slices.ContainsFunc(subject.Chain, func(step scene.Step) bool { return step.To == name }))
}

// controlled lists all that has a control.
func (w *Workbench) controlled() (properties []shaderlab.Property) {
	if effect := w.Effect(); effect != nil {
		properties = slices.DeleteFunc(slices.Clone(effect.Properties), func(p shaderlab.Property) bool { return p.Has("HideInInspector") || w.FedByChain(p.Name) })
	}
	return append(properties, w.ScriptUniforms()...)
}

// StandIns names the slots that hold a picture of the viewer's choosing.
func (w *Workbench) StandIns() (names []string) {
	for name, texture := range w.Material().Textures {
		if texture.StandIn {
			names = append(names, name)
		}
	}
	return names
}

// PropertyChanged compares a value, or a texture with its tiling, with what it was when opened.
func (w *Workbench) PropertyChanged(name string) bool {
	effect, now, then := w.Effect(), w.Material(), &w.opened.Subject().Material
	differs := func(name string) bool { return !slices.Equal(effect.Value(now, name), effect.Value(then, name)) }
	return effect != nil && (differs(name) || differs(name+"_ST") || now.Textures[name] != then.Textures[name])
}

func (w *Workbench) ResetProperty(name string) {
	now, then := w.Material(), &w.opened.Subject().Material
	for _, name := range []string{name, name + "_ST"} {
		if value, set := then.Values[name]; set {
			now.SetValue(name, value)
		} else {
			delete(now.Values, name)
		}
	}
	if texture, set := then.Textures[name]; set {
		now.SetTexture(name, texture)
	} else {
		delete(now.Textures, name)
	}
}

func (w *Workbench) PropertiesChanged() bool {
	return strings.Join(w.Material().Keywords, " ") != strings.Join(w.opened.Subject().Keywords, " ") ||
		slices.ContainsFunc(w.controlled(), func(p shaderlab.Property) bool { return w.PropertyChanged(p.Name) })
}

func (w *Workbench) ResetProperties() {
	now, then := w.Material(), w.opened.Subject().Clone()
	now.Values, now.Textures, now.Keywords = then.Values, then.Textures, then.Keywords
}

// UseShaderDefaults drops the numbers and keywords that a preset or material brought. Pictures stay.
func (w *Workbench) UseShaderDefaults() { w.Material().Values, w.Material().Keywords = nil, nil }
