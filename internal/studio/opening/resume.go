package opening

import (
	"slices"

	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/studio/memory"
)

// Start is LoadFirst with what the window remembers: with no name it goes on where last was, and a target has its tweaks.
func Start(store *library.Store, name string, flags opener.Flags, remembered *memory.Memory) First {
	suspect := remembered.FailedStart()
	var troubles []string
	var last memory.Window
	if name == "" {
		var err error
		if last, err = remembered.Window(); err != nil {
			troubles = []string{locale.Error(err)}
		}
	}
	if last.Work != nil {
		first, trouble := resume(store, flags, remembered, last, suspect)
		if trouble == "" {
			return first
		}
		troubles = []string{trouble}
	}
	first := LoadFirst(store, name, flags)
	first.Suspect = suspect
	first.Troubles = troubles
	if first.Doc != nil && remembered.HasTweaks(first.Key()) {
		remembered.BeginStart(first.Key())
		first.Recall(remembered)
	}
	return first
}

func resume(store *library.Store, flags opener.Flags, remembered *memory.Memory, last memory.Window, suspect string) (first First, trouble string) {
	from := Origin{last.Work.Target, flags}
	from.Flags.Block = last.Work.Block
	if flags.Include == nil {
		from.Flags.Include = last.Work.Include
	}
	if from.Key() == suspect {
		return First{}, locale.Tf("%s was not opened again, because the viewer stopped while drawing it last time.", from.Target)
	}
	remembered.BeginStart(from.Key())
	first = First{Loaded: Load(store, from), Resumed: true, Suspect: suspect}
	err := first.Failure()
	if err == nil {
		err = first.takeUp(last.Work)
	}
	if err != nil {
		return First{}, locale.Tf("What was open last time no longer opens. %v", locale.Error(err))
	}
	if IsFolder(last.Project) {
		first.Folder = last.Project
	}
	return first, ""
}

// Recall brings back the target's tweaks from an earlier run, if it has any. Its clock and phases start afresh.
func (l *Loaded) Recall(remembered *memory.Memory) {
	work, err := remembered.Tweaks(l.Key())
	if work != nil {
		work.Doc.Clock = l.Doc.Clock
		for id, material := range work.Doc.Materials {
			if fresh := l.Doc.Materials[id]; fresh != nil {
				material.Phases = fresh.Phases
			}
		}
		err = l.takeUp(work)
	}
	if err != nil {
		l.Troubles = append(l.Troubles, locale.Error(err))
	}
}

// takeUp lays the user's changes over the file as it is now, and the flags over both.
func (l *Loaded) takeUp(work *memory.Work) error {
	doc := work.Doc.Clone()
	if work.Plain != nil && l.Plain != nil {
		doc = scene.Merge(work.Plain, work.Doc, l.Plain)
	}
	for _, folder := range l.Flags.Include {
		if !slices.Contains(doc.IncludeDirs, folder) {
			doc.IncludeDirs = append(doc.IncludeDirs, folder)
		}
	}
	if err := l.Flags.Apply(l.Store, doc); err != nil {
		return err
	}
	if l.Err != nil && work.Plain != nil { // the shader is broken now, but had a stage
		l.Doc = work.Plain.Clone()
		l.Plain = work.Plain
	}
	_ = l.Store.Preload(doc) // drawing reports what is wrong
	l.Kept = &memory.Work{Doc: doc}
	if doc.Camera == work.Doc.Camera {
		l.Kept.Retreat = work.Retreat
	}
	return nil
}
