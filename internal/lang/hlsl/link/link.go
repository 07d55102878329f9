// Package link joins the entry points into a pipeline. It matches outputs to inputs by semantic, drops those
// that nothing reads, and writes each stage's main.
package link

import (
	"slices"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/hlsl/ir"
	"shaderlab-viewer/internal/lang/hlsl/syntax"
)

// maxInterface bounds the numbers that one stage takes and gives, read or not.
const maxInterface = 1 << 16

type Config struct {
	// ChecksOnly stops once no more errors can be found, and gives no program.
	ChecksOnly bool
	// KeepInputs keeps those that no result depends on.
	KeepInputs bool
	// IsEngines, if not nil, names the uniforms that the engine sets, wherever they are declared.
	IsEngines func(uniform string) bool
}

// Link takes each stage from its module, which several may share. It returns nil if it reports an error.
func Link(modules [compiled.StageCount]*ir.Module, cfg Config, report *syntax.Reporter) *ir.Program {
	l := &linker{Reporter: report, Config: cfg, program: &ir.Program{}, uniformParams: map[uniformKey]*ir.Var{}}
	var stages []*stage
	var previous *stage
	for kind, module := range modules {
		entry := module.Entries[kind]
		if entry == nil {
			continue
		}
		s := &stage{linker: l, module: module, Stage: &ir.Stage{Kind: compiled.Stage(kind)}, entry: entry, previous: previous}
		s.rasterised = s.Kind == lastBeforeFragment(modules)
		s.call()
		stages = append(stages, s)
		l.program.Stages = append(l.program.Stages, s.Stage)
		previous = s
	}
	if l.Failed() {
		return nil
	}
	// A stage need only write what the next one reads.
	for _, s := range slices.Backward(stages) {
		s.finish()
	}
	if l.Failed() || cfg.ChecksOnly {
		return nil
	}
	warnOfUnwritten(stages)
	for _, s := range stages {
		s.forgetMovedValues()
	}
	l.program.Detach()
	return l.program
}

func lastBeforeFragment(modules [compiled.StageCount]*ir.Module) compiled.Stage {
	kind := compiled.Fragment - 1
	for kind > compiled.Vertex && modules[kind].Entries[kind] == nil {
		kind--
	}
	return kind
}

type linker struct {
	*syntax.Reporter
	Config
	program       *ir.Program
	uniformParams map[uniformKey]*ir.Var
}

type uniformKey struct {
	name string
	typ  *ir.Type
}

// stage is a shader being linked. Its main is setup, then work, then the writes to its outputs.
type stage struct {
	*linker
	*ir.Stage
	module   *ir.Module
	entry    *ir.Function
	previous *stage
	// rasterised says that this stage's position is the one drawn.
	rasterised bool

	setup, work []ir.Stmt
	inputs      []*input
	inputByName map[string]*input
	// reads says which input each statement of setup depends on, if any.
	reads map[ir.Stmt]*input

	outputs, patchOutputs signature
	inputPatch            ir.Expr // shared by the hull stage's functions
	interfaceSize         int
	patchWork             []ir.Stmt
	emit                  *ir.Function
	tessellator           tessellator
	maxVertices           int
}

// call writes the call of the entry point, and so finds the stage's inputs and outputs.
func (s *stage) call() {
	s.inputByName = map[string]*input{}
	s.reads = map[ir.Stmt]*input{}
	s.read(slot{place: &ir.Ref{Var: s.module.InstanceID}, semantic: instanceSemantic}, nil)
	if s.Kind == compiled.Fragment {
		s.clipByDistances()
	}
	switch s.Kind {
	case compiled.TessControl:
		s.callHull()
	case compiled.TessEvaluation:
		s.callDomain()
	case compiled.Geometry:
		s.callGeometry()
	default:
		s.outputs = s.signatureOf(s.invoke(s.entry, &s.work, nil))
	}
	s.outputs.add(slot{place: &ir.Ref{Var: s.module.InstanceID}, semantic: instanceSemantic})
	if s.rasterised {
		s.passDistances()
	}
}

