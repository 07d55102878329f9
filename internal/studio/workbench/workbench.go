// Package workbench is all that the window does, apart from its looks. It joins the parts that open, remember and
// reload a document, and holds the edits that take more than setting a field.
// Its methods belong to the thread that owns the OpenGL context. Slow work runs on others, and reports back in Update.
package workbench

import (
	"fmt"
	"io"
	"math"
	"time"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/studio/background"
	"shaderlab-viewer/internal/studio/easel"
	"shaderlab-viewer/internal/studio/gallery"
	"shaderlab-viewer/internal/studio/history"
	"shaderlab-viewer/internal/studio/inquiry"
	"shaderlab-viewer/internal/studio/live"
	"shaderlab-viewer/internal/studio/memory"
	"shaderlab-viewer/internal/studio/opening"
	"shaderlab-viewer/internal/studio/previews"
	"shaderlab-viewer/internal/studio/texts"
	"shaderlab-viewer/internal/unity/project"
)

type Workbench struct {
	session
	Reloader   *live.Reloader
	Texts      *texts.Set
	Picture    *live.Picture
	Thumbnails *gallery.Thumbnails
	Previews   *previews.Previews
	Inquiry    *inquiry.Inquiry
	View       render.View
	Settings   *Settings
	// HoldClock stops time while it is being dragged.
	HoldClock bool
	// DropSlot is the texture property under the pointer.
	DropSlot string
	// Layout is the window's, to be remembered.
	Layout memory.Layout

	// CannotKeep, when not nil, says why quitting would lose tweaks. Clear it, and set Done to go on.
	CannotKeep error
	// Offer, when not nil, is a choice for the user to make.
	Offer   *Offer
	Project *opening.Project
	// Users are the project's files that use the open shader or material.
	Users     project.Users
	Recording *Recording
	Notice    Notice
	FrameTime time.Duration
	// Done says that the window should close.
	Done bool

	easels        *easel.Pool
	canvas        *live.Canvas
	swatches      *render.Swatches
	log           io.Writer
	queue         *background.Queue
	loader        *opening.Loader
	sceneWarnings sceneWarnings
	rereader      *opening.Rereader
	stepping      stepping
	references    project.References
	// readsSwatch says that a texture slot's picture is being read.
	readsSwatch bool
	// includeDirs come from the command line, and serve all that is opened later.
	includeDirs []string
	// stopLoopSearch returns once the last search has ended.
	stopLoopSearch func()
	// left holds the work on all that was open before, by its origin's key.
	left       map[string]*session
	memory     *memory.Memory
	remembered whereabouts
	// suspect is the key of a target that an earlier start did not survive.
	suspect string
}

// session is the work on one target.
type session struct {
	// Doc is the History's. Whoever edits it calls its Touch.
	Doc     *scene.Document
	History *history.History
	Origin  opening.Origin
	// plain is what the target's file gave, with no flags, when it was last read. It is nil if that is not known.
	plain *scene.Document
	// unedited is the committed document that this session began with.
	unedited *scene.Document
	// pausedByFile says that the clock was stopped by the preset, and not by the user.
	pausedByFile bool
	// unstaged says that the shader was broken, so nothing could choose it a mesh and textures.
	unstaged bool
	retreat  memory.Retreat
	shadow   shadowCheck
	bounds   selectionBounds
	script   scriptUniforms
	graph    graphWork
	// paced is the document when its phases last suited its rates.
	paced *scene.Document
}

type Offer struct {
	Title   string
	Options []Option
}

type Option struct {
	Title, Detail string
	Take          func()
}

type Config struct {
	// Device is the window's.
	Device   *gpu.Device
	View     render.View
	Settings *Settings
	Memory   *memory.Memory
	// Wake is called, from any goroutine, when Update has something to do.
	Wake func()
	// Log gets each error that the window shows.
	Log io.Writer
}

