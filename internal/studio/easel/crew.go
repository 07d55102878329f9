package easel

import (
	"slices"
	"time"

	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/studio/background"
)

const (
	// patience is how long a job may keep the next waiting. After that it has its easel to itself, and the rest get another.
	patience   = 1500 * time.Millisecond
	mostEasels = 4
)

// TimeLimit stops a job, as soon as the driver lets it. Tests lift it before they start, or a busy machine would fail them.
var TimeLimit = 15 * time.Second

// Crew does jobs one at a time, except that it does not wait for slow ones. It belongs to the window's thread.
type Crew struct {
	pool  *Pool
	queue *background.Queue
	// idle is nil while every easel has a job.
	idle *Easel
	busy []*assignment
}

type assignment struct {
	easel   *Easel
	job     *Job
	started time.Time
}

func NewCrew(pool *Pool, queue *background.Queue) *Crew { return &Crew{pool: pool, queue: queue} }

// Busy counts the jobs under way.
func (c *Crew) Busy() int { return len(c.busy) }

// IsDismissed is true until the first job, too.
func (c *Crew) IsDismissed() bool { return c.idle == nil && len(c.busy) == 0 }

func (c *Crew) HasRoom() bool {
	isRecent := func(a *assignment) bool { return time.Since(a.started) < patience }
	return len(c.busy) < mostEasels && !slices.ContainsFunc(c.busy, isRecent)
}

// Start calls done on the window's thread, unless the crew is dismissed first.
func (c *Crew) Start(work func(*render.Renderer) error, done func(error)) {
	if c.idle == nil {
		opened, err := c.pool.Open()
		if err != nil {
			done(err)
			return
		}
		c.idle = opened
	}
	a := &assignment{c.idle, c.idle.Add(work), time.Now()}
	c.idle = nil
	c.busy = append(c.busy, a)
	go func() {
		impatience := time.AfterFunc(patience, func() { c.queue.Post(func() {}) }) // a frame, to start the next job
		defer impatience.Stop()
		defer time.AfterFunc(TimeLimit, a.job.Stop).Stop()
		err := a.job.Wait()
		c.queue.Post(func() {
			if c.release(a) {
				done(err)
			}
		})
	}()
}

// release keeps one easel for the next job. It reports whether the assignment was still the crew's.
func (c *Crew) release(a *assignment) bool {
	i := slices.Index(c.busy, a)
	if i < 0 {
		return false
	}
	c.busy = slices.Delete(c.busy, i, i+1)
	if c.idle != nil {
		c.pool.Close(c.idle)
	}
	c.idle = a.easel
	return true
}

// Dismiss gives up every easel, without waiting.
func (c *Crew) Dismiss() {
	for _, a := range slices.Clone(c.busy) {
		a.job.Stop()
		c.release(a)
	}
	if c.idle != nil {
		c.pool.Close(c.idle)
		c.idle = nil
	}
}
