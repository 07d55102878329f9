package workbench

// keepPhases makes up for each rate that has changed since it was last called, by whatever means.
// Undo thus takes back a rate and not its phase, as it leaves the clock alone.
func (w *Workbench) keepPhases() {
	if w.paced == nil {
		w.paced = w.History.Committed()
	}
	if w.paced.Revision == w.Doc.Revision {
		return
	}
	for id, material := range w.Doc.Materials {
		before := w.paced.Materials[id]
		if before == nil || before.Shader != material.Shader || before.Block != material.Block {
			continue
		}
		material.Phases = before.Phases
		if material.Equal(before) {
			continue
		}
		if effect, _ := w.Picture.Effect(w.Reloader.Ready(), material); effect != nil {
			material.Phases = effect.PhasesAfter(before, material, w.Doc.Clock.Time)
		}
	}
	w.paced = w.Doc.Clone()
}

// Restart goes back to time 0, and to the motion as its formula has it.
func (w *Workbench) Restart() {
	w.Doc.Clock.Time = 0
	for _, material := range w.Doc.Materials {
		if len(material.Phases) > 0 {
			material.Phases = nil
			w.Doc.Touch()
		}
	}
	w.paced = w.Doc.Clone()
}
