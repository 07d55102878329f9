package effects

import (
	"shaderlab-viewer/internal/diag"
	"shaderlab-viewer/internal/fixedfunc"
	"shaderlab-viewer/internal/shader"
	"shaderlab-viewer/internal/shaderlab"
)

// fixedPass makes a pass of one that has no program.
func (l *loader) fixedPass(source *shaderlab.Pass, role Role, properties []shaderlab.Property) *Pass {
	text, problems := fixedfunc.Generate(source.Fixed, properties)
	if l.problems = append(l.problems, problems...); problems.Failed() {
		return nil
	}
	c := &code{Program: &shaderlab.Program{}, reads: l.Reads}
	entries := [shader.StageCount]string{shader.Vertex: fixedfunc.VertexEntry, shader.Fragment: fixedfunc.FragmentEntry}
	pass := &Pass{Name: source.Name, Role: role, Pos: source.Pos, State: source.State, keywords: fogKeywords}
	pass.build = func(defines map[string]string) (*shader.Program, diag.List) {
		result, problems := c.preprocess(defines, []string{fixedfunc.Header}, generatedFile("generated fixed-function stages", text))
		if problems.Failed() {
			return nil, problems
		}
		return c.compileGenerated(nil, result.Tokens, entries, source.Pos, defines)
	}
	return pass
}
