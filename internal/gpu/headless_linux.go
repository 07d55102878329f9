package gpu

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdlib.h>

// EGL is loaded at run time, so that the window works where it is not installed.
enum {
	PLATFORM_DEVICE = 0x313F, OPENGL_API = 0x30A2, NONE = 0x3038,
	MAJOR_VERSION = 0x3098, MINOR_VERSION = 0x30FB, PROFILE_MASK = 0x30FD, CORE_PROFILE = 1, MAX_DEVICES = 16
};

static void *(*egl_lookup)(const char *);

static int egl_load(void) {
	void *library = dlopen("libEGL.so.1", RTLD_NOW | RTLD_GLOBAL);
	if (library) egl_lookup = dlsym(library, "eglGetProcAddress");
	return egl_lookup != NULL;
}

static void *egl_find(const char *name) { return egl_lookup(name); }

// The choice is each thread's own.
static int egl_use_opengl(void) {
	unsigned (*bind_api)(unsigned) = egl_lookup("eglBindAPI");
	return bind_api(OPENGL_API);
}

static int egl_make_current(void *display, void *context) {
	unsigned (*make_current)(void *, void *, void *, void *) = egl_lookup("eglMakeCurrent");
	return egl_use_opengl() && make_current(display, NULL, NULL, context);
}

static void *egl_create(void *display, void *share) {
	void *(*create)(void *, void *, void *, const int *) = egl_lookup("eglCreateContext");
	const int wanted[] = {MAJOR_VERSION, 4, MINOR_VERSION, 1, PROFILE_MASK, CORE_PROFILE, NONE};
	return egl_use_opengl() ? create(display, NULL, share, wanted) : NULL;
}

static void egl_destroy(void *display, void *context) {
	unsigned (*destroy)(void *, void *) = egl_lookup("eglDestroyContext");
	destroy(display, context);
}

// Makes a context current on the first device that has OpenGL 4.1. Drivers list real GPUs first.
static void *egl_open(void **display) {
	unsigned (*query_devices)(int, void **, int *) = egl_lookup("eglQueryDevicesEXT");
	void *(*get_display)(unsigned, void *, const int *) = egl_lookup("eglGetPlatformDisplayEXT");
	unsigned (*initialize)(void *, int *, int *) = egl_lookup("eglInitialize");
	void *devices[MAX_DEVICES];
	int count = 0;
	if (!query_devices || !get_display || !query_devices(MAX_DEVICES, devices, &count)) return NULL;
	for (int i = 0; i < count; i++) {
		*display = get_display(PLATFORM_DEVICE, devices[i], NULL);
		if (!*display || !initialize(*display, NULL, NULL)) continue;
		void *context = egl_create(*display, NULL);
		if (context && egl_make_current(*display, context)) return context;
	}
	return NULL;
}
*/
import "C"

import (
	"sync"
	"unsafe"

	"shaderlab-viewer/internal/source/diag"
)

// ManyContexts says whether OpenHeadless may be called on several threads at once.
const ManyContexts = true

var (
	loadEGL = sync.OnceValue(func() bool { return C.egl_load() != 0 })
	// opening keeps threads from racing through the driver's first start.
	opening sync.Mutex
)

// OpenHeadless makes a context current on the calling thread, which must be locked. It needs no display.
func OpenHeadless() (*Device, error) {
	if !loadEGL() {
		return nil, diag.Say("no-egl", "drawing without a window needs libEGL.so.1 (Debian and Ubuntu: apt install libegl1 libgl1-mesa-dri)")
	}
	opening.Lock()
	defer opening.Unlock()
	var display unsafe.Pointer
	context := C.egl_open(&display) //nolint:gocritic // a false alarm in the code that cgo generates
	if context == nil {
		return nil, diag.Say("egl-lacks-opengl", "the viewer needs OpenGL 4.1, which no EGL device offers (Mesa's software renderer does: libgl1-mesa-dri)")
	}
	device, err := newDevice(findInEGL, func() {
		C.egl_make_current(display, nil)
		C.egl_destroy(display, context)
	})
	if err != nil {
		return nil, err
	}
	device.sibling = func() (*Context, error) { return eglSibling(display, context) }
	return device, nil
}

func findInEGL(name string) unsafe.Pointer {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return C.egl_find(text)
}

func eglSibling(display, of unsafe.Pointer) (*Context, error) {
	context := C.egl_create(display, of)
	if context == nil {
		return nil, errNoSibling
	}
	start := func() (*Device, error) {
		if C.egl_make_current(display, context) == 0 {
			return nil, errNoSibling
		}
		return newDevice(findInEGL, func() { C.egl_make_current(display, nil) })
	}
	return &Context{Start: start, Dispose: func() { C.egl_destroy(display, context) }}, nil
}
