package unityscene

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"shaderlab-viewer/internal/source/diag"
)

var errTooMany = diag.Say("scene-too-large", "the scene has more than the limit of a million objects and components")

// NotInProject is why a prefab is lost when no file has its GUID.
type NotInProject struct{ GUID string }

func (e NotInProject) Error() string { return e.GUID }

type loader struct {
	Project
	read map[string]*file
	all  []*Component
	// made also counts what is not kept.
	made int
	// fatal is a fault that no stand-in can mend: a cycle, or a limit passed.
	fatal error
}

// scope is one use of a file: the scene itself, or an instance of a prefab.
type scope struct {
	path  string
	outer *scope
	// objects are by the IDs that the file knows them by.
	objects map[int64]*Component
	root    *Component
}

// nestedID is Unity's rule for an object of an instance, as the file that holds the instance knows it.
func nestedID(instance, object int64) int64 { return (instance ^ object) & math.MaxInt64 }

// sourceOf and instanceOf go by the fields' names since Unity 2018, and before.
func sourceOf(fields *node) Asset {
	return AssetOf(cmp.Or(fields.Get("m_CorrespondingSourceObject"), fields.Get("m_PrefabParentObject")))
}

func instanceOf(fields *node) int64 {
	return AssetOf(cmp.Or(fields.Get("m_PrefabInstance"), fields.Get("m_PrefabInternal"))).FileID
}

// prefabOf gives the GUID of what a prefab instance is made from.
func prefabOf(r record) string {
	return AssetOf(cmp.Or(r.fields.Get("m_SourcePrefab"), r.fields.Get("m_ParentPrefab"))).GUID
}

func (l *loader) add(s *scope, r record, salt int64) *Component {
	c := &Component{Class: r.class, Node: r.fields, id: r.id ^ salt, scope: s}
	s.objects[r.id] = c
	l.all = append(l.all, c)
	return c
}

// instantiate makes a file's objects. The salt keeps their IDs apart from those of other instances.
func (l *loader) instantiate(path string, outer *scope, salt int64) (*scope, error) {
	f := l.file(path)
	if f.err != nil {
		return nil, f.err
	}
	l.made += len(f.records)
	if l.made > MaxObjects {
		l.fatal = errTooMany
		return nil, l.fatal
	}
	s := &scope{path: path, outer: outer, objects: map[int64]*Component{}}
	// Binary files, and those of Unity 4, hold an instance's objects whole.
	storedWhole, placeholders := map[int64]bool{}, map[int64][]record{}
	for _, r := range f.records {
		switch instance := instanceOf(r.fields); {
		case r.stripped:
			placeholders[instance] = append(placeholders[instance], r)
		case r.fields != nil && r.class != prefabInstance:
			storedWhole[instance] = storedWhole[instance] || sourceOf(r.fields).GUID != ""
			c := l.add(s, r, salt)
			if c.isTransform() && AssetOf(c.Get("m_Father")).FileID == 0 && s.root == nil {
				s.root = c
			}
		}
	}
	var toExpand []record
	var prefabs []string
	for _, r := range f.records {
		if r.class == prefabInstance && prefabOf(r) != "" && !storedWhole[r.id] {
			toExpand = append(toExpand, r)
			if prefab, found := l.Find(prefabOf(r)); found {
				prefabs = append(prefabs, prefab)
			}
		}
	}
	l.readAll(prefabs)
	var instances []instance
	for _, r := range toExpand {
		if l.fatal == nil {
			instances = append(instances, l.expand(s, r, prefabOf(r), placeholders[r.id], salt))
		}
	}
	for _, in := range instances { // an instance's parent may be in a later one
		in.adopt(s)
	}
	return s, nil
}

type instance struct {
	changes *node
	root    *Component
}

func (l *loader) expand(s *scope, r record, guid string, placeholders []record, salt int64) instance {
	const spread = 0x5851f42d4c957f2d // small IDs, as old files have, would else collide
	salt = (salt ^ r.id) * spread
	changes := r.fields.Get("m_Modification")
	inner, err := l.open(guid, s, salt)
	if err != nil {
		root := l.standIn(s, l.nameOf(guid), changes, salt, err)
		for _, placeholder := range placeholders {
			if placeholder.class == Transform || placeholder.class == RectTransform {
				s.objects[placeholder.id] = root
			}
		}
		s.objects[r.id] = root
		return instance{changes, root}
	}
	inner.override(changes)
	for id, object := range inner.objects {
		if nested := nestedID(r.id, id); s.objects[nested] == nil {
			s.objects[nested] = object
		}
	}
	for _, placeholder := range placeholders {
		s.objects[placeholder.id] = inner.objects[sourceOf(placeholder.fields).FileID]
	}
	s.objects[r.id] = inner.root // as the list of a scene's roots names it
	return instance{changes, inner.root}
}

func (l *loader) open(guid string, outer *scope, salt int64) (*scope, error) {
	path, found := l.Find(guid)
	if !found {
		return nil, NotInProject{guid}
	}
	depth := 0
	for s := outer; s != nil; s = s.outer {
		depth++
		if s.path == path || depth > MaxNesting {
			l.fatal = diag.Say("prefab-cycle", "the prefab %s holds itself, or prefabs are nested deeper than the limit of %d", filepath.Base(path), MaxNesting)
			return nil, l.fatal
		}
	}
	return l.instantiate(path, outer, salt)
}

func (l *loader) nameOf(guid string) string {
	if path, found := l.Find(guid); found {
		return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	return "Missing Prefab"
}

// standIn returns the transform of an empty object that has the name and the place of a lost instance.
func (l *loader) standIn(outer *scope, name string, changes *node, salt int64, lost error) *Component {
	const gameObjectID, transformID = 1, 2
	m := modelWriter{path: pathField} // which is no file's
	m.add(gameObjectID, gameObjectClass, &node{Name: "m_Name", Text: name})
	m.add(transformID, Transform, m.reference("m_GameObject", gameObjectID))
	s := &scope{path: m.path, outer: outer, objects: map[int64]*Component{}}
	object, transform := l.add(s, m.records[0], salt), l.add(s, m.records[1], salt)
	object.lost = lost
	// Unity always overrides the root's rotation, and seldom another's.
	var rootID int64
	e := editor{}
	for _, change := range changes.Get("m_Modifications").Items() {
		switch change.Get("propertyPath").String() {
		case "m_LocalRotation.w":
			rootID = cmp.Or(rootID, AssetOf(change.Get("target")).FileID)
		case "m_Name", "m_IsActive":
			e.apply(object, change)
		}
	}
	for _, change := range changes.Get("m_Modifications").Items() {
		if AssetOf(change.Get("target")).FileID == rootID {
			e.apply(transform, change)
		}
	}
	return transform
}

func (in instance) adopt(s *scope) {
	if in.root == nil {
		return
	}
	parent := AssetOf(in.changes.Get("m_TransformParent"))
	if parent.FileID == 0 && s.root == nil { // a variant's root is that of its base
		s.root = in.root
	}
	if parent.FileID != 0 {
		in.root.adoptive = s.objects[parent.FileID]
	}
}

func (s *scope) override(changes *node) {
	e := editor{}
	for _, change := range changes.Get("m_Modifications").Items() {
		if target := s.objects[AssetOf(change.Get("target")).FileID]; target != nil {
			e.apply(target, change)
		}
	}
	for _, reference := range slices.Concat(changes.Get("m_RemovedComponents").Items(), changes.Get("m_RemovedGameObjects").Items()) {
		if target := s.objects[AssetOf(reference).FileID]; target != nil {
			target.removed = true
		}
	}
}