// New starts with what opening.Start returned, which must have a document.
func New(config Config, first opening.First) *Workbench {
	w := &Workbench{View: config.View, Settings: config.Settings, memory: config.Memory, log: config.Log, includeDirs: first.Flags.Include}
	w.queue = background.NewQueue(config.Wake)
	w.loader = opening.NewLoader(w.queue)
	w.rereader = opening.NewRereader(w.queue, w.log)
	w.Reloader = live.NewReloader(w.queue, live.Events{DocumentChanged: w.reread, Reloaded: w.furnishReloaded})
	w.Texts = texts.New(first.Store.Source, w.memory, w.queue, w.Reloader.Changed)
	w.stopLoopSearch = func() {}
	w.View.Live = true
	w.easels = &easel.Pool{Window: config.Device}
	w.canvas = live.NewCanvas(w.easels, w.queue.Wake)
	w.Inquiry = inquiry.New(w.easels, w.queue)
	w.swatches = render.NewSwatches(config.Device)
	w.Thumbnails = gallery.NewThumbnails(config.Device, w.queue, first.Store.Saved(), w.includeDirs)
	w.Previews = previews.New(config.Device, w.queue)
	w.Picture = live.NewPicture(w.canvas, w.queue, w.Reloader, w.log)
	w.Picture.PinFailed = w.Fail
	w.left = map[string]*session{}
	w.begin(first)
	w.restoreTexts()
	if w.Settings.fault != nil {
		w.Fail(w.Settings.fault)
	}
	if first.Folder != "" {
		w.openProject(first.Folder, first.FolderFlags)
	}
	if first.HasChoices {
		w.openPage(first.Origin, nil)
	}
	return w
}

// Close stops all that runs in the background. It does not wait for loads, which write nothing.
func (w *Workbench) Close() {
	if err := w.rememberNow(); err != nil {
		fmt.Fprintln(w.log, locale.Log(err))
	}
	w.queue.Close()
	w.Reloader.Close()
	w.Texts.Close()
	w.stopLoopSearch()
	w.canvas.Close()
	w.Inquiry.Close()
	w.Thumbnails.Close()
	w.Previews.Close()
	if w.Recording != nil {
		w.Recording.Cancel()
		<-w.Recording.finished
	}
	w.Settings.flush(w.log)
}

// Update moves the clock on, and takes in what has finished. It reports whether anything did.
func (w *Workbench) Update(elapsed time.Duration) (news bool) {
	if w.Playing() {
		w.Doc.Clock = w.Doc.Clock.Advance(elapsed.Seconds())
		w.View.DeltaTime = math.Abs(elapsed.Seconds() * w.Doc.Clock.Speed)
	}
	wasIdle := w.Reloader.State() == live.Idle
	news = w.queue.Deliver()
	if wasIdle && w.Reloader.AwaitBriefly() {
		w.queue.Deliver()
	}
	return news
}

// AfterFrame does what can wait until the picture is on the screen.
func (w *Workbench) AfterFrame(advise bool) {
	w.Settings.flush(w.log)
	w.rememberIfChanged()
	w.Picture.WatchWhatWasRead()
	w.Inquiry.Update(w.Picture.Painted())
	w.swatches.EndFrame()
	w.Thumbnails.EndFrame(!w.awaitsPicture())
	w.Previews.EndFrame(previews.Subject{Store: w.Reloader.Ready(), Doc: w.Doc, Selection: w.Selection()}, !w.awaitsPicture())
	if !w.awaitsPicture() {
		w.loader.LookAhead(w.Reloader.Latest())
	}
	if advise {
		w.checkShadow()
	}
}

func (w *Workbench) Playing() bool {
	return !w.Doc.Clock.Paused && w.Doc.Clock.Speed != 0 && !w.HoldClock && w.Recording == nil
}

// Busy reports whether something is loading.
func (w *Workbench) Busy() bool { return w.queue.Busy() }

// NeedsAttention reports whether there is something to say, even with the panels hidden.
func (w *Workbench) NeedsAttention() bool {
	return w.CannotKeep != nil || w.Offer != nil || w.Recording != nil || w.Notice.Text != "" || len(w.Errors()) > 0
}

// Interrupt quits without asking. Any goroutine may call it.
func (w *Workbench) Interrupt() { w.queue.Post(func() { w.Done = true }) }
