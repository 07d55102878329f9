package opener

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"shaderlab-viewer/internal/formats/unityasset"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/snapshot"
	"shaderlab-viewer/internal/unity/project"
	"shaderlab-viewer/internal/unity/unityscene"
	"shaderlab-viewer/internal/unity/unityscript"
	"shaderlab-viewer/internal/unity/urpasset"
)

// IsScene reports whether a path is a Unity scene's or a prefab's.
func IsScene(path string) bool { return files.HasExtension(path, unityscene.Extensions...) }

// importer turns a Unity scene into a document. What it cannot honour is in the notes of objects and materials.
type importer struct {
	store *library.Store
	files *snapshot.Snapshot
	path  string
	doc   *scene.Document
	*unityscene.Scene

	// paths caches assets by GUID, with "" for one that is not in the project.
	paths     map[string]string
	materials map[materialKey]scene.ID
	// unread are materials whose places in the table are yet to be filled.
	unread []materialKey
	// drawn names, by GUID, the camera of each render texture.
	drawn         map[string]scene.ID
	scripts       map[string]*unityscript.Script
	metas         map[string]*unityasset.Node
	namesakes     map[string]int
	embedded      map[string]map[int64]unityasset.Object
	embeddedMutex sync.Mutex
	// coarse holds the renderers of all levels of detail but the first.
	coarse map[*unityscene.Component]bool
	// consumed holds the scripts that became image effects.
	consumed map[*unityscene.Component]bool
	// notes are for objects that have no node yet.
	notes        map[*unityscene.GameObject][]scene.Note
	universal    urpasset.Asset
	universalErr error
	// lights has the component of each of the document's, and nil for a main light that is not the scene's.
	lights []*unityscene.Component
	// eye is the main camera's object.
	eye *unityscene.GameObject
}

func openScene(store *library.Store, path string, includeDirs []string) (*scene.Document, error) {
	im := &importer{
		store: store, files: store.StartDocument(path), path: path, doc: scene.New(),
		paths: map[string]string{}, materials: map[materialKey]scene.ID{}, drawn: map[string]scene.ID{},
		scripts: map[string]*unityscript.Script{}, metas: map[string]*unityasset.Node{},
		namesakes: map[string]int{}, embedded: map[string]map[int64]unityasset.Object{},
		coarse: map[*unityscene.Component]bool{}, consumed: map[*unityscene.Component]bool{},
		notes: map[*unityscene.GameObject][]scene.Note{},
	}
	var err error
	if im.Scene, err = unityscene.Load(im.project(), path); err != nil {
		return nil, err
	}
	doc := im.doc
	doc.IncludeDirs, doc.Linear = includeDirs, project.IsLinear(path)
	doc.Lenient, doc.Ground = true, false

	im.choosePipeline()
	im.addSettings()
	im.addLights()
	hasCamera := im.addCameras()
	im.addSkyLight()
	im.addNodes()
	im.readMaterials()
	im.guessPipeline()
	if doc.Pipeline == scene.URP {
		im.followURPLighting()
	}
	im.chooseSubject()
	if hasCamera {
		im.focusCamera()
	} else {
		im.frameAll()
	}
	BindMatrices(store, doc)
	if err := doc.Validate(); err != nil {
		return nil, files.Blame(path, err)
	}
	return doc, nil
}

func (im *importer) project() unityscene.Project {
	return unityscene.Project{Files: im.files, Find: im.find, Model: im.store.Model}
}

// find returns the path of an asset, which may be missing though its .meta file is there.
func (im *importer) find(guid string) (string, bool) {
	path, known := im.paths[guid]
	if !known {
		if found, ok := project.FindAsset(im.store.Source, im.path, guid); ok {
			path = found
			im.files.DependOn(path + ".meta")
		}
		im.paths[guid] = path
	}
	return path, path != ""
}

