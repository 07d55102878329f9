package app

import (
	"image"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"shaderlab-viewer/internal/studio/finder"
)

// listen notes that there is input. ImGui's own callbacks, which come on top of these, see what it is.
func (a *app) listen() {
	w := a.window
	touch := a.pace.touch
	w.SetKeyCallback(func(*glfw.Window, glfw.Key, int, glfw.Action, glfw.ModifierKey) { touch() })
	w.SetCharCallback(func(*glfw.Window, rune) { touch() })
	w.SetMouseButtonCallback(func(*glfw.Window, glfw.MouseButton, glfw.Action, glfw.ModifierKey) { touch() })
	w.SetCursorPosCallback(func(*glfw.Window, float64, float64) { touch() })
	w.SetCursorEnterCallback(func(*glfw.Window, bool) { touch() })
	w.SetScrollCallback(func(*glfw.Window, float64, float64) { touch() })
	w.SetFocusCallback(func(*glfw.Window, bool) { touch() })
	w.SetContentScaleCallback(func(*glfw.Window, float32, float32) { touch() })
	w.SetFramebufferSizeCallback(func(_ *glfw.Window, width, height int) {
		a.size = image.Pt(width, height)
		a.resized = true
		touch()
	})
	w.SetMaximizeCallback(func(*glfw.Window, bool) { a.resized = true })
	w.SetIconifyCallback(func(_ *glfw.Window, minimised bool) {
		a.minimised = minimised
		touch()
	})
	w.SetRefreshCallback(func(*glfw.Window) {
		touch()
		if runtime.GOOS != "linux" && !a.inFrame { // Windows and macOS hold up the loop while an edge is dragged
			a.frame()
		}
	})
	w.SetDropCallback(func(_ *glfw.Window, paths []string) {
		a.dropped = paths
		touch()
	})
	finder.OnOpen(func(paths []string) {
		a.dropped = append(a.dropped, paths...)
		if a.minimised {
			w.Restore()
		}
		touch()
		wake() // GLFW does not count this as an event
	})
	w.SetCloseCallback(func(*glfw.Window) {
		w.SetShouldClose(false)
		a.bench.Quit()
		if !a.bench.Done && a.minimised {
			w.Restore() // to show the question
		}
		touch()
	})
	a.size = image.Pt(w.GetFramebufferSize())
}

func (a *app) frame() {
	a.inFrame = true
	defer func() { a.inFrame = false }()
	start := time.Now()
	elapsed := time.Duration(0)
	if a.animating {
		elapsed = start.Sub(a.lastFrame)
	}
	a.lastFrame = start
	if a.bench.Update(elapsed) {
		a.pace.touch()
	}
	if a.minimised || a.size.X == 0 || a.size.Y == 0 {
		a.animating = a.bench.Recording != nil
		a.pace.rest()
		return
	}
	if a.resized {
		a.resized = false
		a.noteSize()
	}
	// With the panels hidden and no input, ImGui is left out.
	withUI := a.pace.unsettled() || a.ui.Needed()
	if withUI {
		a.updateUI()
	}
	fresh := a.paint()
	if fresh || withUI {
		a.present(withUI)
	}
	if fresh {
		a.noteFresh()
	}
	a.bench.AfterFrame(!a.ui.Hidden)
	a.animating = a.bench.Playing() || a.bench.Recording != nil
}

func (a *app) updateUI() {
	a.picture = a.ui.Update()
	a.bench.Layout.Panels = a.ui.Panels()
	if a.dropped != nil { // after the panels, which know what lies under the pointer
		a.bench.Drop(a.dropped)
		a.dropped = nil
	}
	if a.ui.Unsettled() {
		a.pace.touch()
	}
	title := a.bench.Name()
	if a.bench.History.Modified() || a.bench.Texts.Unsaved() != nil {
		title += " *"
	}
	if title != a.title {
		a.title = title
		a.window.SetTitle(title + " - " + productName)
	}
}

// paint waits a little for the picture, since most come sooner than a frame without them would be worth.
func (a *app) paint() (fresh bool) {
	if a.picture.Empty() {
		return false
	}
	a.bench.View.Width, a.bench.View.Height = a.picture.Dx(), a.picture.Dy()
	a.bench.Picture.MayGetAhead = !a.pace.unsettled() && a.pace.strainedBy(a.bench.Picture.Took)
	switch behind := a.bench.Picture.Behind(); {
	case a.bench.Picture.Texture == nil && behind == 0:
		return a.paintFirst()
	case behind > slowPicture:
		return a.bench.Paint(0)
	}
	return a.bench.Paint(slowPicture)
}

// paintFirst lets the window open with its picture, and not before. Meanwhile it draws the panels unseen, so that the
// driver compiles their shaders beside the picture's.
func (a *app) paintFirst() (fresh bool) {
	const patience = 400 * time.Millisecond
	start := time.Now()
	if a.bench.Paint(0) {
		return true
	}
	a.drawPicture()
	a.ui.Draw()
	return a.bench.Paint(patience - time.Since(start))
}

func (a *app) noteFresh() {
	a.tidy.Do(func() { go debug.FreeOSMemory() }) // steady frames allocate too little to set off a collection
	if a.bench.Playing() {
		a.bench.FrameTime = a.pace.measure(a.bench.Picture.Took)
	} else {
		a.pace.touch() // the panels show things that come with the picture
	}
}

func (a *app) present(withUI bool) {
	a.drawPicture()
	if withUI {
		a.ui.Draw()
	}
	a.window.SwapBuffers()
}

func (a *app) drawPicture() {
	p := a.picture
	if texture := a.bench.Picture.Texture; texture != nil && !p.Empty() {
		a.device.Present(texture, image.Rect(p.Min.X, a.size.Y-p.Max.Y, p.Max.X, a.size.Y-p.Min.Y))
	} else {
		p = image.Rectangle{}
	}
	for _, fill := range a.ui.Backgrounds(a.size, p) {
		if !fill.Empty() {
			a.device.FillWindow(fill.Min.X, a.size.Y-fill.Max.Y, fill.Dx(), fill.Dy(), fill.Color)
		}
	}
}
