// Package live keeps a picture on the screen while its files are edited: it reloads them, and outlasts their errors.
package live

import (
	"slices"
	"time"

	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/studio/background"
	"shaderlab-viewer/internal/studio/watch"
)

// quickReload is how long the window waits for a reload, before it draws on without it.
const quickReload = 25 * time.Millisecond

type ReloadState int

const (
	// Idle says that the ready store is the latest.
	Idle ReloadState = iota
	// Loading says that the latest store is being read, and will then be the ready one.
	Loading
	// Outdated is a load that has been overtaken. When it ends, its result is dropped and another starts.
	Outdated
)

// Events are called on the window's thread.
type Events struct {
	// DocumentChanged says that the preset or material was saved, or some file that a scene was made from.
	DocumentChanged func()
	// Reloaded says that the ready store has taken the place of this one.
	Reloaded func(replaced *library.Store)
}

// Reloader watches a document's files, and reads those that change in the background.
// In a burst of saves, one load runs at a time, and only the last is shown.
type Reloader struct {
	queue   *background.Queue
	watcher *watch.Watcher
	events  Events
	// noticed holds a value while a change waits for the window's thread.
	noticed chan struct{}

	doc *scene.Document
	// documentFile is the preset, material or scene, or "".
	documentFile  string
	latest, ready *library.Store

	state ReloadState
	// changed holds the files that the next load must read again.
	changed []string
	// loaded closes when the load under way has its result waiting.
	loaded <-chan struct{}
}

func NewReloader(queue *background.Queue, events Events) *Reloader {
	r := &Reloader{queue: queue, events: events, noticed: make(chan struct{}, 1)}
	r.watcher = watch.New(func(paths []string) {
		select {
		case r.noticed <- struct{}{}:
		default:
		}
		queue.Post(func() {
			select {
			case <-r.noticed:
			default:
			}
			r.Changed(paths)
		})
	})
	return r
}

func (r *Reloader) Close() { r.watcher.Close() }

// Start turns to another document, whose files went into store from readAt on.
func (r *Reloader) Start(doc *scene.Document, store *library.Store, documentFile string, readAt time.Time) {
	r.doc = doc
	r.latest, r.ready = store, store
	if r.state == Loading {
		r.state = Outdated
	}
	r.watcher.Follow(nil, readAt) // a file followed before may have changed during the load, too
	r.SetDocumentFile(documentFile, readAt)
}

func (r *Reloader) SetDocumentFile(path string, readAt time.Time) {
	r.documentFile = path
	r.Follow(readAt)
}

func (r *Reloader) State() ReloadState { return r.state }

// Ready is the newest store that has finished loading, and the one to draw with.
func (r *Reloader) Ready() *library.Store { return r.ready }

// Latest is the newest view of the disk. Asking it for a file may wait for a load.
func (r *Reloader) Latest() *library.Store { return r.latest }

// Fresh is Latest without the changed files that no load has yet turned to.
func (r *Reloader) Fresh() *library.Store {
	if len(r.changed) == 0 {
		return r.latest
	}
	return r.latest.Without(r.changed...)
}

// Follow watches all that has been read. A file new to the watcher is reloaded if it has changed since readAt.
func (r *Reloader) Follow(readAt time.Time) {
	paths := slices.Concat(r.latest.Files(), r.ready.Files())
	if r.documentFile != "" {
		paths = append(paths, r.documentFile)
		paths = append(paths, r.latest.DocumentFiles(r.documentFile)...)
	}
	r.watcher.Follow(paths, readAt)
}

// Changed takes the paths of files whose text is no longer what was read.
func (r *Reloader) Changed(paths []string) {
	read := r.latest.DocumentFiles(r.documentFile)
	isRead := func(path string) bool { return path == r.documentFile || slices.Contains(read, path) }
	if slices.ContainsFunc(paths, isRead) {
		defer r.events.DocumentChanged()
	}
	if len(read) == 0 && slices.Equal(paths, []string{r.documentFile}) {
		return
	}
	r.changed = append(r.changed, paths...)
	if r.state == Idle {
		r.load()
	} else { // a load that is under way cannot yet say which files it has read
		r.state = Outdated
	}
}

func (r *Reloader) load() {
	r.state = Loading
	r.latest = r.latest.Without(r.changed...)
	r.changed = nil
	store := r.latest
	doc := r.doc.Clone()
	readAt := time.Now()
	r.loaded = r.queue.Run(func() func() {
		_ = store.Preload(doc) // drawing reports what is wrong
		return func() { r.finish(readAt) }
	})
}

func (r *Reloader) finish(readAt time.Time) {
	if r.state == Outdated {
		r.load()
		return
	}
	replaced := r.ready
	r.ready = r.latest
	r.state = Idle
	r.Follow(readAt)
	r.events.Reloaded(replaced)
}

// AwaitBriefly reports whether a load under way ends within a moment. Most take less than a stale frame would.
func (r *Reloader) AwaitBriefly() bool {
	if r.state == Idle {
		return false
	}
	select {
	case <-r.loaded:
		return true
	case <-time.After(quickReload):
		return false
	}
}
