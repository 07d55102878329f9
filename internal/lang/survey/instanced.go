package survey

import (
	"fmt"
	"slices"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/preprocess"
)

// Instanced leaves the uniforms declared, and unused.
func (f form) Instanced() *compiled.Program {
	for stage, result := range f.stages {
		if result == nil {
			continue
		}
		tokens := words(slices.Clone(result.Tokens))
		for _, d := range tokens.declarations() {
			if _, uniforms := d.uniforms(); uniforms != nil || !slices.ContainsFunc(d, tellsObjectsApart) {
				continue
			}
			_, _, body, isFunction := d.function()
			if !isFunction || compiled.Stage(stage) != compiled.Vertex || !fetchMatrices(body) {
				return nil
			}
		}
		if compiled.Stage(stage) == compiled.Vertex {
			// The function's own gl_InstanceID is the real one.
			f.stages[stage] = result.With(slices.Concat(f.generate("%s", compiled.ObjectRuntime).Tokens, tokens))
		}
	}
	return f.reprinted()
}

func tellsObjectsApart(token preprocess.Token) bool {
	return compiled.ObjectMatrix(token.Text) >= 0 || token.Text == "gl_InstanceID"
}

// fetchMatrices gives up on a body that declares a variable of the same name.
func fetchMatrices(body words) (ok bool) {
	for i := range body {
		switch which := compiled.ObjectMatrix(body[i].Text); {
		case which >= 0 && body.isName(i-1) && body.text(i-1) != "return":
			return false
		case which >= 0:
			body[i].Text = fmt.Sprintf("%s(%d)", compiled.ObjectFunction, which)
		case body[i].Text == "gl_InstanceID":
			body[i].Text = "0"
		}
	}
	return true
}
