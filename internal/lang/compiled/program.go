// Package compiled describes a GLSL 4.10 program: what the compiler makes and the driver takes.
package compiled

import (
	"slices"

	"shaderlab-viewer/internal/source/diag"
)

type Stage int

const (
	Vertex Stage = iota
	TessControl
	TessEvaluation
	Geometry
	Fragment
	StageCount
)

// Pragma is Unity's word for the stage, as in "#pragma hull".
func (s Stage) Pragma() string {
	return [...]string{"vertex", "hull", "domain", "geometry", "fragment"}[s]
}

// StageOfPragma is the inverse of Pragma.
func StageOfPragma(word string) (Stage, bool) {
	for stage := range StageCount {
		if stage.Pragma() == word {
			return stage, true
		}
	}
	return 0, false
}

// Extension is the file extension by which glslang knows the stage.
func (s Stage) Extension() string {
	return [...]string{"vert", "tesc", "tese", "geom", "frag"}[s]
}

// Attribute is a vertex input, numbered by its fixed location.
type Attribute int

const (
	Position Attribute = iota
	Normal
	Tangent
	Color
	UV0
	UV1
	UV2
	UV3
	AttributeCount
)

// Primitive is what a draw call must supply to the program.
type Primitive int

const (
	Triangles Primitive = iota
	Points
	Lines
	// Patches have three control points.
	Patches
)

// VersionLine starts every stage.
const VersionLine = "#version 410 core\n"

// Program holds complete GLSL. Absent stages are empty.
type Program struct {
	// Source is for the driver and for people to read. Questions about the program go to the other fields.
	Source [StageCount]string
	// Lines maps each line of a stage back to the source, for hand-written GLSL. Generated GLSL has none.
	Lines [StageCount][]diag.Span
	// Uniforms lists those that some stage reads.
	Uniforms []Uniform
	// MostSamplers is how many texture units the stage that needs most may take. Hand-written GLSL has 0.
	MostSamplers int
	// Reads says which attributes the vertex stage's result depends on.
	Reads [AttributeCount]bool
	// Displaces says that the position is more than the mesh's position times the usual matrices.
	Displaces bool
	// Placed says more: those are the object's and the eye's, whole and in order. So it draws nothing outside the mesh's bounds.
	Placed   bool
	Discards bool
	// Outline, unless zero, is the same for two passes that get their shape from the same code.
	Outline uint64
	// Externs are the functions that it takes, as GLSL, from the renderer.
	Externs   []string
	Primitive Primitive
	// Sites are those of a program that answers requests.
	Sites []Site
	Form
}

// Form is what a program's text was printed from: the compiler's IR, or the tokens of hand-written GLSL.
// It never changes, and its methods do their work afresh at each call.
type Form interface {
	Facts() Facts
	Derive(Derivation) *Program
	ReplaceNumbers(Slots) *Program
	// AssumeZeros returns a program that draws the same, perhaps faster, while the assumption holds.
	AssumeZeros(Zeros) *Program
	// AssumeKnown is the same for whole uniforms, which it no longer has.
	AssumeKnown(Known) *Program
	// Instanced draws each instance just as this draws one object, from a row of ObjectsSampler in place of the ObjectMatrices.
	// It returns nil unless only the vertex stage reads those.
	Instanced() *Program
	// Trace tells of the code in the files that are the user's own. It returns nil for hand-written GLSL.
	Trace(tracing Tracing, isOwn func(*diag.File) bool) *Program
	Cost() Cost
	Bounds() Bounds
	// CountLoops also returns the loops' places, by their numbers. Limit is the way to call it.
	CountLoops(Counting) (*Program, []diag.Span)
}

// Zeros gives, by the name of a uniform vector, the components that are zero, as in "xz".
type Zeros map[string]string

// Known gives, by name, the value of a uniform scalar or vector, of all an array's elements, or of all a texture's texels.
type Known map[string][4]float32

// PlainSide is the width and height of a texture of one colour.
const PlainSide = 4

// PromisedSamplers is how many textures OpenGL 4.1 promises to a stage.
const PromisedSamplers = 16

// IsLarge is true of a program that has a feature for every purpose, of which a material uses few.
func (p *Program) IsLarge() bool {
	const largeText = 48 << 10 // the Standard shader's passes are well below it
	bytes := 0
	for _, text := range p.Source {
		bytes += len(text)
	}
	return bytes >= largeText || p.MostSamplers > PromisedSamplers
}

// Has reports whether the program has the stage.
func (p *Program) Has(stage Stage) bool { return p.Source[stage] != "" }

func (p *Program) HasUniform(name string) bool {
	return slices.ContainsFunc(p.Uniforms, func(u Uniform) bool { return u.Name == name })
}

func (p *Program) Calls(extern string) bool { return slices.Contains(p.Externs, extern) }

// Stages lists those that the program has, in order.
func (p *Program) Stages() (stages []Stage) {
	for stage := range StageCount {
		if p.Has(stage) {
			stages = append(stages, stage)
		}
	}
	return stages
}

// MakesPrimitives reports whether a stage comes between the vertex and fragment stages.
func (p *Program) MakesPrimitives() bool { return p.Has(Geometry) || p.Has(TessEvaluation) }
