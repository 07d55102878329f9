package shadergraph

import (
	"cmp"
	"slices"
	"strings"

	format "shaderlab-viewer/internal/formats/shadergraph"
	"shaderlab-viewer/internal/source/diag"
)

type Options struct {
	// Output is the path of a slot, or an AnyOf, to show unlit in place of the graph's result. One that is not in the graph is ignored.
	Output string
	// Variable lists, by their paths, the slots whose constants become uniforms. Literals gives others new numbers.
	Variable []string
	Literals map[string][]float32
	// PrefersBuiltIn chooses between the targets of a graph that has both.
	PrefersBuiltIn bool

	// StandsAlone copies in the files of custom functions, for a shader that is to be saved at Path.
	StandsAlone bool
	Path        string
	// Resolve finds what those files include. It may be nil.
	Resolve func(from, name string) (*diag.File, error)
}

// Shader is what a graph means.
type Shader struct {
	Graph *Graph
	// File is ShaderLab. Unless the options gave a path, it is named after the graph and lies beside it.
	File      *diag.File
	IsBuiltIn bool
	// Lines has, by a node's path, the lines of the File that come from it, counted from 1.
	Lines map[string][]int
	// Constants has the path of the slot that each of the variable constants' uniforms stands for.
	Constants map[string]string
	Textures  []Texture
	Warnings  diag.List

	code  code
	nodes map[string]*Node
	user  userCode
}

// Texture is one that the graph gives a property.
type Texture struct {
	Property, GUID string
	Type           Type
	// IsFixed says that no material may change it.
	IsFixed bool
}

// writer gathers one shader's parts.
type writer struct {
	graph   *Graph
	options Options
	path    string
	target  target

	vertex, fragment *frame
	surface          []surfaceMember
	geometry         *geometry
	interpolators    map[*Node]string
	// nodes has each that was reached, by its path.
	nodes    map[string]*Node
	problems diag.List

	globals          *names
	references       map[*format.Property]string
	uniforms         uniforms
	constants        map[string]string
	fixedTextures    map[fixedTextureKey]string
	fixedProperties  code
	textures         []Texture
	keywords         []*format.Keyword
	declaredKeywords map[string]bool

	// used has every name in our own code, and fetched the text of each definition that is in the library code.
	used, fetched, includes map[string]bool
	library                 code
	user                    userCode
	definitions             map[string]*definition
	functions               []*definition
}

// Generate fails, with a diag.List, if the graph has no target that can be drawn or needs a node that has a problem.
// A Shader's own errors, such as a custom function's, are found by compiling it, and are located at their nodes.
func (g *Graph) Generate(options Options) (*Shader, error) {
	target, problems := g.target(options.PrefersBuiltIn)
	shown := g.shownPath(options.Output)
	if shown != "" {
		target = target.showing()
	} else if problems.Failed() {
		return nil, problems
	}
	w := newWriter(g, target, options)
	if shown != "" {
		w.writeShownValue(shown)
	} else {
		w.writeVertexStage()
		w.writeFragmentStage()
	}
	if w.problems.Failed() {
		return nil, w.problems.Sorted()
	}
	text := w.shader(shown != "")
	shader := &Shader{
		Graph: g, File: &diag.File{Path: w.path, Text: text.String()}, IsBuiltIn: target.isBuiltIn, Lines: map[string][]int{},
		Constants: w.constants, Textures: w.textures, code: text, nodes: w.nodes, user: w.user,
	}
	shader.File.Trace = shader.trace
	for i, l := range text {
		for _, node := range slices.Compact(slices.Sorted(slices.Values(l.nodes))) {
			shader.Lines[node] = append(shader.Lines[node], i+1)
		}
	}
	if shown == "" {
		shader.Warnings = slices.Concat(w.problems, g.spareProblems())
	}
	return shader, nil
}

// spareProblems makes warnings of those of nodes that nothing needs.
func (g *Graph) spareProblems() (warnings diag.List) {
	for _, n := range g.Nodes {
		for _, problem := range n.Problems {
			problem.Severity = diag.Warning
			warnings = append(warnings, problem)
		}
	}
	return warnings
}

func newWriter(g *Graph, target target, options Options) *writer {
	w := &writer{
		graph: g, options: options, path: cmp.Or(options.Path, g.Path+".shader"), target: target,
		geometry: newGeometry(target.shading == fullscreen), interpolators: map[*Node]string{}, nodes: map[string]*Node{},
		globals: newNames(nil), references: map[*format.Property]string{}, uniforms: uniforms{declared: map[string]bool{}},
		constants: map[string]string{}, fixedTextures: map[fixedTextureKey]string{}, declaredKeywords: map[string]bool{},
		used: map[string]bool{}, fetched: map[string]bool{}, includes: map[string]bool{coreInclude: true},
		user:        userCode{owners: map[string]string{}, names: map[string]bool{}, called: map[string]bool{}, withPragmas: map[string]bool{}},
		definitions: map[string]*definition{},
	}
	w.nameProperties()
	for i := range g.File.Keywords {
		w.declareKeyword(&g.File.Keywords[i])
	}
	w.vertex = w.newFrame(g, vertexStage)
	w.fragment = w.newFrame(g, fragmentStage)
	return w
}

