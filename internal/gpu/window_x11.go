//go:build linux && !wayland

package gpu

// void _glfwReleaseErrorHandlerX11(void);
import "C"

// mendGLFW undoes a slip in GLFW 3.3's start. Where a window manager has exited and left its hint on the root window,
// GLFW keeps hold of X's error handler, and then aborts when it takes it again to make a window.
// Releasing a handler that is not held only restores X's default. No public call does this, and the function is
// compiled in with the GLFW that go.mod pins, so an upgrade that drops it fails to link.
func mendGLFW() { C._glfwReleaseErrorHandlerX11() }
