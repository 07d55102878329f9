package gpu

import (
	"errors"
	"fmt"
	"io"
	"log"

	"github.com/go-gl/glfw/v3.3/glfw"

	"shaderlab-viewer/internal/source/diag"
)

// OpenWindow makes a hidden window whose context is current. Call it on the main thread; GLFW hints set earlier are lost.
func OpenWindow(title string, width, height int) (*glfw.Window, *Device, error) {
	if !startGLFW() {
		return nil, nil, diag.Say("no-display", "cannot open a window: there is no display (`viewer render` needs none)")
	}
	for hint, value := range map[glfw.Hint]int{
		glfw.ContextVersionMajor: 4, glfw.ContextVersionMinor: 1, glfw.OpenGLProfile: glfw.OpenGLCoreProfile,
		glfw.OpenGLForwardCompatible: glfw.True, // macOS offers nothing else
		glfw.Visible:                 glfw.False,
		glfw.ContextRobustness:       glfw.LoseContextOnReset, // where the driver can report one
		glfw.DepthBits:               0, glfw.StencilBits: 0,
		glfw.ScaleToMonitor: glfw.True,
	} {
		glfw.WindowHint(hint, value)
	}
	window, err := createWindow(title, width, height, nil)
	if err != nil {
		glfw.Terminate()
		return nil, nil, diag.Say("display-lacks-opengl", "the viewer needs OpenGL 4.1, which this display's driver does not offer (%v)", err)
	}
	window.MakeContextCurrent()
	// Ending GLFW would destroy siblings too, under threads that may be deep in the driver.
	device, err := newDevice(glfw.GetProcAddress, window.Destroy)
	if err != nil {
		return nil, nil, err
	}
	device.sibling = func() (*Context, error) {
		if bare := bareSibling(window, device.Description); bare != nil {
			return bare, nil
		}
		return hiddenSibling(window)
	}
	return window, device, nil
}

var errNoSibling = errors.New("the graphics driver refused a second context")

func hiddenSibling(of *glfw.Window) (*Context, error) {
	// The other hints still stand. GLFW swaps a new window that has two buffers, and this one shows nothing.
	glfw.WindowHint(glfw.DoubleBuffer, glfw.False)
	hidden, err := createWindow("", 1, 1, of)
	glfw.WindowHint(glfw.DoubleBuffer, glfw.True)
	if err != nil { // not every driver has a format with one
		hidden, err = createWindow("", 1, 1, of)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoSibling, err)
	}
	start := func() (*Device, error) {
		hidden.MakeContextCurrent()
		return newDevice(glfw.GetProcAddress, glfw.DetachCurrentContext)
	}
	return &Context{Start: start, Dispose: hidden.Destroy}, nil
}

// createWindow makes errors of the binding's other ways to fail: a panic where no pixel format fits, and a nil window.
func createWindow(title string, width, height int, share *glfw.Window) (window *glfw.Window, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("%v", failure)
		}
	}()
	if window, err = glfw.CreateWindow(width, height, title, nil, share); window == nil && err == nil {
		err = errors.New("it refused the window")
	}
	return window, err
}

// startGLFW reports whether GLFW started. With no display the binding logs a line and returns no error,
// and its next call panics.
func startGLFW() (started bool) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() { started = recover() == nil && started }()
	defer prepareDisplay()()
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False) // or, in a macOS bundle, relative paths would lead into it
	if glfw.Init() != nil {
		return false
	}
	glfw.DefaultWindowHints()
	return true
}
