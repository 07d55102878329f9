// Package library loads the files that a document names, once each.
package library

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/generate/shadergraph"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/snapshot"
	"shaderlab-viewer/internal/unity/unitymodel"
)

// Store is a snapshot: what it has loaded, or failed to, never changes. To reload, derive another with Without.
// The old one stays usable, which is how the window keeps its last good picture. Goroutines may share it.
type Store struct {
	// Source is shared with the stores that are derived from this one.
	Source *snapshot.Source

	mutex   sync.Mutex
	entries map[key]*entry
	// documents holds a snapshot by path, and is shared as Source is.
	documents *sync.Map
	// opened is before anything was read for the document.
	opened time.Time
	// earlier has the entries that Next offers, until each is taken or refused. It is under the mutex.
	earlier map[key]*entry
}

// key has the fields of one kind of entry set.
type key struct {
	shader, includeDirs string
	block               int
	pipeline            *pipeline.Pipeline

	// graphVariant goes with a shader, and graph is the file that such shaders are made from.
	graphVariant, graph string

	mesh              string
	ignoreImportScale bool
	sprite            scene.Sprite
	skin              uint64

	// model is a file whose meshes are named one by one.
	model string

	// The entry of a picture with no kind holds its import settings.
	picture     string
	kind        gpu.TextureKind
	heightScale float32
	alpha       scene.Alpha
	normalMap   bool
	// A convolution depends on whether the picture is data.
	convolution scene.Convolution
	isData      bool
}

type entry struct {
	load  sync.Once
	files *snapshot.Snapshot
	err   error
	// stamps are nil unless another document may take the entry over.
	stamps stamps
	// isLoaded is set of a picture or a mesh once its load has ended.
	isLoaded atomic.Bool
	// defaultTextures are an effect's. They are under the store's mutex, so that they can be asked for during a load.
	defaultTextures []scene.Texture

	effect   *effects.Effect
	graph    *shadergraph.Graph
	mesh     *Mesh
	model    *unitymodel.Model
	pixels   *gpu.Pixels
	imported scene.Texture
}

func New() *Store { return Over(snapshot.Disk()) }

func Over(source *snapshot.Source) *Store {
	return &Store{Source: source, entries: map[key]*entry{}, documents: &sync.Map{}, opened: time.Now()}
}

func (s *Store) entry(k key) *entry {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	e := s.entries[k]
	if e == nil {
		e = &entry{files: s.Source.Snapshot()}
		s.entries[k] = e
	}
	return e
}

func effectKey(doc *scene.Document, m *scene.Material) key {
	k := key{shader: m.Shader, pipeline: effects.PipelineNamed(doc.Pipeline)}
	if shadergraph.IsGraph(m.Shader) {
		k.graphVariant = effects.GraphVariant(m)
	}
	switch {
	case !files.IsBuiltin(m.Shader):
		k.block, k.includeDirs = m.Block, strings.Join(doc.IncludeDirs, "\x00")
	case !effects.IsUnitys(m.Shader): // each of our own is written for one pipeline
		k.pipeline = nil
	}
	return k
}

// Pipeline is the one whose frame draws the document: a Unity scene's own, and otherwise its subject's.
func (s *Store) Pipeline(doc *scene.Document) *pipeline.Pipeline {
	if subject := doc.SubjectMaterial(); subject != nil && !doc.Lenient {
		if effect, err := s.Effect(doc, subject); err == nil {
			return effect.Pipeline
		}
	}
	return effects.PipelineNamed(doc.Pipeline)
}

func (s *Store) Effect(doc *scene.Document, m *scene.Material) (*effects.Effect, error) {
	k := effectKey(doc, m)
	e := s.entry(k)
	e.load.Do(func() {
		options := effects.Options{Pipeline: k.pipeline, Block: m.Block, IncludeDirs: doc.IncludeDirs, Files: e.files}
		if shadergraph.IsGraph(m.Shader) {
			e.effect, e.err = s.loadGraphEffect(m, options)
		} else {
			e.effect, e.err = effects.Load(m.Shader, options)
		}
		if e.err == nil {
			s.mutex.Lock()
			defer s.mutex.Unlock()
			e.defaultTextures = e.effect.DefaultTextures()
		}
	})
	return e.effect, e.err
}

