package render

import (
	"slices"
	"strings"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/pipeline/inputs"
)

// program is a linked program, with each uniform resolved to where its value comes from.
type program struct {
	*gpu.Program
	perFrame, perDraw, perCopy []engineUniform
	samplers                   []samplerUniform
	material                   []materialUniform
	// frame is the one whose values perFrame holds.
	frame     int
	vertexLit bool
	// These say that it reads an object's list of lights, its probes, its bounds, and its matrices from the buffer of objects.
	listsLights, reflects, readsBounds, takesObjects bool
	// readsMap says that it looks into a directional light's shadow map.
	readsMap bool
	// cornersMade is how much room to try first for what its geometry or tessellation stage makes.
	cornersMade int
}

type programKey struct {
	source  [compiled.StageCount]string
	inputs  *inputs.Table
	capture bool
	// taken lists the inputs that give way to the effect's properties.
	taken string
}

type engineUniform struct {
	*gpu.Uniform
	value []float32
}

type samplerUniform struct {
	*gpu.Uniform
	sampler
}

type materialUniform struct {
	*gpu.Uniform
	// measures has a name if the uniform is that texture's TexelSize.
	measures sampler
}

// link finds programs by their text, so a reload links only those that changed.
func (r *resources) link(source *compiled.Program, pass *effects.Pass, capture bool) (*program, error) {
	table, taken := pass.Pipeline().Inputs, pass.TakenInputs()
	return r.programs.get(programKey{source.Source, table, capture, strings.Join(taken, " ")}, func() (*program, error) {
		link := r.device.NewProgram
		if capture {
			link = r.device.NewCaptureProgram
		}
		linked, err := link(source, pass.Span)
		if err != nil {
			return nil, err
		}
		p := &program{Program: linked}
		for _, u := range linked.Uniforms {
			if u.Sampler == 0 && slices.Contains(taken, u.Name) {
				p.material = append(p.material, materialUniform{Uniform: u})
			} else {
				p.resolve(u, table, &r.values)
			}
		}
		return p, nil
	})
}

func (p *program) resolve(u *gpu.Uniform, table *inputs.Table, values *inputs.Values) {
	input := table.Find(u.Name)
	if u.Sampler != 0 {
		p.samplers = append(p.samplers, samplerUniform{u, sampler{u.Name, u.Sampler, input}})
		if input != nil {
			p.takesObjects = p.takesObjects || input.Resource == inputs.Objects
			p.reflects = p.reflects || input.Resource == inputs.Reflections
			p.readsMap = p.readsMap || input.Resource == inputs.ShadowMaps
		}
		return
	}
	if !table.Supplies(u.Name) || input.Get == nil {
		resolved := materialUniform{Uniform: u}
		if texture, companion := inputs.CompanionOf(u.Name); companion.Suffix == inputs.TexelSize.Suffix {
			resolved.measures = sampler{texture, gpu.Flat, table.Find(texture)}
		}
		p.material = append(p.material, resolved)
		return
	}
	resolved := engineUniform{u, input.Get(values)}
	switch input.Frequency {
	case inputs.Constant, inputs.PerFrame:
		p.perFrame = append(p.perFrame, resolved)
	case inputs.PerCopy:
		p.perCopy = append(p.perCopy, resolved)
	default:
		p.perDraw = append(p.perDraw, resolved)
		p.vertexLit = p.vertexLit || input.Frequency == inputs.PerVertexLitDraw
		p.listsLights = p.listsLights || input.Frequency == inputs.PerLightList
		p.reflects = p.reflects || input.Frequency == inputs.PerProbe
		p.readsBounds = p.readsBounds || input.Frequency == inputs.PerObject
	}
}

func (p *program) dithers() bool {
	return slices.ContainsFunc(p.samplers, func(s samplerUniform) bool {
		return s.input != nil && s.input.Lookup != nil && s.input.Lookup.Dithers
	})
}

func upload(uniforms []engineUniform) {
	for _, u := range uniforms {
		u.Set(u.value)
	}
}
