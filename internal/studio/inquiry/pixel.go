package inquiry

import (
	"cmp"
	"image"
	"slices"

	"shaderlab-viewer/internal/debugger"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/studio/live"
)

// Pixel follows one pixel through every change of the picture.
type Pixel struct {
	// At is the pixel that the History is of, from the top left. Doc is nil until there has been an answer.
	At      image.Point
	Doc     *scene.Document
	History []render.Touch
	// Err says why there is no history.
	Err error
	// Chosen is the place in the History of the touch that is traced, or -1.
	Chosen int
	// Walks are those of its three vertices and its fragment, or nil if it has no trace. Run chooses the one on show.
	Walks []*debugger.Walk
	Run   int
	// Finding is nil unless the user has asked why.
	Finding *debugger.Finding
	// Paint is nil unless a variable is painted over the object.
	Paint *Paint
	// Moves counts the times that it has gone to another step or touch. Place is where the last led, and Drifted says
	// that a change of the picture made it, by taking the touch away.
	Moves   int
	Place   diag.Span
	Drifted bool

	wanted, asked request
	// lastVertex is the run that stands for the vertices while the fragment's is on show.
	lastVertex int
}

type request struct {
	picture live.Order
	spot    spot
	// touch is the one to trace. While that is zero or not there, the likeliest for the selection stands in.
	touch    touchKey
	selected scene.ID
	// blames asks for a Finding, and number tells each of the user's requests from the one before.
	blames bool
	number int
}

// spot is a pixel of a picture of some size.
type spot struct{ pixel, size image.Point }

// in finds it in a picture of another size. A camera keeps the height of its view, unless it stretches.
func (s spot) in(size image.Point, stretches bool) image.Point {
	scaleY := float64(size.Y) / float64(s.size.Y)
	scaleX := scaleY
	if stretches {
		scaleX = float64(size.X) / float64(s.size.X)
	}
	along := func(pixel, from, to int, scale float64) int {
		fromMiddle := float64(pixel) + 0.5 - float64(from)/2
		return min(max(int(float64(to)/2+fromMiddle*scale), 0), to-1)
	}
	return image.Pt(along(s.pixel.X, s.size.X, size.X, scaleX), along(s.pixel.Y, s.size.Y, size.Y, scaleY))
}

// touchKey finds a touch again after an edit.
type touchKey struct {
	scene.Selection
	shader      string
	pass, light int
	// earlier counts those before it that are alike in all else, as the steps of a blur are.
	earlier int
}

func keyOf(history []render.Touch, index int) touchKey {
	alike := func(t *render.Touch) touchKey {
		return touchKey{Selection: t.Selection, shader: t.Effect.Path, pass: slices.Index(t.Effect.Passes, t.Pass), light: t.Light}
	}
	key, earlier := alike(&history[index]), 0
	for i := range index {
		if alike(&history[i]) == key {
			earlier++
		}
	}
	key.earlier = earlier
	return key
}

func (k touchKey) in(history []render.Touch) int {
	for i := range history {
		if keyOf(history, i) == k {
			return i
		}
	}
	return -1
}

// Examine turns to a pixel of a picture of some size. Where it can, it stays at the same step of the same pass.
func (q *Inquiry) Examine(pixel, size image.Point, selected scene.ID) {
	if q.Pixel == nil {
		q.Pixel = &Pixel{At: pixel, Chosen: -1, Run: debugger.FragmentRun}
	}
	p := q.Pixel
	p.wanted = request{spot: spot{pixel, size}, selected: selected, number: p.wanted.number + 1}
}

// Marked is where the pixel that is wanted lies in a picture.
func (p *Pixel) Marked(size image.Point, camera scene.Camera) image.Point {
	return p.wanted.spot.in(size, camera.Stretch)
}

// Choose traces another touch of the History.
func (p *Pixel) Choose(index int) {
	p.wanted.touch, p.wanted.blames = keyOf(p.History, index), false
	p.wanted.number++
}

// Blame turns to the touch, and the step of it, that is likeliest to be why the pixel looks wrong.
func (p *Pixel) Blame(selected scene.ID) {
	p.wanted.selected = selected
	p.wanted.touch, p.wanted.blames = touchKey{}, true
	p.wanted.number++
}

// Touch is the one that is chosen, or nil.
func (p *Pixel) Touch() *render.Touch {
	if p == nil || p.Chosen < 0 {
		return nil
	}
	return &p.History[p.Chosen]
}

// Walk is the one on show, or nil.
func (p *Pixel) Walk() *debugger.Walk {
	if p == nil || p.Walks == nil {
		return nil
	}
	return p.Walks[p.Run]
}

// OtherRun is that of the stage that is not on show.
func (p *Pixel) OtherRun() int {
	if p.Run == debugger.FragmentRun {
		return p.lastVertex
	}
	return debugger.FragmentRun
}

