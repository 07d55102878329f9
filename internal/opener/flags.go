package opener

import (
	"cmp"
	"slices"
	"strings"

	"shaderlab-viewer/internal/autostage"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
)

// Flags are the scene flags. They override the target's subject and main light. Table says what each means.
type Flags struct {
	Set      []string
	Keyword  []string
	Queue    *int
	StandIns bool
	Include  []string
	Block    *int

	Mesh     string
	Position *Triple
	Rotation *Triple
	Scale    *Triple
	Copies   *int
	Spacing  *Number
	Batching string

	Stage      string
	Time       *Number
	Camera     *Triple
	LookAt     *Triple
	FOV        *Number
	Ortho      *Number
	NoGround   bool
	NoSky      bool
	Background *Triple
	ColorSpace string
	Pipeline   string
	Fog        string
	With       string

	Light       *Triple
	LightColor  *Triple
	Ambient     *Triple
	AddLight    []Light
	Caster      string
	ShadowsOnly bool

	ShadowFlags

	Size      *Size
	MSAA      *int
	Inspect   string
	Wireframe bool
	Ghost     bool
}

// inspections are in the order of render.Inspect.
var inspections = []string{"", "normals", "uvs", "nan"}

// Validate finds the mistakes that need no file to see.
func (f *Flags) Validate() error {
	return cmp.Or(
		scene.OneOf(scene.Caster(f.Caster), append(scene.Casters, ""), "unknown-caster", "unknown caster %q%s"),
		scene.OneOf(scene.Batching(f.Batching), append(scene.Batchings, ""), "unknown-batching-mode", "unknown batching mode %q%s"),
		scene.OneOf(scene.FogMode(f.Fog), append(scene.FogModes, ""), "unknown-fog-mode", "unknown fog mode %q%s"),
		scene.OneOf(f.Stage, []string{"", "flat", string(scene.AsImageEffect), string(scene.AsSky)}, "unknown-stage", "unknown stage %q%s"),
		scene.OneOf(f.ColorSpace, []string{"", "gamma", "linear"}, "unknown-colour-space", "unknown colour space %q%s"),
		scene.OneOf(scene.Pipeline(f.Pipeline), scene.Pipelines, "unknown-pipeline", "unknown pipeline %q%s"),
		f.validateShadows(),
		scene.OneOf(f.Inspect, inspections, "unknown-inspection", "unknown inspection %q%s"),
		positive("--msaa", f.MSAA), positive("--ortho", f.Ortho), positive("--block", f.Block),
	)
}

func positive[T int | Number](flag string, value *T) error {
	if value != nil && *value <= 0 {
		return diag.Say("not-positive", "%s must be more than 0", flag)
	}
	return nil
}

// View returns usual with the flags applied.
func (f *Flags) View(usual render.View) render.View {
	if f.Size != nil {
		usual.Width, usual.Height = f.Size.Width, f.Size.Height
	}
	override(&usual.Samples, f.MSAA)
	f.applyToView(&usual)
	usual.Inspect, usual.Wireframe, usual.Ghost = render.Inspect(slices.Index(inspections, f.Inspect)), f.Wireframe, f.Ghost
	return usual
}

func override[T int | scene.Vec3](field, flag *T) {
	if flag != nil {
		*field = *flag
	}
}

func overrideNumber[T float32 | float64](field *T, flag *Number) {
	if flag != nil {
		*field = T(*flag)
	}
}

func overrideName[T ~string](field *T, flag string) {
	if flag != "" {
		*field = T(flag)
	}
}

// Options are those of the flags that bear on how a target is opened.
func (f *Flags) Options(standIns bool) Options {
	block := 1
	override(&block, f.Block)
	return Options{Block: block - 1, StandIns: standIns || f.StandIns, IncludeDirs: f.Include, Pipeline: scene.Pipeline(f.Pipeline),
		Unstaged: f.Mesh != "" || f.Stage != ""}
}

// Document opens a target and applies the flags. As with Open, a shader with errors gives both results.
func (f *Flags) Document(store *library.Store, name string, standIns bool) (*scene.Document, error) {
	doc, shaderErr := Open(store, name, f.Options(standIns))
	if doc == nil {
		return nil, shaderErr
	}
	if err := f.Apply(store, doc); err != nil {
		return nil, err
	}
	return doc, shaderErr
}

// Apply overrides a document that is already open.
func (f *Flags) Apply(store *library.Store, doc *scene.Document) error {
	f.applyScene(doc)
	for _, apply := range []func(*library.Store, *scene.Document) error{f.applyObject, f.applyMaterial, f.applyShadows} {
		if err := apply(store, doc); err != nil {
			return err
		}
	}
	f.applyCamera(&doc.Camera)
	if f.With != "" {
		if err := doc.Overlay(&diag.File{Path: "--with", Text: doubleQuoted(f.With)}); err != nil {
			return err
		}
	}
	if err := doc.Validate(); err != nil {
		return err
	}
	BindMatrices(store, doc)
	return nil
}

