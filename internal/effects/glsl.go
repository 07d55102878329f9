package effects

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"shaderlab-viewer/internal/diag"
	"shaderlab-viewer/internal/preprocess"
	"shaderlab-viewer/internal/shader"
	"shaderlab-viewer/internal/shaderlab"
)

const versionLine = "#version 410 core\n"

// glslPass makes a pass of a GLSLPROGRAM: one of ours if it includes the prelude, else one with Unity's legacy names.
func (l *loader) glslPass(source *shaderlab.Pass, role Role, c *code) *Pass {
	if c.mentions("#ifdef GEOMETRY") {
		l.problems.Unsupportedf(c.Pos(), "a GLSLPROGRAM can have vertex and fragment stages only; write a geometry stage in Cg")
		return nil
	}
	pass, headers := c.pass(source, role), []string{"LegacyGLSL.glslinc"}
	if c.includesPrelude() {
		pass.keywords, headers = slices.Concat(c.keywords, roleKeywords(role)), nil
	}
	pass.build = func(defines map[string]string) (*shader.Program, diag.List) {
		program, problems := &shader.Program{}, diag.List{}
		if !c.mentions("gl_FragColor") && !c.mentions("gl_FragData") && c.mentions("out ") {
			defines["VIEWER_OWN_OUTPUT"] = "1"
		}
		for _, stage := range []shader.Stage{shader.Vertex, shader.Fragment} {
			own := maps.Clone(defines)
			own[map[shader.Stage]string{shader.Vertex: "VERTEX", shader.Fragment: "FRAGMENT"}[stage]] = "1"
			result, more := c.preprocess(own, headers)
			if problems = append(problems, more...); problems.Failed() {
				return nil, problems
			}
			if stage == shader.Vertex {
				problems = append(problems, unplacedInputs(result.Tokens)...)
			}
			result.Tokens = survey(result.Tokens, stage, program)
			text, lines := result.Text()
			program.Source[stage], program.Lines[stage] = versionLine+text, append([]diag.Pos{c.Pos()}, lines...)
		}
		// GLSL has no type checker here, so anything but the plainest spelling is taken to move its vertices.
		vertex := program.Source[shader.Vertex]
		program.Displaces = !strings.Contains(vertex, "gl_Position = objectToClip(inPosition.xyz);") || strings.Count(vertex, "gl_Position") > 2+strings.Count(vertex, "(gl_Position)")
		return program, problems
	}
	return pass
}

func (c *code) mentions(text string) bool {
	return slices.ContainsFunc(c.Spans, func(span diag.Span) bool { return strings.Contains(span.Text(), text) })
}

// unplacedInputs reports `in TYPE NAME;` with no location, which the driver would feed with any attribute.
func unplacedInputs(tokens []preprocess.Token) (problems diag.List) {
	for i := 1; i+3 < len(tokens); i++ {
		if tokens[i].Text == "in" && tokens[i-1].Text != ")" && tokens[i+3].Text == ";" {
			problems.Unsupportedf(tokens[i+2].Pos, "the viewer cannot tell which vertex attribute %s is; use gl_Vertex and its kin, or give it a layout(location = N)", tokens[i+2].Text)
		}
	}
	return problems
}

func (c *code) includesPrelude() bool {
	result, _ := c.preprocess(map[string]string{"VERTEX": "1"}, nil) // building reports any errors
	return slices.ContainsFunc(result.Tokens, func(t preprocess.Token) bool {
		return t.Pos.File != nil && t.Pos.File.Path == glslLibrary+"/prelude.glsl"
	})
}

// survey notes in program what a stage reads. It returns the tokens without any uniform declared a second time,
// because authors declare some that the library has.
func survey(tokens []preprocess.Token, stage shader.Stage, program *shader.Program) []preprocess.Token {
	mentions := map[string]int{}
	for _, token := range tokens {
		mentions[token.Text]++
	}
	program.Discards = program.Discards || mentions["discard"] > 0
	declared := map[string]bool{}
	kept := make([]preprocess.Token, 0, len(tokens))
	for len(tokens) > 0 {
		length := 1
		if first := tokens[0].Text; first == "uniform" || first == "layout" {
			length = max(slices.IndexFunc(tokens, func(t preprocess.Token) bool { return t.Text == ";" || t.Text == "{" })+1, 1)
		}
		statement := tokens[:length]
		tokens = tokens[length:]
		if location, name, isInput := vertexInput(statement); isInput && stage == shader.Vertex {
			program.Reads[location] = mentions[name] > 1
		}
		if name := statement[0].Text; IsEngineUniform(name) { // the library has made it something else than a uniform
			declared[name] = true
		}
		uniforms := uniformsIn(statement)
		if len(uniforms) == 1 && declared[uniforms[0].Name] {
			continue
		}
		for _, uniform := range uniforms {
			declared[uniform.Name] = true
			known := slices.ContainsFunc(program.Uniforms, func(u shader.Uniform) bool { return u.Name == uniform.Name })
			if mentions[uniform.Name] > 1 && !known {
				program.Uniforms = append(program.Uniforms, uniform)
			}
		}
		kept = append(kept, statement...)
	}
	return kept
}

// vertexInput recognises `layout(location = N) in TYPE NAME;`.
func vertexInput(statement []preprocess.Token) (location int, name string, found bool) {
	if len(statement) != 10 || statement[2].Text != "location" || statement[6].Text != "in" {
		return 0, "", false
	}
	location, err := strconv.Atoi(statement[4].Text)
	return location, statement[8].Text, err == nil && location < int(shader.AttributeCount)
}

// uniformsIn recognises `uniform TYPE NAME, NAME[LENGTH];`.
func uniformsIn(statement []preprocess.Token) (uniforms []shader.Uniform) {
	if len(statement) < 4 || statement[0].Text != "uniform" {
		return nil
	}
	if slices.Contains([]string{"lowp", "mediump", "highp"}, statement[1].Text) {
		statement = statement[1:]
	}
	for i := 2; i+1 < len(statement); i++ {
		if name := statement[i]; name.Kind == preprocess.Identifier && (i == 2 || statement[i-1].Text == ",") {
			uniform := shader.Uniform{Name: name.Text, GLSLName: name.Text, Type: statement[1].Text, Pos: name.Pos}
			if statement[i+1].Text == "[" {
				uniform.Length, _ = strconv.Atoi(statement[i+2].Text) // the driver judges any other length
			}
			uniforms = append(uniforms, uniform)
		}
	}
	return uniforms
}