// Go turns to a step of a run.
func (p *Pixel) Go(run, step int) {
	p.Run = run
	p.Walks[run].At = step
	if run != debugger.FragmentRun {
		p.lastVertex = run
	}
	p.moved()
}

func (p *Pixel) moved() {
	p.Moves++
	p.Place, p.Drifted = diag.Span{}, false
	if walk := p.Walk(); walk != nil && walk.Step() != nil {
		p.Place = walk.Step().Span
	} else if touch := p.Touch(); touch != nil {
		p.Place = touch.Pass.Span
	}
}

// Show turns to another run. One vertex is shown at the step that the last was at, so that they can be compared.
func (p *Pixel) Show(run int) {
	if run != debugger.FragmentRun && run != p.lastVertex {
		p.Walks[run].At = len(p.Walks[run].Steps) - 1
		p.Walks[run].Follow(p.Walks[p.lastVertex])
	}
	p.Go(run, p.Walks[run].At)
}

type answer struct {
	request
	// likeliest is the touch that was traced last, or zero.
	likeliest touchKey
	at        image.Point
	history   []render.Touch
	chosen    int
	walks     []*debugger.Walk
}

func (p *Pixel) nextTrace(picture live.Order) *job {
	if p == nil {
		return nil
	}
	p.wanted.picture = picture
	if p.wanted == p.asked {
		return nil
	}
	isUsers := p.wanted.number != p.asked.number
	p.asked = p.wanted
	a := &answer{request: p.asked, chosen: -1}
	if p.Walks != nil {
		a.likeliest = cmp.Or(a.touch, keyOf(p.History, p.Chosen))
	}
	return &job{a.find, func(err error) { p.take(a, err, isUsers) }}
}

// find takes the history first, since each pass that is traced costs two more programs. The likeliest has its programs
// already, so it is traced on the way, which mostly saves a second frame.
func (a *answer) find(r *render.Renderer) error {
	drawn, view := a.picture.Scene(), a.picture.View
	a.at = a.spot.in(image.Pt(view.Width, view.Height), a.picture.Camera.Stretch)
	question := render.Question{Pixel: a.at, NoPicture: true}
	question.Traces = func(earlier []render.Touch, touch *render.Touch) bool {
		return keyOf(append(slices.Clip(earlier), *touch), len(earlier)) == a.likeliest
	}
	history, err := r.Examine(drawn.Store, drawn.Doc, view, question)
	if err != nil {
		return err
	}
	a.history, a.chosen = history, a.touch.in(history)
	if a.chosen < 0 {
		a.chosen = debugger.Suspect(history, a.selected)
	}
	for i := len(history) - 1; a.chosen < 0 && i >= 0; i-- { // there is only the stage
		if history[i].Outcome.Passed() {
			a.chosen = i
		}
	}
	if a.chosen < 0 || !history[a.chosen].Pass.IsTraceable() {
		return nil
	}
	if history[a.chosen].Trace == nil {
		question.Traces = func(earlier []render.Touch, _ *render.Touch) bool { return len(earlier) == a.chosen }
		traced, err := r.Examine(drawn.Store, drawn.Doc, view, question)
		if err != nil || len(traced) != len(history) || traced[a.chosen].Trace == nil {
			return err
		}
		history[a.chosen].Trace = traced[a.chosen].Trace
	}
	trace := history[a.chosen].Trace
	for _, run := range append(trace.Vertices[:], trace.Fragment) {
		walk := debugger.NewWalk(run)
		walk.Passes = passesInGraph(history[a.chosen].Effect.Graph)
		a.walks = append(a.walks, walk)
	}
	return nil
}

// take is told whether the user asked, and not a change of the picture.
func (p *Pixel) take(a *answer, err error, isUsers bool) {
	var before, now touchKey
	if p.Chosen >= 0 {
		before = keyOf(p.History, p.Chosen)
	}
	if a.chosen >= 0 {
		now = keyOf(a.history, a.chosen)
	}
	if before == now && p.Walks != nil {
		for run, walk := range a.walks {
			walk.Follow(p.Walks[run])
		}
	}
	p.At, p.Doc, p.Err = a.at, a.picture.Doc, err
	p.History, p.Chosen, p.Walks = a.history, a.chosen, a.walks
	if isUsers || before != now {
		p.moved()
		p.Drifted = !isUsers
	}
	if isUsers && p.wanted == a.request && !a.blames {
		p.wanted.touch, p.asked.touch = now, now
	}
	p.followPaint(now)
	p.Finding = nil
	if a.blames && a.chosen >= 0 {
		finding := debugger.Blame(p.Touch())
		p.Finding = &finding
		if isUsers && finding.Step >= 0 {
			p.Go(finding.Run, finding.Step)
		} else if isUsers {
			p.Place = finding.Span
		}
	}
}