func (f *Flags) applyScene(doc *scene.Document) {
	if f.Stage == "flat" {
		doc.Flatten(doc.Subject)
	} else if f.Stage != "" {
		autostage.StageAs(doc, doc.Subject, scene.Use(f.Stage))
	}
	overrideNumber(&doc.Clock.Time, f.Time)
	doc.Ground = doc.Ground && !f.NoGround
	doc.Sky = doc.Sky && !f.NoSky && f.Background == nil
	override(&doc.Background, (*scene.Vec3)(f.Background))
	doc.Linear = f.ColorSpace == "linear" || doc.Linear && f.ColorSpace == ""
	overrideName(&doc.Pipeline, f.Pipeline)
	overrideName(&doc.Fog.Mode, f.Fog)
	if doc.Lenient && (f.NoSky || f.Background != nil) && doc.Camera.Clear == scene.ClearToSky { // a scene's sky is a skybox
		doc.Camera.Clear = scene.ClearToColor
	}
	doc.MainLight().Hidden = doc.MainLight().Hidden && f.Light == nil && f.LightColor == nil

	override(&doc.MainLight().Position, (*scene.Vec3)(f.Light))
	override(&doc.MainLight().Color, (*scene.Vec3)(f.LightColor))
	if f.Ambient != nil {
		doc.Ambient = scene.FlatAmbient(scene.RGB(*f.Ambient))
		doc.Environment.SkyAmbient = false
	}
	for _, light := range f.AddLight {
		doc.Lights = append(doc.Lights, scene.Light(light))
	}
}

func (f *Flags) applyObject(store *library.Store, doc *scene.Document) error {
	if f.Mesh != "" {
		if err := f.applyMesh(store, doc); err != nil {
			return err
		}
	}
	if f.Caster != "" {
		doc.SetCaster(doc.Subject, scene.Caster(f.Caster))
	}
	object, _ := doc.Object(doc.Subject)
	object.ShadowsOnly = object.ShadowsOnly || f.ShadowsOnly
	subject := doc.Node(doc.Subject)
	if subject == nil {
		return nil
	}
	override(&subject.Position, (*scene.Vec3)(f.Position))
	override(&subject.Rotation, (*scene.Vec3)(f.Rotation))
	override(&subject.Scale, (*scene.Vec3)(f.Scale))
	override(&subject.Copies, f.Copies)
	overrideNumber(&subject.Spacing, f.Spacing)
	overrideName(&subject.Batching, f.Batching)
	if f.Mesh != "" && f.Stage == "" {
		return Frame(store, doc, doc.Subject)
	}
	return nil
}

// applyMesh keeps the camera and the light where other flags have placed them.
func (f *Flags) applyMesh(store *library.Store, doc *scene.Document) error {
	camera, sun := doc.Camera, *doc.MainLight()
	if err := SetMesh(store, doc, doc.Subject, f.Mesh); err != nil {
		return err
	}
	if f.Stage == "flat" {
		doc.Camera = camera
	}
	if f.Stage == "flat" || f.Camera != nil || f.Light != nil {
		*doc.MainLight() = sun
	}
	return nil
}

func (f *Flags) applyMaterial(store *library.Store, doc *scene.Document) error {
	m := doc.SubjectMaterial()
	if f.Queue != nil {
		m.Queue = f.Queue
	}
	// Keywords go first because they decide which uniforms exist, and last because they outrank properties.
	m.Keywords = slices.Concat(m.Keywords, f.Keyword)
	// A new picture resets its tiling, so tilings are set again after all pictures.
	tilings := slices.DeleteFunc(slices.Clone(f.Set), func(assignment string) bool { return !strings.Contains(assignment, "_ST=") })
	for _, assignment := range slices.Concat(f.Set, tilings) {
		if err := Set(store, doc, m, assignment); err != nil {
			return err
		}
	}
	for _, keyword := range f.Keyword {
		if effect, err := store.Effect(doc, m); err == nil {
			if known := effect.Keywords(); !slices.Contains(known, keyword) {
				return diag.Say("no-such-keyword", "%s has no keyword %q%s", effect.Name, keyword, diag.Choose(keyword, known))
			}
			effect.Enable(m, keyword)
		}
	}
	return nil
}

func (f *Flags) applyCamera(camera *scene.Camera) {
	if f.FOV != nil || f.Camera != nil && f.Stage != "flat" {
		camera.Ortho, camera.Stretch = 0, false
		camera.Near = max(camera.Near, 0)
	}
	override(&camera.Position, (*scene.Vec3)(f.Camera))
	override(&camera.LookAt, (*scene.Vec3)(f.LookAt))
	if f.Camera != nil { // a view given by flags is the same whatever the target
		camera.FOV = scene.New().Camera.FOV
		camera.Roll = 0
	}
	overrideNumber(&camera.FOV, f.FOV)
	overrideNumber(&camera.Ortho, f.Ortho)
	camera.Stretch = camera.Stretch && f.Ortho == nil
}
