//go:build !darwin

package finder

// Prepare has work only on macOS.
func Prepare() {}
