package previews

import (
	"errors"
	"slices"
	"time"

	"shaderlab-viewer/internal/generate/shadergraph"
	"shaderlab-viewer/internal/render"
)

const (
	// roundTime is how long one job goes on from preview to preview, before it hands over those that it has.
	// It is longer for those that need compiling, or the window would spend more on showing each than it took to make.
	roundTime          = 25 * time.Millisecond
	compilingRoundTime = 150 * time.Millisecond
	// A round with this many to compile takes no further company. That bounds those that one endless compile can hold up.
	mostCompiled = 6
	frameTime    = time.Second / 30
	// softwareRest is how many times its own length a round is followed by a rest, where the main picture needs the same cores.
	softwareRest = 3
)

// startRound takes the tiles that have waited longest. Those that need compiling go apart from the rest.
func (p *Previews) startRound() {
	due := slices.DeleteFunc(slices.Clone(p.wanted), func(t *tile) bool { return !t.isOutdated() })
	if len(due) == 0 || p.isResting() {
		return
	}
	slices.SortStableFunc(due, func(a, b *tile) int { return a.drawnAt.Compare(b.drawnAt) })
	compiles := due[0].needsShader()
	due = slices.DeleteFunc(due, func(t *tile) bool { return t.needsShader() != compiles })
	strangers := slices.DeleteFunc(slices.Clone(due), func(t *tile) bool { return t.kinIn == p.source })
	switch {
	case !compiles:
		p.redraw(due)
	case len(strangers) > 0:
		p.findKin(strangers)
	default:
		p.compile(due)
	}
}

// findKin is a job of its own, since it reads the graph once for each tile.
func (p *Previews) findKin(tiles []*tile) {
	source, shader := p.source, p.shader
	slots := make([]string, len(tiles))
	for i, t := range tiles {
		slots[i] = t.Slot
	}
	kins := make([]shadergraph.Kin, len(tiles))
	p.crew.Start(func(*render.Renderer) error {
		graph, err := source.Graph(shader)
		for i := 0; err == nil && i < len(slots); i++ {
			kins[i] = graph.KinOf(slots[i])
		}
		return err
	}, func(error) { // drawing each alone will report it
		for i, t := range tiles {
			t.kin, t.kinIn = kins[i], source
		}
	})
}

func (p *Previews) compile(waiting []*tile) {
	var round []*tile
	var visits []visit
	for len(waiting) > 0 && len(round) < mostCompiled {
		var members []*tile
		members, waiting = gather(waiting)
		shared := companyOf(members)
		for i, t := range members {
			visits = append(visits, visit{sitting: t.next, company: shared, followsAtOnce: i > 0})
		}
		round = append(round, members...)
		p.stages++
	}
	p.draw(round, visits, compilingRoundTime, func() {})
}

func (p *Previews) redraw(round []*tile) {
	visits := make([]visit, len(round))
	for i, t := range round {
		visits[i] = visit{sitting: t.next, company: t.company}
	}
	started := time.Now()
	p.draw(round, visits, roundTime, func() { p.restAfter(started) })
}

func (p *Previews) draw(round []*tile, visits []visit, allowed time.Duration, done func()) {
	for _, t := range round {
		t.isDrawing = true
	}
	var results []result
	store := p.store
	p.crew.Start(func(r *render.Renderer) error {
		results = drawRound(r, store, visits, allowed)
		return nil
	}, func(noEasel error) {
		if noEasel != nil {
			results = []result{{Picture: Picture{Err: noEasel}}}
		}
		for i, t := range round {
			t.isDrawing = false
			if i < len(results) {
				t.take(visits[i], results[i])
			}
		}
		done()
	})
}

// take has a tile try again alone if its company failed, since the fault may be another's.
func (t *tile) take(v visit, drawn result) {
	if drawn.Err != nil && v.company != nil && !errors.Is(drawn.Err, render.ErrStopped) {
		t.kin, t.company, t.shown = "", nil, sitting{}
		return
	}
	t.Picture, t.moves = drawn.Picture, drawn.moves
	t.shown, t.company = v.sitting, v.company
	t.drawnAt = time.Now()
}

func (p *Previews) restAfter(started time.Time) {
	period := frameTime
	if p.pool.Window.Software {
		period = max(period, (1+softwareRest)*min(time.Since(started), 4*roundTime))
	}
	p.restUntil = started.Add(period)
}

// isResting sees to it that a frame follows the rest.
func (p *Previews) isResting() bool {
	left := time.Until(p.restUntil)
	if left > 0 && !p.isAlarmSet {
		p.isAlarmSet = true
		p.queue.After(left, func() { p.isAlarmSet = false })
	}
	return left > 0
}
