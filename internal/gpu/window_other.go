//go:build !linux || wayland

package gpu

func mendGLFW() {}
