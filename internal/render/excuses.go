package render

import (
	"errors"
	"path/filepath"
	"slices"

	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
)

// excuses lets a lenient document be drawn without its materials that fail.
type excuses struct {
	// failed holds those that loaded but could not be drawn. It lasts while the files and the document are the same.
	failed   map[*scene.Material]error
	store    *library.Store
	revision scene.Revision

	// problems are those of the last frame.
	problems []problem
	// known holds the shaders that the last finished picture was drawn without.
	known []string
}

type problem struct {
	object   *scene.Object
	material *scene.Material
	err      error
}

func (e *excuses) begin(store *library.Store, doc *scene.Document) {
	if e.store != store || e.revision != doc.Revision {
		e.failed = nil
		e.store, e.revision = store, doc.Revision
	}
}

// accept reports whether a frame's fault is a material's, so that the frame can be tried again without it.
func (e *excuses) accept(f fault) bool {
	if f.culprit == nil || f.culprit == &brokenMaterial || errors.Is(f.err, ErrStopped) {
		return false
	}
	if e.failed == nil {
		e.failed = map[*scene.Material]error{}
	}
	e.failed[f.culprit] = f.err
	return true
}

func (e *excuses) isNew(p problem) bool { return !slices.Contains(e.known, p.material.Shader) }

func (e *excuses) endFrame() {
	e.known = e.known[:0]
	for _, p := range e.problems {
		if e.isNew(p) {
			e.known = append(e.known, p.material.Shader)
		}
	}
}

// materialOf returns what an object's slot is drawn with.
func (p *planner) materialOf(object *scene.Object, slot int) *scene.Material {
	own := p.doc.Materials[object.Materials[slot]]
	drawn, err := p.excused(own)
	if err != nil {
		p.excuses.problems = append(p.excuses.problems, problem{object, own, err})
	}
	return drawn
}

// excused returns what a material is drawn as and, if that is magenta, why.
func (p *planner) excused(material *scene.Material) (*scene.Material, error) {
	if !p.doc.Lenient {
		return material, nil
	}
	_, err := p.store.Effect(p.doc, material)
	if err == nil {
		err = p.excuses.failed[material]
	}
	if err == nil {
		return material, nil
	}
	return &brokenMaterial, err
}

// Problems are the errors that the last picture of a lenient document was drawn in spite of. Those of each shader
// come once, and are followed by one that names its objects.
func (r *Renderer) Problems() (all diag.List) {
	var shaders []string
	byShader := map[string][]problem{}
	for _, p := range r.excuses.problems {
		shader := p.material.Shader
		if byShader[shader] == nil {
			shaders = append(shaders, shader)
		}
		byShader[shader] = append(byShader[shader], p)
	}
	for _, shader := range shaders {
		var errs diag.List
		var objects []*scene.Object
		seen := map[*scene.Material]bool{}
		for _, p := range byShader[shader] {
			objects = append(objects, p.object)
			if !seen[p.material] {
				seen[p.material] = true
				errs = append(errs, diag.From(p.err)...)
			}
		}
		severity := diag.Error
		if errs.Has(diag.Unsupported) {
			severity = diag.Unsupported
		}
		all = append(all, errs.Sorted()...)
		all = append(all, diag.At(severity, diag.Span{},
			diag.Say("object-shader-fails", "%s: not drawn with the shader %s, which fails", scene.Names(objects), filepath.Base(shader))))
	}
	return all
}
