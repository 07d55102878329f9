// Package render draws a document. A planner follows the pipeline's steps to a plan, which is a list of passes; a
// frame runs the plan; and both take what the driver holds from the resources.
package render

import (
	"image"
	"image/color"
	"time"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
)

// MaxSize is the longest side of a picture or a shadow map.
const MaxSize = 16384

// View is what belongs to the machine and the moment rather than to the document.
type View struct {
	Width, Height int
	// Samples is 1 for no multisampling.
	Samples     int
	ShadowSize  int
	SoftShadows bool
	Inspect     Inspect
	Watch       Watch
	// Selected is what is inspected and edited. Its zero value stands for the document's subject.
	Selected scene.Selection
	// Wireframe draws the selection's triangles over it, and Ghost its undisplaced mesh.
	Wireframe, Ghost bool
	// Isolated leaves out all nodes but the selection and those under it.
	Isolated bool
	// Live says that the picture stays on show while the next is drawn, and that shaders are being edited. So a number
	// which keeps changing is made a uniform, unless Exact is set: a driver may round the two differently.
	Live, Exact bool
	// NoNewProblems fails a lenient document if a shader fails that did not in the last picture.
	NoNewProblems bool
	// Hasty looks for loops that run out only in a sample of the vertices and pixels.
	Hasty bool
	// ShowsShadowMap says that ShadowPreview will be called, so all of the map must be drawn.
	ShowsShadowMap bool
	// DeltaTime is the clock's step from the frame before. Zero means a sixtieth of a second.
	DeltaTime float64

	// observed gives each object draws of its own.
	observed bool
}

// Inspect replaces colours with something that explains them.
type Inspect int

const (
	InspectNothing Inspect = iota
	InspectNormals
	InspectUVs
	InspectNaN
)

// DefaultView spends on smooth edges and soft shadows only where a GPU makes them cheap.
func DefaultView(device *gpu.Device) View {
	view := View{Width: 1280, Height: 720, Samples: 4, ShadowSize: 2048, SoftShadows: true}
	if device.Software {
		view.Samples, view.SoftShadows = 1, false
	}
	return view
}

func (v View) Validate() error {
	if min(v.Width, v.Height, v.ShadowSize) < 1 || max(v.Width, v.Height, v.ShadowSize) > MaxSize {
		return diag.Say("bad-picture-size", "a picture or shadow map must be between 1 and the limit of %d pixels a side", MaxSize)
	}
	return nil
}

type Stats struct {
	DrawCalls, Triangles int
	// Tweaked says that an Exact picture might differ.
	Tweaked bool
	// Floats says that some camera drew in them.
	Floats bool
}

// Renderer keeps what it has given the driver from frame to frame. A steady frame allocates nothing.
type Renderer struct {
	// Proceed, if not nil, is asked between the pieces of a long frame, and stops it with ErrStopped by returning false.
	// It is told the part of the frame's time so far that a smaller picture would save.
	Proceed func(pixelTime time.Duration) bool
	// Turns is how many different documents are drawn by turns, if several are. What each needs is kept for its next turn.
	Turns int

	// turn counts the draws since unused resources were last looked for.
	turn      int
	resources *resources
	// planners has one for each camera, and planner is that of the last frame's last.
	planners []*planner
	planner  *planner
	shots    []shot
	editions editions
	excuses  excuses
	surveyor surveyor
	frame    frame
	// picture is the last that was finished.
	picture *gpu.Target
	// second draws the pinned scene of a comparison.
	second *Renderer
}

func New(device *gpu.Device) *Renderer {
	res := newResources(device)
	return &Renderer{resources: res, planner: &planner{resources: res}, frame: frame{resources: res, canvases: map[scene.ID]*gpu.Target{}}}
}

// Close deletes all that the renderer has made.
func (r *Renderer) Close() {
	r.StopComparing()
	r.resources.clear()
	r.editions.end()
	r.picture = nil
}

// Draw draws into the renderer's own target. If the input is bad, the last picture stays there.
// Work is kept from frame to frame for a document that has a revision, so that one must be touched after each edit.
func (r *Renderer) Draw(store *library.Store, doc *scene.Document, view View) (Stats, error) {
	defer r.resources.device.HandOver()
	defer r.resources.device.ForgetNewStages()
	if err := view.Validate(); err != nil {
		return Stats{}, err
	}
	r.frame.proceed = r.Proceed
	r.excuses.begin(store, doc)
	failed := r.drawShots(store, doc, view)
	for doc.Lenient && r.excuses.accept(failed) {
		r.editions.end()
		failed = r.drawShots(store, doc, view)
	}
	if failed.err != nil {
		return r.frame.stats, failed.err
	}
	r.picture = r.frame.canvases[""]
	if view.Live {
		r.frame.side = 1 - r.frame.side
	}
	r.excuses.endFrame()
	r.turn++
	if r.turn >= r.Turns {
		r.turn = 0
		r.resources.endFrame()
	}
	return r.frame.stats, r.resources.device.Err()
}

// PixelTime is what Proceed would be told at the end of the last frame.
func (r *Renderer) PixelTime() time.Duration { return r.frame.pixelTime }

// Texture holds the last picture. Under a Live view it lasts until another has been finished after the next.
func (r *Renderer) Texture() *gpu.Texture { return r.picture.ColorTexture }

// Image returns the last picture, or nil if there is none.
func (r *Renderer) Image() *image.NRGBA {
	if r.picture == nil {
		return nil
	}
	defer r.resources.device.HandOver()
	return r.picture.Image()
}

// Link gives the driver every pass of an effect, drawn or not in any one scene, and reports what it rejects.
func (r *Renderer) Link(effect *effects.Effect, m *scene.Material) error {
	r.editions.end() // programs that a kept plan uses may be deleted
	defer r.resources.programs.endFrame()
	defer r.resources.fitted.endFrame()
	var problems diag.List
	variant := effects.Usual
	variant.UprightAmbient = true // as a frame will ask for
	for _, pass := range effect.ProgramPasses() {
		source, err := pass.Program(m, variant)
		if err == nil {
			source = r.resources.fit(source, fitting{item: &item{effect: effect, material: m}})
			_, err = r.resources.link(source, pass, false)
		}
		problems = append(problems, diag.From(err)...)
	}
	return problems.Sorted().Err()
}

// Pixel reads the last picture, from its top left.
func (r *Renderer) Pixel(x, y int) color.NRGBA { return r.resources.device.Pixel(r.Texture(), x, y) }
