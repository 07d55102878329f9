package live

import (
	"image"
	"time"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/studio/easel"
)

const (
	// hurriedPixelTime is the most that a picture's pixels may take before it is drawn smaller instead.
	hurriedPixelTime = 150 * time.Millisecond
	// A frame that is overtaken gets this long to finish, so that a slow one still follows a drag.
	overtakenGrace = 250 * time.Millisecond
	// stuckAfter is how long a stopped frame may go on before other files are drawn on a new easel.
	stuckAfter = 500 * time.Millisecond
	mostStuck  = 3
)

// Order asks for one picture. Its document never changes.
type Order struct {
	Version
	// Pinned is zero unless there is a comparison.
	Pinned     Version
	Comparison render.Comparison
	View       render.View
	Camera     scene.Camera
	Clock      scene.Clock
	// Whole forbids a smaller picture.
	Whole bool
}

// Painting is what came of an order.
type Painting struct {
	Err error
	// Problems are those of the objects that a lenient document was drawn without.
	Problems diag.List
	Stats    render.Stats
	Took     time.Duration
	// Reduced says that it is smaller than ordered.
	Reduced bool
	// Texture is good until the second painting from now. ShadowPreview is nil if nothing casts a shadow.
	Texture       *gpu.Texture
	ShadowPreview *image.NRGBA
}

// Painter works on one order at a time.
type Painter interface {
	Start(Order)
	// Collect waits at most so long for the order under way, and only until it takes a value from interrupt.
	Collect(patience time.Duration, interrupt <-chan struct{}) (painting Painting, done bool)
	// Overtake says that another order is waiting, and whether that is of other files. It reports whether the order
	// under way has been dropped; otherwise that may yet end with render.ErrStopped.
	Overtake(otherFiles bool) (dropped bool)
}

// Canvas is the Painter that draws. It belongs to the window's thread.
type Canvas struct {
	pool *easel.Pool
	wake func()
	// easel is nil until needed. displayed is one that was replaced, while its last picture is still on show.
	easel, displayed *easel.Easel

	job              *easel.Job
	order            Order
	started, stopped time.Time
	watched          bool
	result           *result
	// divisor is what the last hurried picture's sides were divided by, or should be next time.
	divisor int
}

// result is written by the easel's thread, until its job is done.
type result struct {
	Painting
	divisor int
}

// NewCanvas calls wake, from any goroutine, when an order that Collect gave up on is done.
func NewCanvas(pool *easel.Pool, wake func()) *Canvas {
	return &Canvas{pool: pool, wake: wake, divisor: 1}
}

// Add runs other work on the easel, between pictures.
func (c *Canvas) Add(work func(*render.Renderer) error) (*easel.Job, error) {
	if c.easel == nil {
		opened, err := c.pool.Open()
		if err != nil {
			return nil, err
		}
		c.easel = opened
	}
	return c.easel.Add(work), nil
}

func (c *Canvas) Start(order Order) {
	out := &result{divisor: c.divisor}
	c.order, c.result = order, out
	c.started, c.stopped, c.watched = time.Now(), time.Time{}, false
	c.job, out.Err = c.Add(func(r *render.Renderer) error { return out.paint(r, order) })
}

// paint halves the picture until its pixels are quick enough, and lets the next one grow again if they are very quick.
func (out *result) paint(r *render.Renderer, order Order) error {
	const smallestSide = 32
	notStopped, divisor := r.Proceed, out.divisor
	if order.Whole {
		divisor = 1
	}
	for {
		view := order.View
		view.Width, view.Height = max(view.Width/divisor, 1), max(view.Height/divisor, 1)
		view.ShadowSize = max(view.ShadowSize/divisor, 1)
		mayShrink, tooSlow := !order.Whole && max(view.Width, view.Height) >= 2*smallestSide, false
		r.Proceed = func(pixelTime time.Duration) bool {
			tooSlow = mayShrink && pixelTime > hurriedPixelTime
			return !tooSlow && notStopped(pixelTime)
		}
		stats, err := order.Draw(r, view)
		if tooSlow {
			divisor *= 2
			continue
		}
		if err != nil {
			return err
		}
		out.Stats, out.Texture, out.Reduced = stats, r.Texture(), divisor > 1
		out.Problems = r.Problems()
		break
	}
	if !order.Whole {
		out.divisor = divisor
	}
	if r.PixelTime() == 0 {
		out.divisor = 1
	} else if !order.Whole && r.PixelTime() < hurriedPixelTime/6 {
		out.divisor = max(divisor/2, 1)
	}
	if order.View.ShowsShadowMap {
		out.ShadowPreview = r.ShadowPreview()
	}
	return nil
}

func (c *Canvas) Collect(patience time.Duration, interrupt <-chan struct{}) (Painting, bool) {
	if c.job == nil {
		return c.result.Painting, true
	}
	if !doneWithin(c.job, patience, interrupt) {
		if job := c.job; !c.watched {
			c.watched = true
			go func() {
				<-job.Done()
				c.wake()
			}()
		}
		return Painting{}, false
	}
	c.result.Err = c.job.Wait()
	c.result.Took, c.divisor = c.job.Took(), c.result.divisor
	if c.result.Err == nil && c.displayed != nil {
		c.pool.Close(c.displayed)
		c.displayed = nil
	}
	c.pool.Lingering()
	return c.result.Painting, true
}

func doneWithin(job *easel.Job, patience time.Duration, interrupt <-chan struct{}) bool {
	select {
	case <-job.Done():
		return true
	default:
	}
	select {
	case <-job.Done():
		return true
	case <-interrupt:
	case <-time.After(patience):
	}
	return false
}

func (c *Canvas) Overtake(otherFiles bool) (dropped bool) {
	if c.job == nil {
		return true
	}
	isNoNews := c.order.Whole || otherFiles && c.order.View.Hasty // its files and values are on show already
	if c.stopped.IsZero() && (isNoNews || time.Since(c.started) > overtakenGrace) {
		c.stopped = time.Now()
		c.job.Stop()
	}
	isStuck := !c.stopped.IsZero() && time.Since(c.stopped) > stuckAfter
	if !isStuck || !otherFiles || c.pool.Lingering() >= mostStuck {
		return false
	}
	if c.displayed == nil {
		c.displayed = c.easel
	} else {
		c.pool.Close(c.easel)
	}
	c.easel = nil
	return true
}

// Close gives up its easels, and with them every texture that it has returned. It opens another when next used.
func (c *Canvas) Close() {
	if c.job != nil {
		c.job.Stop()
	}
	for _, e := range []*easel.Easel{c.easel, c.displayed} {
		if e != nil {
			c.pool.Close(e)
		}
	}
	c.easel, c.displayed = nil, nil
}
