package scene

import (
	"maps"
	"slices"
	"sync/atomic"
)

// Revision changes with each edit of a document, so that noticing one costs nothing.
type Revision uint64

// lastRevision serves all documents, so that one put back from a copy never repeats a revision with other contents.
var lastRevision atomic.Uint64

// Touch says that the document may have been edited. Moving the camera or the clock needs none.
func (d *Document) Touch() { d.Revision = Revision(lastRevision.Add(1)) }

// SameWork reports whether two documents differ only in camera, clock, phases and revision. An empty list or map equals a nil one.
func (d *Document) SameWork(other *Document) bool {
	return d.Subject == other.Subject &&
		sameAbout(d.About, other.About) &&
		sameStage(d.Setting, other.Setting) &&
		slices.Equal(d.Lights, other.Lights) &&
		slices.Equal(d.Cameras, other.Cameras) &&
		slices.EqualFunc(d.Nodes, other.Nodes, sameNode) &&
		slices.EqualFunc(d.ImageEffects, other.ImageEffects, sameImageEffect) &&
		slices.EqualFunc(d.Redraws, other.Redraws, sameRedraw) &&
		slices.EqualFunc(d.Skyboxes, other.Skyboxes, sameSkybox) &&
		maps.EqualFunc(d.Materials, other.Materials, (*Material).Equal)
}

// SamePhases completes SameWork for whoever draws the documents.
func (d *Document) SamePhases(other *Document) bool {
	return maps.EqualFunc(d.Materials, other.Materials, func(a, b *Material) bool { return maps.Equal(a.Phases, b.Phases) })
}

func (m *Material) Equal(other *Material) bool {
	if m.Likeness() == other.Likeness() {
		return true
	}
	return m.Shader == other.Shader && m.Block == other.Block && sameQueue(m.Queue, other.Queue) &&
		maps.EqualFunc(m.Values, other.Values, sameValue) &&
		maps.Equal(m.Textures, other.Textures) &&
		maps.Equal(m.Matrices, other.Matrices) &&
		maps.Equal(m.Sliders, other.Sliders) &&
		maps.EqualFunc(m.Constants, other.Constants, sameValue) && m.Output == other.Output &&
		slices.Equal(m.Keywords, other.Keywords) &&
		slices.Equal(m.HiddenPasses, other.HiddenPasses) &&
		slices.EqualFunc(m.Notes, other.Notes, sameNote)
}

func sameAbout(a, b About) bool {
	return a.Title == b.Title && a.Group == b.Group && a.Order == b.Order && a.Explanation == b.Explanation &&
		a.Formula == b.Formula && maps.Equal(a.ChineseLabels, b.ChineseLabels)
}

func sameStage(a, b Setting) bool {
	return a.Pipeline == b.Pipeline && a.Samples == b.Samples && a.OpaqueDivisor == b.OpaqueDivisor && a.Ambient == b.Ambient && a.Fog == b.Fog && a.Ground == b.Ground && a.Sky == b.Sky &&
		a.Background == b.Background && a.Linear == b.Linear && a.HDR == b.HDR && a.Lenient == b.Lenient &&
		a.PixelLights == b.PixelLights && a.ShadowRange == b.ShadowRange && a.Environment.Equal(b.Environment) && slices.Equal(a.IncludeDirs, b.IncludeDirs)
}

func sameObject(a, b Object) bool {
	return a.ID == b.ID && a.Name == b.Name && a.ShadowsOnly == b.ShadowsOnly && slices.Equal(a.Materials, b.Materials) &&
		a.Hidden == b.Hidden && slices.EqualFunc(a.Notes, b.Notes, sameNote)
}

func sameNode(a, b Node) bool {
	return sameObject(a.Object, b.Object) && a.Parent == b.Parent && a.Mesh == b.Mesh && a.Pose == b.Pose && a.Skin.Equal(b.Skin) &&
		a.Batching == b.Batching && a.Caster == b.Caster && a.NoShadow == b.NoShadow && a.IgnoreImportScale == b.IgnoreImportScale &&
		a.TwoSidedShadow == b.TwoSidedShadow && a.Unshadowed == b.Unshadowed && a.Layer == b.Layer && a.Order == b.Order && a.Sprite == b.Sprite &&
		a.Static == b.Static && a.Probes == b.Probes
}

func sameImageEffect(a, b ImageEffect) bool {
	return sameObject(a.Object, b.Object) && a.Trails == b.Trails && a.Camera == b.Camera &&
		a.Source == b.Source && a.At == b.At && a.Masked == b.Masked && slices.EqualFunc(a.Chain, b.Chain, sameStep)
}

func sameStep(a, b Step) bool {
	return a.Pass == b.Pass && a.Copy == b.Copy && a.From == b.From && a.To == b.To && a.Downsample == b.Downsample && a.Point == b.Point &&
		a.Bytes == b.Bytes && maps.EqualFunc(a.Values, b.Values, sameValue)
}

func sameSkybox(a, b Skybox) bool {
	return sameObject(a.Object, b.Object) && a.Camera == b.Camera && a.OnlyLights == b.OnlyLights
}

func sameNote(a, b Note) bool { return a.Code == b.Code && slices.Equal(a.Args, b.Args) }

// sameValue takes a NaN to equal itself, or a material with one would never count as saved.
func sameValue(a, b Value) bool { return slices.Compare(a, b) == 0 }

func sameQueue(a, b *int) bool {
	if a == nil || b == nil {
		return a == b
	}
	return *a == *b
}
