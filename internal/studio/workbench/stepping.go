package workbench

import (
	"slices"

	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/studio/memory"
	"shaderlab-viewer/internal/studio/opening"
)

// stepping carries the stage from one of a project's shaders and materials to the next, so that only the material differs.
type stepping struct {
	// object is the last document that had its subject on a mesh, and lighting the last whose lights the user chose.
	object, lighting *scene.Document
	retreat          memory.Retreat
	// These describe object.
	isInProject, meshIsChosen bool
	// lent holds the targets that have been given another's stage.
	lent map[string]bool
}

// bringsNoStage is false of presets, scenes and the built-in effects, which are shown as their authors set them up.
func (s *session) bringsNoStage() bool {
	return s.plain != nil && files.HasExtension(s.Origin.Target, opening.MaterialExtensions...)
}

func sameShape(a, b *scene.Document) bool {
	x, y := a.Node(a.Subject), b.Node(b.Subject)
	if x == nil || y == nil {
		return x == y
	}
	return x.Mesh == y.Mesh && x.Pose == y.Pose && x.Batching == y.Batching
}

func sameLighting(a, b *scene.Document) bool {
	return slices.Equal(a.Lights, b.Lights) && a.Ambient == b.Ambient && a.Environment.Equal(b.Environment)
}

// KeepsStage reports whether a mesh or lights of the user's will stay for the project's next material.
func (w *Workbench) KeepsStage() bool {
	return w.bringsNoStage() && (w.hasChosenMesh() || !sameLighting(w.Doc, w.plain)) && w.Project.Holds(w.Origin.Target)
}

func (s *session) hasChosenMesh() bool {
	return s.Doc.Node(s.Doc.Subject) != nil && !sameShape(s.Doc, s.plain)
}

// ReleaseStage lets each material have the mesh and lights that the viewer picks for it again.
func (w *Workbench) ReleaseStage() {
	w.stepping = stepping{lent: w.stepping.lent}
	w.stepping.lend(&w.session, w.plain)
	w.retreat = memory.Retreat{}
}

// carryStage goes from the open session to the next.
func (w *Workbench) carryStage(next *session) {
	if w.bringsNoStage() {
		w.stepping.note(&w.session, w.Project.Holds(w.Origin.Target))
	}
	if next.bringsNoStage() && next.Doc != w.Doc {
		w.stepping.dress(next, w.Project.Holds(next.Origin.Target))
	}
}

func (s *stepping) note(left *session, isInProject bool) {
	doc := left.Doc.Clone()
	s.lighting = nil
	if isInProject && !sameLighting(doc, left.plain) {
		s.lighting = doc
	}
	switch use := doc.UseOf(doc.Subject); {
	case use == scene.OnMesh:
		s.object, s.retreat = doc, left.retreat
		s.isInProject, s.meshIsChosen = isInProject, left.hasChosenMesh()
	case use == scene.AsSky && s.canBeSurrounded():
		s.object.Camera, s.retreat = doc.Camera, left.retreat
	}
}

// canBeSurrounded is false of a flat stage, which hides the sky.
func (s *stepping) canBeSurrounded() bool { return s.object != nil && s.object.Camera.Ortho == 0 }

// dress gives a session what is being carried, and takes back what it was lent before.
func (s *stepping) dress(next *session, isInProject bool) {
	target := next.Origin.Target
	stage := next.Doc.Clone()
	if s.lent[target] && stage.UseOf(stage.Subject) == next.plain.UseOf(next.plain.Subject) {
		stage = restaged(stage, next.plain)
	}
	use := stage.UseOf(stage.Subject)
	takesObject := use == scene.OnMesh && isInProject && s.isInProject
	camera, backedAway := next.Doc.Camera, next.retreat
	switch {
	case use == scene.AsSky && s.canBeSurrounded():
		surround(stage, s.object)
		camera, backedAway = s.object.Camera, s.retreat
	case takesObject && (s.meshIsChosen || sameShape(stage, s.object)):
		takeShape(stage, s.object)
		camera, backedAway = s.object.Camera, s.retreat
	case !sameShape(stage, next.Doc) || len(stage.Nodes) != len(next.Doc.Nodes):
		camera, backedAway = next.plain.Camera, memory.Retreat{}
	}
	if isInProject && s.lighting != nil {
		stage.Lights, stage.Ambient = s.lighting.Lights, s.lighting.Ambient
		if use != scene.AsSky { // which lights what it surrounds
			stage.Environment = s.lighting.Environment
		}
	}
	stage.Camera = camera
	if !stage.SameWork(next.Doc) {
		s.lend(next, stage)
	}
	next.Doc.Camera, next.retreat = camera, backedAway
}

// lend changes a session as if its file had come with this stage, which is no step and no unsaved work.
// But a mesh or lights that the user chose for it are replaced in a step, so that undo brings them back.
func (s *stepping) lend(to *session, stage *scene.Document) {
	if opened := to.History.Opened; !sameShape(to.Doc, opened) || !sameLighting(to.Doc, opened) {
		to.History.Commit()
		*to.Doc = *restaged(to.Doc, stage)
		to.History.Commit()
		return
	}
	to.History.Rewrite(func(doc *scene.Document) *scene.Document { return restaged(doc, stage) })
	if s.lent == nil {
		s.lent = map[string]bool{}
	}
	s.lent[to.Origin.Target] = true
}

// takeShape leaves the subject alone on the stage, as choosing a mesh does, unless it has that shape already.
func takeShape(doc, from *scene.Document) {
	if sameShape(doc, from) {
		return
	}
	doc.Isolate(doc.Subject, scene.OnMesh)
	subject, shape := doc.Node(doc.Subject), from.Node(from.Subject)
	subject.Mesh, subject.IgnoreImportScale = shape.Mesh, shape.IgnoreImportScale
	subject.Pose, subject.Batching = shape.Pose, shape.Batching
	doc.Ground, doc.Sky, doc.Background = from.Ground, from.Sky, from.Background
}

// surround puts another document's subject under a sky.
func surround(sky, object *scene.Document) {
	sky.Isolate(sky.Subject, scene.AsSky)
	sky.Add(*object.Node(object.Subject), *object.SubjectMaterial())
}

// restaged returns a document with the objects, lights and camera of another, and its own subject's material.
func restaged(doc, stage *scene.Document) *scene.Document {
	result, staged := doc.Clone(), stage.Clone()
	*staged.SubjectMaterial() = *result.SubjectMaterial()
	if own, lent := result.Node(result.Subject), staged.Node(staged.Subject); own != nil && lent != nil {
		lent.Caster, lent.NoShadow, lent.ShadowsOnly = own.Caster, own.NoShadow, own.ShadowsOnly
	}
	if result.UseOf(result.Subject) != scene.AsImageEffect || len(staged.ImageEffects) == 0 { // its chain is its own
		result.ImageEffects = staged.ImageEffects
	}
	result.Subject, result.Materials = staged.Subject, staged.Materials
	result.Nodes, result.Skyboxes, result.Redraws = staged.Nodes, staged.Skyboxes, staged.Redraws
	result.Lights, result.Ambient, result.Camera = staged.Lights, staged.Ambient, staged.Camera
	result.Environment = staged.Environment
	result.Ground, result.Sky, result.Background = staged.Ground, staged.Sky, staged.Background
	return result
}
