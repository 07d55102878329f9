// Package easel draws on a thread of its own, so that no shader, however slow to compile or to draw, holds up the window.
package easel

import (
	"runtime"
	"sync/atomic"
	"time"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/render"
)

// Easel has a renderer, on a context that shares its textures with the window's. Any goroutine may add jobs.
type Easel struct {
	jobs    chan *Job
	context *gpu.Context
	ended   chan struct{}
}

func open(window *gpu.Device) (*Easel, error) {
	context, err := window.Sibling()
	if err != nil {
		return nil, err
	}
	const mostWaiting = 8 // each user waits for one job before it adds another
	e := &Easel{jobs: make(chan *Job, mostWaiting), context: context, ended: make(chan struct{})}
	go e.serve()
	return e, nil
}

func (e *Easel) serve() {
	runtime.LockOSThread()
	defer close(e.ended)
	device, err := e.context.Start()
	if err != nil {
		for job := range e.jobs {
			job.err = err
			close(job.done)
		}
		return
	}
	defer device.Close()
	device.Hurry()
	renderer := render.New(device)
	defer renderer.Close()
	for job := range e.jobs {
		renderer.Proceed = func(time.Duration) bool { return !job.stopped.Load() }
		start := time.Now()
		job.err = job.work(renderer)
		device.Finish() // or the window's context might see a texture half drawn
		job.took = time.Since(start)
		close(job.done)
	}
}

type Job struct {
	work    func(*render.Renderer) error
	stopped atomic.Bool
	done    chan struct{}
	err     error
	took    time.Duration
}

// Add runs work after the jobs before it. The renderer's Proceed heeds Stop.
func (e *Easel) Add(work func(*render.Renderer) error) *Job {
	job := &Job{work: work, done: make(chan struct{})}
	e.jobs <- job
	return job
}

// Stop ends a long frame at its next piece.
func (j *Job) Stop() { j.stopped.Store(true) }

func (j *Job) Done() <-chan struct{} { return j.done }

// Wait returns what the work did.
func (j *Job) Wait() error {
	<-j.done
	return j.err
}

// Took is for a job that is done.
func (j *Job) Took() time.Duration { return j.took }
