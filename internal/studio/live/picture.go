package live

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"time"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/studio/background"
	"shaderlab-viewer/internal/studio/history"
)

// ErrorGrace hides the errors of a file that an editor has only half written.
const ErrorGrace = 150 * time.Millisecond

// exactAfter is how long a picture with an edited number in a uniform stays, before the exact program replaces it.
const exactAfter = 400 * time.Millisecond

type Health int

const (
	// Working says that the document draws as it is.
	Working Health = iota
	// Failing says that it has just stopped, and its errors are held back in case the next save ends them.
	Failing
	// Failed says that its errors are on show.
	Failed
)

// Picture keeps a painter drawing a document or, while that fails, the best that still works.
type Picture struct {
	// Painting is the last that succeeded. It may be of the document before.
	Painting
	// ShowsShadowMap asks for the painting's ShadowPreview.
	ShowsShadowMap bool
	// MayGetAhead lets the painter start on each frame of an animation while the one before is being shown.
	// Getting there skips a frame, and it lasts until something but the clock changes.
	MayGetAhead bool
	// Pin is nil unless the picture is compared with something. PinFailed is told why one has been dropped.
	Pin        *Pin
	Comparison render.Comparison
	PinFailed  func(error)

	painter  Painter
	queue    *background.Queue
	reloader *Reloader
	log      io.Writer
	drawing
}

// drawing is what starts afresh with each document.
type drawing struct {
	edits *history.History
	// copied is the document as of the revision copiedAt. The painter's thread reads it, so it never changes.
	copied   *scene.Document
	copiedAt scene.Revision

	// ordered is with the painter, if underWay says so. painted is the last order that succeeded.
	ordered, painted Order
	underWay         bool
	orderedAt        time.Time
	// These say which version of the document each is. An order for the document before is Nothing.
	orderedAs, paintedAs Showing
	// exact is the store whose programs are to be drawn as written.
	exact *library.Store

	health  Health
	showing Showing
	failure failure
	// good is the last version that drew. It is zero if none has.
	good Version
	// goodIsWatched says that the reloader knows of all that drawing it has read.
	goodIsWatched bool
	// previous is the store that drew before good's.
	previous *library.Store
}

// attempt is all that decides whether a picture can be drawn.
type attempt struct {
	Version
	view render.View
}

func (o Order) attempt() attempt {
	view := o.View
	view.DeltaTime, view.Hasty, view.NoNewProblems, view.ShowsShadowMap = 0, false, false, false
	return attempt{o.Version, view}
}

// looksLike leaves out how the picture is to be reached.
func (o Order) looksLike(other Order) bool {
	return o.Clock.Time == other.Clock.Time && o.movesOnlyTheClock(other)
}

func (o Order) movesOnlyTheClock(other Order) bool {
	return o.attempt() == other.attempt() && o.Camera == other.Camera &&
		o.Pinned == other.Pinned && o.Comparison == other.Comparison && o.View.ShowsShadowMap == other.View.ShowsShadowMap
}

type failure struct {
	// of is not tried again.
	of        attempt
	errors    diag.List
	fallbacks map[Showing]Version
}

// NewPicture writes each error that it shows to log.
func NewPicture(painter Painter, queue *background.Queue, reloader *Reloader, log io.Writer) *Picture {
	return &Picture{Comparison: render.Comparison{Split: 0.5}, painter: painter, queue: queue, reloader: reloader, log: log}
}

// Start turns to another document, and forgets the last one's versions and errors.
func (p *Picture) Start(edits *history.History) {
	p.Problems = nil
	p.drawing = drawing{edits: edits, ordered: p.ordered, underWay: p.underWay, orderedAs: Nothing}
	if p.Pin != nil && p.Pin.Doc == nil { // it was a version of the last document
		p.Pin = nil
	}
}

// Forget drops the painting and the order under way, whose textures are gone, and with retry any failure too.
func (p *Picture) Forget(retry bool) {
	p.Painting, p.painted, p.underWay = Painting{}, Order{}, false
	p.showing = EarlierFiles
	if retry {
		p.failure.of = attempt{}
	}
}

// Update takes in what the painter has finished, and gives it what is wanted now. It waits at most so long for that,
// and reports whether there is a new painting.
func (p *Picture) Update(view render.View, playing bool, patience time.Duration) (fresh bool) {
	deadline := time.Now().Add(patience)
	for {
		order, as, wanted := p.next(view, playing)
		if p.underWay {
			isOvertaken := !wanted || order.attempt() != p.ordered.attempt() || !playing && !order.looksLike(p.ordered)
			if isOvertaken && p.painter.Overtake(order.Store != p.ordered.Store) {
				p.underWay = false
				continue
			}
			painting, done := p.painter.Collect(time.Until(deadline), p.reloader.noticed)
			if !done {
				return fresh
			}
			// A frame ahead would hold up the showing of new files, and the loading of them.
			isUrgent := p.ordered.Store != p.painted.Store || len(p.reloader.noticed) > 0
			fresh = p.take(painting) || fresh
			if fresh && (!playing || isUrgent) && !isOvertaken {
				return true // before a reduced picture is refined, too
			}
			continue
		}
		if !wanted {
			return fresh
		}
		isRoutine := playing && order.movesOnlyTheClock(p.painted)
		p.ordered, p.orderedAs, p.orderedAt = order, as, time.Now()
		p.underWay = true
		p.painter.Start(order)
		if isRoutine && (fresh || p.MayGetAhead) {
			return fresh
		}
	}
}

