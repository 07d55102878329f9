// Package glsl prints linked stages as GLSL 4.10.
package glsl

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/hlsl/ir"
)

// Print returns a program that has everything but its Form.
func Print(linked *ir.Program) *compiled.Program {
	program := &compiled.Program{Primitive: linked.Primitive, Displaces: linked.Displaces, Placed: linked.Placed}
	names := nameGlobals(linked.Stages)
	listed := map[*ir.Var]bool{}
	for _, stage := range linked.Stages {
		p := &printer{
			names: names, stage: stage, declared: map[*ir.Type]bool{}, defined: map[string]bool{},
			copies: map[*ir.Var]string{}, visible: map[string]bool{},
			definitions: map[definedKey]string{}, counters: map[*ir.Var]float64{},
		}
		program.Source[stage.Kind] = p.print()
		program.Discards = program.Discards || stage.Discards
		for _, port := range stage.Ports {
			if port.Role == ir.AttributeIn {
				program.Reads[port.Attribute] = true
			}
		}
		for _, v := range stage.Globals {
			if v.Storage == ir.Uniform && !listed[v] {
				listed[v] = true
				program.Uniforms = p.describe(program.Uniforms, p.uniform(v, linked), v.Type)
			}
		}
	}
	return program
}

func (p *printer) uniform(v *ir.Var, linked *ir.Program) compiled.Uniform {
	u := compiled.Uniform{Name: v.Name, GLSLName: p.vars[v], Through: v.Through}
	u.Written = slices.ContainsFunc(linked.Stages, func(s *ir.Stage) bool { return s.Written[v] })
	if v.At != nil { // a pass's own has no place
		u.Span = v.At.Span
	}
	return u
}

// describe lists a uniform as the driver does: a struct, member by member.
func (p *printer) describe(list []compiled.Uniform, u compiled.Uniform, t *ir.Type) []compiled.Uniform {
	part := func(source, printed string) compiled.Uniform {
		return compiled.Uniform{Name: u.Name + source, GLSLName: u.GLSLName + printed, Written: u.Written, Span: u.Span}
	}
	switch {
	case t.Kind == ir.Struct:
		for _, field := range t.Fields {
			list = p.describe(list, part("."+field.Name, "."+p.fields[field]), field.Type)
		}
		return list
	case t.Kind == ir.Array && !t.Elem.IsNumeric():
		for i := range t.Len {
			index := fmt.Sprintf("[%d]", i)
			list = p.describe(list, part(index, index+unwrap(t.Elem)), t.Elem)
		}
		return list
	case t.Kind == ir.Array:
		u.Length = t.Len
		t = t.Elem
	}
	u.Type = t.Compiled()
	if t.Kind == ir.Texture {
		u.Type = compiled.Type{Kind: samplerKinds[t.Shape]}
	}
	return append(list, u)
}

var (
	samplerKinds = [...]compiled.Kind{
		ir.Flat: compiled.Sampler2D, ir.Volume: compiled.Sampler3D, ir.Cube: compiled.SamplerCube, ir.Layers: compiled.Sampler2DArray,
		ir.CubeLayers: compiled.SamplerCubeArray,
	}
)

type printer struct {
	*names
	stage *ir.Stage
	out   bytes.Buffer
	depth int

	// Structs and helpers are written as they are first needed, and go before everything else.
	structs, helpers []string
	declared         map[*ir.Type]bool
	defined          map[string]bool
	definitions      map[definedKey]string
	// counters has the highest value of each loop variable that is in scope and known to count up from 0 or more.
	counters map[*ir.Var]float64
	// copies names the writable copy of each uniform that is assigned to.
	copies map[*ir.Var]string

	visible      map[string]bool // local names in scope
	scope        []string        // the same, in order
	localNumbers numbering
}

func (p *printer) write(parts ...string) {
	for _, part := range parts {
		p.out.WriteString(part)
	}
}

// section returns the text that write produces.
func (p *printer) section(write func()) string {
	write()
	defer p.out.Reset()
	return p.out.String()
}

