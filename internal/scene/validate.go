package scene

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"shaderlab-viewer/internal/source/diag"
)

// Validate says what, if anything, makes the document impossible to draw.
func (d *Document) Validate() error {
	if d.usualSubject() == "" {
		return diag.Say("no-objects", "there are no objects with a shader")
	}
	problems := []error{
		OneOf(d.Pipeline, Pipelines, "unknown-pipeline", "unknown pipeline %q%s"),
		OneOf(d.Fog.Mode, FogModes, "unknown-fog-mode", "unknown fog mode %q%s"),
		d.Camera.validate(),
		d.validateCameras(),
		d.Environment.validate(),
		d.ShadowRange.validate(),
		require(d.PixelLights >= 0, "bad-pixel-lights", "the number of pixel lights cannot be negative"),
		require(d.Clock.Wrap >= 0, "bad-time-wrap", "the time at which the clock wraps cannot be negative"),
		require(d.MainLight().Position != d.MainLight().LookAt, "bad-light-direction", "the light's direction cannot be 0,0,0"),
	}
	for _, light := range d.Lights {
		problems = append(problems,
			OneOf(light.Importance, Importances, "unknown-importance", "unknown importance %q%s"),
			OneOf(light.Kind, LightKinds, "unknown-light-kind", "unknown light kind %q%s"),
			require(light.Kind == Directional || light.Range > 0, "bad-light-range", "a light's range must be positive"),
			light.Shadow.validate(), light.Cookie.validate(),
			require(light.Kind != Spot || light.Angle > 0 && light.Angle < 180, "bad-spot-angle", "a spot's angle must lie between 0 and 180 degrees"))
	}
	problems = append(problems, d.validateMaterials()...)
	for i := range d.Nodes {
		if err := d.Nodes[i].validate(); err != nil {
			problems = append(problems, err)
		}
	}
	for i := range d.Redraws {
		problems = append(problems, d.Redraws[i].validate())
	}
	for _, effect := range d.ImageEffects {
		shrinksByLess := func(step Step) bool { return step.Downsample < 0 }
		problems = append(problems, require(!slices.ContainsFunc(effect.Chain, shrinksByLess), "bad-downsample", "a step's downsample cannot be negative"))
		problems = append(problems, OneOf(cmp.Or(effect.Source, MainTexture), Sources, "unknown-source", "unknown source of an image effect %q%s"))
		problems = append(problems, cmp.Or(effect.At, AfterTransparents).validate())
	}
	return errors.Join(append(problems, d.validateReferences())...)
}

// validateMaterials gives its problems in the order of the IDs.
func (d *Document) validateMaterials() (problems []error) {
	isValid := true
	for material := range d.DistinctMaterials() {
		isValid = isValid && material.validate() == nil
	}
	if isValid {
		return nil
	}
	for _, id := range slices.Sorted(maps.Keys(d.Materials)) {
		problems = append(problems, d.Materials[id].validate())
	}
	return problems
}

func (c *Camera) validate() error {
	return errors.Join(
		require(c.FOV > 0 && c.FOV < 180, "bad-field-of-view", "the field of view must lie between 0 and 180 degrees"),
		require(c.Ortho >= 0, "bad-ortho-height", "the orthographic height must be positive"),
		require(c.Far >= 0, "bad-far-plane", "the far plane must be positive"),
		require(c.Position != c.LookAt, "camera-looks-at-itself", "the camera cannot look at its own position"),
		require(c.Near >= 0 || c.Ortho > 0, "bad-near-plane", "the near plane must be positive"),
		require(c.Far == 0 || c.Near < c.Far, "near-past-far", "the near plane must be nearer than the far plane"),
		require(c.Viewport == Rect{} || c.Viewport[2] > 0 && c.Viewport[3] > 0, "bad-viewport", "a viewport's width and height must be positive"),
		OneOf(c.Clear, Clears, "unknown-clear", "unknown way to clear %q%s"),
	)
}

func (d *Document) validateCameras() error {
	problems := []error{require(len(d.Cameras) <= MaxCameras, "too-many-cameras", "there are more cameras than the limit of 64")}
	known := map[ID]bool{"": true}
	for _, camera := range d.Cameras {
		problems = append(problems, camera.validate(),
			require(!known[camera.ID], "camera-lacks-id", "each camera needs an id of its own"),
			require(!camera.DrawsTexture() || min(camera.Texture[0], camera.Texture[1]) > 0, "bad-camera-texture", "a camera's texture needs a positive width and height"))
		known[camera.ID] = true
	}
	for _, effect := range d.ImageEffects {
		problems = append(problems, require(known[effect.Camera], "effect-lacks-camera", "an image effect names a camera that is not there"))
	}
	for _, redraw := range d.Redraws {
		problems = append(problems, require(known[redraw.Camera], "redraw-lacks-camera", "a redraw names a camera that is not there"))
	}
	for _, skybox := range d.Skyboxes {
		problems = append(problems, require(known[skybox.Camera], "skybox-lacks-camera", "a skybox names a camera that is not there"))
	}
	return errors.Join(problems...)
}

