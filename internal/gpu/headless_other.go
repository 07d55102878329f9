//go:build !linux && !darwin

package gpu

// ManyContexts says whether OpenHeadless may be called on several threads at once.
const ManyContexts = false

// OpenHeadless makes a context current on the calling thread, which must be locked. Windows has none without a window,
// so it makes one that is never shown.
func OpenHeadless() (*Device, error) {
	_, device, err := OpenWindow("ShaderLab Viewer", 16, 16)
	return device, err
}