func (p *printer) print() string {
	layouts := p.section(func() {
		for _, layout := range p.stage.Layouts {
			p.write(layout, ";\n")
		}
	})
	ports := p.section(func() {
		for _, port := range p.stage.Ports {
			p.write(qualifiers(port), " ", p.declaration(port.Var.Type, p.vars[port.Var]), ";\n")
		}
	})
	uniforms := p.section(p.uniforms)
	statics := p.section(p.statics)
	var externs, functions []string
	for _, f := range p.stage.Functions {
		if f.Body != nil {
			continue
		}
		if text := strings.TrimSpace(f.Extern) + "\n"; !slices.Contains(externs, text) {
			externs = append(externs, text)
		}
	}
	p.stage.Bodies(func(f *ir.Function) { functions = append(functions, p.section(func() { p.function(f) })) })
	sections := slices.Concat([]string{compiled.VersionLine, layouts}, p.structs, []string{uniforms, ports, statics}, externs, p.helpers, functions)
	return strings.Join(slices.DeleteFunc(sections, func(s string) bool { return s == "" }), "\n")
}

func qualifiers(port ir.Port) string {
	switch port.Role {
	case ir.AttributeIn:
		return fmt.Sprintf("layout(location = %d) in", port.Attribute)
	case ir.VaryingIn:
		return port.Qualifiers + "in"
	case ir.VaryingOut:
		return port.Qualifiers + "out"
	}
	return "layout(location = 0) out"
}

func (p *printer) uniforms() {
	for _, v := range p.stage.Globals {
		switch {
		case v.Through.Compares:
			p.write("uniform ", p.typeName(v.Type), "Shadow ", p.vars[v], ";\n")
		case v.Storage == ir.Uniform:
			p.write("uniform ", p.declaration(v.Type, p.vars[v]), ";\n")
		}
	}
}

func (p *printer) statics() {
	for _, v := range p.stage.Globals {
		switch {
		case v.Storage == ir.Static && v.Init != nil:
			p.define(v, p.vars[v], v.Init)
			p.write(";\n")
		case v.Storage == ir.Static:
			p.write(p.declaration(v.Type, p.vars[v]), ";\n")
		case p.stage.Written[v]:
			p.copies[v] = p.invent(v.Name + "_copy")
			p.write(p.declaration(v.Type, p.copies[v]), ";\n")
		}
	}
}

func (p *printer) define(v *ir.Var, name string, value ir.Expr) {
	if v.Constant {
		p.write("const ")
	}
	p.write(p.declaration(v.Type, name))
	if value != nil {
		p.write(" = ")
		p.expr(value, assignment)
	}
}

func (p *printer) function(f *ir.Function) {
	p.localNumbers = numbering{}
	var params []string
	for _, param := range f.Params {
		if param.Type.IsErased() {
			continue
		}
		direction := ""
		if !param.IsIn() {
			direction = "out "
		} else if param.IsOut() {
			direction = "inout "
		}
		params = append(params, direction+p.declaration(param.Type, p.declareLocal(param)))
	}
	p.write(p.typeName(f.Result), " ", p.functions[f], "(", strings.Join(params, ", "), ") {\n")
	p.depth++
	p.temporaries(f)
	if f == p.stage.Main {
		for _, v := range p.stage.Globals {
			if writable := p.copies[v]; writable != "" {
				p.line(writable, " = ", p.vars[v], ";")
			}
		}
	}
	p.statements(f.Body.Stmts)
	p.depth--
	p.write("}\n")
	p.closeScope(0)
}

func (p *printer) temporaries(f *ir.Function) {
	seen := map[*ir.Var]bool{}
	ir.WalkAll(f.Body.Stmts, func(e ir.Expr) {
		if ref, ok := e.(*ir.Ref); ok && ref.Var.Storage == ir.Temporary && !seen[ref.Var] {
			seen[ref.Var] = true
			p.vars[ref.Var] = p.invent(fmt.Sprint(ref.Var.Name, len(seen)))
			p.line(p.declaration(ref.Var.Type, p.vars[ref.Var]), ";")
		}
	})
}

// declareLocal never shadows: HLSL's rules of scope are not GLSL's, and distinct names make them moot.
func (p *printer) declareLocal(v *ir.Var) string {
	name := p.localNumbers.free(legalName(v.Name), func(name string) bool { return p.taken[name] || p.visible[name] })
	p.vars[v] = name
	p.visible[name] = true
	p.locals[name] = true
	p.scope = append(p.scope, name)
	return name
}

func (p *printer) closeScope(start int) {
	for _, name := range p.scope[start:] {
		delete(p.visible, name)
	}
	p.scope = p.scope[:start]
}
