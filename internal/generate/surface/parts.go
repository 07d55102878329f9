package surface

import (
	"maps"
	"slices"
	"strings"

	"shaderlab-viewer/internal/lang/hlsl/syntax"
	"shaderlab-viewer/internal/lang/preprocess"
	"shaderlab-viewer/internal/source/diag"
)

// parts are the declarations that a pragma names, found in the tree and checked for their shape.
type parts struct {
	*Options
	problems diag.List

	functions map[string][]*syntax.Func
	structs   map[string]*syntax.Struct
	globals   map[string]bool

	// The functions are nil where the shader has none.
	surfFunc, vertexFunc, finalFunc, tessellateFunc *syntax.Func
	lighting, gather                                *syntax.Func
	mesh, input, output                             *syntax.Struct
}

func findParts(o *Options, file *syntax.File) *parts {
	p := &parts{Options: o, structs: map[string]*syntax.Struct{}}
	p.functions = make(map[string][]*syntax.Func, len(file.Decls)/2)
	p.globals = make(map[string]bool, len(file.Decls)/2)
	for _, decl := range file.Decls {
		switch name := decl.Declares().Text; decl := decl.(type) {
		case *syntax.Func:
			if decl.Tokens != nil {
				p.functions[name] = append(p.functions[name], decl)
			}
		case *syntax.Struct:
			p.structs[name] = decl
		case *syntax.Typedef:
			p.structs[name] = p.structOf(&decl.Var)
		case *syntax.Var:
			p.globals[name] = true
		}
	}
	p.findSurf()
	if p.problems.Failed() {
		return p
	}
	p.findLighting()
	p.findMeshFunctions()
	p.finalFunc = p.function(o.finalColor, signature("Input IN, "+p.output.Name.Text+" o, inout fixed4 color"), func(params []*syntax.Var) bool {
		return len(params) == 3 && p.structOf(params[0]) == p.input && p.structOf(params[1]) == p.output
	})
	return p
}

func (p *parts) overloads(name string) []*syntax.Func { return withParams(p.functions[name]) }

// withParams reads those of built-in functions, which the parser passes over.
func withParams(functions []*syntax.Func) []*syntax.Func {
	for _, f := range functions {
		f.ReadParams(&syntax.Reporter{}) // the compiler reports any errors
	}
	return functions
}

func (p *parts) structOf(v *syntax.Var) *syntax.Struct { return p.structs[v.Type.Name.Text] }

func signature(params string) diag.Phrase { return diag.Phrase{Text: "(" + params + ")"} }

func either(params, others string) diag.Phrase {
	return diag.Say("either-signature", "%s or %s", signature(params), signature(others))
}

// function returns the last overload that fits, so that the user's comes before the library's.
func (p *parts) function(name preprocess.Word, shape diag.Phrase, fits func(params []*syntax.Var) bool) *syntax.Func {
	if name.Text == "" {
		return nil
	}
	overloads := p.overloads(name.Text)
	for _, f := range slices.Backward(overloads) {
		if fits(f.Params) {
			return f
		}
	}
	if len(overloads) == 0 {
		written := slices.DeleteFunc(slices.Collect(maps.Keys(p.functions)), func(name string) bool {
			return syntax.IsBuiltin(p.functions[name][0].Name)
		})
		p.problems.Errorf(name.Span, "no-such-function", "there is no function %q%s", name.Text, diag.Suggest(name.Text, written))
		return nil
	}
	last := overloads[len(overloads)-1]
	for _, param := range last.Params {
		typ := param.Type.Name
		if _, numeric := syntax.NumericType(typ.Text); !numeric && p.structs[typ.Text] == nil {
			p.problems.Errorf(typ.Span, "no-such-struct", "there is no struct %q%s", typ.Text, diag.Suggest(typ.Text, slices.Collect(maps.Keys(p.structs))))
			return nil
		}
	}
	p.problems.Errorf(p.blame(last.Name), "wrong-surface-parameters", "the parameters of %s must be %s", name.Text, shape)
	return nil
}

// blame is where a token is, if the user wrote it, and else the pragma.
func (p *parts) blame(at *syntax.Token) diag.Span {
	if syntax.IsBuiltin(at) {
		return p.Span
	}
	return at.Span
}

