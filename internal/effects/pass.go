package effects

import (
	"maps"
	"slices"
	"sync"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/builtin"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
)

type Pass struct {
	// Name is, for a Grab, the texture that it fills.
	Name string
	Role *pipeline.Role
	// Mode is its LightMode as written, and Index its place in the SubShader, by which scripts and features choose it.
	Mode  string
	Index int
	Span  diag.Span
	State shaderlab.State
	// OnlyDirectional is the pass flag that keeps vertex lights, and lights as harmonics, out of a base pass.
	OnlyDirectional bool
	// IsPort says that it is written over the viewer's own GLSL library.
	IsPort bool
	// UsedAt is the UsePass that brought it. It has no File for any other.
	UsedAt diag.Span
	isGLSL bool
	// Source is the program as written. It has no File for a Grab or a fixed-function pass.
	Source diag.Span

	effect   *Effect
	keywords []pipeline.KeywordSet
	// build compiles the pass with these macros defined.
	build func(defines map[string]string) (*compiled.Program, diag.List)

	mutex    sync.Mutex
	programs map[programKey]outcome
	choices  map[string]string
}

// Usual is the variant that loading compiles, to find errors and uniforms.
var Usual = pipeline.Variant{Light: scene.Point, Shadows: true}

type programKey struct {
	// choices has a byte for each set: the index of the keyword in force.
	choices                          string
	linear, instanced, baked, probes bool
	shadows                          shadowKey
	// keepInputs is for a trace.
	keepInputs bool
	// These are passes over the program as compiled.
	derive         compiled.Derivation
	uprightAmbient bool
	tracing        compiled.Tracing
}

type outcome struct {
	program  *compiled.Program
	problems diag.List
}

// Program compiles the pass on first use, for the material's keywords. It must not be a Grab.
func (p *Pass) Program(m *scene.Material, v pipeline.Variant) (*compiled.Program, error) {
	result := p.compile(m, v)
	if result.program == nil {
		return nil, p.effect.blame(result.problems)
	}
	return result.program, nil
}

func (p *Pass) Pipeline() *pipeline.Pipeline { return p.effect.Pipeline }

// UsualProgram is Program as an ordinary scene would draw it.
func (p *Pass) UsualProgram(m *scene.Material) (*compiled.Program, error) { return p.Program(m, Usual) }

