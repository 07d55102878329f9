package ir

import (
	"slices"

	"shaderlab-viewer/internal/lang/compiled"
)

// Program is the linked stages, in order. Nothing changes it after linking: a pass makes another.
type Program struct {
	Stages    []*Stage
	Primitive compiled.Primitive
	Displaces bool
	Placed    bool
}

// Stage returns nil if the program has none of that kind.
func (p *Program) Stage(kind compiled.Stage) *Stage {
	if i := p.indexOf(kind); i >= 0 {
		return p.Stages[i]
	}
	return nil
}

func (p *Program) indexOf(kind compiled.Stage) int {
	return slices.IndexFunc(p.Stages, func(s *Stage) bool { return s.Kind == kind })
}

// With returns a copy that has s in place of the stage of its kind.
func (p *Program) With(s *Stage) *Program {
	program := *p
	program.Stages = slices.Clone(p.Stages)
	program.Stages[p.indexOf(s.Kind)] = s
	return &program
}

// Stage is one linked shader, ready to print.
type Stage struct {
	Kind compiled.Stage
	// Layouts are whole declarations, such as "layout(triangles) in".
	Layouts []string
	Ports   []Port
	// Main never returns early. It sets the statics whose first values are not constant.
	Main     *Function
	Discards bool
	Usage
}

// NewStage makes one whose main does nothing.
func NewStage(kind compiled.Stage, ports ...Port) *Stage {
	return &Stage{Kind: kind, Ports: ports, Main: NewMain(nil)}
}

func NewMain(body []Stmt) *Function {
	return &Function{Name: "main", Result: VoidType, Body: &Block{Stmts: body}}
}

// WithMain returns a copy that runs main, and has what that reaches.
func (s *Stage) WithMain(main *Function) *Stage {
	stage := *s
	stage.Main = main
	stage.Usage = UsageOf(main.Body.Stmts)
	return &stage
}

// Then returns a copy whose main ends with one more statement.
func (s *Stage) Then(last Stmt) *Stage {
	main := NewMain(append(slices.Clip(s.Main.Body.Stmts), last))
	main.Body.Origin = s.Main.Body.Origin
	Locate([]Stmt{last}, main.Body.Span())
	return s.WithMain(main)
}

type PortRole uint8

const (
	AttributeIn PortRole = iota
	VaryingIn
	VaryingOut
	ColorOut
)

// Port is an input or output. Its name is the same in the stages that it joins.
type Port struct {
	Role      PortRole
	Attribute compiled.Attribute
	// Qualifiers are a varying's, each with a space after it, such as "flat ".
	Qualifiers string
	Var        *Var
}

func ColorPort() Port {
	return Port{Role: ColorOut, Var: &Var{Name: "fragColor", Type: VectorOf(Float, 4), Storage: Interface}}
}

// Usage lists what some code reaches. Each entry comes after those that it depends on.
type Usage struct {
	Functions []*Function
	// Globals holds uniforms and statics.
	Globals []*Var
	// Written marks the globals that are assigned to.
	Written map[*Var]bool
}

func UsageOf(list []Stmt) Usage {
	u := Usage{Written: map[*Var]bool{}}
	seenFunctions, seenVars := map[*Function]bool{}, map[*Var]bool{}
	var visit func(Expr)
	visit = func(e Expr) {
		Targets(e, func(target Expr) {
			if v := Root(target); v.IsGlobal() {
				u.Written[v] = true
			}
		})
		switch e := e.(type) {
		case *Call:
			if !seenFunctions[e.Func] {
				seenFunctions[e.Func] = true
				if e.Func.Body != nil {
					WalkAll(e.Func.Body.Stmts, visit)
				}
				u.Functions = append(u.Functions, e.Func)
			}
		case *Ref:
			v := e.Var
			isDeclared := (v.Storage == Uniform || v.Storage == Static) && !v.Type.IsErased()
			if isDeclared && !seenVars[v] {
				seenVars[v] = true
				if v.Init != nil {
					Walk(v.Init, visit)
				}
				u.Globals = append(u.Globals, v)
			}
		}
	}
	WalkAll(list, visit)
	return u
}

// Bodies calls visit on every function of the stage that has a body, and on main last.
func (s *Stage) Bodies(visit func(*Function)) {
	for _, f := range s.Functions {
		if f.Body != nil {
			visit(f)
		}
	}
	visit(s.Main)
}
