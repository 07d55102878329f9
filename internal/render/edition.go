package render

import (
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/scene"
)

// edition numbers the states of the files and the document that a renderer has been given, camera and clock aside.
// What was worked out for one edition holds for as long as it lasts.
type edition int

// unknownEdition is no reason to keep anything.
const unknownEdition edition = 0

type editions struct {
	store   *library.Store
	doc     scene.Document
	current edition
}

func (e *editions) of(store *library.Store, doc *scene.Document) edition {
	if store != e.store || !doc.IsStill(&e.doc) {
		e.end()
		e.store, e.doc = store, *doc
	}
	return e.current
}

// end makes the next frame start afresh.
func (e *editions) end() { e.current++ }

// planKey is all that a plan depends on.
type planKey struct {
	edition edition
	view    View
	shot    shot
}

func planKeyOf(of edition, view View, s shot) planKey {
	view.Hasty, view.DeltaTime = false, 0
	return planKey{of, view, s}
}

// keptPlan is what the planner needs to use its plan again.
type keptPlan struct {
	planKey
	items    int
	problems []problem
}

// planOrKeep is planFrame, unless only the clock has moved.
func (p *planner) planOrKeep(store *library.Store, doc *scene.Document, of edition, view View, s shot) error {
	key, problems := planKeyOf(of, view, s), &p.excuses.problems
	if key == p.kept.planKey && p.err == nil {
		p.seen.Clock = doc.Clock
		p.view.Hasty, p.view.DeltaTime = view.Hasty, view.DeltaTime
		p.items.lent = p.kept.items
		*problems = append(*problems, p.kept.problems...)
		p.usePlannedAgain()
		return nil
	}
	before := len(*problems)
	p.edition = of
	err := p.planFrame(store, doc, view, s)
	p.kept = keptPlan{key, p.items.lent, append(p.kept.problems[:0], (*problems)[before:]...)}
	return err
}
