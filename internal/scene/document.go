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

// Document describes one picture completely. The first object is the subject; the others are its props.
type Document struct {
	Version int      `json:"version"`
	About   About    `json:"about,omitzero"`
	Objects []Object `json:"objects"`
	Camera  Camera   `json:"camera"`
	Sun     Sun      `json:"sun"`
	// Lights are drawn by ForwardAdd passes and cast no shadows.
	Lights     []Light `json:"lights,omitempty"`
	Ambient    Ambient `json:"ambient"`
	Fog        Fog     `json:"fog"`
	Ground     bool    `json:"ground"`
	Sky        bool    `json:"sky"`
	Background RGB     `json:"background"`
	// Linear lights the scene in linear colour space instead of gamma.
	Linear bool `json:"linear,omitempty"`
	// Caster chooses what draws the subject's shadow. Props keep their own, unless it is CasterNone.
	Caster      Caster `json:"caster"`
	ShadowsOnly bool   `json:"shadowsOnly,omitempty"`
	Clock       Clock  `json:"clock"`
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

type Caster string

const (
	CasterOwn     Caster = "own"
	CasterDerived Caster = "derived"
	CasterStatic  Caster = "static"
	CasterNone    Caster = "none"
)

var Casters = []Caster{CasterOwn, CasterDerived, CasterStatic, CasterNone}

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
		Version: Version,
		Camera:  Camera{Position: Vec3{0, 2.2, -4}, LookAt: Vec3{0, 1, 0}, FOV: 60},
		Sun:     Sun{Direction: Vec3{0.321, 0.766, -0.557}, Color: RGB{1, 0.957, 0.839}},
		Ambient: Ambient{Sky: RGB{0.30, 0.34, 0.42}, Equator: RGB{0.29, 0.30, 0.33}, Ground: RGB{0.27, 0.24, 0.21}},
		Fog:     Fog{Mode: FogOff, Color: RGB{0.70, 0.76, 0.84}, Density: 0.05, End: 30},
		Ground:  true, Sky: true, Background: RGB{0.19, 0.21, 0.25},
		Caster: CasterOwn,
		Clock:  Clock{Speed: 1, Wrap: 3600},
	}
}

// Subject is the object that flags and the panel edit.
func (d *Document) Subject() *Object { return &d.Objects[0] }

// Flatten stages the subject for a 2D shader: alone, on a quad that fills the view.
func (d *Document) Flatten() {
	d.Objects = []Object{NewObject(d.Subject().Material, "quad")}
	d.Camera = Camera{Position: Vec3{0, 0, -1}, FOV: d.Camera.FOV, Ortho: 1, Stretch: true}
	d.Ground, d.Sky, d.Caster = false, false, CasterNone
}

// Clone returns a copy that can be edited without changing d.
func (d *Document) Clone() *Document {
	clone := *d
	clone.About.ChineseLabels = maps.Clone(d.About.ChineseLabels)
	clone.Lights = slices.Clone(d.Lights)
	clone.IncludeDirs = slices.Clone(d.IncludeDirs)
	clone.Objects = slices.Clone(d.Objects)
	for i := range clone.Objects {
		object := &clone.Objects[i]
		object.Material = object.Clone()
		object.Chain = slices.Clone(object.Chain)
	}
	return &clone
}
