package gpu

/*
#cgo CFLAGS: -DGL_SILENCE_DEPRECATION
#cgo LDFLAGS: -framework OpenGL
#include <OpenGL/OpenGL.h>
#include <dlfcn.h>
#include <stdlib.h>

// Acceleration is not asked for: the system prefers a GPU, and falls back on its software renderer.
static void *cgl_create(void *share) {
	const CGLPixelFormatAttribute wanted[] = {
		kCGLPFAOpenGLProfile, (CGLPixelFormatAttribute)kCGLOGLPVersion_GL4_Core, kCGLPFAAllowOfflineRenderers, (CGLPixelFormatAttribute)0
	};
	CGLPixelFormatObj format = NULL;
	CGLContextObj context = NULL;
	GLint screens;
	if (CGLChoosePixelFormat(wanted, &format, &screens) != kCGLNoError || !format) return NULL;
	CGLCreateContext(format, share, &context);
	CGLReleasePixelFormat(format);
	return context;
}

static int cgl_make_current(void *context) { return CGLSetCurrentContext(context) == kCGLNoError; }

static void cgl_destroy(void *context) { CGLReleaseContext(context); }

static void *cgl_find(const char *name) { return dlsym(RTLD_DEFAULT, name); }
*/
import "C"

import (
	"unsafe"

	"shaderlab-viewer/internal/source/diag"
)

// ManyContexts says whether OpenHeadless may be called on several threads at once.
const ManyContexts = true

var errNoCGL = diag.Say("mac-lacks-opengl", "the viewer needs OpenGL 4.1, and macOS refused a context")

// OpenHeadless makes a context current on the calling thread, which must be locked. It needs no display.
// GLFW would need the main thread and a GPU, which a virtual Mac lacks.
func OpenHeadless() (*Device, error) {
	context, err := cglContext(nil)
	if err != nil {
		return nil, err
	}
	device, err := context.Start()
	if err != nil {
		context.Dispose()
		return nil, err
	}
	device.release = func() {
		C.cgl_make_current(nil)
		context.Dispose()
	}
	return device, nil
}

func cglContext(share unsafe.Pointer) (*Context, error) {
	context := C.cgl_create(share)
	if context == nil {
		return nil, errNoCGL
	}
	start := func() (*Device, error) {
		if C.cgl_make_current(context) == 0 {
			return nil, errNoCGL
		}
		device, err := newDevice(findInCGL, func() { C.cgl_make_current(nil) })
		if err != nil {
			return nil, err
		}
		device.sibling = func() (*Context, error) { return cglContext(context) }
		return device, nil
	}
	return &Context{Start: start, Dispose: func() { C.cgl_destroy(context) }}, nil
}

func findInCGL(name string) unsafe.Pointer {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return C.cgl_find(text)
}
