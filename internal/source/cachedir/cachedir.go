// Package cachedir keeps files that can be made again from one run to the next. Whatever goes wrong, they are only missed.
package cachedir

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"shaderlab-viewer/internal/source/files"
)

// Folder drops the files that have gone unused longest. Goroutines and processes may share it.
type Folder struct {
	// path is empty if the system has no folder for caches.
	path      string
	extension string
	limit     int64

	mutex  sync.Mutex
	closed bool
	// allowance is how much may be written before the folder is measured again.
	allowance int64
}

// At holds up to limit bytes, in files with that extension. It leaves any others alone.
func At(path, extension string, limit int64) *Folder {
	return &Folder{path: path, extension: extension, limit: limit}
}

// OfUser is a folder among the user's caches.
func OfUser(name, extension string, limit int64) *Folder {
	caches, err := os.UserCacheDir()
	if err != nil {
		return &Folder{closed: true}
	}
	return At(filepath.Join(caches, "shaderlab-viewer", name), extension, limit)
}

func (f *Folder) Path(key string) string { return filepath.Join(f.path, key+f.extension) }

// Read returns nil if it has nothing under the key.
func (f *Folder) Read(key string) []byte {
	if f.path == "" {
		return nil
	}
	data, err := files.Read(f.Path(key), f.limit)
	if err != nil {
		return nil
	}
	_ = os.Chtimes(f.Path(key), time.Time{}, time.Now())
	return data
}

// Write removes the file if there is no data.
func (f *Folder) Write(key string, data []byte) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.closed {
		return
	}
	if len(data) == 0 {
		_ = os.Remove(f.Path(key))
		return
	}
	size := int64(len(data))
	if size > f.allowance {
		f.prune()
	}
	f.allowance -= size
	if os.MkdirAll(f.path, 0o700) == nil {
		_ = files.WriteBytes(f.Path(key), data)
	}
}

// prune leaves a quarter of the limit free.
func (f *Folder) prune() {
	entries, _ := os.ReadDir(f.path)
	var kept []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && files.HasExtension(entry.Name(), f.extension) {
			kept = append(kept, info)
		}
	}
	slices.SortFunc(kept, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	f.allowance = f.limit
	for _, info := range kept {
		if f.allowance-info.Size() >= f.limit/4 {
			f.allowance -= info.Size()
		} else {
			_ = os.Remove(filepath.Join(f.path, info.Name()))
		}
	}
}

// Close waits for a file that is being written, and allows no more.
func (f *Folder) Close() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.closed = true
}
