// Package scene is the document: plain data that flags set, the panel edits, a preset stores and the renderer draws.
package scene

import (
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

type (
	Vec3 = mgl32.Vec3
	// RGB is a colour as a picker shows it, with components from 0 to 1.
	RGB = mgl32.Vec3
)

// Document describes one picture completely.
type Document struct {
	About About
	// Subject is the object that flags change, and that the window selects at first. It has a material.
	Subject ID
	Nodes   []Node
	// ImageEffects run in order.
	ImageEffects []ImageEffect
	Skyboxes     []Skybox
	// Redraws run in order, at their moments of URP's frame.
	Redraws []Redraw
	// Materials is the table that objects refer to, and may share entries of.
	Materials map[ID]*Material
	// Lights starts with the main light, which is directional.
	Lights []Light
	// Cameras are those beside the main one.
	Cameras []OtherCamera
	Setting
	// Revision changes with each Touch. Presets do not store it.
	Revision Revision
}

// Setting is the part of a document that a preset holds as it is.
type Setting struct {
	Camera      Camera      `json:"camera"`
	Ambient     Ambient     `json:"ambient"`
	Environment Environment `json:"environment,omitzero"`
	Fog         Fog         `json:"fog"`
	ShadowRange ShadowRange `json:"shadowRange,omitzero"`
	Ground      bool        `json:"ground"`
	Sky         bool        `json:"sky"`
	Background  RGB         `json:"background"`
	// PixelLights is how many lights an object takes per pixel, beside the main one. See Importance.
	PixelLights LightCount `json:"pixelLights,omitzero"`
	// Pipeline is tried first for each shader. One that only the other pipeline can draw is still drawn.
	Pipeline Pipeline `json:"pipeline,omitempty"`
	// OpaqueDivisor shrinks URP's copy of the opaque objects. Zero means 2.
	OpaqueDivisor int `json:"opaqueDivisor,omitempty"`
	// Samples is the multisampling that a Unity project asks for. Zero leaves it to the view.
	Samples int `json:"samples,omitempty"`
	// Linear lights the scene in linear colour space instead of gamma.
	Linear bool `json:"linear"`
	// HDR lets blends and image effects see colours outside 0 to 1, as a new camera in Unity does.
	HDR   bool  `json:"hdr"`
	Clock Clock `json:"clock"`
	// Lenient draws the rest when some object cannot be drawn, where otherwise the whole picture would fail.
	Lenient bool `json:"lenient,omitempty"`
	// IncludeDirs are searched for #include files, after the shader's folder and its project's root.
	IncludeDirs []string `json:"includeDirs,omitempty"`
}

// About presents a preset in the menu and the panel.
type About struct {
	Title Text `json:"title,omitzero"`
	Group Text `json:"group,omitzero"`
	// Order places it in the menu. The lowest is shown at start.
	Order       int    `json:"order,omitempty"`
	Explanation Text   `json:"explanation,omitzero"`
	Formula     string `json:"formula,omitempty"`
	// ChineseLabels translates the subject's property labels, by property name, and its headers and menu entries by their text.
	ChineseLabels map[string]string `json:"chineseLabels,omitempty"`
}

type Text struct {
	English string `json:"en"`
	Chinese string `json:"zh,omitempty"`
}

// Caster says what draws a node into shadow maps.
type Caster string

const (
	CasterOwn     Caster = "own"
	CasterDerived Caster = "derived"
	CasterStatic  Caster = "static"
	CasterNone    Caster = "none"
)

// Casters are the choices of SetCaster.
var Casters = []Caster{CasterOwn, CasterDerived, CasterStatic, CasterNone}

// SetCaster chooses an object's caster, or with CasterNone stops the main light casting any shadow.
func (d *Document) SetCaster(id ID, caster Caster) {
	d.MainLight().Shadows = caster != CasterNone
	if caster == CasterNone {
		caster = CasterOwn
	}
	if node := d.Node(id); node != nil {
		node.Caster = caster
	}
}

// CasterOf is the inverse of SetCaster.
func (d *Document) CasterOf(id ID) Caster {
	if !d.MainLight().Shadows {
		return CasterNone
	}
	if node := d.Node(id); node != nil {
		return node.Caster
	}
	return CasterOwn
}

// Clock is the time that shaders see, in seconds.
type Clock struct {
	Time float64 `json:"time"`
	// Speed is negative to run backwards.
	Speed  float64 `json:"speed"`
	Paused bool    `json:"paused,omitempty"`
	// Wrap keeps the time small, because a float32 _Time grows coarse. Zero never wraps.
	Wrap float64 `json:"wrap"`
}

// Advance returns the clock after the given real time has passed.
func (c Clock) Advance(seconds float64) Clock {
	if c.Paused {
		return c
	}
	c.Time += seconds * c.Speed
	if c.Wrap > 0 {
		c.Time = math.Mod(c.Time, c.Wrap)
	}
	return c
}

// New returns an empty stage. A preset states only what differs from it.
func New() *Document {
	return &Document{
		Materials: map[ID]*Material{},
		Lights:    []Light{mainLight(sun{Direction: Vec3{0.321, 0.766, -0.557}, Color: RGB{1, 0.957, 0.839}, Shadows: true, Shadow: UsualShadow})},
		Setting: Setting{
			Camera:  Camera{Position: Vec3{0, 2.2, -4}, LookAt: Vec3{0, 1, 0}, FOV: 60},
			Ambient: Ambient{Sky: RGB{0.30, 0.34, 0.42}, Equator: RGB{0.29, 0.30, 0.33}, Ground: RGB{0.27, 0.24, 0.21}},
			Fog:     Fog{Mode: FogOff, Color: RGB{0.70, 0.76, 0.84}, Density: 0.05, End: 30},
			Ground:  true, Sky: true, HDR: true, Background: RGB{0.19, 0.21, 0.25},
			Environment: UsualEnvironment,
			PixelLights: UsualPixelLights,
			Clock:       Clock{Speed: 1, Wrap: 3600},
		},
	}
}

// MainLight is aimed at the origin, so its Position is the direction towards it.
func (d *Document) MainLight() *Light { return &d.Lights[0] }

// Flatten stages an object for a 2D shader: alone, on a quad that fills the view.
func (d *Document) Flatten(id ID) {
	d.Isolate(id, OnMesh)
	quad := NewNode("quad")
	quad.Object = d.Nodes[0].Object
	d.Nodes[0] = quad
	d.Camera = Camera{Position: Vec3{0, 0, -1}, FOV: d.Camera.FOV, Ortho: 1, Stretch: true}
	d.Ground, d.Sky = false, false
	d.SetCaster(id, CasterNone)
}

// Clone returns a copy that can be edited without changing d.
func (d *Document) Clone() *Document {
	clone := *d
	clone.About.ChineseLabels = maps.Clone(d.About.ChineseLabels)
	clone.Lights = slices.Clone(d.Lights)
	clone.Environment.Probes = slices.Clone(d.Environment.Probes)
	clone.Cameras = slices.Clone(d.Cameras)
	clone.IncludeDirs = slices.Clone(d.IncludeDirs)
	clone.Nodes = slices.Clone(d.Nodes)
	clone.Skyboxes = slices.Clone(d.Skyboxes)
	clone.Redraws = slices.Clone(d.Redraws)
	for i, redraw := range d.Redraws {
		clone.Redraws[i].LightModes = slices.Clone(redraw.LightModes)
	}
	clone.ImageEffects = slices.Clone(d.ImageEffects)
	for i, effect := range d.ImageEffects {
		clone.ImageEffects[i].Chain = slices.Clone(effect.Chain)
	}
	materials := make([]Material, 0, len(d.Materials))
	clone.Materials = make(map[ID]*Material, len(d.Materials))
	for id, material := range d.Materials {
		materials = append(materials, *material)
		clone.Materials[id] = &materials[len(materials)-1]
	}
	return &clone
}
