package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

const MaxCopies = 1_000_000

// Object is a material and what it is drawn on.
type Object struct {
	Name string `json:"name,omitempty"`
	Material
	Use Use `json:"use,omitempty"`
	// Mesh is the name of a generated mesh, or a file's path.
	Mesh     string `json:"mesh,omitempty"`
	Position Vec3   `json:"position"`
	// Rotation is in degrees, applied about z, then x, then y.
	Rotation Vec3 `json:"rotation"`
	Scale    Vec3 `json:"scale"`
	NoShadow bool `json:"noShadow,omitempty"`
	// Copies above 1 stand in a square grid around Position, Spacing apart.
	Copies   int      `json:"copies,omitempty"`
	Spacing  float32  `json:"spacing"`
	Batching Batching `json:"batching,omitempty"`
	// Chain runs an image effect. When empty, every pass draws the scene to the screen in turn.
	Chain []Step `json:"chain,omitempty"`
	// Trails makes an image effect blend over its own result of a moment before, as motion blur does.
	Trails bool `json:"trails,omitempty"`
}

func NewObject(material Material, mesh string) Object {
	return Object{Material: material, Mesh: mesh, Scale: Vec3{1, 1, 1}, Copies: 1, Spacing: 1, Batching: Instanced}
}

// Use says what a material is drawn on.
type Use string

const (
	OnMesh        Use = ""
	AsImageEffect Use = "image-effect"
	AsSky         Use = "sky"
)

var Uses = []Use{OnMesh, AsImageEffect, AsSky}

// Batching is how copies reach the driver.
type Batching string

const (
	// Instanced draws all copies at once, each in its own object space.
	Instanced Batching = "instanced"
	Separate  Batching = "separate"
	// Merged makes one mesh in world space, so object space is lost.
	Merged Batching = "merged"
	// Baked is Merged with the object-space positions in the vertex colours.
	Baked Batching = "baked"
)

var Batchings = []Batching{Instanced, Separate, Merged, Baked}

// SceneTexture names the picture that an image effect starts from.
const SceneTexture = "scene"

// Step draws one pass of an image effect. The last step's result is what is shown.
type Step struct {
	Pass int `json:"pass"`
	// From names the texture bound to _MainTex: SceneTexture or an earlier To. Empty is the previous step's result.
	From string `json:"from,omitempty"`
	// To names the result. Later steps' samplers of that name read it.
	To string `json:"to,omitempty"`
	// Downsample divides the result's size. Zero is full size.
	Downsample int `json:"downsample,omitempty"`
}

// GridSide is the number of copies along each side of their grid.
func (o *Object) GridSide() int { return int(math.Ceil(math.Sqrt(float64(max(o.Copies, 1))))) }

// WorldFromObject returns the matrix of copy i.
func (o *Object) WorldFromObject(i int) mgl32.Mat4 {
	const turnPerCopy = 0.37 // radians
	side := o.GridSide()
	middle := float32(side-1) / 2
	at := o.Position.Add(Vec3{float32(i%side) - middle, 0, float32(i/side) - middle}.Mul(o.Spacing))
	turn := float32(math.Mod(turnPerCopy*float64(i), 2*math.Pi))
	// The usual rotation matrices turn clockwise in a left-handed world, as Unity's angles do.
	rotation := mgl32.Rotate3DY(mgl32.DegToRad(o.Rotation.Y()) + turn).
		Mul3(mgl32.Rotate3DX(mgl32.DegToRad(o.Rotation.X()))).
		Mul3(mgl32.Rotate3DZ(mgl32.DegToRad(o.Rotation.Z())))
	world := rotation.Mul3(mgl32.Diag3(o.Scale)).Mat4()
	world.SetCol(3, at.Vec4(1))
	return world
}

// WorldBounds returns a box that holds the object-space box local of every copy.
func (o *Object) WorldBounds(local Box) Box {
	box := local.Transform(o.WorldFromObject(0))
	if o.Copies <= 1 {
		return box
	}
	// Copies turn about their own y axis, so each stays inside the cylinder that the first one sweeps.
	origin := o.WorldFromObject(0).Col(3).Vec3()
	var radius float32
	for _, corner := range box.Corners() {
		radius = max(radius, mgl32.Vec2{corner.X() - origin.X(), corner.Z() - origin.Z()}.Len())
	}
	reach := radius + mgl32.Abs(o.Spacing)*float32(o.GridSide()-1)/2
	return Box{
		Min: Vec3{o.Position.X() - reach, box.Min.Y(), o.Position.Z() - reach},
		Max: Vec3{o.Position.X() + reach, box.Max.Y(), o.Position.Z() + reach},
	}
}
