// Package benchtest runs a workbench with no window, for tests.
package benchtest

import (
	"io"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/source/snapshot"
	"shaderlab-viewer/internal/studio/easel"
	"shaderlab-viewer/internal/studio/memory"
	"shaderlab-viewer/internal/studio/opening"
	"shaderlab-viewer/internal/studio/workbench"
	"shaderlab-viewer/internal/tooltest"
)

func init() { easel.TimeLimit = 24 * time.Hour }

type Bench struct {
	*workbench.Workbench
	// Folder is empty at first, and is the user's home.
	Folder string

	t       testing.TB
	device  *gpu.Device
	closing sync.Once
}

// Home gives the test a home folder of its own, and an editor that does nothing.
func Home(t testing.TB) string {
	home := t.TempDir()
	for _, variable := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "AppData", "LocalAppData"} {
		t.Setenv(variable, home)
	}
	t.Setenv("VISUAL", "true")
	return home
}

// Open starts paused, on a target that may be one of files, which are written first as name, text, name, text...
func Open(t testing.TB, name string, flags []string, files ...string) *Bench {
	t.Helper()
	return OpenOver(t, snapshot.Disk(), name, flags, files...)
}

// OpenOver is Open with another source of shaders' text.
func OpenOver(t testing.TB, source *snapshot.Source, name string, flags []string, files ...string) *Bench {
	t.Helper()
	b := &Bench{t: t}
	b.Do(func() {}) // opens the driver before the home, where it keeps its cache, is moved
	b.Folder = Home(t)
	t.Chdir(b.Folder)
	for i := 0; i < len(files); i += 2 {
		b.Write(files[i], files[i+1])
		// One written just before the load would be reloaded, in case it was just after.
		if err := os.Chtimes(b.Path(files[i]), time.Time{}, time.Now().Add(-time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
	b.start(source, name, flags)
	b.Doc.Clock.Paused = true
	b.Settle()
	return b
}

// Again starts another viewer in the same home. This one goes on, unless it is closed first.
func (b *Bench) Again(name string, flags ...string) *Bench {
	b.t.Helper()
	next := &Bench{Folder: b.Folder, t: b.t, device: b.device}
	next.start(snapshot.Disk(), name, flags)
	next.Settle()
	return next
}

// Close may be called again.
func (b *Bench) Close() { b.closing.Do(b.Workbench.Close) }

func (b *Bench) start(source *snapshot.Source, name string, flags []string) {
	t := b.t
	t.Helper()
	parsed, err := opener.ParseFlags(flags)
	if err != nil {
		t.Fatal(err)
	}
	settings := workbench.LoadSettings()
	remembered := memory.Open(settings.Home())
	loaded := opening.Start(library.Over(source), name, *parsed, remembered)
	if err := loaded.Failure(); err != nil {
		t.Fatal(err)
	}
	view := render.View{Width: 48, Height: 32, Samples: 1, ShadowSize: 64}
	b.Workbench = workbench.New(workbench.Config{Device: b.device, View: view, Settings: settings, Memory: remembered, Wake: func() {}, Log: io.Discard}, loaded)
	t.Cleanup(b.Close)
}

// Do runs work on the thread that stands for the window's.
func (b *Bench) Do(work func()) {
	rendertest.Do(b.t, func(device *gpu.Device, _ *render.Renderer, _ *library.Store) {
		b.device = device
		work()
	})
}

// Frame is one turn of the window's loop. Its Commit finds a test's own edits, so they need no Touch.
func (b *Bench) Frame() {
	b.Do(func() {
		b.Update(0)
		b.History.Commit()
		b.Paint(time.Second)
		b.AfterFrame(true)
	})
}

// Until runs frames until something holds.
func (b *Bench) Until(what string, holds func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(tooltest.Patience(b.t)); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		b.Frame()
		if holds() {
			return
		}
	}
	b.t.Fatalf("gave up waiting until %s; errors: %v; notice: %q", what, b.Errors(), b.Notice.Text)
}

// Settle waits for loads and recordings.
func (b *Bench) Settle() {
	b.t.Helper()
	b.Until("all is loaded", func() bool { return !b.Busy() && b.Picture.Behind() == 0 })
}

// Shows waits until the middle of the picture has a colour.
func (b *Bench) Shows(want rendertest.RGB) {
	b.t.Helper()
	b.Until("the picture is "+want.String(), func() bool { return b.Center().Near(want, 2) })
}

func (b *Bench) Center() (color rendertest.RGB) {
	b.Do(func() {
		pixel, _ := b.Pixel(b.View.Width/2, b.View.Height/2)
		color = rendertest.RGB{float64(pixel.R) / 255, float64(pixel.G) / 255, float64(pixel.B) / 255}
	})
	return color
}

func (b *Bench) Path(name string) string { return filepath.Join(b.Folder, name) }

func (b *Bench) Write(name, text string) {
	b.t.Helper()
	err := os.MkdirAll(filepath.Dir(b.Path(name)), 0o777)
	if err == nil {
		err = os.WriteFile(b.Path(name), []byte(text), 0o666)
	}
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *Bench) Read(name string) string {
	b.t.Helper()
	data, err := os.ReadFile(b.Path(name))
	if err != nil {
		b.t.Fatal(err)
	}
	return string(data)
}