func (d *Document) validateReferences() error {
	seen := make(map[ID]bool, len(d.Nodes))
	for object, use := range d.Objects() {
		if seen[object.ID] {
			return diag.Say("repeated-id", "two objects have the id %q", object.ID)
		}
		seen[object.ID] = true
		if err := validateNotes(object.Notes); err != nil {
			return err
		}
		if (use == AsImageEffect || use == AsSky) && len(object.Materials) != 1 {
			return diag.Say("needs-one-shader", "an image effect or a skybox needs one shader")
		}
		for _, id := range object.Materials {
			if d.Materials[id] == nil {
				return diag.Say("unknown-material", "unknown material %q%s", id, diag.Suggest(string(id), names(slices.Sorted(maps.Keys(d.Materials)))))
			}
		}
	}
	if d.SubjectMaterial() == nil {
		return diag.Say("bad-subject", "the subject, %q, is not an object with a shader", d.Subject)
	}
	if !slices.ContainsFunc(d.Nodes, func(node Node) bool { return node.Parent != "" }) {
		return nil
	}
	_, err := new(Hierarchy).Place(d.Nodes)
	return err
}

func (n *Node) validate() error {
	return errors.Join(
		require(n.Mesh == "" || len(n.Materials) > 0, "object-lacks-shader", "an object has no shader"),
		require(n.Mesh != "" || len(n.Materials) == 0, "object-lacks-mesh", "an object has no mesh"),
		require(n.Copies >= 1 && n.Copies <= MaxCopies, "bad-copies", "the number of copies must lie between 1 and the limit of 1 million"),
		require(n.Layer >= 0 && n.Layer < LayerCount, "bad-layer", "a layer is a number from 0 to 31"),
		OneOf(n.Caster, []Caster{CasterOwn, CasterDerived, CasterStatic}, "unknown-caster", "unknown caster %q%s"),
		OneOf(n.Probes, ProbeUses, "unknown-probe-use", "unknown use of probes %q%s"),
		OneOf(n.Batching, Batchings, "unknown-batching-mode", "unknown batching mode %q%s"),
	)
}

func (m *Material) validate() error {
	problems := []error{
		require(m.Shader != "", "object-lacks-shader", "an object has no shader"),
		require(m.Block >= 0, "bad-block", "a page's shaders are counted from 0"),
	}
	for _, texture := range m.Textures {
		problems = append(problems, texture.validate())
	}
	for _, matrix := range m.Matrices {
		problems = append(problems, OneOf(matrix, CameraMatrices, "unknown-camera-matrix", "unknown camera matrix %q%s"))
	}
	return errors.Join(append(problems, validateNotes(m.Notes))...)
}

func (t Texture) validate() error {
	return errors.Join(
		OneOf(t.Wrap, Wraps, "unknown-wrap-mode", "unknown wrap mode %q%s"),
		OneOf(t.Convolution, Convolutions, "unknown-convolution", "unknown convolution %q%s"),
		OneOf(t.Alpha, Alphas, "unknown-alpha-source", "unknown alpha source %q%s"),
	)
}

func validateNotes(notes []Note) error {
	var problems []error
	for _, note := range notes {
		if count, known := NoteArguments[note.Code]; !known || count != len(note.Args) {
			problems = append(problems, diag.Say("unknown-note", "there is no note %q with %d arguments", note.Code, len(note.Args)))
		}
	}
	return errors.Join(problems...)
}

func require(holds bool, code diag.Code, format string, args ...any) error { //nolint:unparam // vet checks a format only with them
	if holds {
		return nil
	}
	return diag.Say(code, format, args...)
}

// OneOf returns an error that suggests the nearest choice, unless value is among them.
// The format takes the value and the suggestion.
func OneOf[T ~string](value T, choices []T, code diag.Code, format string) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return diag.Say(code, format, value, diag.Choose(string(value), names(choices)))
}

func names[T ~string](choices []T) (names []string) {
	for _, choice := range choices {
		if choice != "" {
			names = append(names, string(choice))
		}
	}
	return names
}
