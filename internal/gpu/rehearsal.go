package gpu

import (
	"cmp"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"shaderlab-viewer/internal/lang/compiled"
)

// llvmpipe compiles a stage at its first draw, for that draw's state, on the thread that draws. A rehearsal finds
// those draws ahead of a frame, and shares them with understudies: threads with contexts of their own, which leave the
// machine code in the driver's cache. They share no object with the frame, so they cannot change its picture.

var mostThreads = min(runtime.NumCPU(), 8)

// newcomer is a program that has just been linked, with stages that the driver's cache lacks.
type newcomer struct {
	program *Program
	stages  stageSet
	// draws are the different ones that have been noted, of which the first so many have been handed out.
	draws     []drawLikeness
	handedOut int
	// unplayed counts its parts, and await, if not nil, returns when they are in the cache.
	unplayed atomic.Int32
	await    func()
	// wasCopied says that some part was played on a copy, so its code has to come through the cache.
	wasCopied atomic.Bool
}

func (d *Device) noteNewStages(p *Program, stages stageSet) {
	if stages != 0 && p.source.Primitive != compiled.Points { // one vertex would be a point, and be run
		d.newcomers[p] = &newcomer{program: p, stages: stages}
	}
}

// ForgetNewStages is for the end of a frame, which has compiled all that it needs.
func (d *Device) ForgetNewStages() { clear(d.newcomers) }

// NeedsRehearsal says that the programs just linked have work in them for more than one thread.
func (d *Device) NeedsRehearsal() bool {
	stages := 0
	for _, n := range d.newcomers {
		stages += bits.OnesCount8(uint8(n.stages))
	}
	hasHelp := ManyContexts && mostThreads > 1 && !noUnderstudies.Load() && !d.isCrowded()
	return stages > 1 && d.hurries && hasHelp && d.hasCache()
}

// IsNew says that a rehearsal should hear of its draws.
func (p *Program) IsNew() bool { return p.device.newcomers[p] != nil }

// NoteDraw takes the place of Draw in a rehearsal. The program in use must be new.
func (m *Mesh) NoteDraw() {
	n, like := m.device.newcomers[m.device.program], m.drawLikeness()
	if !slices.ContainsFunc(n.draws, like.equals) {
		n.draws = append(n.draws, like)
	}
}

// Rehearse compiles for the draws that have been noted, on every core, for as long as proceed allows. It leaves no
// target bound. It may return before the understudies have done: a program waits for them when it is next used.
func (d *Device) Rehearse(proceed func() bool) {
	start := time.Now()
	parts := d.takeParts()
	if len(parts) < 2 {
		return
	}
	own := parts[1] // the longest is left to another, so that this thread can get on with the frame
	queue := make(chan part, len(parts))
	for i, p := range parts {
		p.of.unplayed.Add(1)
		p.of.await = sync.OnceFunc(func() {
			waitWhile(func() bool { return p.of.unplayed.Load() > 0 && proceed() })
			if p.of.wasCopied.Load() {
				d.awaitCache(time.Since(start) / 2)
			}
		})
		if i != 1 {
			queue <- p
		}
	}
	close(queue)
	for range min(mostThreads, len(parts)) - 1 {
		engage(engagement{d.Description, queue})
	}
	d.playOwn(own)
	for p := range queue {
		if proceed() {
			d.playOwn(p)
		} else {
			p.of.unplayed.Add(-1) // the frame may be tried again
		}
	}
}

// awaitCache notes when the cache's writers get no turn. Then other processes have every core, and rehearsing only adds work.
func (d *Device) awaitCache(most time.Duration) {
	const least, respite = 20 * time.Millisecond, 30 * time.Second
	if !d.isCrowded() && !AwaitCache(max(most, least)) {
		d.crowdedUntil = time.Now().Add(respite)
	}
}

func (d *Device) isCrowded() bool { return time.Now().Before(d.crowdedUntil) }

func (p *Program) awaitUnderstudies() {
	if n := p.device.newcomers[p]; n != nil && n.await != nil {
		n.await()
	}
}

// takeParts lists the work that is left, with the longest first. Few draws are divided by stage.
func (d *Device) takeParts() []part {
	var parts []part
	for p, n := range d.newcomers {
		if n.handedOut == len(n.draws) {
			continue
		}
		image := p.image()
		for _, draw := range n.draws[n.handedOut:] {
			parts = append(parts, part{n, image, allStages, draw})
		}
		n.handedOut = len(n.draws)
	}
	if len(parts) < 2*mostThreads {
		var divided []part
		for _, p := range parts {
			divided = append(divided, p.divide()...)
		}
		parts = divided
	}
	slices.SortFunc(parts, func(a, b part) int { return cmp.Compare(b.size(), a.size()) })
	return parts
}

func waitWhile(isUnderWay func() bool) {
	for isUnderWay() {
		time.Sleep(time.Millisecond / 2)
	}
}
