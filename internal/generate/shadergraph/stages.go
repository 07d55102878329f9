package shadergraph

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	format "shaderlab-viewer/internal/formats/shadergraph"
	"shaderlab-viewer/internal/source/diag"
)

// assign ends a stage's work on a block by storing its value.
func (f *frame) assign(place string, from port, t Type) {
	s := f.at(from.node)
	f.w.problems = append(f.w.problems, from.node.Problems...)
	f.store(place, s.inputAs(from.slot, t), s.path)
}

func (f *frame) store(place string, v value, nodes ...string) {
	f.stores.addFor(append(nodes, v.nodes...), place+" = "+v.text+";")
}

// writeVertexStage leaves alone what has no wire.
func (w *writer) writeVertexStage() {
	for _, moved := range []struct{ block, place string }{{"Position", "input.positionOS"}, {"Normal", "input.normalOS"}, {"Tangent", "input.tangentOS.xyz"}} {
		if from, present := w.target.blocks[moved.block]; present && (from.slot.source != nil || len(from.node.Problems) > 0) {
			w.geometry.read(vertexStage, moved.place)
			w.vertex.assign(moved.place, from, Float3)
		}
	}
}

// surfaceMember is one of the SurfaceDescription, from the block of that name.
type surfaceMember struct {
	block string
	typ   Type
	// absent is its value in a graph without the block.
	absent string
}

func (m surfaceMember) name() string { return strings.ToLower(m.block[:1]) + m.block[1:] }

var baseColor = surfaceMember{"BaseColor", Float3, "PickedColor(float3(0.5, 0.5, 0.5))"}

// surfaceMembers leaves out the blocks that the target does not read, as Unity greys them out.
func (t target) surfaceMembers() []surfaceMember {
	var list []surfaceMember
	add := func(applies bool, more ...surfaceMember) {
		if applies {
			list = append(list, more...)
		}
	}
	_, isOldSprite := t.blocks["SpriteColor"]
	normal := t.blocks[t.normalBlock].slot
	add(isOldSprite, surfaceMember{"SpriteColor", Float4, ""})
	add(!isOldSprite, baseColor)
	add(t.shading == lit && normal != nil && normal.source != nil, surfaceMember{t.normalBlock, Float3, ""})
	add(t.shading == lit && t.isSpecular, surfaceMember{"Specular", Float3, baseColor.absent})
	add(t.shading == lit && !t.isSpecular, surfaceMember{"Metallic", Float, "0.0"})
	add(t.shading == lit, surfaceMember{"Smoothness", Float, "0.5"}, surfaceMember{"Occlusion", Float, "1.0"})
	add(t.shading == lit || t.shading == canvas, surfaceMember{"Emission", Float3, "0.0"})
	add(t.shading == lit && t.hasCoat, surfaceMember{"CoatMask", Float, "0.0"}, surfaceMember{"CoatSmoothness", Float, "1.0"})
	add(!isOldSprite && (t.isTransparent || t.mayClip()), surfaceMember{"Alpha", Float, "1.0"})
	add(t.mayClip(), surfaceMember{"AlphaClipThreshold", Float, "0.5"})
	return list
}

func (t target) mayClip() bool { return t.clips || t.isOverridable }

func (w *writer) writeFragmentStage() {
	w.surface = w.target.surfaceMembers()
	for _, m := range w.surface {
		if from, present := w.target.blocks[m.block]; present {
			w.fragment.assign("surface."+m.name(), from, m.typ)
		} else {
			w.fragment.stores = append(w.fragment.stores, w.ours("surface."+m.name()+" = "+m.absent+";")...)
		}
	}
}

func (w *writer) hasSurfaceMember(block string) bool {
	return slices.ContainsFunc(w.surface, func(m surfaceMember) bool { return m.block == block })
}

// Has reports whether a path names a slot.
func (g *Graph) Has(path string) bool {
	id, rest, _ := strings.Cut(path, "/")
	n := g.Node(format.NodeID(id))
	if n == nil {
		return false
	}
	if slot, err := strconv.Atoi(rest); err == nil {
		return n.Slot(slot) != nil
	}
	return n.Subgraph != nil && n.Subgraph.Has(rest)
}

// shownPath is the slot to show in place of the graph's result, or empty. A subgraph has no result, so its first output is shown.
func (g *Graph) shownPath(asked string) string {
	if !slices.ContainsFunc(slotsOf(asked), func(path string) bool { return !g.Has(path) }) {
		return asked
	}
	if end := g.Node(g.File.Output); end != nil && end.File.Kind == "SubGraphOutputNode" && len(end.Inputs) > 0 {
		if first := SlotPath(string(end.File.ID), end.Inputs[0].File.ID); g.Has(first) {
			return first
		}
	}
	return ""
}

// show gives the value of a slot that there is, as a colour.
func (f *frame) show(path string) value {
	id, rest, _ := strings.Cut(path, "/")
	s := f.at(f.graph.Node(format.NodeID(id)))
	number, err := strconv.Atoi(rest)
	switch {
	case err != nil && s.node.Problems.Failed():
		s.w.problems = append(s.w.problems, s.node.Problems...)
		return broken()
	case err != nil:
		c := s.call()
		return c.give("shown", "shown", c.callee.show(rest))
	case s.node.Slot(number).File.IsOutput:
		return s.asColor(s.output(number))
	}
	return s.asColor(s.input(number))
}

func (s site) asColor(v value) value {
	switch {
	case v.typ == Gradient:
		v = s.sampleGradient(v, s.expand("IN.uv0.x", Float), "HDRColor")
	case v.typ.IsTexture():
		lookup := map[Type]string{Texture2D: "SAMPLE_TEXTURE2D(%s, %s, IN.uv0.xy)", Texture2DArray: "SAMPLE_TEXTURE2D_ARRAY(%s, %s, IN.uv0.xy, 0)",
			Texture3D: "SAMPLE_TEXTURE3D(%s, %s, IN.uv0.xyz)", Cubemap: "SAMPLE_TEXTURECUBE(%s, %s, IN.normalWS)"}[v.typ]
		v = v.as(Float4, fmt.Sprintf(s.expand(lookup, Float4).text, bareTexture(v).text, s.w.samplerOf(v).text))
	case v.typ.IsMatrix():
		v = v.as(vectorOf(v.typ.size()), v.text+"[0]")
	case v.typ == Sampler:
		return s.fail(diag.Say("graph-cannot-show", "a sampler has no value to show"))
	}
	return s.converted(v, Float3, s.node.Title)
}
