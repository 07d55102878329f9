package library

import (
	"sync"

	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
)

// Preload loads, side by side, all that the document names. A lenient one has no errors, since it is drawn without.
// It may be a scene that hides most of what it has, so its hidden meshes and pictures wait until they are shown.
func (s *Store) Preload(doc *scene.Document) error {
	var group loading
	group.start(func() error { return s.PreloadMeshes(doc) })
	var shown map[scene.Likeness]bool
	if doc.Lenient {
		shown = shownMaterials(doc)
	}
	for material := range doc.DistinctMaterials() {
		group.start(func() error {
			_, err := s.Effect(doc, material)
			if err != nil || doc.Lenient && !shown[material.Likeness()] {
				return err
			}
			return s.PreloadTextures(doc, material)
		})
	}
	if err := group.wait(); !doc.Lenient {
		return err
	}
	return nil
}

// PreloadMeshes is Preload for the meshes alone, with the errors of a lenient document too.
func (s *Store) PreloadMeshes(doc *scene.Document) error {
	var hierarchy scene.Hierarchy
	var places []scene.Placement
	if doc.Lenient {
		places, _ = hierarchy.Place(doc.Nodes) // none, if the document is not valid
	}
	var group loading
	started := map[key]bool{}
	for i := range doc.Nodes {
		node := &doc.Nodes[i]
		isLeftOut := node.Mesh == "" || places != nil && hierarchy.Hidden(i)
		if k := meshKey(node); !isLeftOut && !started[k] {
			started[k] = true
			group.start(func() error {
				_, err := s.Mesh(node)
				return err
			})
		}
	}
	return group.wait()
}

func shownMaterials(doc *scene.Document) map[scene.Likeness]bool {
	shown := map[scene.Likeness]bool{}
	for object := range doc.Shown() {
		for _, id := range object.Materials {
			shown[doc.Materials[id].Likeness()] = true
		}
	}
	return shown
}

// PreloadTextures loads the pictures that a material's shader reads.
func (s *Store) PreloadTextures(doc *scene.Document, material *scene.Material) error {
	var group loading
	if effect, err := s.Effect(doc, material); err == nil {
		for _, uniform := range effect.Uniforms(material) {
			texture, _ := effect.Texture(material, uniform.Name)
			if kind := TextureKind(uniform.Type); kind != 0 && texture.IsFile() {
				group.start(func() error {
					_, err := s.Pixels(texture, kind)
					return err
				})
			}
		}
	}
	return group.wait()
}

// loading gathers the errors of work that goes on side by side.
type loading struct {
	group    sync.WaitGroup
	mutex    sync.Mutex
	problems diag.List
}

func (l *loading) start(load func() error) {
	l.group.Go(func() {
		err := load()
		l.mutex.Lock()
		defer l.mutex.Unlock()
		l.problems = append(l.problems, diag.From(err)...)
	})
}

func (l *loading) wait() error {
	l.group.Wait()
	return l.problems.Sorted().Err()
}