// invoke declares f's arguments, appends its call to work, and returns where its results are.
// controlPoint, if not nil, stands for SV_OutputControlPointID.
func (s *stage) invoke(f *ir.Function, work *[]ir.Stmt, controlPoint ir.Expr) []slot {
	call := &ir.Call{Func: f}
	var results []slot
	for _, param := range f.Params {
		if param.Modifiers&syntax.Uniform != 0 || !param.Type.IsData() {
			call.Args = append(call.Args, &ir.Ref{Var: s.uniformParam(param)})
			continue
		}
		if s.refuseResources(param.Type, param.At) {
			continue
		}
		isInputPatch := s.Kind == compiled.TessControl && param.Modifiers&syntax.InputPatch != 0
		if isInputPatch && s.inputPatch != nil && s.inputPatch.Type() == param.Type {
			call.Args = append(call.Args, s.inputPatch)
			continue
		}
		s.interfaceSize += param.Type.Size + param.Type.Empties
		if s.interfaceSize > maxInterface {
			s.Errorf(param.At, "interface-limit", "the %s stage takes more numbers than the limit of %d", s.Kind.Pragma(), maxInterface)
			break
		}
		arg := &ir.Ref{Var: &ir.Var{Name: param.Name, Type: param.Type}}
		if isInputPatch && !param.IsOut() {
			s.inputPatch = arg
		}
		call.Args = append(call.Args, arg)
		s.setup = append(s.setup, &ir.Declare{Var: arg.Var, Value: ir.ZeroOf(param.Type), Bare: true})
		if param.IsIn() {
			s.fill(arg, param, work, controlPoint)
		}
		if param.IsOut() {
			results = flatten(results, arg, param.Annotation)
		}
	}
	if f.Result == ir.VoidType || s.refuseResources(f.Result, f.At) {
		*work = append(*work, &ir.Eval{X: call})
		return results
	}
	result := &ir.Var{Name: "result", Type: f.Result}
	*work = append(*work, &ir.Declare{Var: result, Value: call})
	return flatten(results, &ir.Ref{Var: result}, f.Annotation)
}

func (s *stage) refuseResources(t *ir.Type, at *syntax.Token) bool {
	if t.Opaque {
		s.Errorf(at, "resource-between-stages", "a texture or sampler cannot pass between stages, as it would in this %s", t)
	}
	return t.Opaque
}

func (s *stage) uniformParam(param *ir.Var) *ir.Var {
	if param.Type.Kind == ir.Stream && s.Kind != compiled.Geometry {
		s.Errorf(param.At, "misplaced-stream", "only the geometry stage takes a %s", param.Type)
	}
	key := uniformKey{param.Name, param.Type}
	if s.uniformParams[key] == nil {
		s.uniformParams[key] = &ir.Var{Name: param.Name, Type: param.Type, Storage: ir.Uniform, Annotation: ir.Annotation{At: param.At}}
	}
	return s.uniformParams[key]
}

func (s *stage) finish() {
	body := slices.Concat(s.setup, withoutResult(s.work, s.writeOutputs()))
	s.Usage = ir.UsageOf(body)
	if s.emit != nil && !slices.Contains(s.Functions, s.emit) { // a driver captures only a position that some code writes
		body = append(body, ir.Set(predefined("gl_Position", float4), ir.ZeroOf(float4)))
	}
	// The instance comes first: the statics that hold the object's matrices depend on it.
	body = slices.Insert(body, 1, s.initialiseStatics()...)
	s.Main = ir.NewMain(body)

	s.keepLiveInputs(traceFlow(s.Stage, s.module.InstanceID))
	s.Usage = ir.UsageOf(s.Main.Body.Stmts)
	s.Bodies(s.checkOperations)
	s.checkUniforms()

	ir.Locate([]ir.Stmt{s.Main.Body}, s.entry.At.Site())
	if s.emit != nil {
		ir.Locate([]ir.Stmt{s.emit.Body}, s.entry.At.Site())
	}
}

// withoutResult joins the two lists, and turns "result = f(); out = result;" into "out = f();".
func withoutResult(work, writes []ir.Stmt) []ir.Stmt {
	if len(work) == 1 && len(writes) == 1 {
		result, declares := work[0].(*ir.Declare)
		write, evaluates := writes[0].(*ir.Eval)
		if declares && evaluates {
			assign := write.X.(*ir.Assign)
			if ref, ok := assign.Value.(*ir.Ref); ok && ref.Var == result.Var {
				return []ir.Stmt{ir.Set(assign.Target, result.Value)}
			}
		}
	}
	return slices.Concat(work, writes)
}

// isSetByMain is true of a static whose first value GLSL cannot take in its declaration.
func isSetByMain(v *ir.Var) bool { return v.Init != nil && !ir.IsConstant(v.Init) }

func (s *stage) initialiseStatics() []ir.Stmt {
	var list []ir.Stmt
	for _, v := range s.Globals {
		if isSetByMain(v) {
			list = append(list, ir.Set(&ir.Ref{Var: v}, v.Init))
		}
	}
	return list
}

// forgetMovedValues leaves each such value in one place, for later passes. Stages share variables, so it comes last.
func (s *stage) forgetMovedValues() {
	for _, v := range s.Globals {
		if isSetByMain(v) {
			v.Init = nil
		}
	}
}
