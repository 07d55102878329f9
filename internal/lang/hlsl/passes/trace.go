package passes

import (
	"fmt"
	"slices"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/hlsl/ir"
	"shaderlab-viewer/internal/source/diag"
)

var uint4 = ir.VectorOf(ir.Uint, 4)

// Trace returns a program that answers requests about one stage, with its sites, or one that paints a value.
func Trace(written *ir.Program, tracing compiled.Tracing, isOwn func(*diag.File) bool) (*ir.Program, []compiled.Site) {
	if !tracing.Answers {
		return watch(written, tracing, isOwn), nil
	}
	if tracing.Stage == compiled.Vertex {
		calls := runtime{text: compiled.VertexRuntime}
		vertex, sites := answering(written.Stage(compiled.Vertex), &calls, isOwn)
		vertex = vertex.Then(ir.Set(predefined("gl_Position"), calls.of("viewer_Answer", float4)))
		return &ir.Program{Stages: []*ir.Stage{vertex, ir.NewStage(compiled.Fragment)}, Primitive: compiled.Points}, sites
	}
	program := written
	for _, stage := range written.Stages[:len(written.Stages)-1] {
		program = program.With(renumbered(stage, &runtime{text: compiled.OffsetRuntime}))
	}
	calls := runtime{text: compiled.FragmentRuntime}
	fragment, sites := answering(written.Stage(compiled.Fragment), &calls, isOwn)

	// The colour becomes a plain variable, and the answer takes its place.
	port := slices.IndexFunc(fragment.Ports, func(p ir.Port) bool { return p.Role == ir.ColorOut })
	color, plain := fragment.Ports[port].Var, &ir.Ref{Var: &ir.Var{Name: "color", Type: float4, Storage: ir.Static}}
	fragment = ownCopy(fragment, func(e ir.Expr) ir.Expr {
		if ref, ok := e.(*ir.Ref); ok && ref.Var == color {
			return plain
		}
		return nil
	})
	answer := &ir.Var{Name: "viewer_Out", Type: uint4, Storage: ir.Interface}
	fragment = fragment.Then(&ir.Block{Stmts: signature(fragment, plain, &calls)})
	fragment = fragment.Then(ir.Set(&ir.Ref{Var: answer}, calls.of("viewer_Answer", uint4)))
	fragment.Ports = slices.Clone(fragment.Ports)
	fragment.Ports[port].Var = answer
	return program.With(fragment), sites
}

func predefined(name string) ir.Expr {
	return &ir.Ref{Var: &ir.Var{Name: name, Type: float4, Storage: ir.Predefined}}
}

// ownCopy shares no function with another stage. Change may be nil.
func ownCopy(stage *ir.Stage, change func(ir.Expr) ir.Expr) *ir.Stage {
	r := ir.Rewriter{Expr: change}
	return r.Program(&ir.Program{Stages: []*ir.Stage{stage}}).Stages[0]
}

var renumberings = map[string]string{"gl_InstanceID": "viewer_Instance", "gl_PrimitiveID": "viewer_Primitive", "gl_PrimitiveIDIn": "viewer_Primitive"}

func renumbered(stage *ir.Stage, calls *runtime) *ir.Stage {
	return ownCopy(stage, func(e ir.Expr) ir.Expr {
		if ref, ok := e.(*ir.Ref); ok && ref.Var.Storage == ir.Predefined && renumberings[ref.Var.Name] != "" {
			return calls.of(renumberings[ref.Var.Name], ir.IntType, e)
		}
		return nil
	})
}

// answering notes all that a stage does, and carries on past a discard.
func answering(written *ir.Stage, calls *runtime, isOwn func(*diag.File) bool) (*ir.Stage, []compiled.Site) {
	var sites []compiled.Site
	n := noter{isOwn: isOwn}
	n.note = func(site compiled.Site, value ir.Expr) ir.Expr {
		sites = append(sites, site)
		index := ir.Integer(len(sites) - 1)
		switch {
		case value == nil:
			return calls.of("viewer_Note", ir.VoidType, index)
		case value.Type().Base == ir.Float:
			return calls.of(fmt.Sprint("viewer_Floats", site.Type.Cols), ir.VoidType, index, value)
		}
		return calls.of("viewer_Integers", ir.VoidType, index, bitsOf(value))
	}
	n.drop = func(condition ir.Expr) ir.Expr { return calls.of("viewer_Drop", ir.VoidType, condition) }
	stage := renumbered(written, calls)
	n.stage(stage)
	if stage.Discards {
		stage.Bodies(func(f *ir.Function) { endOpenLoops(f.Body, calls.of("viewer_IsDropped", ir.BoolType)) })
	}
	begin := &ir.Eval{X: calls.of("viewer_Begin", ir.VoidType)}
	stage.Main.Body.Stmts = slices.Insert(stage.Main.Body.Stmts, 0, ir.Stmt(begin))
	stage = stage.WithMain(stage.Main)
	stage.Discards = false
	return stage, sites
}

