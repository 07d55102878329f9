// Package snapshot gives a load an unchanging view of its source files, and says which they were.
package snapshot

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"weak"

	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

// Source is where text comes from: the disk, under any unsaved text. Goroutines may share it.
type Source struct {
	read func(path string) (*diag.File, error)

	mutex    sync.Mutex
	overlays map[string]*diag.File
	indexes  map[indexKey]*index
	// base, if not nil, keeps the indexes instead.
	base *Source
}

// Disk gives the same *diag.File for as long as a file's text is the same, so what is made from one can be kept by it.
func Disk() *Source {
	var versions sync.Map // path to weak.Pointer[diag.File]
	return Reading(func(path string) (*diag.File, error) {
		file, err := files.ReadText(path)
		if err != nil {
			return nil, err
		}
		if last, wasRead := versions.LoadOrStore(path, weak.Make(file)); wasRead {
			if same := last.(weak.Pointer[diag.File]).Value(); same != nil && same.Text == file.Text {
				return same, nil
			}
			versions.Store(path, weak.Make(file))
		}
		return file, nil
	})
}

// Reading returns a source that has read for its disk.
func Reading(read func(path string) (*diag.File, error)) *Source {
	return &Source{read: read, overlays: map[string]*diag.File{}, indexes: map[indexKey]*index{}}
}

// Overlay puts unsaved text in a file's place. Like a save, it changes no snapshot that has read the file.
func (s *Source) Overlay(path, text string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	file := files.Decode(path, []byte(text))
	file.Builtin = false // the text is the user's, so messages point into it
	s.overlays[path] = file
}

// Saved is the same disk, with no overlays.
func (s *Source) Saved() *Source { return Reading(s.read) }

// With is the source as it is now, with one more overlay. Later overlays of either leave the other alone.
func (s *Source) With(file *diag.File) *Source {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	overlays := maps.Clone(s.overlays)
	overlays[file.Path] = file
	return &Source{read: s.read, overlays: overlays, base: s}
}

// Revert takes a file's overlay away.
func (s *Source) Revert(path string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.overlays, path)
}

// Text is the file as it is now. Unsaved text has its overlay's path, which may be in another letter case.
func (s *Source) Text(path string) (*diag.File, error) {
	for _, unsaved := range s.overlaysInAnyCase(path) {
		if unsaved.Path == path || files.InputsAt(unsaved.Path).Has(path) { // as on Windows and macOS
			return unsaved, nil
		}
	}
	if files.IsBuiltin(path) {
		return files.ReadText(path)
	}
	return s.read(path)
}

// find is files.Find, which also knows files that have never been saved.
func (s *Source) find(path string) (string, bool) {
	actual, found := files.Find(path)
	if unsaved := s.overlaysInAnyCase(path); !found && len(unsaved) > 0 {
		return unsaved[0].Path, true
	}
	return actual, found
}

// overlaysInAnyCase gives only the one that is spelled exactly so, if there is one.
func (s *Source) overlaysInAnyCase(path string) (alike []*diag.File) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if exact := s.overlays[path]; exact != nil {
		return []*diag.File{exact}
	}
	for other, file := range s.overlays {
		if strings.EqualFold(other, path) {
			alike = append(alike, file)
		}
	}
	slices.SortFunc(alike, func(a, b *diag.File) int { return strings.Compare(a.Path, b.Path) })
	return alike
}

// Snapshot reads each file once, so a variant compiled later sees the text that the first did. Goroutines may share it.
type Snapshot struct {
	Source *Source

	mutex sync.Mutex
	files map[string]*file
	// searches holds a func() (string, bool) by each Search.
	searches sync.Map
}

// file holds the answers about one path, each found when first asked for.
type file struct {
	text     func() (*diag.File, error)
	spelling func() (string, bool)
	real     func() string
}

func (s *Source) Snapshot() *Snapshot { return &Snapshot{Source: s, files: map[string]*file{}} }

// file lists the path before anything is read, so that a save during a slow read is seen to concern this snapshot.
func (s *Snapshot) file(path string) *file {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.files[path] == nil {
		s.files[path] = &file{
			text:     sync.OnceValues(func() (*diag.File, error) { return s.read(path) }),
			spelling: sync.OnceValues(func() (string, bool) { return s.Source.find(path) }),
			real:     sync.OnceValue(func() string { return files.Real(path) }),
		}
	}
	return s.files[path]
}

// read also lists the path that unsaved text is under, since its changes are reported by that.
func (s *Snapshot) read(path string) (*diag.File, error) {
	file, err := s.Source.Text(path)
	if err == nil && file.Path != path {
		s.file(file.Path)
	}
	return file, err
}

// Text is the file as it was when first asked for, or the error of that time.
func (s *Snapshot) Text(path string) (*diag.File, error) {
	return s.file(path).text()
}

// Find is files.Find, with the answer that it first gave.
func (s *Snapshot) Find(path string) (string, bool) {
	if files.IsBuiltin(path) {
		return files.Find(path)
	}
	return s.file(path).spelling()
}

// Real is files.Real of a file that has been read, with the answer that it first gave.
func (s *Snapshot) Real(file *diag.File) string { return s.file(file.Path).real() }

// Search is for something by its name, starting from a path.
type Search struct{ What, Name, From string }

// Locate gives the answer that a search of folders first gave.
func (s *Snapshot) Locate(what Search, search func() (path string, found bool)) (string, bool) {
	answer, _ := s.searches.LoadOrStore(what, sync.OnceValues(search))
	return answer.(func() (string, bool))()
}

// DependOn lists a file whose bytes are decoded once and not kept, such as a picture.
func (s *Snapshot) DependOn(path string) {
	if !files.IsBuiltin(path) {
		s.file(path)
	}
}

// Dependencies lists, in order, the paths on disk that were asked for, missing ones too.
func (s *Snapshot) Dependencies() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var paths []string
	for path := range s.files {
		if !files.IsBuiltin(path) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

// AskedFor is true of a dependency, and of a built-in file that was read, since that may get an overlay.
func (s *Snapshot) AskedFor(path string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.files[path] != nil
}