// locate returns the file that holds an asset, or else notes on an object that it is missing.
func (im *importer) locate(asset unityscene.Asset, class string, on *scene.Object) (path string, found bool) {
	if asset.GUID == "" {
		return asset.Path, asset.Path != ""
	}
	if asset.IsBuiltin() {
		on.Notes = append(on.Notes, notLoaded(class, unknownBuiltin(asset.FileID)))
		return "", false
	}
	if path, found = im.find(asset.GUID); !found {
		on.AddNote(scene.AssetMissing, class, asset.GUID)
	}
	return path, found
}

func unknownBuiltin(fileID int64) error {
	return diag.Say("unknown-builtin", "it is number %d of Unity's own resources, which has no equivalent here", fileID)
}

func notLoaded(class string, err error) scene.Note {
	first := diag.From(err)[0]
	why := first.Phrase()
	if first.File != "" {
		place := filepath.Base(first.File)
		if first.Line > 0 {
			place += fmt.Sprint(":", first.Line)
		}
		why = diag.Say("in-file", "%s: %s", place, why)
	}
	return scene.NoteWithCause(scene.AssetNotLoaded, class, why)
}

// shown goes through the enabled components of a class on active objects.
func (im *importer) shown(class unityscene.Class) (found []*unityscene.Component) {
	for _, o := range im.Objects {
		for _, c := range o.Components {
			if c.Class == class && o.Shown && c.Enabled() {
				found = append(found, c)
			}
		}
	}
	return found
}

// chooseSubject prefers what the scene is likely to be about: the first object that has a shader of the project's own.
func (im *importer) chooseSubject() {
	doc := im.doc
	best := -1
	consider := func(object *scene.Object, score int) {
		if len(object.Materials) == 0 {
			return
		}
		if !files.IsBuiltin(doc.Materials[object.Materials[0]].Shader) {
			score += 2
		}
		if score > best {
			best, doc.Subject = score, object.ID
		}
	}
	for object, use := range doc.Shown() {
		isVolumes := use == scene.AsImageEffect && files.IsBuiltin(doc.Materials[object.Materials[0]].Shader)
		if use == scene.AsSky || use == scene.AsRedraw || isVolumes {
			consider(object, 0)
		} else {
			consider(object, 1)
		}
	}
	if doc.Subject == "" { // a document needs some object with a shader
		doc.Subject = doc.Skyboxes[0].ID
	}
}

// shownBoxes are those of the meshes, in the world. Validation and the warnings report those that fail.
func (im *importer) shownBoxes() []scene.Box {
	_ = im.store.PreloadMeshes(im.doc) // side by side
	boxes, _ := meshBoxes(im.store, im.doc, func(h *scene.Hierarchy, i int) bool { return !h.Hidden(i) })
	return boxes
}

// frameAll stands in for a camera, which a prefab seldom has.
func (im *importer) frameAll() {
	all := boxRound(im.shownBoxes())
	const farthest = 1e15
	if !all.Empty() && all.Size().Len()+all.Center().Len() < farthest {
		im.doc.Camera = cmp.Or(framed(im.doc.Camera, all), im.doc.Camera)
	}
}

// framed is zero for a box that is too small to be told from its place.
func framed(camera scene.Camera, box scene.Box) scene.Camera {
	if camera = camera.Frame(box); camera.Position == camera.LookAt {
		return scene.Camera{}
	}
	return camera
}

// focusCamera moves the point looked at along the line of sight to the middle of what is ahead, to orbit round.
func (im *importer) focusCamera() {
	camera := &im.doc.Camera
	forward := camera.LookAt.Sub(camera.Position).Normalize()
	var depths []float32
	for _, box := range im.shownBoxes() {
		if depth := box.Center().Sub(camera.Position).Dot(forward); depth > camera.Near && depth < camera.Far {
			depths = append(depths, depth)
		}
	}
	if len(depths) > 0 {
		slices.Sort(depths)
		aim(camera, im.eye, depths[len(depths)/2])
	}
}