// next is the order that the screen needs, if it needs any.
func (p *Picture) next(view render.View, playing bool) (order Order, as Showing, wanted bool) {
	doc := p.edits.Doc
	if p.copied == nil || p.copiedAt != doc.Revision && (!doc.SameWork(p.copied) || !doc.SamePhases(p.copied)) {
		p.copied = p.edits.Snapshot()
	}
	p.copiedAt = doc.Revision
	order = Order{Version: Version{p.reloader.Ready(), p.copied}, View: view, Camera: doc.Camera, Clock: doc.Clock}
	order.View.ShowsShadowMap = p.ShowsShadowMap
	order.View.Exact = order.Store == p.exact
	if order.attempt() == p.failure.of {
		for p.showing < Nothing && p.failure.fallbacks[p.showing].Doc == nil {
			p.showing++
		}
		if p.showing == Nothing {
			return order, Nothing, false
		}
		as, order.Version, order.View.Exact = p.showing, p.failure.fallbacks[p.showing], true
	}
	// A slip in a scene's shader leaves the object as it was, and not magenta.
	order.View.NoNewProblems = p.good.Store != nil && order.Store != p.good.Store
	order.Pinned, order.Comparison = p.Pin.Against(order.Version), p.Comparison
	if !order.looksLike(p.painted) || as != p.paintedAs {
		order.View.Hasty = order.attempt() == p.painted.attempt() && (playing || p.Reduced)
		return order, as, true
	}
	order.Whole = true
	return order, as, p.Reduced && !playing
}

// take reports whether the painting is one to show.
func (p *Picture) take(painting Painting) bool {
	p.underWay = false
	switch {
	case painting.Err == nil:
		if len(painting.Problems) > 0 && painting.Problems.Error() != p.Problems.Error() {
			fmt.Fprintln(p.log, locale.Log(painting.Problems))
		}
		p.Painting, p.painted, p.paintedAs = painting, p.ordered, p.orderedAs
		if p.orderedAs == Current {
			p.succeed()
		}
	case errors.Is(painting.Err, render.ErrStopped) || p.orderedAs == Nothing:
	case errors.As(painting.Err, new(render.PinnedError)) && p.pinIsToBlame():
		p.Pin = nil
		p.PinFailed(painting.Err)
	case p.orderedAs == Current:
		p.fail(p.ordered.attempt(), diag.From(painting.Err))
	default:
		p.showing = p.orderedAs + 1
	}
	return painting.Err == nil
}

// pinIsToBlame is false of one that draws from the live files or values, whose faults are the live picture's too.
func (p *Picture) pinIsToBlame() bool { return p.Pin == nil || p.Pin.Store != nil }

// Previous is the files that drew before the last save, or nil.
func (p *Picture) Previous() *library.Store { return p.previous }

// Behind is how long the painter has been at its order, and zero if it has none.
func (p *Picture) Behind() time.Duration {
	if !p.underWay {
		return 0
	}
	return max(time.Since(p.orderedAt), 1)
}

func (p *Picture) succeed() {
	drawn := p.ordered.Version
	if p.Stats.Tweaked && drawn.Store != p.good.Store {
		p.queue.After(exactAfter, func() { p.exact = drawn.Store })
	}
	p.health, p.showing = Working, Current
	p.failure = failure{}
	if drawn.Store != p.good.Store {
		p.previous = p.good.Store
	}
	if drawn != p.good {
		p.good = drawn
		p.goodIsWatched = false
	}
}

func (p *Picture) fail(of attempt, errors diag.List) {
	alreadyShown := p.health == Failed && errors.Error() == p.failure.errors.Error()
	mayBeHalfWritten := p.health != Failed && p.hasDrawn()
	p.failure = failure{of, errors, fallbacks(of.Version, p.good)}
	p.showing = EarlierFiles
	p.reloader.Follow(time.Now()) // the variant that failed may have included more
	if alreadyShown {
		return
	}
	p.health = Failing
	if mayBeHalfWritten {
		p.queue.After(ErrorGrace, p.showErrors)
		return
	}
	p.showErrors()
	p.queue.Post(func() {}) // this frame's panels are laid out already, so it takes another
}

func (p *Picture) showErrors() {
	if p.health == Failing {
		p.health = Failed
		fmt.Fprintln(p.log, locale.Log(p.failure.errors))
	}
}

func (p *Picture) hasDrawn() bool { return p.good.Store != nil }

// WatchWhatWasRead follows the files that only drawing found, such as an include behind a keyword.
// It can wait until the picture is on the screen.
func (p *Picture) WatchWhatWasRead() {
	if p.hasDrawn() && !p.goodIsWatched {
		p.goodIsWatched = true
		p.reloader.Follow(time.Now())
	}
}

func (p *Picture) Health() Health   { return p.health }
func (p *Picture) Showing() Showing { return p.showing }

// Errors says why the document cannot be drawn. It is nil unless the health is Failed.
func (p *Picture) Errors() diag.List {
	if p.health != Failed {
		return nil
	}
	return p.failure.errors
}

// Good is the last version that drew, or zero. It must not be edited.
func (p *Picture) Good() Version { return p.good }

// Shown is what is on the screen, unless that is the placeholder: then it is the document that fails.
func (p *Picture) Shown() Version {
	if p.health != Working && p.hasDrawn() {
		return cmp.Or(p.failure.fallbacks[p.showing], p.good)
	}
	return Version{p.reloader.Ready(), p.edits.Doc}
}

// Effect is a material's shader in a store or, if it has errors there, as it last drew. It is nil if it never has.
// The second result is the store that it came from.
func (p *Picture) Effect(store *library.Store, material *scene.Material) (*effects.Effect, *library.Store) {
	for _, from := range [...]*library.Store{store, p.good.Store} {
		if from == nil {
			continue
		}
		if effect, err := from.Effect(p.edits.Doc, material); err == nil {
			return effect, from
		}
	}
	return nil, store
}
