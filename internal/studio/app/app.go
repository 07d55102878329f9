// Package app is the window's loop: input, document, reload, draw.
package app

import (
	"cmp"
	"context"
	"image"
	"os"
	"runtime/debug"
	"sync"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/record"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/source/garbage"
	"shaderlab-viewer/internal/studio/finder"
	"shaderlab-viewer/internal/studio/memory"
	"shaderlab-viewer/internal/studio/opening"
	"shaderlab-viewer/internal/studio/ui"
	"shaderlab-viewer/internal/studio/workbench"
)

const productName = "ShaderLab Viewer"

type Config struct {
	// Target is empty to go on where the last window was.
	Target        string
	Flags         opener.Flags
	NoUI, NoVSync bool
	Version       string
}

type app struct {
	config Config
	window *glfw.Window
	device *gpu.Device
	bench  *workbench.Workbench
	ui     *ui.UI
	pace   pace
	title  string
	// size is the window's, in pixels.
	size      image.Point
	minimised bool
	// resized says that the size to remember is out of date.
	resized bool
	// picture is the picture's place in the window, in pixels from the top left.
	picture image.Rectangle
	dropped []string
	// animating says that the next frame is due without any input.
	animating bool
	lastFrame time.Time
	inFrame   bool
	// lostAt is when the context was last lost.
	lostAt time.Time
	// tidy gives back the garbage of the start.
	tidy sync.Once
}

// Run must be called on the main thread. It returns when the window closes.
func Run(config Config) error {
	finder.Prepare()
	settings := workbench.LoadSettings()
	locale.Use(cmp.Or(settings.Language, locale.Detect()))
	usual := config.Flags.View(render.DefaultView(&gpu.Device{}))
	if err := usual.Validate(); err != nil {
		return err
	}
	remembered := memory.Open(settings.Home())
	last, unreadable := remembered.Layout()
	loading := whileTheDriverStarts(func() opening.First { return opening.Start(library.New(), config.Target, config.Flags, remembered) })

	a := &app{config: config}
	layout := firstLayout(config, usual, last)
	err := a.openWindow(layout.Width, layout.Height)
	first := <-loading
	if err := cmp.Or(first.Failure(), err); err != nil {
		remembered.EndStart() // this is no crash
		_ = remembered.Flush()
		return err
	}
	if unreadable != nil {
		first.Troubles = append(first.Troubles, locale.Error(unreadable))
	}
	if config.Flags.Size == nil {
		fitToScreen(a.window)
	}
	if layout.Maximised {
		a.window.Maximize()
	}
	a.window.Show()
	view := config.Flags.View(render.DefaultView(a.device))
	a.bench = workbench.New(workbench.Config{Device: a.device, View: view, Settings: settings, Memory: remembered, Wake: wake, Log: os.Stderr}, first)
	defer a.bench.Close()
	if err := a.startUI(layout); err != nil {
		return err
	}

	// Ending the loop, rather than dying, lets a recording remove its draft.
	interrupted, stop := record.UntilInterrupted()
	defer stop()
	defer context.AfterFunc(interrupted, a.bench.Interrupt)()
	for !a.bench.Done {
		a.frame()
		if a.device.Lost() {
			if err := a.reopen(); err != nil {
				return err
			}
		}
		behind := a.bench.Picture.Behind()
		// A recording needs the processor more than its progress bar does.
		atFullRate := a.animating && behind < slowPicture && a.bench.Recording == nil
		a.pace.wait(atFullRate, behind > 0 && !a.picture.Empty() || a.animating)
	}
	return nil
}

// whileTheDriverStarts uses any time that is left over to give back the load's garbage, before the picture needs memory.
func whileTheDriverStarts(load func() opening.First) <-chan opening.First {
	loaded := make(chan opening.First)
	go func() {
		end := garbage.Allow(32 << 20)
		first := load()
		end()
		select {
		case loaded <- first:
		default:
			debug.FreeOSMemory()
			loaded <- first
		}
	}()
	return loaded
}

func (a *app) openWindow(width, height int) (err error) {
	if a.window, a.device, err = gpu.OpenWindow(productName, width, height); err != nil {
		return err
	}
	a.pace, a.title = newPace(!a.config.NoVSync), ""
	return nil
}

func (a *app) startUI(layout memory.Layout) (err error) {
	a.bench.Layout = layout
	a.listen()
	if a.ui, err = ui.New(a.window, a.bench); err != nil {
		return err
	}
	a.ui.SetPanels(layout.Panels)
	if a.ui.Hidden && !a.config.NoUI && a.bench.Notice.Text == "" {
		a.bench.Tell(locale.T("Press H to bring the panels back"))
	}
	a.ui.About = productName + " " + a.config.Version + "  ·  " + a.device.Description
	return nil
}

// reopen replaces a window whose context is lost, and keeps the work. A second loss soon after is put down to the shader.
func (a *app) reopen() error {
	const soon = 30 * time.Second
	x, y := a.window.GetPos()
	width, height := a.window.GetSize()
	a.ui.Detach()
	a.device.Close()
	if err := a.openWindow(width, height); err != nil {
		return err
	}
	a.window.SetPos(x, y)
	a.window.SetSize(width, height) // opening has scaled it again
	a.window.Show()
	a.bench.UseDevice(a.device, time.Since(a.lostAt) > soon)
	a.lostAt = time.Now()
	a.listen()
	return a.ui.Attach(a.window)
}
