package render

import "shaderlab-viewer/internal/pipeline"

// rehearser tells the driver of the draws of new programs, and makes none that the frame will make again.
type rehearser struct{}

func (rehearser) watch(f *frame, d *draw, run func()) {
	switch {
	case f.work == pipeline.FilterSky:
		run()
	case d.program.IsNew():
		f.bind(d)
		d.mesh.NoteDraw()
	}
}

// rehearse lets a driver that compiles at a first draw compile the plan's new programs side by side.
func (f *frame) rehearse() {
	if !f.device.NeedsRehearsal() {
		return
	}
	observer, stats := f.observer, f.stats
	f.observer = rehearser{}
	f.drawMoment(f.doc.Clock.Time)
	f.observer, f.stats = observer, stats
	if f.err == nil {
		f.device.Rehearse(f.goesOn)
	}
}

func (f *frame) isRehearsing() bool { return f.observer == rehearser{} }
