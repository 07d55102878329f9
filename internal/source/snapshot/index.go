package snapshot

import (
	"slices"
	"sync"
	"time"

	"shaderlab-viewer/internal/source/parallel"
)

// Kind is a sort of file that is looked for by a key written in it, as a shader is by its name.
type Kind struct {
	Extension string
	// KeyOf returns "" for a file that has none.
	KeyOf func(source *Source, path string) string
}

// Keys reads the keys of many files side by side.
func (s *Source) Keys(kind *Kind, paths []string) []string {
	keys := make([]string, len(paths))
	parallel.For(len(paths), func(i int) { keys[i] = kind.KeyOf(s, paths[i]) })
	return keys
}

type indexKey struct {
	kind   *Kind
	folder string
}

type index struct {
	mutex sync.Mutex
	paths map[string][]string
	// trusted is until when a missing key is believed. Many files of a project tend to miss the same one.
	trusted time.Time
}

func (s *Source) index(key indexKey) *index {
	if s.base != nil {
		return s.base.index(key)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.indexes[key] == nil {
		s.indexes[key] = &index{}
	}
	return s.indexes[key]
}

// Search returns the files of a folder that have a key. It indexes those that list gives when first asked, and
// again if the answer no longer agrees with the files.
func (s *Source) Search(kind *Kind, folder, key string, list func() []string) []string {
	x := s.index(indexKey{kind, folder})
	x.mutex.Lock()
	defer x.mutex.Unlock()
	known := x.paths[key]
	stale := slices.ContainsFunc(known, func(path string) bool { return kind.KeyOf(s, path) != key })
	if !stale && (len(known) > 0 || time.Now().Before(x.trusted)) {
		return known
	}
	started := time.Now()
	paths := list()
	x.paths = map[string][]string{}
	for i, key := range s.Keys(kind, paths) {
		x.paths[key] = append(x.paths[key], paths[i])
	}
	// Misses can then take a tenth of the time at most, while a small project is always seen as it is.
	x.trusted = time.Now().Add(9 * time.Since(started))
	return x.paths[key]
}
