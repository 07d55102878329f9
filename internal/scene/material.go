package scene

import (
	"maps"
	"slices"
)

// Material is a shader, and the settings that differ from its defaults.
// A copy of it shares its tables and lists, so replace them rather than writing into them.
type Material struct {
	Shader string `json:"shader,omitempty"`
	// Block chooses among the Shader blocks of a page of prose, from 0.
	Block int `json:"block,omitempty"`
	// Values holds numbers by uniform name. A texture's tiling and offset are the value NAME_ST.
	Values   Table[Value]   `json:"values,omitempty"`
	Textures Table[Texture] `json:"textures,omitempty"`
	// Phases, by uniform name, keep motion from jumping when its rate is edited. Like the clock, they are not work.
	Phases Table[float64] `json:"phases,omitempty"`
	// Matrices binds matrix uniforms that have no value to the camera, as a script would.
	Matrices Table[CameraMatrix] `json:"matrices,omitempty"`
	// Keywords are enabled whatever the properties say.
	Keywords []string `json:"keywords,omitempty"`
	// Queue overrides the shader's render queue.
	Queue *int `json:"queue,omitempty"`
	// HiddenPasses are indices of passes that are not drawn.
	HiddenPasses []int `json:"hiddenPasses,omitempty"`
	// Sliders give the least and the most that the panel offers for a value, in place of the property's.
	Sliders Table[[2]float32] `json:"sliders,omitempty"`
	// Constants replace those of a Shader Graph. Each is named NODE/SLOT, after the nodes of any subgraphs that it lies in.
	Constants Table[Value] `json:"constants,omitempty"`
	// Output names a slot of a graph in the same way. Its value is shown in place of the graph's result.
	Output string `json:"output,omitempty"`
	Notes  []Note `json:"notes,omitempty"`
}

func (m *Material) SetValue(name string, value Value) { m.Values = m.Values.With(name, value) }

func (m *Material) SetTexture(name string, texture Texture) {
	m.Textures = m.Textures.With(name, texture)
}

// EditTextures edits each of them.
func (m *Material) EditTextures(edit func(*Texture)) {
	m.Textures = maps.Clone(m.Textures)
	for name, texture := range m.Textures {
		edit(&texture)
		m.Textures[name] = texture
	}
}

func (m *Material) SetConstant(slot string, value Value) { m.Constants = m.Constants.With(slot, value) }

func (m *Material) Bind(name string, matrix CameraMatrix) { m.Matrices = m.Matrices.With(name, matrix) }

func (m *Material) AddNote(code NoteCode, args ...string) {
	m.Notes = append(slices.Clip(m.Notes), Note{Code: code, Args: args})
}

// CameraMatrix is one that scripts commonly hand to a shader.
type CameraMatrix string

const (
	// BindNothing leaves the uniform zero, and keeps it from being guessed.
	BindNothing CameraMatrix = "none"
	// BindCornerRays has a row for each corner of the picture, anticlockwise from the bottom left: its ray in the world, to a depth of 1.
	BindCornerRays CameraMatrix = "corner-rays"
	// BindCornersInWorld goes clockwise from the top left, and to the far plane.
	BindCornersInWorld CameraMatrix = "corners-in-world"
	// BindCornersInView goes clockwise from the top left, to a depth of 1.
	BindCornersInView        CameraMatrix = "corners-in-view"
	BindWorldFromClip        CameraMatrix = "world-from-clip"
	BindClipFromWorld        CameraMatrix = "clip-from-world"
	BindEarlierClipFromWorld CameraMatrix = "earlier-clip-from-world"
	BindWorldFromView        CameraMatrix = "world-from-view"
	BindViewFromWorld        CameraMatrix = "view-from-world"
	BindViewFromClip         CameraMatrix = "view-from-clip"
)

var CameraMatrices = []CameraMatrix{BindNothing, BindCornerRays, BindCornersInWorld, BindCornersInView, BindWorldFromClip, BindClipFromWorld,
	BindEarlierClipFromWorld, BindWorldFromView, BindViewFromWorld, BindViewFromClip}
