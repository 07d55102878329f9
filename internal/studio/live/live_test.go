package live

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
	"time"

	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/snapshot"
	"shaderlab-viewer/internal/studio/background"
	"shaderlab-viewer/internal/studio/history"
	"shaderlab-viewer/internal/tooltest"
)

const path = "a.shader"

func named(name string) string { return `Shader "` + name + `" { SubShader { Pass { } } }` }

// rig has no disk and no OpenGL. Its shader's text is an overlay, and its "picture" is the name of the shader drawn.
type rig struct {
	t        *testing.T
	queue    *background.Queue
	source   *snapshot.Source
	edits    *history.History
	reloader *Reloader
	picture  *Picture
	log      strings.Builder
	drawn    string
	draws    int
	order    Order
	reloads  int
}

func newRig(t *testing.T, text string) *rig {
	r := &rig{t: t, queue: background.NewQueue(func() {})}
	r.source = snapshot.Reading(func(string) (*diag.File, error) { return nil, fs.ErrNotExist })
	r.reloader = NewReloader(r.queue, Events{Reloaded: func(*library.Store) { r.reloads++ }})
	t.Cleanup(r.reloader.Close)
	r.picture = NewPicture(r, r.queue, r.reloader, &r.log)
	r.open(text)
	return r
}

func (r *rig) open(text string) {
	r.source.Overlay(path, text)
	doc := scene.New()
	doc.Add(scene.NewNode("cube"), scene.Material{Shader: path})
	r.edits = history.New(doc, func() {})
	r.reloader.Start(doc, library.Over(r.source), "", time.Now())
	r.picture.Start(r.edits)
	r.frame()
}

// draw refuses any keyword, as a renderer would a broken variant.
func (r *rig) draw(store *library.Store, doc *scene.Document) error {
	r.draws++
	effect, err := store.Effect(doc, doc.SubjectMaterial())
	if err == nil && len(doc.SubjectMaterial().Keywords) > 0 {
		err = errors.New("broken variant")
	}
	if err == nil {
		r.drawn = effect.Name
	}
	return err
}

func (r *rig) Start(order Order)  { r.order = order }
func (r *rig) Overtake(bool) bool { return false }

func (r *rig) Collect(time.Duration, <-chan struct{}) (Painting, bool) {
	return Painting{Err: r.draw(r.order.Store, r.order.Doc)}, true
}

func (r *rig) frame() { r.picture.Update(render.View{}, false, 0) }

func (r *rig) until(holds func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(tooltest.Patience(r.t)); !holds(); r.queue.Deliver() {
		if time.Now().After(deadline) {
			r.t.Fatal("gave up waiting")
		}
		time.Sleep(time.Millisecond)
	}
}

func (r *rig) change(text string) {
	r.source.Overlay(path, text)
	r.reloader.Changed([]string{path})
}

func (r *rig) settle() {
	r.until(func() bool { return r.reloader.State() == Idle })
	r.frame()
}

func (r *rig) save(text string) {
	r.change(text)
	r.settle()
}

func (r *rig) expect(health Health, showing Showing, logged int) {
	r.t.Helper()
	lines := strings.Count(r.log.String(), path+":")
	if r.picture.Health() != health || r.picture.Showing() != showing || lines != logged {
		r.t.Errorf("health %v and showing %v, want %v and %v; want %d errors in:\n%s",
			r.picture.Health(), r.picture.Showing(), health, showing, logged, r.log.String())
	}
}

func TestOvertakenLoadIsNeverShown(t *testing.T) {
	r := newRig(t, named("first"))
	r.change(named("second"))
	<-r.reloader.loaded
	r.change(named("third"))
	r.settle()
	if r.drawn != "third" || r.reloads != 1 {
		t.Errorf("drew %q after %d reloads", r.drawn, r.reloads)
	}
}

func TestErrorsWaitForGraceAndAreLoggedOnce(t *testing.T) {
	r := newRig(t, named("good"))
	r.save("half")
	r.expect(Failing, EarlierFiles, 0)
	r.until(func() bool { return r.picture.Errors() != nil })
	r.expect(Failed, EarlierFiles, 1)
	r.save("half")
	r.expect(Failed, EarlierFiles, 1)
	r.save("\nanother")
	r.expect(Failed, EarlierFiles, 2)
	if r.drawn != "good" {
		t.Errorf("drew %q", r.drawn)
	}
	r.save(named("mended"))
	r.expect(Working, Current, 2)
}

func TestBrokenKeywordFallsBackOnTheLastKeywords(t *testing.T) {
	r := newRig(t, named("good"))
	r.edits.Doc.SubjectMaterial().Keywords = []string{"ANY"}
	r.edits.Commit()
	r.frame()
	r.expect(Failing, EarlierKeywords, 0)
	if shown := r.picture.Shown().Doc.SubjectMaterial(); shown.Keywords != nil {
		t.Errorf("showing %+v", shown)
	}
	r.edits.Undo()
	r.frame()
	r.expect(Working, Current, 0)
}

func TestDocumentThatNeverDrewFailsAtOnce(t *testing.T) {
	r := newRig(t, named("another's"))
	r.open("broken")
	r.expect(Failed, Placeholder, 1)
}

func TestStillPictureIsDrawnOnceForEachChange(t *testing.T) {
	r := newRig(t, named("good"))
	doc := r.edits.Doc
	for name, change := range map[string]func(){
		"an edit": func() {
			doc.Ground = !doc.Ground
			doc.Touch()
		},
		"the camera": func() { doc.Camera.FOV++ },
		"the time":   func() { doc.Clock.Time++ },
		"a reload":   func() { r.save(named("other")) },
	} {
		r.draws = 0
		change()
		r.frame()
		r.frame()
		if r.draws != 1 {
			t.Errorf("%s: drawn %d times", name, r.draws)
		}
	}
}

func TestAnAnimationGetsAFrameAheadUntilTheUserActs(t *testing.T) {
	r := newRig(t, named("good"))
	doc := r.edits.Doc
	play := func(wantFresh bool, wantShown float64, wantAhead bool) {
		t.Helper()
		doc.Clock.Time++
		fresh := r.picture.Update(render.View{}, true, time.Minute)
		if shown, ahead := r.picture.painted.Clock.Time, r.picture.Behind() > 0; fresh != wantFresh || shown != wantShown || ahead != wantAhead {
			t.Fatalf("at %v: fresh %v, showing %v, ahead %v", doc.Clock.Time, fresh, shown, ahead)
		}
	}
	play(true, 1, false)
	r.picture.MayGetAhead = true
	play(false, 1, true)
	play(true, 2, true)
	r.picture.MayGetAhead = false
	play(true, 3, true)

	doc.Camera.Far++
	play(true, 5, false)
	r.picture.MayGetAhead = true
	doc.Camera.Far++
	play(true, 6, false)

	play(false, 6, true)
	doc.Clock.Time++
	r.frame() // paused
	if shown := r.picture.painted.Clock.Time; shown != 8 || r.picture.Behind() > 0 {
		t.Errorf("paused at 8, it shows %v", shown)
	}
}
