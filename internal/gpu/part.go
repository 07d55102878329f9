package gpu

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"shaderlab-viewer/internal/lang/compiled"
	lab "shaderlab-viewer/internal/lang/shaderlab"
)

// part is one thread's share of a rehearsal: a draw that makes the driver compile some stages of a program, and runs none.
type part struct {
	of     *newcomer
	image  programImage
	stages stageSet
	draw   drawLikeness
}

// divide costs one more fragment stage, though a trivial one. It leaves out stages that the driver has.
func (p part) divide() (parts []part) {
	if p.draw.target.Color == NoColor {
		return []part{p}
	}
	if p.of.stages&fragmentStage != 0 {
		parts = append(parts, part{p.of, p.image, fragmentStage, p.draw})
	}
	if p.of.stages&^fragmentStage != 0 {
		parts = append(parts, p.withoutPixels())
	}
	return parts
}

// withoutPixels leaves little of the fragment stage: no colour target, no pixel that passes, and only the textures that move vertices.
func (p part) withoutPixels() part {
	p.stages = allStages &^ fragmentStage
	p.draw.target = TargetSpec{Width: 1, Height: 1, Depth: DepthStencil}
	p.draw.state.Values[lab.ZTest], p.draw.state.Values[lab.ZWrite] = lab.Never, 0
	p.draw.textures = slices.Clone(p.draw.textures)
	moving := p.image.source.Facts().Position
	for i, texture := range p.draw.textures {
		if !moving.HasUniform(texture.sampler) {
			p.draw.textures[i] = textureLikeness{sampler: texture.sampler, kind: texture.kind}
		}
	}
	return p
}

// size is a guess at how long it takes.
func (p part) size() (bytes int) {
	for stage, text := range p.image.source.Source {
		if p.stages&(1<<stage) != 0 {
			bytes += len(text)
		}
	}
	return bytes
}

// play takes a fresh copy of the program, because llvmpipe changes a stage as it compiles it, and with it the name under
// which it caches the next variant. It gives up at any failure, which the frame will meet for itself.
func (d *Device) play(p part) {
	defer p.of.unplayed.Add(-1)
	program := d.load(p.image)
	if program == nil {
		return
	}
	defer program.Delete()
	p.of.wasCopied.Store(true)
	p.drawWith(program)
}

// playOwn is play for the frame's thread. It spares the way through the cache if the frame's own program can be used,
// which is when this is the only variant of its fragment stage.
func (d *Device) playOwn(p part) {
	if p.stages&fragmentStage == 0 || len(p.of.draws) > 1 {
		d.play(p)
		return
	}
	defer p.of.unplayed.Add(-1)
	p.drawWith(p.of.program)
	d.program = nil // so that its next use waits for its other parts
}

func (p part) drawWith(program *Program) {
	if p.stages == fragmentStage { // which is compiled first; a draw whose only index is a restart goes no further
		gl.PrimitiveRestartIndex(0)
		gl.Enable(gl.PRIMITIVE_RESTART)
		defer gl.Disable(gl.PRIMITIVE_RESTART)
	}
	p.draw.standIn(program)
}

// programImage is a linked program in the driver's own form, which loads ten times as fast as its text.
type programImage struct {
	source *compiled.Program
	format uint32
	data   []byte
}

func (p *Program) image() programImage {
	var format uint32
	data := make([]byte, parameter(gl.GetProgramiv, p.id, gl.PROGRAM_BINARY_LENGTH))
	if len(data) > 0 {
		gl.GetProgramBinary(p.id, int32(len(data)), nil, &format, address(data))
	}
	return programImage{p.source, format, data}
}

// load returns nil if the driver refuses.
func (d *Device) load(image programImage) *Program {
	if len(image.data) == 0 {
		return nil
	}
	p := d.newProgram(image.source)
	gl.ProgramBinary(p.id, image.format, address(image.data), int32(len(image.data)))
	if parameter(gl.GetProgramiv, p.id, gl.LINK_STATUS) == gl.FALSE || p.findUniforms(image.source) != nil {
		p.Delete()
		return nil
	}
	return p
}
