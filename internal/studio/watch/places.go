package watch

import (
	"os"
	"path/filepath"
	"strings"

	"shaderlab-viewer/internal/source/files"
)

// placesOf spells folders without links: the system gives two spellings of one folder a single watch.
func placesOf(path string) []string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	folder := existingFolder(path)
	if direct, err := filepath.EvalSymlinks(folder); err == nil {
		path = filepath.Join(direct, strings.TrimPrefix(path, folder))
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil { // perhaps a link whose target is gone for now
		target, err = os.Readlink(path)
		if err != nil {
			return []string{path}
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(path), target)
		}
		target = files.Real(target)
	}
	return []string{path, target}
}

func existingFolder(path string) string {
	for {
		parent := filepath.Dir(path)
		if parent == path || files.IsFolder(parent) {
			return parent
		}
		path = parent
	}
}