// Pixels reads a texture's picture as the kind that a sampler wants.
func (s *Store) Pixels(texture scene.Texture, kind gpu.TextureKind) (*gpu.Pixels, error) {
	texture, err := s.Imported(texture)
	if err != nil {
		return nil, err
	}
	e := s.asset(pixelsKey(texture, kind), func(e *entry) { e.pixels, e.err = loadPixels(e.files, texture, kind) })
	return e.pixels, e.err
}

func pixelsKey(texture scene.Texture, kind gpu.TextureKind) key {
	k := key{picture: texture.Path, kind: kind, heightScale: texture.HeightScale, alpha: texture.Alpha, normalMap: texture.NormalMap == scene.On}
	if kind == gpu.Cube && texture.Convolution != "" {
		k.convolution, k.isData = texture.Convolution, texture.Data == scene.On
	}
	return k
}

// StartDocument gives the files to read a document from, which DocumentFiles then lists.
func (s *Store) StartDocument(path string) *snapshot.Snapshot {
	from := s.Source.Snapshot()
	s.documents.Store(path, from)
	return from
}

// DocumentFiles lists what was read, or missed, when a document was last made from the file at a path.
func (s *Store) DocumentFiles(path string) []string {
	if from, found := s.documents.Load(path); found {
		return from.(*snapshot.Snapshot).Dependencies()
	}
	return nil
}

// TextureKind is zero for a type that no picture fills.
func TextureKind(t compiled.Type) gpu.TextureKind { return samplerKinds[t.Kind] }

var samplerKinds = map[compiled.Kind]gpu.TextureKind{
	compiled.Sampler2D: gpu.Flat, compiled.SamplerCube: gpu.Cube, compiled.Sampler3D: gpu.Volume, compiled.Sampler2DArray: gpu.Array,
	compiled.SamplerCubeArray: gpu.CubeArray,
}

func (s *Store) filtered(keep func(key, *entry) bool) *Store {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	kept := maps.Clone(s.entries)
	maps.DeleteFunc(kept, func(k key, e *entry) bool { return !keep(k, e) })
	return &Store{Source: s.Source, entries: kept, documents: s.documents, opened: s.opened}
}

// Without returns a store that will load afresh whatever depends on these of its Files.
func (s *Store) Without(changed ...string) *Store {
	return s.filtered(func(_ key, e *entry) bool {
		return !slices.ContainsFunc(changed, e.files.AskedFor)
	})
}

// Only returns a store without the users' files and the meshes that the document does not name.
func (s *Store) Only(doc *scene.Document) *Store {
	named := map[key]bool{}
	for i := range doc.Nodes {
		if k := meshKey(&doc.Nodes[i]); !named[k] {
			path, _, _ := scene.SplitMesh(k.mesh)
			named[key{model: path}] = true
			named[k] = true
		}
	}
	for material := range doc.DistinctMaterials() {
		named[effectKey(doc, material)] = true
		named[key{graph: material.Shader}] = true
		for _, texture := range slices.AppendSeq(s.defaultTextures(doc, material), maps.Values(material.Textures)) {
			named[key{picture: texture.Path}] = true
		}
	}
	for _, light := range doc.Lights {
		named[key{picture: light.Cookie.Path}] = true
	}
	for cubemap := range doc.Environment.Cubemaps() {
		named[key{picture: cubemap.Path}] = true
	}
	return s.filtered(func(k key, _ *entry) bool {
		return files.IsBuiltin(k.shader) || files.IsBuiltin(k.picture) || named[k] || named[key{picture: k.picture}] && k.picture != ""
	})
}

// Builtin returns a store without the users' files.
func (s *Store) Builtin() *Store {
	return s.filtered(func(_ key, e *entry) bool { return len(e.files.Dependencies()) == 0 })
}

// Saved is Builtin for loads that must see no unsaved text. Call it before there is any.
func (s *Store) Saved() *Store {
	saved := s.Builtin()
	saved.Source = s.Source.Saved()
	return saved
}

// Inputs are its Files, all others that the document names, and the file that the document came from.
func (s *Store) Inputs(doc *scene.Document, origin string) files.Inputs {
	paths := slices.Concat(s.Files(), s.DocumentFiles(origin), []string{origin})
	doc.Clone().MapPaths(func(path string) string {
		paths = append(paths, path)
		return path
	})
	return files.InputsAt(paths...)
}

// Files lists the paths on disk that its contents depend on, missing ones too.
func (s *Store) Files() (paths []string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, e := range s.entries {
		paths = append(paths, e.files.Dependencies()...)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}
