package cli

import (
	"io/fs"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/snapshot"
)

// ShaderFiles replaces each folder among paths with the shaders under it.
func ShaderFiles(paths []string) (found []string, err error) {
	for _, path := range paths {
		if !files.IsFolder(path) {
			found = append(found, path) // checking it says what is wrong
			continue
		}
		before := len(found)
		// With the separator, the folder may itself be a link. os.DirFS would refuse names that are not UTF-8.
		_ = filepath.WalkDir(path+string(filepath.Separator), func(name string, entry fs.DirEntry, err error) error {
			if err != nil || isShader(entry) { // a folder that cannot be listed gets a result of its own
				found = append(found, filepath.Clean(name))
			}
			return nil
		})
		if len(found) == before {
			return nil, diag.Say("no-shaders-in-folder", "%s holds no .shader or .shadergraph file", path)
		}
	}
	return found, nil
}

func isShader(entry fs.DirEntry) bool {
	isMetadata := strings.HasPrefix(entry.Name(), "._") // macOS leaves these in archives
	return !entry.IsDir() && !isMetadata && files.HasExtension(entry.Name(), ".shader", ".shadergraph", ".compute")
}

// CheckAll checks files on every core, and reports them in order. Call it on the main thread.
func CheckAll(paths []string, options CheckOptions, report func(Result)) error {
	var next atomic.Int64
	var mutex sync.Mutex
	results, reported := make([][]Result, len(paths)), 0
	source := snapshot.Disk()
	work := func(device *gpu.Device) {
		defer device.Close()
		r, store := render.New(device), library.Over(source)
		defer r.Close()
		for i := int(next.Add(1)) - 1; i < len(paths); i = int(next.Add(1)) - 1 {
			found := CheckFile(r, store, paths[i], options)
			store = store.Builtin()
			mutex.Lock()
			results[i] = found
			for ; reported < len(paths) && results[reported] != nil; reported++ {
				for _, result := range results[reported] {
					report(result)
				}
			}
			mutex.Unlock()
		}
	}
	device, err := gpu.OpenHeadless()
	if err != nil {
		return err
	}
	var helpers sync.WaitGroup
	const filesPerContext = 8 // fewer do not repay opening one
	for i := 1; gpu.ManyContexts && i < min(runtime.GOMAXPROCS(0), len(paths)/filesPerContext); i++ {
		helpers.Go(func() {
			runtime.LockOSThread()
			if device, err := gpu.OpenHeadless(); err == nil { // otherwise the first context does the work
				work(device)
			}
		})
	}
	work(device)
	helpers.Wait()
	return nil
}
