// "set" announces a window manager, says so, and lives until its input ends. "has" succeeds if the root window has the hint.
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <stdio.h>
#include <string.h>

int main(int count, char **arguments) {
  Display *display = XOpenDisplay(NULL);
  if (!display || count != 2) return 2;
  Window root = DefaultRootWindow(display);
  Atom hint = XInternAtom(display, "_NET_SUPPORTING_WM_CHECK", False);
  if (strcmp(arguments[1], "has") == 0) {
    Atom *properties = XListProperties(display, root, &count);
    while (count-- > 0)
      if (properties[count] == hint) return 0;
    return 1;
  }
  Window own = XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, 0, 0);
  XChangeProperty(display, own, hint, XA_WINDOW, 32, PropModeReplace, (unsigned char *)&own, 1);
  XChangeProperty(display, root, hint, XA_WINDOW, 32, PropModeReplace, (unsigned char *)&own, 1);
  XSync(display, False);
  puts("set");
  fflush(stdout);
  getchar();
  XDestroyWindow(display, own);
  return XCloseDisplay(display);
}
