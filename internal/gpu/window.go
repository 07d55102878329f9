package gpu

import (
	"errors"
	"fmt"
	"io"
	"log"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// OpenWindow makes a window whose context is current. Call it on the main thread; GLFW hints set earlier are lost.
func OpenWindow(title string, width, height int) (*glfw.Window, *Device, error) {
	return openWindow(title, width, height, glfw.True)
}

func openWindow(title string, width, height, visible int) (*glfw.Window, *Device, error) {
	if !startGLFW() {
		return nil, nil, errors.New("cannot open a window: there is no display (`viewer render` needs none)")
	}
	for hint, value := range map[glfw.Hint]int{
		glfw.ContextVersionMajor: 4, glfw.ContextVersionMinor: 1, glfw.OpenGLProfile: glfw.OpenGLCoreProfile,
		glfw.OpenGLForwardCompatible: glfw.True, // macOS offers nothing else
		glfw.Visible:                 visible,
		glfw.ScaleToMonitor:          glfw.True,
	} {
		glfw.WindowHint(hint, value)
	}
	window, err := createWindow(title, width, height)
	if err != nil {
		glfw.Terminate()
		return nil, nil, fmt.Errorf("the viewer needs OpenGL 4.1, which this display's driver does not offer (%w)", err)
	}
	window.MakeContextCurrent()
	device, err := newDevice(glfw.GetProcAddress, glfw.Terminate)
	return window, device, err
}

// createWindow makes errors of the binding's other ways to fail: a panic where no pixel format fits, and a nil window.
func createWindow(title string, width, height int) (window *glfw.Window, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("%v", failure)
		}
	}()
	if window, err = glfw.CreateWindow(width, height, title, nil, nil); window == nil && err == nil {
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
	if glfw.Init() != nil {
		return false
	}
	glfw.DefaultWindowHints()
	mendGLFW()
	return true
}
