package unityscene

import (
	"cmp"
	"slices"

	"shaderlab-viewer/internal/formats/unityasset"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/parallel"
	"shaderlab-viewer/internal/source/snapshot"
)

// file is a scene, a prefab or a model, read once however many instances it has.
type file struct {
	records []record
	err     error
}

// record is an object as its file has it.
type record struct {
	id       int64
	class    Class
	stripped bool
	fields   *unityasset.Node
}

// embeddedAssets are large, and are read by whatever refers to them: materials, textures, meshes, shaders, clips and cubemaps.
var embeddedAssets = []Class{21, 28, 43, 48, 74, 89}

func (l *loader) file(path string) *file {
	l.readAll([]string{path})
	return l.read[path]
}

// readAll reads, side by side, those of the files that are new.
func (l *loader) readAll(paths []string) {
	var unread []string
	for _, path := range paths {
		if l.read[path] == nil {
			l.read[path] = &file{}
			unread = append(unread, path)
		}
	}
	parallel.For(len(unread), func(i int) {
		path := unread[i]
		if f := l.read[path]; files.HasExtension(path, Extensions...) {
			f.records, f.err = l.readSerialized(path)
		} else {
			f.records, f.err = l.readModel(path)
		}
	})
}

// ReadObjects lists the objects of any file that Unity serialized.
func ReadObjects(from *snapshot.Snapshot, path string) ([]unityasset.Object, error) {
	from.DependOn(path)
	data, err := files.Read(path, maxFile)
	if err != nil {
		return nil, err
	}
	objects, err := unityasset.Objects(path, data)
	return objects, files.Blame(path, err)
}

func (l *loader) readSerialized(path string) ([]record, error) {
	objects, err := ReadObjects(l.Files, path)
	if err != nil {
		return nil, err
	}
	return decode(path, objects)
}

func decode(path string, objects []unityasset.Object) ([]record, error) {
	if len(objects) == 0 {
		return nil, files.Blame(path, diag.Say("not-a-scene", "the file holds no objects, so it is not a Unity scene or prefab"))
	}
	if len(objects) > MaxObjects {
		return nil, files.Blame(path, errTooMany)
	}
	home := &unityasset.Node{Name: pathField, Text: path}
	records, faults := make([]record, len(objects)), make([]error, len(objects))
	parallel.For(len(objects), func(i int) { records[i], faults[i] = decodeRecord(objects[i], home) })
	unread := map[int64]*node{}
	for i, fault := range faults {
		switch r := &records[i]; {
		case fault == nil:
		case r.class == Script && i < len(objects)-1: // scripts save all manner of things, and few are needed
			r.fields = &node{}
			unread[r.id] = r.fields
		default:
			return nil, files.Blame(path, fault)
		}
	}
	for _, r := range records {
		for _, reference := range componentsOf(r.fields) {
			if fields := unread[AssetOf(reference).FileID]; fields != nil {
				fields.Children = []*node{localReference("m_GameObject", path, r.id)}
			}
		}
	}
	return records, checkWhole(path, records)
}

func decodeRecord(object unityasset.Object, home *node) (r record, err error) {
	r = record{id: object.ID, class: Class(object.ClassID), stripped: object.Stripped}
	isScriptsData := r.class == Script && object.Ownerless && !object.Stripped // such as a tree's branches, or a baked mesh
	if isScriptsData || slices.Contains(embeddedAssets, r.class) {
		return r, nil
	}
	if r.fields, err = object.Fields(); err == nil {
		markReferences(r.fields, home)
	}
	return r, err
}

func markReferences(n, home *unityasset.Node) {
	for _, child := range n.Children {
		markReferences(child, home)
	}
	if len(n.Children) == 1 && n.Get("fileID").Integer(0) != 0 {
		n.Children = append(n.Children, home)
	}
}

// checkWhole finds a file that ends too soon by the objects that it lacks. Scenes are sorted by ID, so there an earlier
// gap is something else, such as what a merge left behind, and Unity passes over those.
func checkWhole(path string, records []record) error {
	present := map[int64]bool{}
	for _, r := range records {
		present[r.id] = true
	}
	isSorted := slices.IsSortedFunc(records, func(a, b record) int { return cmp.Compare(a.id, b.id) })
	for _, r := range records {
		needed := slices.Concat(componentsOf(r.fields), r.fields.Get("m_Children").Items())
		for _, reference := range append(needed, r.fields.Get("m_Father"), r.fields.Get("m_GameObject")) {
			asset := AssetOf(reference)
			if asset.Path != "" && !present[asset.FileID] && (!isSorted || asset.FileID > records[len(records)-1].id) {
				return diag.List{reference.Get("fileID").Blame(path,
					diag.Say("scene-cut-short", "the file lacks the object %d; is it cut short?", asset.FileID))}
			}
		}
	}
	return nil
}

// componentsOf lists a GameObject's references to its components. Before Unity 5.5 each followed its class.
func componentsOf(gameObject *unityasset.Node) (references []*unityasset.Node) {
	for _, entry := range gameObject.Get("m_Component").Items() {
		if count := len(entry.Children); count > 0 {
			references = append(references, entry.Children[count-1])
		}
	}
	return references
}
