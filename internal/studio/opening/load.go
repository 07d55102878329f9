// Package opening turns what the user names into a document with its files read, off the window's thread.
package opening

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/studio/background"
	"shaderlab-viewer/internal/studio/memory"
)

// Extensions are those of the files that give a whole document.
var Extensions = slices.Concat(MaterialExtensions, []string{".json", ".txt", ".md", ".unity", ".prefab"})

// MaterialExtensions are those of the files that say nothing of a stage. The first say the most of their authors' values and textures.
var MaterialExtensions = []string{".mat", ".shadergraph", ".shader", ".shadersubgraph"}

// Origin is where a document came from, and how to get it again.
type Origin struct {
	// Target is a built-in id, or an absolute path.
	Target string
	Flags  opener.Flags
}

// Key tells apart all that can be opened: targets, and the shaders of one page.
func (o *Origin) Key() string {
	if o.Flags.Block == nil || *o.Flags.Block == 1 {
		return o.Target
	}
	return fmt.Sprintf("%s#%d", o.Target, *o.Flags.Block)
}

// Preset is the file that saving would replace, or "" if it needs a name.
func (o *Origin) Preset() string {
	if files.HasExtension(o.Target, ".json") && !files.IsBuiltin(o.Target) {
		return o.Target
	}
	return ""
}

// DocumentFile is the target's path if it holds settings, as a preset, a material or a scene does, and otherwise "".
func (o *Origin) DocumentFile() string {
	if filepath.IsAbs(o.Target) && (files.HasExtension(o.Target, ".mat", ".json") || opener.IsScene(o.Target)) {
		return o.Target
	}
	return ""
}

// Loaded is a document with its files read.
type Loaded struct {
	Origin
	// Doc is nil if Err left none. With both, the shader is broken, so nothing could choose it a mesh and textures.
	Doc    *scene.Document
	Err    error
	Store  *library.Store
	ReadAt time.Time
	// Plain is the document without what scene flags did to it. It is nil if there is an Err.
	Plain *scene.Document
	// Kept, unless it is nil, is Doc with the user's changes from an earlier run.
	Kept *memory.Work
	// Troubles tell the user why something remembered could not be brought back.
	Troubles []string

	// contents are the document file's.
	contents string
}

// Load needs no OpenGL, and may run on any goroutine.
func Load(store *library.Store, from Origin) Loaded {
	loaded := Loaded{Origin: from, Store: store, ReadAt: time.Now(), contents: from.contents()}
	opened, err := opener.Open(store, from.Target, from.Flags.Options(true))
	loaded.Err = err
	isMissing := filepath.IsAbs(from.Target) && !files.Exists(from.Target) // a wrong name, not a shader to be mended
	if opened == nil || isMissing {
		return loaded
	}
	doc := opened.Clone()
	if err := from.Flags.Apply(store, doc); err != nil {
		loaded.Err = err
		return loaded
	}
	loaded.Doc = doc
	_ = store.Preload(doc) // drawing reports what is wrong
	if loaded.Err == nil {
		loaded.Plain = loaded.plain(opened)
	}
	return loaded
}

// plain uses up the document as it was opened, unless the flags had a part in that.
func (l *Loaded) plain(opened *scene.Document) *scene.Document {
	naming := opener.Flags{Include: l.Flags.Include, Block: l.Flags.Block}
	var err error
	if options := naming.Options(true); !reflect.DeepEqual(options, l.Flags.Options(true)) {
		opened, err = opener.Open(l.Store, l.Target, options)
	}
	if err != nil || naming.Apply(l.Store, opened) != nil {
		return nil
	}
	return opened
}

// First is what the window starts with.
type First struct {
	Loaded
	// FolderFlags, unless nil, say that the document only stands in until a file of Folder is opened with them.
	FolderFlags *opener.Flags
	// Folder is listed, and a page's choices are offered, once the document is shown.
	Folder     string
	HasChoices bool
	// Resumed says that it is what was open when the viewer last ran.
	Resumed bool
	// Suspect is the key of a target that an earlier start did not survive, or "".
	Suspect string
}

// LoadFirst reads what the command line names. No name, or a folder's, gives the first built-in effect.
func LoadFirst(store *library.Store, name string, flags opener.Flags) First {
	var first First
	if IsFolder(name) {
		first.Folder, first.FolderFlags = name, &flags
		name = ""
	}
	first.Loaded = Load(store, Origin{Canonical(name), flags})
	if effects.IsPage(name) && flags.Block == nil {
		blocks, _ := effects.Blocks(store.Source.Snapshot(), name) // with none, there may be fragments
		first.HasChoices = len(blocks) != 1
	}
	return first
}

// Failure is the error that left no document. A shader's own errors are shown in the window instead.
func (l *Loaded) Failure() error {
	if l.Doc == nil {
		return l.Err
	}
	return nil
}

// Loader loads targets in the background. A later request supersedes one that is under way.
type Loader struct {
	queue *background.Queue
	// pending is the request to be heeded, or nil.
	pending *Origin
	// expected is the target that is likely to be next, until its files are being read into ahead.
	expected *Origin
	ahead    []*library.Store
}

func NewLoader(queue *background.Queue) *Loader { return &Loader{queue: queue} }

// Start calls done on the window's thread, unless the request is superseded or cancelled first.
// Before that it calls complete, in the background, if there is a document. open has the files of the last one.
func (l *Loader) Start(open *library.Store, from Origin, complete func(*Loaded), done func(Loaded)) {
	store := open.Next(l.ahead...)
	l.expected, l.ahead = nil, nil
	request := &from
	l.pending = request
	l.queue.Run(func() func() {
		loaded := Load(store, from)
		if loaded.Doc != nil {
			complete(&loaded)
		}
		return func() {
			if l.pending == request {
				l.pending = nil
				done(loaded)
			}
		}
	})
}

// Expect names the target that is likely to be opened next.
func (l *Loader) Expect(next Origin) { l.expected = &next }

// LookAhead reads the pictures and meshes of the expected target, if there is one. It is for when nothing else is waited for.
func (l *Loader) LookAhead(open *library.Store) {
	if l.expected == nil {
		return
	}
	store, from := open.Next(), *l.expected
	l.expected = nil
	l.ahead = []*library.Store{store}
	l.queue.Run(func() func() {
		Load(store, from)
		return func() {}
	})
}

func (l *Loader) Cancel() { l.pending = nil }

// Pending is the target being loaded, or "".
func (l *Loader) Pending() string {
	if l.pending == nil {
		return ""
	}
	return l.pending.Target
}

// builtinID spells an id as the catalogue does. The empty name is the first.
func builtinID(name string) (id string, found bool) {
	catalogue := effects.Catalogue()
	i := slices.IndexFunc(catalogue, func(entry effects.Entry) bool { return name == "" || strings.EqualFold(entry.ID, name) })
	if i < 0 {
		return "", false
	}
	return catalogue[i].ID, true
}

// IsFolder is false for a built-in id, which wins over a folder of the same name.
func IsFolder(name string) bool {
	_, isID := builtinID(name)
	return !isID && files.IsFolder(name)
}

// Canonical spells a target one way. It leaves a name that is nothing as typed, for the message that follows.
func Canonical(name string) string {
	if id, found := builtinID(name); found {
		return id
	}
	isPath := !files.IsBuiltin(name) && (filepath.Ext(name) != "" || files.Exists(name))
	if absolute, err := filepath.Abs(name); err == nil && isPath {
		return absolute
	}
	return name
}