func (p *parts) findSurf() {
	p.surfFunc = p.function(p.surf, signature("Input IN, inout SurfaceOutput o"), func(params []*syntax.Var) bool {
		return len(params) == 2 && p.structOf(params[0]) != nil && p.structOf(params[1]) != nil && params[1].Modifiers&syntax.Out != 0
	})
	if p.surfFunc == nil {
		return
	}
	p.input = p.structOf(p.surfFunc.Params[0])
	p.output = p.structOf(p.surfFunc.Params[1])
	for _, name := range []string{"Albedo", "Normal", "Emission", "Alpha"} {
		if field(p.output, name) == nil {
			p.problems.Errorf(p.blame(p.output.Name), "surface-output-lacks-member", "a surface's output, %s, must have a member named %s", p.output.Name.Text, name)
		}
	}
}

func (p *parts) findLighting() {
	name := preprocess.Word{Text: "Lighting" + p.model.Text, Span: p.model.Span}
	overloads, output := p.overloads(name.Text), p.output.Name.Text
	if len(overloads) == 0 {
		p.explainMissingModel()
		return
	}
	if f := overloads[len(overloads)-1]; len(overloads) == 1 && len(f.Params) > 0 {
		if wanted := p.structOf(f.Params[0]); wanted != nil && wanted != p.output {
			p.problems.Errorf(p.blame(p.surfFunc.Params[1].Type.Name), "lighting-model-mismatch", "the lighting model %s takes a %s, not a %s", p.model.Text, wanted.Name.Text, output)
			return
		}
	}
	shapes := either(output+" s, half3 lightDir, [half3 viewDir,] half atten", output+" s, [half3 viewDir,] UnityGI gi")
	p.lighting = p.function(name, shapes, func(params []*syntax.Var) bool {
		fixed := len(params) - 3
		if takesGI(params) {
			fixed++
		}
		return (fixed == 0 || fixed == 1) && p.structOf(params[0]) == p.output
	})
	if p.lighting != nil && takesGI(p.lighting.Params) {
		name.Text += "_GI"
		p.gather = p.function(name, signature(output+" s, UnityGIInput data, inout UnityGI gi"), func(params []*syntax.Var) bool {
			return len(params) == 3 && p.structOf(params[0]) == p.output
		})
	}
}

func takesGI(params []*syntax.Var) bool {
	return len(params) > 0 && params[len(params)-1].Type.Name.Text == "UnityGI"
}

func (p *parts) explainMissingModel() {
	models := []string{"Standard", "StandardSpecular"}
	for name := range p.functions {
		model, isModel := strings.CutPrefix(name, "Lighting")
		if model == p.model.Text+"_PrePass" || model == p.model.Text+"_Deferred" {
			p.problems.Unsupportedf(p.model.Span, "deferred-lighting-model", "the lighting model %s is for deferred rendering only; the viewer has the forward path", p.model.Text)
			return
		}
		if isModel && !strings.HasSuffix(model, "_GI") {
			models = append(models, model)
		}
	}
	p.problems.Errorf(p.model.Span, "unknown-lighting-model", "unknown lighting model %q: there is no function Lighting%[1]s%s", p.model.Text, diag.Suggest(p.model.Text, models))
}

func (p *parts) findMeshFunctions() {
	p.mesh = p.structs["appdata_full"]
	p.vertexFunc = p.function(p.vertex, either("inout appdata_full v", "inout appdata_full v, out Input o"), func(params []*syntax.Var) bool {
		return (len(params) == 1 || len(params) == 2 && p.structOf(params[1]) == p.input) && p.structOf(params[0]) != nil
	})
	if p.vertexFunc != nil {
		p.mesh = p.structOf(p.vertexFunc.Params[0])
	}
	corners := diag.Say("none-or-three-vertices", "none, or three of the vertex function's struct")
	p.tessellateFunc = p.function(p.tessellate, corners, func(params []*syntax.Var) bool {
		if len(params) != 3 {
			return len(params) == 0
		}
		corner := p.structOf(params[0])
		return corner != nil && (p.vertexFunc == nil || corner == p.mesh)
	})
	if p.tessellateFunc != nil && len(p.tessellateFunc.Params) > 0 {
		p.mesh = p.structOf(p.tessellateFunc.Params[0])
	}
}

// fillsInput reports whether the vertex function hands values on to the surface function.
func (p *parts) fillsInput() bool { return p.vertexFunc != nil && len(p.vertexFunc.Params) == 2 }

func field(s *syntax.Struct, name string) *syntax.Var {
	if i := slices.IndexFunc(s.Fields, func(f *syntax.Var) bool { return f.Name.Text == name }); i >= 0 {
		return s.Fields[i]
	}
	return nil
}

// semantic is in capitals and without a final index of 0.
func semantic(v *syntax.Var) string {
	if v.Semantic == nil {
		return ""
	}
	return strings.TrimSuffix(strings.ToUpper(v.Semantic.Text), "0")
}
