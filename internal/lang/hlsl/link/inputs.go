package link

import (
	"cmp"
	"slices"
	"strings"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/hlsl/ir"
	"shaderlab-viewer/internal/lang/hlsl/syntax"
	"shaderlab-viewer/internal/source/diag"
)

var float4 = ir.VectorOf(ir.Float, 4)

// input is a value that a stage may read. It stays in the GLSL only if the stage's result depends on it.
type input struct {
	// port is an Interface variable for an attribute or a varying.
	port *ir.Var
	// source is the previous stage's output, for a varying, and at is the name that this stage gives it.
	source    *output
	at        *syntax.Token
	attribute compiled.Attribute
	perPatch  bool
	modifiers syntax.Modifiers
	// complain, for an input that nothing supplies, is called if it is read.
	complain func()
}

var attributes = map[semantic]compiled.Attribute{
	oldPosition: compiled.Position, position: compiled.Position, {"NORMAL", 0}: compiled.Normal, {"TANGENT", 0}: compiled.Tangent,
	{"COLOR", 0}: compiled.Color, {"TEXCOORD", 0}: compiled.UV0, {"TEXCOORD", 1}: compiled.UV1, {"TEXCOORD", 2}: compiled.UV2, {"TEXCOORD", 3}: compiled.UV3,
}

// attributesByName is how Unity's older compiler bound members that have no semantic.
var attributesByName = map[string]semantic{
	"vertex": oldPosition, "normal": {"NORMAL", 0}, "tangent": {"TANGENT", 0}, "color": {"COLOR", 0},
	"texcoord": {"TEXCOORD", 0}, "texcoord1": {"TEXCOORD", 1},
}

// fill gives an argument of an entry point its value.
func (s *stage) fill(arg ir.Expr, param *ir.Var, work *[]ir.Stmt, controlPoint ir.Expr) {
	isPatch := param.Modifiers&(syntax.InputPatch|syntax.OutputPatch) != 0
	tessellates := s.Kind == compiled.TessControl || s.Kind == compiled.TessEvaluation
	perVertex := param.Type.Kind == ir.Array && (s.Kind == compiled.Geometry || isPatch && tessellates)
	switch {
	case perVertex && s.Kind == compiled.TessControl && param.Modifiers&syntax.OutputPatch != 0:
		s.computeOutputPatch(arg, param, work, controlPoint)
	case perVertex && param.Type.Len > s.verticesIn():
		s.Unsupportedf(param.At, "too-many-input-vertices", "%q has %d vertices, but this stage is given %d", param.Name, param.Type.Len, s.verticesIn())
	case perVertex:
		for i := range param.Type.Len {
			for _, slot := range flatten(nil, ir.At(arg, ir.Integer(i)), param.Annotation) {
				s.read(slot, ir.Integer(i))
			}
		}
	default:
		for _, slot := range flatten(nil, arg, param.Annotation) {
			if slot.semantic.name == "SV_OUTPUTCONTROLPOINTID" && controlPoint != nil && slot.place.Type().IsRow() {
				s.setup = ir.Evaluate(s.setup, &ir.Assign{Target: slot.place, Value: ir.Convert(controlPoint, slot.place.Type())})
			} else {
				s.read(slot, nil)
			}
		}
	}
}

// read appends the statement that sets a slot. vertex is nil unless the slot is in an array of vertices.
func (s *stage) read(to slot, vertex ir.Expr) {
	if to.semantic == instanceSemantic && s.Kind != compiled.Vertex && s.Kind != compiled.Fragment {
		vertex = ir.Integer(0)
	}
	in, value := s.supply(to, vertex)
	fitted, ok := fit(value, to.place.Type())
	if !ok {
		s.Errorf(to.At, "semantic-type-mismatch", "%q is a %s, but %s is a %s", to.At.Text, to.place.Type(), to.semantic, value.Type())
	}
	statement := ir.Set(to.place, fitted)
	s.setup = append(s.setup, statement)
	s.reads[statement] = in
}

