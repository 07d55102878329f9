package previews

import (
	"maps"
	"slices"
	"time"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
)

// backdrop surrounds a ball.
var backdrop = scene.RGB{0x14 / 255.0, 0x16 / 255.0, 0x1a / 255.0}

// sitting is all that decides one picture. Its document never changes.
type sitting struct {
	// files is the subject's store.
	files  *library.Store
	doc    *scene.Document
	camera scene.Camera
	side   int
	time   float64
}

type result struct {
	Picture
	moves bool
}

// sideFor keeps to a few sizes, so that zooming seldom draws anything again.
func sideFor(shown int) int {
	const least, most = 50, 400
	side := least
	for side < min(shown, most) {
		side *= 2
	}
	return side
}

// stage puts an output on a square that fills the picture, or on a ball, under the subject's light.
// An image effect's is drawn over the subject's own scene, which is what it reads.
func stage(subject Subject, request Request) *scene.Document {
	material := *subject.material()
	material.Output = request.Slot
	material.HiddenPasses, material.Queue = nil, nil
	material.Constants = maps.Clone(material.Constants)
	maps.DeleteFunc(material.Constants, func(slot string, _ scene.Value) bool { return !request.Reads(slot) })
	if subject.Doc.UseOf(subject.Selection.Object) == scene.AsImageEffect {
		doc := subject.Doc.Clone()
		doc.Subject = subject.Selection.Object
		*doc.SubjectMaterial() = material
		return doc
	}

	doc := scene.New()
	doc.Pipeline = subject.Doc.Pipeline
	doc.Linear, doc.IncludeDirs = subject.Doc.Linear, slices.Clone(subject.Doc.IncludeDirs)
	doc.Ambient, doc.Background = subject.Doc.Ambient, backdrop
	*doc.MainLight() = *subject.Doc.MainLight()
	id := doc.Add(scene.NewNode("quad"), material)
	doc.Flatten(id)
	if request.Round {
		doc.Node(id).Mesh = "sphere:48x24"
		doc.Camera = scene.Camera{Position: scene.Vec3{0, 0, -4}, FOV: 15.5}
	}
	return doc
}

// hasShaderOf reports whether drawing the other has compiled all that this needs.
func (s sitting) hasShaderOf(other sitting) bool {
	if s.files != other.files {
		return false
	}
	tried := func(s sitting) []string { return slices.Sorted(maps.Keys(s.doc.SubjectMaterial().Constants)) }
	return s.doc == other.doc || slices.Equal(tried(s), tried(other))
}

// visit is a sitting in a round.
type visit struct {
	sitting
	company *company
	// followsAtOnce keeps the round from ending before it, which would waste the shader that has just been compiled.
	followsAtOnce bool
}

// drawRound may stop short of the end, but draws at least one.
func drawRound(r *render.Renderer, store *library.Store, visits []visit, allowed time.Duration) (results []result) {
	r.Turns = mostKept
	started := time.Now()
	for i, v := range visits {
		if i > 0 && !v.followsAtOnce && time.Since(started) > allowed {
			break
		}
		if v.company != nil {
			v.doc = v.company.share(v.doc)
		}
		results = append(results, v.draw(r, store))
	}
	return results
}

func (s sitting) draw(r *render.Renderer, store *library.Store) result {
	doc := *s.doc
	doc.Clock.Time, doc.Camera = s.time, s.camera
	view := render.View{Width: s.side, Height: s.side, Samples: 1, ShadowSize: 2 * s.side, Hasty: true}
	if doc.Camera.Ortho == 0 { // a square has no edge
		view.Samples = 4
	}
	material := doc.SubjectMaterial()
	effect, err := store.Effect(&doc, material)
	if err == nil {
		_, err = r.Draw(store, &doc, view)
	}
	if err != nil {
		return result{Picture: Picture{Err: err}}
	}
	return result{Picture{Image: r.Image()}, readsClock(effect, material)}
}

func readsClock(effect *effects.Effect, material *scene.Material) bool {
	isClock := func(u compiled.Uniform) bool { return slices.Contains(inputs.Clock, u.Name) }
	return slices.ContainsFunc(effect.ProgramPasses(), func(pass *effects.Pass) bool {
		program, err := pass.UsualProgram(material)
		return err == nil && slices.ContainsFunc(program.Uniforms, isClock)
	})
}
