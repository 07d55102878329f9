package live

import (
	"errors"
	"testing"
	"time"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/studio/easel"
	"shaderlab-viewer/internal/tooltest"
)

func TestOtherFilesAreDrawnWhileTheDriverIsStuck(t *testing.T) {
	rendertest.Do(t, func(device *gpu.Device, _ *render.Renderer, store *library.Store) {
		pool := &easel.Pool{Window: device}
		canvas := NewCanvas(pool, func() {})
		defer canvas.Close()
		paint := func(background scene.RGB) {
			doc := scene.New()
			doc.Ground, doc.Sky, doc.Background = false, false, background
			canvas.Start(Order{Version: Version{store, doc}, Camera: doc.Camera, View: render.View{Width: 4, Height: 4, ShadowSize: 1, Live: true}})
		}
		paint(scene.RGB{1, 0, 0})
		red, _ := canvas.Collect(tooltest.Patience(t), nil)

		unstick := make(chan struct{})
		_, _ = canvas.Add(func(*render.Renderer) error { <-unstick; return nil })
		paint(scene.RGB{0, 1, 0})
		for start := time.Now(); time.Since(start) < overtakenGrace+2*stuckAfter; time.Sleep(10 * time.Millisecond) {
			if canvas.Overtake(false) {
				t.Error("an easel was given up for the same files, which would be as slow")
			}
		}
		if !canvas.Overtake(true) || device.Pixel(red.Texture, 0, 0).R != 255 {
			t.Error("the stuck order was not dropped, or the last picture went with it")
		}
		paint(scene.RGB{0, 0, 1})
		if blue, done := canvas.Collect(tooltest.Patience(t), nil); !done || blue.Err != nil || device.Pixel(blue.Texture, 0, 0).B != 255 {
			t.Errorf("got %+v", blue)
		}
		close(unstick)
		for deadline := time.Now().Add(tooltest.Patience(t)); pool.Lingering() > 0 && time.Now().Before(deadline); {
			time.Sleep(time.Millisecond)
		}
		if pool.Lingering() > 0 {
			t.Error("the stuck easel is never cleared away")
		}
	})
}

func TestASaveEndsTheWaitForARoutineFrameAndStopsIt(t *testing.T) {
	rendertest.Do(t, func(device *gpu.Device, _ *render.Renderer, store *library.Store) {
		canvas := NewCanvas(&easel.Pool{Window: device}, func() {})
		defer canvas.Close()
		doc := scene.New()
		order := Order{Version: Version{store, doc}, Camera: doc.Camera, View: render.View{Width: 4, Height: 4, ShadowSize: 1, Live: true, Hasty: true}}
		unstick, saved := make(chan struct{}), make(chan struct{}, 1)
		_, _ = canvas.Add(func(*render.Renderer) error { <-unstick; return nil })
		canvas.Start(order)
		saved <- struct{}{}
		if _, done := canvas.Collect(time.Hour, saved); done {
			t.Error("a frame that cannot have begun is done")
		}
		canvas.Overtake(true)
		close(unstick)
		if painting, _ := canvas.Collect(time.Hour, saved); !errors.Is(painting.Err, render.ErrStopped) {
			t.Errorf("the frame of the old files ended with %v", painting.Err)
		}
	})
}