// widened repeats a scalar, and fills a vector up with zeros.
func widened(value ir.Expr, base ir.Base) ir.Expr {
	args := []ir.Expr{value}
	for size := value.Type().Cols; size > 1 && size < 4; size++ {
		args = append(args, ir.Number(base, 0))
	}
	return ir.Make(ir.VectorOf(base, 4), args...)
}

func bitsOf(value ir.Expr) ir.Expr {
	if value.Type().Base == ir.Float {
		return ir.Apply(uint4, "floatBitsToUint", widened(value, ir.Float))
	}
	return widened(value, ir.Uint)
}

// signature hashes what tells one triangle's fragment from another's.
func signature(fragment *ir.Stage, color ir.Expr, calls *runtime) (steps []ir.Stmt) {
	parts := partsOf(nil, "", color)
	for _, port := range fragment.Ports {
		if port.Role == ir.VaryingIn {
			parts = append(parts, partsOf(nil, "", &ir.Ref{Var: port.Var})...)
		}
	}
	for _, p := range parts {
		steps = append(steps, &ir.Eval{X: calls.of("viewer_Sign", ir.VoidType, bitsOf(p.value))})
	}
	return steps
}

// watch paints the value of one site. A vertex's is interpolated, unless other stages come between.
func watch(written *ir.Program, tracing compiled.Tracing, isOwn func(*diag.File) bool) *ir.Program {
	calls := runtime{text: compiled.WatchRuntime}
	n := noter{isOwn: isOwn, wholes: true, note: func(site compiled.Site, value ir.Expr) ir.Expr {
		if value == nil || site.Place() != tracing.Watch {
			return nil
		}
		return calls.of("viewer_Watch", ir.VoidType, widened(value, ir.Float))
	}}
	watched := ownCopy(written.Stage(tracing.Stage), nil)
	n.stage(watched)
	program := written.With(watched.WithMain(watched.Main))

	fragment := program.Stage(compiled.Fragment)
	shown := []ir.Expr{calls.of("viewer_Value", float4), calls.of("viewer_Reached", ir.FloatType)}
	if tracing.Stage == compiled.Vertex && len(written.Stages) == 2 {
		vertex, passedOn := program.Stage(compiled.Vertex), *fragment
		for i, name := range []string{"viewer_Watched", "viewer_WasReached"} {
			varying := &ir.Ref{Var: &ir.Var{Name: name, Type: shown[i].Type(), Storage: ir.Interface}}
			vertex = vertex.Then(ir.Set(varying, shown[i]))
			vertex.Ports = append(slices.Clip(vertex.Ports), ir.Port{Role: ir.VaryingOut, Var: varying.Var})
			passedOn.Ports = append(slices.Clip(passedOn.Ports), ir.Port{Role: ir.VaryingIn, Var: varying.Var})
			shown[i] = varying
		}
		program, fragment = program.With(vertex), &passedOn
	}
	return program.With(fragment.Then(ir.Set(colorOf(fragment), calls.of("viewer_Paint", float4, shown[0], shown[1], predefined("gl_FragCoord")))))
}

// runtime calls the functions that some GLSL defines.
type runtime struct {
	text      string
	functions map[string]*ir.Function
}

func (r *runtime) of(name string, result *ir.Type, args ...ir.Expr) *ir.Call {
	if r.functions == nil {
		r.functions = map[string]*ir.Function{}
	}
	if r.functions[name] == nil {
		f := &ir.Function{Name: name, Result: result, Extern: r.text}
		for _, arg := range args {
			f.Params = append(f.Params, &ir.Var{Type: arg.Type()})
		}
		r.functions[name] = f
	}
	return &ir.Call{Func: r.functions[name], Args: args}
}
