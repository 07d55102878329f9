//go:build !linux || wayland

package gpu

func prepareDisplay() (done func()) { return func() {} }
