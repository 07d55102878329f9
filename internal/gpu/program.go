package gpu

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/source/diag"
)

type Program struct {
	// Uniforms are those that the driver found in use.
	Uniforms []*Uniform

	device *Device
	id     uint32
	source *compiled.Program
	// captured is the kind of primitive that its last stage makes.
	captured uint32
	// hadNewStages says that llvmpipe had never met one of them.
	hadNewStages bool
}

var stageKinds = [compiled.StageCount]uint32{gl.VERTEX_SHADER, gl.TESS_CONTROL_SHADER, gl.TESS_EVALUATION_SHADER, gl.GEOMETRY_SHADER, gl.FRAGMENT_SHADER}

// NewProgram compiles and links. Its errors are a diag.List, at pos where the driver names no line of the user's.
func (d *Device) NewProgram(source *compiled.Program, pos diag.Span) (*Program, error) {
	return d.link(source, pos, false)
}

func (d *Device) newProgram(source *compiled.Program) *Program {
	d.Objects++
	return &Program{device: d, id: gl.CreateProgram(), source: source}
}

func (d *Device) linkAfresh(source *compiled.Program, pos diag.Span, capture bool) (*Program, error) {
	p := d.newProgram(source)
	var problems diag.List
	var newStages stageSet
	for _, stage := range source.Stages() {
		id, isNew := d.compile(stage, source.Source[stage])
		if isNew {
			newStages |= 1 << stage
		}
		if parameter(gl.GetShaderiv, id, gl.COMPILE_STATUS) == gl.FALSE {
			problems = append(problems, explain(infoLog(gl.GetShaderiv, gl.GetShaderInfoLog, id), source.Lines[stage], pos)...)
		}
		gl.AttachShader(p.id, id)
		gl.DeleteShader(id) // goes when the program does
	}
	if capture {
		name, free := gl.Strs("gl_Position\x00")
		gl.TransformFeedbackVaryings(p.id, 1, name, gl.INTERLEAVED_ATTRIBS)
		free()
	}
	if problems == nil {
		gl.LinkProgram(p.id)
		failed := parameter(gl.GetProgramiv, p.id, gl.LINK_STATUS) == gl.FALSE
		if failed && source.MostSamplers > integer(gl.MAX_TEXTURE_IMAGE_UNITS) {
			problems = append(problems, diag.At(diag.Unsupported, pos, tooManyTextures()))
		} else if failed {
			problems.Errorf(pos, "driver-cannot-link", "the driver cannot link this pass: %s", strings.Join(strings.Fields(infoLog(gl.GetProgramiv, gl.GetProgramInfoLog, p.id)), " "))
		}
	}
	if problems == nil {
		if err := p.findUniforms(source); err != nil {
			problems = append(problems, diag.At(diag.Unsupported, pos, diag.PhraseOf(err)))
		}
	}
	if problems != nil {
		p.Delete()
		return nil, problems.Sorted()
	}
	d.noteNewStages(p, newStages)
	p.hadNewStages = newStages != 0
	return p, nil
}

func parameter(get func(uint32, uint32, *int32), id, name uint32) (value int32) {
	get(id, name, &value)
	return value
}

func infoLog(get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8), id uint32) string {
	text := make([]byte, parameter(get, id, gl.INFO_LOG_LENGTH)+1)
	var length int32
	getLog(id, int32(len(text)), &length, &text[0])
	return string(text[:length])
}

// Mesa writes "0:12(5): error: text", NVIDIA "0(12) : error C1008: text", and Apple and AMD "ERROR: 0:12: text".
var driverError = regexp.MustCompile(`(?m)^(?:\d+[:(](\d+)[()\d ]*: (?:preprocessor )?error[ \w]*|ERROR: \d+:(\d+)): *(.*)$`)

// explain locates a driver's errors in hand-written GLSL. In GLSL that we generated, they are our fault.
func explain(log string, lines []diag.Span, pos diag.Span) (problems diag.List) {
	const most = 5
	matches := driverError.FindAllStringSubmatch(log, most)
	if lines == nil {
		problems.Errorf(pos, "driver-rejects-generated", "the driver rejected the GLSL made from this pass, which is a bug in the viewer: %s", strings.Join(strings.Fields(log), " "))
		return problems
	}
	if matches == nil {
		problems.Errorf(pos, "driver-message", "%s", strings.Join(strings.Fields(log), " "))
	}
	previous := 0
	for _, match := range matches {
		line, _ := strconv.Atoi(match[1] + match[2])
		if line != previous { // more errors on a line only follow from the first
			origin := lines[min(max(line, 1), len(lines))-1]
			problems.Errorf(origin.ToLineEnd(), "driver-message", "%s", strings.TrimSpace(match[3]))
		}
		previous = line
	}
	return problems
}

// Use makes this the program that uniforms are set on and that draws.
func (p *Program) Use() {
	if p.device.program != p {
		p.awaitUnderstudies()
		p.useAtOnce()
	}
}

func (p *Program) useAtOnce() {
	p.device.program = p
	gl.UseProgram(p.id)
}

func (p *Program) Delete() {
	gl.DeleteProgram(p.id)
	if p.device.program == p {
		p.device.program = nil
	}
	delete(p.device.newcomers, p)
	p.device.Objects--
}
