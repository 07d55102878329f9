package app

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

const (
	// settlingFrames follow any input, because ImGui's layout takes a few to catch up.
	settlingFrames = 3
	// For lingerFor after input, a frame comes every lingerStep, so that tooltips appear.
	lingerFor  = 700 * time.Millisecond
	lingerStep = 100 * time.Millisecond
	// Past slowPicture the window stops waiting for a picture, and draws its panels only for input.
	slowPicture = 100 * time.Millisecond
	// averageOver keeps the frame time on show readable.
	averageOver = 400 * time.Millisecond
)

// pace decides when the next frame is drawn. A still, untouched window draws none.
type pace struct {
	// shortest stands in for vsync on drivers that ignore it.
	shortest    time.Duration
	lastWake    time.Time
	framesOwed  int
	lingerUntil time.Time

	measuredSince     time.Time
	measured, average time.Duration
	frames            int
}

func newPace(vsync bool) pace {
	p := pace{framesOwed: settlingFrames}
	if !vsync {
		glfw.SwapInterval(0)
		return p
	}
	glfw.SwapInterval(1)
	rate := 60
	for _, monitor := range glfw.GetMonitors() {
		if mode := monitor.GetVideoMode(); mode != nil {
			rate = max(rate, mode.RefreshRate)
		}
	}
	p.shortest = time.Second / time.Duration(rate) * 9 / 10 // a little short, so as never to miss a real vsync
	return p
}

func (p *pace) touch() {
	p.framesOwed = settlingFrames
	p.lingerUntil = time.Now().Add(lingerFor)
}

func (p *pace) rest() {
	p.framesOwed = 0
	p.lingerUntil = time.Time{}
}

func (p *pace) unsettled() bool { return p.framesOwed > 0 || time.Now().Before(p.lingerUntil) }

// strainedBy reports whether a picture that takes so long leaves too little of a refresh for showing it.
func (p *pace) strainedBy(picture time.Duration) bool { return picture > p.shortest*3/4 }

// wait returns, with events handled, when a frame is due. While a picture is under way, its end is an event.
func (p *pace) wait(animating, painting bool) {
	time.Sleep(p.shortest - time.Since(p.lastWake))
	p.framesOwed = max(p.framesOwed-1, 0)
	switch {
	case animating || p.framesOwed > 0:
		glfw.PollEvents()
	case p.unsettled() || painting:
		glfw.WaitEventsTimeout(lingerStep.Seconds())
	default:
		glfw.WaitEvents()
	}
	p.lastWake = time.Now()
}

// measure takes a frame's duration, and returns a recent average.
func (p *pace) measure(frame time.Duration) time.Duration {
	p.measured += frame
	p.frames++
	if time.Since(p.measuredSince) >= averageOver {
		p.average = p.measured / time.Duration(p.frames)
		p.measuredSince = time.Now()
		p.measured = 0
		p.frames = 0
	}
	return p.average
}

// wake ends a wait, from any goroutine. The binding keeps one error for all threads and panics on finding one,
// so this may meet the main thread's, such as that of an empty clipboard.
func wake() {
	defer func() { _ = recover() }()
	glfw.PostEmptyEvent()
}
