//go:build linux && !wayland

package gpu

/*
#cgo LDFLAGS: -lX11
#include <X11/Xatom.h>
#include <X11/Xlib.h>

static int ignore_error(Display *display, XErrorEvent *error) { return 0; }

static Window window_named_by(Display *display, Window owner, Atom property) {
	Atom type;
	int format;
	unsigned long count = 0, left;
	unsigned char *value = NULL;
	int status = XGetWindowProperty(display, owner, property, 0, 1, False, XA_WINDOW, &type, &format, &count, &left, &value);
	Window named = status == Success && count == 1 && format == 32 ? *(Window *)value : None;
	if (value) XFree(value);
	return named;
}

// A window manager names a window of its own on the root, and repeats the name on that window.
static Display *remove_stale_hint(void) {
	XInitThreads(); // GLFW does this too, but it must be Xlib's first call
	Display *display = XOpenDisplay(NULL);
	if (!display) return NULL;
	Window root = DefaultRootWindow(display);
	Atom hint = XInternAtom(display, "_NET_SUPPORTING_WM_CHECK", False);
	XErrorHandler usual = XSetErrorHandler(ignore_error);
	Window manager = window_named_by(display, root, hint);
	if (manager != None && window_named_by(display, manager, hint) == None) {
		XGrabServer(display); // a new manager may be starting
		if (window_named_by(display, root, hint) == manager && window_named_by(display, manager, hint) == None) {
			XDeleteProperty(display, root, hint);
		}
		XUngrabServer(display);
		XSync(display, False);
	}
	XSetErrorHandler(usual);
	return display;
}
*/
import "C"

// prepareDisplay removes the hint that a window manager leaves on the root window if it dies. Finding it, GLFW 3.3 keeps
// hold of X's error handler, and aborts when it takes that again to make a window.
// Call done once GLFW has started: a server resets when its last client leaves.
func prepareDisplay() (done func()) {
	display := C.remove_stale_hint()
	return func() {
		if display != nil {
			C.XCloseDisplay(display)
		}
	}
}