func (s *stage) supply(to slot, vertex ir.Expr) (*input, ir.Expr) {
	var source *output
	perPatch := s.Kind == compiled.TessEvaluation && vertex == nil
	switch {
	case perPatch:
		source = s.previous.patchOutputs.find(to.semantic)
	case s.previous != nil && (vertex != nil || s.Kind == compiled.Fragment):
		source = s.previous.outputs.find(to.semantic)
	}
	meaning := to.semantic
	if s.Kind == compiled.Fragment && source != nil && source == s.previous.outputs.find(position) {
		meaning = position
	}
	passedOn := source != nil && meaning.name == "SV_PRIMITIVEID"
	if system := s.systemInput(meaning); system != nil && vertex == nil && !passedOn {
		in := &input{}
		ir.Walk(system, func(e ir.Expr) {
			if ref, ok := e.(*ir.Ref); ok {
				in.port = ref.Var
			}
		})
		s.inputs = append(s.inputs, in)
		return in, system
	}
	switch {
	case source != nil:
		return s.varying(to, source, vertex, perPatch)
	case s.Kind == compiled.Vertex:
		return s.attribute(to)
	}
	return s.missing(to, ir.ZeroOf(to.place.Type()), func() {
		s.Warnf(to.At, "missing-varying", "%q is zero: the stage before has no such output", to.At.Text)
	})
}

// missing supplies a constant, through a variable by which the flow of values shows whether it is read.
func (s *stage) missing(to slot, value ir.Expr, complain func()) (*input, ir.Expr) {
	in := &input{port: &ir.Var{Name: "absent_" + to.semantic.String(), Type: value.Type(), Storage: ir.Static, Init: value, Constant: true}}
	if to.At != nil {
		in.complain = complain
	}
	s.inputs = append(s.inputs, in)
	return in, &ir.Ref{Var: in.port}
}

func (s *stage) port(name string, t *ir.Type) *input {
	if s.inputByName[name] == nil {
		s.inputByName[name] = &input{port: &ir.Var{Name: name, Type: t, Storage: ir.Interface}}
		s.inputs = append(s.inputs, s.inputByName[name])
	}
	return s.inputByName[name]
}

func (s *stage) varying(to slot, source *output, vertex ir.Expr, perPatch bool) (*input, ir.Expr) {
	t := source.portType()
	if vertex != nil {
		t = unsized(t)
	}
	in := s.port(s.previous.portName(source, perPatch), t)
	in.source = source
	in.at = to.At
	in.perPatch = perPatch
	in.modifiers |= to.Modifiers
	if vertex != nil {
		return in, ir.At(&ir.Ref{Var: in.port}, vertex)
	}
	return in, &ir.Ref{Var: in.port}
}

func (s *stage) attribute(to slot) (*input, ir.Expr) {
	name := to.semantic
	if !to.isNamed() {
		name = attributesByName[to.At.Text]
	}
	if attribute, ok := attributes[name]; ok {
		if name == position {
			name = oldPosition
		}
		in := s.port("in_"+name.String(), float4)
		in.attribute = attribute
		return in, &ir.Ref{Var: in.port}
	}
	zero := ir.Number(ir.Float, 0)
	return s.missing(to, ir.Make(float4, zero, zero, zero, ir.Number(ir.Float, 1)), func() {
		known := strings.Fields("POSITION NORMAL TANGENT COLOR TEXCOORD0 TEXCOORD1 TEXCOORD2 TEXCOORD3 SV_VertexID SV_InstanceID")
		if !to.isNamed() {
			s.Errorf(to.At, "input-needs-semantic", `the vertex input %q needs a semantic, such as ": TEXCOORD0"`, to.At.Text)
			return
		}
		var suggestion diag.Phrase
		if to.semantic.index == 0 {
			suggestion = diag.Suggest(to.Semantic.Text, known)
		}
		s.Warnf(to.Semantic, "missing-attribute", "%q is zero: meshes here have no %s%s", to.At.Text, to.semantic, suggestion)
	})
}