func (p *Pass) compile(m *scene.Material, v pipeline.Variant) outcome {
	key := programKey{linear: v.Linear, instanced: v.Instanced, baked: v.Baked, probes: v.Probes, derive: v.Derive, uprightAmbient: v.UprightAmbient}
	key.shadows.biased = v.Biased
	key.tracing, key.keepInputs = v.Tracing, v.Tracing != compiled.Tracing{} && p.IsTraceable()
	if !key.keepInputs {
		key.tracing = compiled.Tracing{}
	}
	choices := make([]byte, 0, 128) // on the stack
	v = p.taking(v)
	for _, set := range p.keywords {
		choice := p.choose(set, m, v)
		choices = append(choices, byte(choice))
		if !p.Role.Casts() && slices.Contains(p.Pipeline().Shadows.Keywords, set[choice]) {
			key.shadows = receiverKey(v)
		}
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	key.choices = p.intern(choices)
	return p.cached(key)
}

// taking leaves out of a variant what the pass cannot take.
func (p *Pass) taking(v pipeline.Variant) pipeline.Variant {
	if v.ShadowWay == pipeline.Cascaded && !p.takesCascades() {
		v.Shadows = false
	}
	return v
}

// Keywords lists those in force in the pass's Program.
func (p *Pass) Keywords(m *scene.Material, v pipeline.Variant) (keywords []string) {
	for _, set := range p.keywords {
		if keyword := set[p.choose(set, m, p.taking(v))]; keyword != pipeline.NoKeyword {
			keywords = append(keywords, keyword)
		}
	}
	return keywords
}

// intern spares each draw an allocation.
func (p *Pass) intern(choices []byte) string {
	text, known := p.choices[string(choices)]
	if !known {
		if p.choices == nil {
			p.choices = map[string]string{}
		}
		text = string(choices)
		p.choices[text] = text
	}
	return text
}

func (p *Pass) cached(key programKey) outcome {
	result, found := p.programs[key]
	if found {
		return result
	}
	plain := key
	plain.derive, plain.uprightAmbient, plain.tracing = compiled.AsWritten, false, compiled.Tracing{}
	if key == plain {
		result = p.compileAfresh(key)
	} else {
		result = p.cached(plain)
		result.program = p.transform(result.program, key)
	}
	if p.programs == nil {
		p.programs = map[programKey]outcome{}
	}
	p.programs[key] = result
	return result
}

// transform passes a nil program on.
func (p *Pass) transform(program *compiled.Program, key programKey) *compiled.Program {
	if program == nil {
		return nil
	}
	if key.derive != compiled.AsWritten {
		program = program.Derive(key.derive)
	}
	zeros := p.Pipeline().UprightZeros
	if key.uprightAmbient && slices.ContainsFunc(program.Uniforms, func(u compiled.Uniform) bool { return zeros[u.Name] != "" }) {
		program = program.AssumeZeros(zeros)
	}
	if key.keepInputs {
		program = program.Trace(key.tracing, func(file *diag.File) bool { return !file.Builtin || file == p.effect.Source.File })
	}
	return program
}

const oneMatrix, keepsInputs = "VIEWER_ONE_MATRIX", "VIEWER_KEEPS_INPUTS"

func (p *Pass) compileAfresh(key programKey) outcome {
	defines := p.defines(key)
	program, problems := p.build(defines)
	// Unity compiles this variant only for a material that asks, so it is broken in many a shader that works there.
	if problems.Failed() && defines[builtin.InstancingOn] != "" {
		delete(defines, builtin.InstancingOn)
		program, problems = p.build(defines)
	}
	if !problems.Failed() && defines[oneMatrix] != "" && slices.ContainsFunc(program.Uniforms, isChangedMatrix) {
		delete(defines, oneMatrix)
		program, problems = p.build(defines)
	}
	if problems.Failed() {
		program = nil
	}
	return outcome{program, problems}
}

// isChangedMatrix finds code for which the product of the matrices cannot stand in for them.
func isChangedMatrix(u compiled.Uniform) bool {
	return u.Written && slices.Contains([]string{"unity_ObjectToWorld", "unity_MatrixVP", "unity_MatrixMVP"}, u.Name)
}

func (p *Pass) defines(key programKey) map[string]string {
	defines := maps.Clone(p.Pipeline().Defines)
	if p.Role.Define != "" {
		defines[p.Role.Define] = "1"
	}
	for name, on := range map[string]bool{
		"UNITY_COLORSPACE_GAMMA": !key.linear,
		"VIEWER_SOFT_SHADOWS":    key.shadows.soft,
		rangedShadows:            key.shadows.ranged,
		maskedShadows:            key.shadows.masked,
		biasedCaster:             key.shadows.biased,
		keepsInputs:              key.keepInputs,
		"VIEWER_INSTANCED":       key.instanced,
		oneMatrix:                !key.instanced && !p.effect.goesThroughWorld,
		"VIEWER_BAKED":           key.baked,
		"VIEWER_PROBES":          key.probes,
	} {
		if on {
			defines[name] = "1"
		}
	}
	for i, set := range p.keywords {
		if keyword := set[key.choices[i]]; keyword != pipeline.NoKeyword {
			defines[keyword] = "1"
		}
	}
	return defines
}

// IsTraceable is false of hand-written GLSL, and of a pass with no code of its own.
func (p *Pass) IsTraceable() bool { return p.Source.File != nil && !p.isGLSL }
