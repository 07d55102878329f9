//go:build linux && !wayland

package gpu

/*
#cgo LDFLAGS: -lGL -lX11
#include <GL/glx.h>

static int ignore_refusal(Display *display, XErrorEvent *error) { return 0; }

// Contexts that share must agree on what a reset does.
static GLXContext create_sharing(Display *display, GLXContext share, int is_robust) {
	int wanted[] = {GLX_FBCONFIG_ID, 0, None}, screen = 0, count = 0;
	glXQueryContext(display, share, GLX_FBCONFIG_ID, &wanted[1]);
	glXQueryContext(display, share, GLX_SCREEN, &screen);
	GLXFBConfig *configs = glXChooseFBConfig(display, screen, wanted, &count);
	if (!configs) return NULL;
	int attributes[] = {
		GLX_CONTEXT_MAJOR_VERSION_ARB, 4, GLX_CONTEXT_MINOR_VERSION_ARB, 1, GLX_CONTEXT_PROFILE_MASK_ARB, GLX_CONTEXT_CORE_PROFILE_BIT_ARB,
		GLX_CONTEXT_FLAGS_ARB, GLX_CONTEXT_FORWARD_COMPATIBLE_BIT_ARB | (is_robust ? GLX_CONTEXT_ROBUST_ACCESS_BIT_ARB : 0),
		is_robust ? GLX_CONTEXT_RESET_NOTIFICATION_STRATEGY_ARB : None, GLX_LOSE_CONTEXT_ON_RESET_ARB, None
	};
	PFNGLXCREATECONTEXTATTRIBSARBPROC create = (PFNGLXCREATECONTEXTATTRIBSARBPROC)glXGetProcAddress((const GLubyte *)"glXCreateContextAttribsARB");
	XErrorHandler usual = XSetErrorHandler(ignore_refusal);
	GLXContext context = create(display, configs[0], share, True, attributes);
	XSync(display, False);
	XSetErrorHandler(usual);
	XFree(configs);
	return context;
}
*/
import "C"

import (
	"strings"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// bareSibling makes a context with no window, or returns nil. For a window, GLFW would weigh Mesa's hundreds of pixel
// formats again, which takes an eighth of the time to the first frame.
func bareSibling(of *glfw.Window, driver string) *Context {
	if !strings.Contains(driver, "Mesa") {
		return nil
	}
	display := (*C.Display)(unsafe.Pointer(glfw.GetX11Display()))
	isRobust := C.int(0)
	if of.GetAttrib(glfw.ContextRobustness) == glfw.LoseContextOnReset {
		isRobust = 1
	}
	context := C.create_sharing(display, C.GLXContext(unsafe.Pointer(of.GetGLXContext())), isRobust)
	if context == nil {
		return nil
	}
	start := func() (*Device, error) {
		if C.glXMakeContextCurrent(display, C.None, C.None, context) == C.False {
			return nil, errNoSibling
		}
		return newDevice(glfw.GetProcAddress, func() { C.glXMakeContextCurrent(display, C.None, C.None, nil) })
	}
	return &Context{Start: start, Dispose: func() { C.glXDestroyContext(display, context) }}
}