// systemInput returns nil if the pipeline itself gives this stage no such value.
func (s *stage) systemInput(name semantic) ir.Expr {
	type key struct {
		stage compiled.Stage
		name  string
	}
	switch (key{s.Kind, name.name}) {
	case key{compiled.Vertex, "SV_VERTEXID"}:
		return predefined("gl_VertexID", ir.IntType)
	case key{compiled.Vertex, "SV_INSTANCEID"}, key{compiled.Vertex, instanceSemantic.name}:
		return predefined("gl_InstanceID", ir.IntType)
	case key{compiled.TessControl, "SV_OUTPUTCONTROLPOINTID"}, key{compiled.Geometry, "SV_GSINSTANCEID"}:
		return invocation()
	case key{compiled.TessControl, "SV_PRIMITIVEID"}, key{compiled.TessEvaluation, "SV_PRIMITIVEID"}, key{compiled.Fragment, "SV_PRIMITIVEID"}:
		return predefined("gl_PrimitiveID", ir.IntType)
	case key{compiled.Geometry, "SV_PRIMITIVEID"}:
		return predefined("gl_PrimitiveIDIn", ir.IntType)
	case key{compiled.TessEvaluation, "SV_DOMAINLOCATION"}:
		return predefined("gl_TessCoord", ir.VectorOf(ir.Float, 3))
	case key{compiled.Fragment, "SV_POSITION"}, key{compiled.Fragment, "VPOS"}, key{compiled.Fragment, "WPOS"}:
		coord := predefined("gl_FragCoord", float4) // whose w is the reciprocal of Direct3D's
		return ir.Make(float4, ir.Pick(coord, "xyz"), ir.Operate(ir.FloatType, ir.Number(ir.Float, 1), "/", ir.Pick(coord, "w")))
	case key{compiled.Fragment, "VFACE"}, key{compiled.Fragment, "FACE"}:
		return &ir.Select{Cond: predefined("gl_FrontFacing", ir.BoolType), Then: ir.Number(ir.Float, 1), Else: ir.Number(ir.Float, -1)}
	case key{compiled.Fragment, "SV_ISFRONTFACE"}:
		return predefined("gl_FrontFacing", ir.BoolType)
	case key{compiled.Fragment, "SV_SAMPLEINDEX"}:
		return predefined("gl_SampleID", ir.IntType)
	case key{compiled.Fragment, "SV_COVERAGE"}:
		return ir.At(predefined("gl_SampleMaskIn", unsized(ir.IntType)), ir.Integer(0))
	}
	if s.Kind == compiled.TessEvaluation {
		return tessellationLevel(name)
	}
	return nil
}

func invocation() ir.Expr { return predefined("gl_InvocationID", ir.IntType) }

// keepLiveInputs declares the inputs that the stage's result depends on, and sets only those.
func (s *stage) keepLiveInputs(flow *flow) {
	var positions []*ir.Var
	for _, out := range slices.Concat(s.outputs.list, s.patchOutputs.list) {
		if out.port != nil && out.feedsPosition {
			positions = append(positions, out.port)
		}
	}
	live := flow.needed()
	moving := flow.sourcesOf(positions)
	s.program.Displaces = s.program.Displaces || s.bends(moving)

	var ports []ir.Port
	var meshPosition *ir.Var
	for _, in := range s.inputs {
		if !live.has(in.port) && (!s.KeepInputs || in.complain != nil) {
			continue
		}
		isAttribute := in.port.Storage == ir.Interface && in.source == nil
		isMeshPosition := isAttribute && in.attribute == compiled.Position
		if isMeshPosition {
			meshPosition = in.port
		} else if moving.has(in.port) && in.source == nil {
			s.program.Displaces = true
		}
		switch {
		case in.complain != nil:
			in.complain()
		case isAttribute:
			ports = append(ports, ir.Port{Role: ir.AttributeIn, Attribute: in.attribute, Var: in.port})
		case in.source != nil:
			in.source.wanted = true
			in.source.feedsPosition = moving.has(in.port)
			if s.Kind == compiled.Fragment {
				in.source.interpolation = cmp.Or(in.modifiers&interpolations, in.source.Modifiers&interpolations)
			}
			ports = append(ports, ir.Port{Role: ir.VaryingIn, Qualifiers: in.source.qualifiers(in.perPatch), Var: in.port})
		}
	}
	if s.rasterised && meshPosition != nil && len(positions) == 1 && !s.program.Displaces {
		s.program.Placed = places(s.Main, meshPosition, positions[0])
	}
	s.Ports = append(ports, s.Ports...)
	s.dropDeadReads(live)
}

func (s *stage) dropDeadReads(live nodeSet) {
	var kept []ir.Stmt
	for _, statement := range s.Main.Body.Stmts {
		if in := s.reads[statement]; in == nil {
			kept = append(kept, statement)
		} else if s.KeepInputs || live.has(in.port) {
			kept = ir.Evaluate(kept, statement.(*ir.Eval).X)
		}
	}
	s.Main.Body.Stmts = kept
	// A member that is left unset is one that no result depends on.
	for _, statement := range s.setup {
		if declare, ok := statement.(*ir.Declare); ok && holdsStructs(declare.Var.Type) {
			if _, isZero := declare.Value.(*ir.Zero); isZero {
				declare.Value = nil
			}
		}
	}
}
