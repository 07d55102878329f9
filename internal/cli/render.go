// Package cli does what the commands without a window do.
package cli

import (
	"context"
	"image"
	"math"
	"slices"
	"time"

	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/record"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
)

// MaxFrames is the longest recording.
const MaxFrames = 1_000_000

// Frames is the length of a recording: one frame for no duration.
func Frames(duration, fps float64) (int, error) {
	frames := math.Round(duration * fps)
	if duration < 0 || fps <= 0 || !(frames <= MaxFrames) {
		return 0, diag.Say("bad-duration", "a recording needs a positive duration and frame rate, and at most the limit of %d frames", MaxFrames)
	}
	return max(int(frames), 1), nil
}

// Recording draws frames on a fixed clock that starts at the document's time, and saves them.
type Recording struct {
	record.Job
	Store *library.Store
	Doc   *scene.Document
	View  render.View
	// Progress, if not nil, is told of each frame drawn.
	Progress func(done, total int)
	// Stuck, if not nil, is called from another goroutine if the driver will not return once the recording has been
	// cancelled and its draft removed.
	Stuck func()
}

// Run belongs to the renderer's thread. Saving has its own, so that cancelling never waits for the driver.
func (c *Recording) Run(ctx context.Context, r *render.Renderer) (warnings diag.List, err error) {
	c.Doc = new(*c.Doc)
	c.Doc.Touch() // so that the frames share their plan
	jobs, answers, returned := make(chan func() error), make(chan error, 1), make(chan struct{})
	defer close(returned)
	onThread := func(job func() error) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		jobs <- job
		select {
		case err := <-answers:
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	var room []byte
	picture := record.Picture{Size: image.Pt(c.View.Width, c.View.Height), Band: func(area image.Rectangle) (*image.NRGBA, error) {
		length := 4 * area.Dx() * area.Dy()
		room = slices.Grow(room[:0], length)
		band := &image.NRGBA{Pix: room[:length], Stride: 4 * area.Dx(), Rect: area}
		return band, onThread(func() error {
			r.ReadImage(band)
			return nil
		})
	}}
	go func() {
		warnings, err = record.SaveInBands(ctx, c.Job, func(i int) (record.Picture, error) {
			return picture, onThread(func() error { return c.Draw(r, i) })
		})
		close(jobs)
		c.awaitDriver(ctx, returned)
	}()
	r.Proceed = func(time.Duration) bool { return ctx.Err() == nil }
	defer func() { r.Proceed = nil }()
	for job := range jobs {
		answers <- job()
	}
	return warnings, err
}

func (c *Recording) awaitDriver(ctx context.Context, returned <-chan struct{}) {
	select {
	case <-returned:
	case <-time.After(300 * time.Millisecond):
		if c.Stuck != nil && ctx.Err() != nil {
			c.Stuck()
		}
	}
}

// Draw draws one frame, and saves nothing.
func (c *Recording) Draw(r *render.Renderer, i int) error {
	moment, view := *c.Doc, c.View
	view.DeltaTime = c.Doc.Clock.Speed / c.FPS
	moment.Clock.Time += float64(i) * view.DeltaTime
	if _, err := r.Draw(c.Store, &moment, view); err != nil {
		return err
	}
	if c.Progress != nil {
		c.Progress(i+1, c.Frames)
	}
	return nil
}
