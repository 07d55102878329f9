package render

import (
	"image"
	"slices"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/compiled"
	lab "shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/source/diag"
)

// limited holds nothing of the driver's.
type limited struct{ *compiled.Limited }

func (limited) Delete() {}

func (r *resources) limit(source *compiled.Program) *compiled.Limited {
	result, _ := r.limits.get(source, func() (limited, error) { return limited{source.Limit()}, nil })
	return result.Limited
}

// probeShapes fails the frame if a loop runs out in a stage before the fragment stage. It tries a few triangles first,
// since each that runs out takes long.
func (f *frame) probeShapes(d *draw) {
	for stage := range compiled.Fragment {
		f.probe(d, stage, image.Pt(2, 2), func(probe *draw) {
			f.bind(probe)
			f.place(probe, 0)
			probe.mesh.DrawSample(probe.part)
		})
		if !f.view.Hasty {
			f.probe(d, stage, image.Pt(2, 2), f.drawCopies)
		}
	}
}

// probe draws a stage's probe aside, if it has one, and fails the frame at the loop that it reports.
func (f *frame) probe(d *draw, stage compiled.Stage, size image.Point, paint func(probe *draw)) {
	if d.probes[stage] == nil || f.err != nil {
		return
	}
	probe := *d
	probe.program, probe.state = d.probes[stage], gpu.State{Values: lab.Defaults, Mirrored: d.state.Mirrored}
	probe.state.Values[lab.Cull] = lab.CullOff
	if stage == compiled.Fragment {
		probe.state.Values[lab.Cull], probe.state.Values[lab.ZClip] = d.state.Values[lab.Cull], d.state.Values[lab.ZClip]
	}
	f.aside(gpu.TargetSpec{Width: size.X, Height: size.Y, Color: gpu.RGBA}, func(target *gpu.Target) {
		paint(&probe)
		for pixel := range slices.Chunk(target.Image().Pix, 4) {
			if pixel[0] != 0 || pixel[1] != 0 {
				f.fail(runaway(d.limited.Runaway(pixel[0], pixel[1]), d.pass))
				f.blame(d.item)
				return
			}
		}
	})
}

func runaway(loop diag.Span, pass *effects.Pass) error {
	if loop.File == nil || loop.File.Builtin {
		loop = pass.Span
	}
	if firstLine := loop.ToLineEnd(); firstLine.End < loop.End {
		loop = firstLine
	}
	var problems diag.List
	problems.Errorf(loop, "loop-budget",
		"this loop does not end within the limit of %d turns, which all the loops of one vertex or pixel share", compiled.LoopBudget)
	return problems
}

// aside draws into an empty target, and then goes back to the one that was bound.
func (f *frame) aside(spec gpu.TargetSpec, draw func(*gpu.Target)) {
	f.device.Aside(func() {
		if target := f.target("aside", 0, spec); target != nil {
			target.Clear(vec4{})
			draw(target)
		}
	})
}

// needsCare says that it may take long, or never end.
func (d *draw) needsCare() bool {
	return d.probes != [compiled.StageCount]*program{} || d.hasHeavyPixels() || d.hasHeavyShapes()
}
