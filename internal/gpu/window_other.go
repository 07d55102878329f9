//go:build !linux || wayland

package gpu

import "github.com/go-gl/glfw/v3.3/glfw"

func prepareDisplay() (done func()) { return func() {} }

func bareSibling(*glfw.Window, string) *Context { return nil }
