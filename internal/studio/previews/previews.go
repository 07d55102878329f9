// Package previews draws the small pictures on a graph's nodes, away from the window's thread.
package previews

import (
	"image"
	"time"

	"shaderlab-viewer/internal/generate/shadergraph"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/studio/background"
	"shaderlab-viewer/internal/studio/easel"
)

const (
	// mostKept bounds the pictures that are out of view.
	mostKept = 256
	// After mostStages shaders, all are let go. Those that are still needed are compiled again.
	mostStages = 64
)

// Request asks for the picture of one output.
type Request struct {
	// Slot names it as a material does.
	Slot  string
	Round bool
	// Side is the size that it is shown at, in pixels.
	Side int
	// Reads reports whether it may depend on a constant. Trying any other costs it nothing.
	Reads func(slot string) bool
}

// Picture is zero until there is something to show.
type Picture struct {
	Image *image.NRGBA
	// Err says why there is no image.
	Err error
}

// Subject is the material whose graph is on show.
type Subject struct {
	Store     *library.Store
	Doc       *scene.Document
	Selection scene.Selection
}

func (s Subject) material() *scene.Material { return s.Doc.Material(s.Selection) }

// Previews draws only what each frame asks for, and only when that would look different. It belongs to the window's thread.
type Previews struct {
	queue *background.Queue
	pool  *easel.Pool
	crew  *easel.Crew

	shader string
	// store is derived from source, so that the previews' shaders are no burden on that.
	source, store *library.Store
	stages        int

	tiles  map[string]*tile
	wanted []*tile
	// restUntil spaces out the rounds, and isAlarmSet says that a frame will come then.
	restUntil  time.Time
	isAlarmSet bool
}

type tile struct {
	Request
	Picture
	wantedAt time.Time

	// next is what it should show, as of a revision of the subject's document, and shown what it does.
	next, shown sitting
	revision    scene.Revision
	selection   scene.Selection
	moves       bool
	isDrawing   bool
	drawnAt     time.Time

	// kin is as of a store of the subject's. company is nil if what is shown has a shader of its own.
	kin     shadergraph.Kin
	kinIn   *library.Store
	company *company
}

func New(window *gpu.Device, queue *background.Queue) *Previews {
	pool := &easel.Pool{Window: window}
	return &Previews{queue: queue, pool: pool, crew: easel.NewCrew(pool, queue), tiles: map[string]*tile{}}
}

// Get must be called in each frame that shows the preview.
func (p *Previews) Get(request Request) Picture {
	t := p.tiles[request.Slot]
	if t == nil {
		t = &tile{}
		p.tiles[request.Slot] = t
	}
	t.Request = request
	t.wantedAt = time.Now()
	p.wanted = append(p.wanted, t)
	return t.Picture
}

// Show turns to a graph's file. Its nodes may have the IDs of the last one's, since graphs are often copied.
func (p *Previews) Show(shader string) {
	if shader != p.shader {
		p.shader = shader
		p.wanted = nil
		clear(p.tiles)
	}
}

// EndFrame starts on what the frame asked for, if it may.
func (p *Previews) EndFrame(subject Subject, mayDraw bool) {
	p.pool.Lingering()
	if len(p.wanted) > 0 && mayDraw && subject.material().Shader == p.shader && p.crew.HasRoom() {
		p.follow(subject)
		p.startRound()
		p.forgetOldest()
	}
	p.wanted = p.wanted[:0]
}

// follow works out what each wanted tile should show.
func (p *Previews) follow(subject Subject) {
	isReloaded := subject.Store != p.source
	if isReloaded || p.stages > mostStages {
		p.source = subject.Store
		p.store = subject.Store.Only(subject.Doc)
		p.stages = 0
	}
	for _, t := range p.wanted {
		if t.next.files != p.source || t.revision != subject.Doc.Revision || t.selection != subject.Selection {
			t.revision, t.selection = subject.Doc.Revision, subject.Selection
			if doc := stage(subject, t.Request); t.next.doc == nil || !doc.SameWork(t.next.doc) {
				t.next.doc = doc
			}
		}
		t.next.files = p.source
		t.next.side = sideFor(t.Side)
		t.next.time = subject.Doc.Clock.Time
		t.next.camera = t.next.doc.Camera
		if len(t.next.doc.ImageEffects) > 0 {
			t.next.camera = subject.Doc.Camera
		}
	}
}

func (t *tile) isOutdated() bool {
	next := t.next
	if !t.moves {
		next.time = t.shown.time
	}
	return !t.isDrawing && next != t.shown
}

func (t *tile) needsShader() bool { return !t.next.hasShaderOf(t.shown) }

func (p *Previews) forgetOldest() {
	for len(p.tiles) > len(p.wanted)+mostKept {
		var oldest *tile
		for _, t := range p.tiles {
			if oldest == nil || t.wantedAt.Before(oldest.wantedAt) {
				oldest = t
			}
		}
		delete(p.tiles, oldest.Slot)
	}
}

// UseDevice follows a lost context. What was being drawn may be to blame, so it is not tried again as it is.
func (p *Previews) UseDevice(window *gpu.Device) {
	p.crew.Dismiss()
	p.pool.Window = window
	for _, t := range p.tiles {
		if t.isDrawing {
			t.Picture, t.shown = Picture{Err: render.ErrStopped}, t.next
			t.isDrawing, t.moves = false, false
		}
	}
}

func (p *Previews) Close() { p.crew.Dismiss() }
