package library

import (
	"maps"
	"os"
	"time"
)

// Next returns a store for another document. It reads shaders afresh, since what they mean depends on all of a project.
// But it takes over the pictures and meshes of this store and the others, if their files are as they were.
func (s *Store) Next(others ...*Store) *Store {
	next := s.Builtin()
	next.opened = time.Now()
	next.earlier = map[key]*entry{}
	for _, other := range append(others, s) {
		other.mutex.Lock()
		maps.Copy(next.earlier, other.entries)
		other.mutex.Unlock()
	}
	return next
}

// asset returns the entry of a picture or a mesh, which it loads once.
func (s *Store) asset(k key, load func(*entry)) *entry {
	if earlier := s.offered(k); earlier != nil {
		s.fill(earlier, load) // it may still be under way
		s.consider(k, earlier, earlier.isCurrent())
	}
	e := s.entry(k)
	s.fill(e, load)
	return e
}

func (s *Store) offered(k key) *entry {
	if s.earlier == nil {
		return nil
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.earlier[k]
}

func (s *Store) consider(k key, earlier *entry, isCurrent bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.earlier, k)
	if isCurrent && s.entries[k] == nil {
		s.entries[k] = earlier
	}
}

func (s *Store) fill(e *entry, load func(*entry)) {
	e.load.Do(func() {
		load(e)
		if e.err == nil {
			e.stamps = stampsOf(e.files.Dependencies(), s.opened)
		}
		e.isLoaded.Store(true)
	})
}

// stamps describe files as they were read. A missing one has nil.
type stamps map[string]os.FileInfo

// stampsOf returns nil if any of the files may have changed since a moment, when its stamp would not say what was read.
func stampsOf(paths []string, since time.Time) stamps {
	const coarsestClock = 2 * time.Second // FAT's
	all := stamps{}
	for _, path := range paths {
		info, err := os.Stat(path)
		if err == nil && info.ModTime().After(since.Add(-coarsestClock)) {
			return nil
		}
		_ = os.SameFile(info, info) // Windows reads a file's identity, by its path, only when it is first compared
		all[path] = info
	}
	return all
}

func (e *entry) isCurrent() bool {
	for path, then := range e.stamps {
		now, _ := os.Stat(path) // nil, as its stamp is if it was missing
		if !sameVersion(then, now) {
			return false
		}
	}
	return e.stamps != nil
}

func sameVersion(a, b os.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}
