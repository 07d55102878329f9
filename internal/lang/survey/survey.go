// Package survey makes a program of hand-written GLSL, from its tokens. The driver is GLSL's parser and type checker,
// so this package needs only the outline: where each declaration ends, what it names, and what is assigned to what.
package survey

import (
	"hash/fnv"
	"strconv"
	"strings"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/preprocess"
	"shaderlab-viewer/internal/source/diag"
)

// Stages holds the preprocessed text of each stage. An absent one has nil.
type Stages [compiled.StageCount]*preprocess.Result

// Program needs a vertex and a fragment stage. start is where the source of them all begins.
func Program(stages Stages, start diag.Span) (*compiled.Program, diag.List) {
	f := form{start: start}
	var problems diag.List
	for stage, text := range stages {
		if text != nil {
			checkBrackets(text.Tokens, &problems)
			f.stages[stage] = text.With(trim(text.Tokens))
		}
	}
	return f.program(&problems), problems
}

// checkBrackets finds an unclosed brace, which a driver would blame on some later line.
func checkBrackets(tokens words, problems *diag.List) {
	var unclosed *preprocess.Token
	braces, brackets := 0, 0
	for i := range tokens {
		brackets = max(brackets+nesting(tokens[i].Text), 0)
		if brackets > preprocess.MaxNesting {
			problems.Errorf(tokens[i].Span, "bracket-limit", "brackets are nested deeper than the limit of %d levels", preprocess.MaxNesting)
			return
		}
		switch tokens[i].Text {
		case "{":
			if braces == 0 {
				unclosed = &tokens[i]
			}
			braces++
		case "}":
			braces--
		}
	}
	if braces > 0 {
		problems.Errorf(unclosed.Span, "unclosed-glsl-brace", `this "{" has no closing "}"`)
	}
}

// wordsInUse returns every word that main, or a declaration that always stays, leads to.
func wordsInUse(declarations []words) map[string]bool {
	optional := map[string][]words{}
	var pending []words
	for _, d := range declarations {
		_, uniforms := d.uniforms()
		switch name := d.name(); {
		case name != "" && name != "main" && d.fromLibrary():
			optional[name] = append(optional[name], d)
		case uniforms == nil:
			pending = append(pending, d)
		default:
			for _, uniform := range uniforms { // an array's length may be a constant
				pending = append(pending, uniform[1:])
			}
		}
	}
	used := map[string]bool{}
	for i := 0; i < len(pending); i++ {
		for _, token := range pending[i] {
			if !used[token.Text] {
				used[token.Text] = true
				pending = append(pending, optional[token.Text]...)
			}
		}
	}
	return used
}

// trim leaves out what a stage does not use of the library, and any uniform that is declared again, as authors do
// with some that the library has.
func trim(tokens words) (kept words) {
	declarations := tokens.declarations()
	used := wordsInUse(declarations)
	declared := map[string]bool{}
	for _, d := range declarations {
		if d.text(0) == "attribute" && strings.EqualFold(d.text(len(d)-2), "Tangent") { // the one that a program declares for itself
			d = d.located(compiled.Tangent)
		}
		head, uniforms := d.uniforms()
		if uniforms == nil {
			if name := d.name(); name == "" || used[name] {
				declared[d.text(1)] = true // under instancing, the library makes plain globals of two uniforms
				kept = append(kept, d...)
			}
			continue
		}
		line := head
		for _, uniform := range uniforms {
			name := uniform.text(0)
			if !declared[name] && (used[name] || !d.fromLibrary()) {
				declared[name] = true
				line = append(line, uniform...)
			}
		}
		if len(line) > len(head) {
			line[len(line)-1] = d[len(d)-1]
			kept = append(kept, line...)
		}
	}
	return kept
}

// describe notes in program what a stage reads and does.
func describe(program *compiled.Program, stage compiled.Stage, tokens words, problems *diag.List) {
	declarations := tokens.declarations()
	used := wordsInUse(declarations)
	program.Discards = program.Discards || used["discard"]
	for _, d := range declarations {
		head, uniforms := d.uniforms()
		for _, uniform := range uniforms {
			if used[uniform.text(0)] {
				noteUniform(program, head.text(len(head)-1), uniform)
			}
		}
		switch stage {
		case compiled.Vertex:
			noteAttribute(program, d, problems)
		case compiled.Geometry:
			notePrimitive(program, d, problems)
		}
	}
	if stage == compiled.Vertex {
		program.Displaces, program.Outline = displaces(tokens), outline(declarations)
	}
	program.Placed = !program.Displaces && (stage == compiled.Vertex || stage == compiled.Fragment && program.Placed)
}

func noteUniform(program *compiled.Program, glslType string, name words) {
	uniform := compiled.Uniform{Name: name.text(0), GLSLName: name.text(0), Type: glslTypes[glslType], Span: name[0].Span}
	if name.text(1) == "[" {
		uniform.Length, _ = strconv.Atoi(name.text(2)) // the driver judges any other length
	}
	if !program.HasUniform(uniform.Name) {
		program.Uniforms = append(program.Uniforms, uniform)
	}
}

func noteAttribute(program *compiled.Program, d words, problems *diag.List) {
	if input, ok := d.attribute(); ok {
		program.Reads[input.location] = true
	} else if len(d) > 2 && (d.text(0) == "in" || d.text(0) == "attribute") {
		name := d[len(d)-2]
		problems.Unsupportedf(name.Span, "unknown-glsl-attribute",
			"the viewer cannot tell which vertex attribute %s is; use gl_Vertex and its kin, or give it a layout(location = N)", name.Text)
	}
}

var inputPrimitives = map[string]compiled.Primitive{"points": compiled.Points, "lines": compiled.Lines, "triangles": compiled.Triangles}

func notePrimitive(program *compiled.Program, d words, problems *diag.List) {
	if d.text(0) != "layout" || d.text(len(d)-2) != "in" {
		return
	}
	for _, word := range d {
		if primitive, known := inputPrimitives[word.Text]; known {
			program.Primitive = primitive
		} else if strings.HasSuffix(word.Text, "_adjacency") {
			problems.Unsupportedf(word.Span, "adjacency", "primitives with adjacency are not supported: meshes here, as in Unity, carry none")
		}
	}
}

// outline sums up the code that placeVertex leads to, if main starts with that and nothing else sets the position.
func outline(declarations []words) uint64 {
	named := map[string][]words{}
	for _, d := range declarations {
		named[d.name()] = append(named[d.name()], d)
	}
	if mains := named["main"]; len(mains) != 1 || !mains[0].startsWith("void", "main", "(", ")", "{", "placeVertex", "(", ")", ";") {
		return 0
	}
	sum := fnv.New64a()
	pending := named["placeVertex"]
	delete(named, "placeVertex")
	for i := 0; i < len(pending); i++ {
		for _, token := range pending[i] {
			sum.Write([]byte(token.Text + " "))
			pending = append(pending, named[token.Text]...)
			delete(named, token.Text)
		}
	}
	for _, rest := range named {
		for _, d := range rest {
			for i := range d {
				if d.maySetPosition(i) {
					return 0
				}
			}
		}
	}
	return sum.Sum64()
}
