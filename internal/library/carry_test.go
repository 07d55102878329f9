package library

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"shaderlab-viewer/internal/formats/formattest"
	"shaderlab-viewer/internal/scene"
)

const triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"

func TestTheNextStoreTakesOverOnlyWhatIsUnchanged(t *testing.T) {
	const wider = "v 0 0 0\nv 2 0 0\nv 0 1 0\nf 1 2 3\n"
	long := time.Now().Add(-time.Hour)
	writeAt := func(path, text string, when time.Time) error {
		return errors.Join(os.WriteFile(path, []byte(text), 0o666), os.Chtimes(path, when, when))
	}
	for name, c := range map[string]struct {
		written time.Time
		change  func(path string) error
		isKept  bool
		width   float32
	}{
		"untouched":                   {long, func(string) error { return nil }, true, 1},
		"saved":                       {long, func(path string) error { return writeAt(path, wider, time.Now()) }, false, 2},
		"put back from an older copy": {long, func(path string) error { return writeAt(path, wider, long.Add(-time.Hour)) }, false, 2},
		"replaced by a file of the same time": {long, func(path string) error {
			return errors.Join(writeAt(path+"~", wider, long), os.Rename(path+"~", path))
		}, false, 2},
		"saved twice in one tick of a coarse clock": {time.Now(), func(path string) error {
			info, err := os.Stat(path)
			return errors.Join(err, writeAt(path, wider, info.ModTime()))
		}, false, 2},
		"given import settings": {long, func(path string) error {
			return writeAt(path+".meta", "ModelImporter:\n  meshes:\n    globalScale: 3\n", long)
		}, false, 3},
	} {
		node := &scene.Node{Mesh: filepath.Join(t.TempDir(), "a.obj")}
		err := writeAt(node.Mesh, triangle, c.written)
		first := New()
		before, loadErr := first.Mesh(node)
		if err := errors.Join(err, loadErr, c.change(node.Mesh)); err != nil {
			t.Fatal(name, err)
		}
		for _, next := range []*Store{first.Next(), New().Next(first)} {
			after, err := next.Mesh(node)
			if err != nil || (after == before) != c.isKept || after.Box.Size().X() != c.width || len(next.Files()) == 0 {
				t.Errorf("%s: kept %v, %v wide, following %v: %v", name, after == before, after.Box.Size().X(), next.Files(), err)
			}
		}
	}
}

func TestASceneIsOpenedWithoutTheFilesOfWhatItHides(t *testing.T) {
	dir := formattest.Tree(t, map[string]string{"shown.obj": triangle, "hidden.obj": triangle, "shown.png": "", "hidden.png": ""})
	doc := scene.New()
	for _, name := range []string{"shown", "hidden"} {
		material := scene.Material{Shader: "builtin:assets/glsl/river/river.shader"}
		material.SetTexture("_MainTex", scene.Texture{Path: filepath.Join(dir, name+".png")})
		doc.Add(scene.NewNode(filepath.Join(dir, name+".obj")), material)
	}
	doc.Nodes = append(doc.Nodes, scene.Node{Object: scene.Object{ID: "group", Hidden: true}})
	doc.Nodes[1].Parent = "group"
	for _, doc.Lenient = range []bool{false, true} {
		store := New()
		_ = store.Preload(doc) // the pictures are empty
		read := map[string]bool{}
		for _, path := range store.Files() {
			read[filepath.Base(path)] = true
		}
		// Any other document fails if a file does, hidden or not.
		if !read["shown.obj"] || !read["shown.png"] || read["hidden.obj"] == doc.Lenient || read["hidden.png"] == doc.Lenient {
			t.Errorf("lenient %v: read %v", doc.Lenient, read)
		}
	}
}