// shader writes the parts from last to first, since each adds to what the earlier ones must declare.
func (w *writer) shader(showsValue bool) code {
	surface, vertex := w.surfaceFunction(), w.vertex.stageCode()
	w.supplyUserCode()
	passes, stages := w.passes(showsValue, vertex)
	uniforms, userFiles := w.uniformDeclarations(), w.userFiles()

	var shared code
	shared.paragraph(slices.Concat(w.pragmas(), w.keywordPragmas(passes)))
	shared.paragraph(w.includeLines())
	if w.target.isBuiltIn { // the library then has the macros that declare textures
		shared.paragraph(w.library)
		shared.paragraph(uniforms)
	} else {
		shared.paragraph(uniforms)
		shared.paragraph(w.library)
	}
	shared.paragraph(userFiles)
	shared.paragraph(w.geometry.inputsStruct())
	for _, function := range w.functions {
		shared.paragraph(function.code)
	}
	shared.paragraph(surface)
	shared.paragraph(stages)

	subShader := plain(w.tags(showsValue), w.target.cullState())
	subShader.paragraph(w.program("INCLUDE", shared))
	subShader.paragraph(passes)

	inside := block("Properties", w.propertiesBlock())
	inside.paragraph(block("SubShader", subShader))
	name := strings.TrimPrefix(cmp.Or(w.graph.File.MenuPath, "Shader Graphs")+"/"+w.graph.Name(), "/")
	whole := plain("// Written from the Shader Graph " + inert(w.graph.Name()) + " by ShaderLab Viewer.")
	whole.paragraph(looseNotes(w.graph.File))
	return append(whole, block(`Shader "`+inert(name)+`"`, inside)...)
}

// program puts code between HLSLPROGRAM and ENDHLSL, or their kin.
func (w *writer) program(kind string, inside code) code {
	language := "HLSL"
	if w.target.isBuiltIn {
		language = "CG"
	}
	return slices.Concat(plain(language+kind), inside, plain("END"+language))
}

func (w *writer) tags(showsValue bool) string {
	renderType, queue := "Opaque", "Geometry"
	switch {
	case w.target.isTransparent || showsValue && w.readsScene():
		renderType, queue = "Transparent", "Transparent"
	case w.target.clips:
		renderType, queue = "TransparentCutout", "AlphaTest"
	}
	tags := `"RenderType" = "` + renderType + `" "Queue" = "` + queue + `"`
	if !w.target.isBuiltIn {
		tags = `"RenderPipeline" = "UniversalPipeline" ` + tags
	}
	return "Tags { " + tags + " }"
}

func (w *writer) pragmas() code {
	c := plain("#pragma target 3.5")
	if w.used["GATHER_TEXTURE2D"] || w.used["CalculateLevelOfDetail"] || w.used["CalculateLevelOfDetailUnclamped"] {
		c = plain("#pragma target 4.5")
	}
	if w.target.isBuiltIn {
		return c
	}
	// ShaderGraphFunctions.hlsl gives zeros for a texture that has not been asked for.
	for _, texture := range [][2]string{{"DEPTH", "DEPTH"}, {"COLOR", "OPAQUE"}, {"NORMAL", "NORMAL"}} {
		if w.user.names["SHADERGRAPH_SAMPLE_SCENE_"+texture[0]] {
			c.add("#define REQUIRE_" + texture[1] + "_TEXTURE")
		}
	}
	return append(c, w.target.switches()...)
}

func (w *writer) includeLines() (c code) {
	if w.target.isBuiltIn {
		return plain(`#include "UnityCG.cginc"`)
	}
	for _, include := range includeOrder {
		if w.includes[include] {
			c.add(`#include "` + include + `"`)
		}
	}
	return c
}

// stageCode is a stage's share of the graph, and then the storing of its results.
func (f *frame) stageCode() code {
	c := f.finish()
	c.paragraph(f.stores)
	return c
}

func (w *writer) surfaceFunction() code {
	var fields code
	for _, m := range w.surface {
		fields.add(m.typ.String() + " " + m.name() + ";")
	}
	inside := w.fragment.finish()
	inside.paragraph(slices.Concat(plain("SurfaceDescription surface;"), w.fragment.stores, plain("return surface;")))
	parameter := ""
	if w.fragment.readsInputs {
		parameter = "GraphInputs IN"
	}
	c := structOf("SurfaceDescription", fields)
	c.paragraph(append(plain("// The graph's fragment stage."), block("SurfaceDescription DescribeSurface("+parameter+")", inside)...))
	return c
}
