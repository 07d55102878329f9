package finder

// #cgo LDFLAGS: -framework Cocoa
// void finder_ignore_arguments(void);
import "C"

import (
	"os"
	"unsafe"
)

// Prepare must come before GLFW starts, and before any relative path is used.
func Prepare() {
	C.finder_ignore_arguments()
	// The Finder starts programs, through launchd, in the root folder, where nothing can be saved.
	const launchd = 1
	working, _ := os.Getwd()
	if home, err := os.UserHomeDir(); err == nil && working == "/" && os.Getppid() == launchd {
		_ = os.Chdir(home) // the file chooser can leave the root too
	}
}

//export finderOpen
func finderOpen(names **C.char, count C.int) {
	var paths []string
	for _, name := range unsafe.Slice(names, count) {
		paths = append(paths, C.GoString(name))
	}
	requests.post(paths)
}
