package render

import (
	"slices"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/compiled"
	lab "shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/mesh"
)

// MaxNotes is where the trace of one vertex or fragment is cut. Each note costs a run of the shader.
const MaxNotes = 4096

// Trace is what a fragment computed, and the corners of the triangle that it came from.
type Trace struct {
	Fragment Run
	Vertices [3]Run
	// Copy and Triangle count from 0, and Corners are the vertices' places in the mesh.
	Copy, Triangle int
	Corners        [3]int
}

// IsCut reports whether any of its runs is.
func (t *Trace) IsCut() bool {
	return max(t.Fragment.Total, t.Vertices[0].Total, t.Vertices[1].Total, t.Vertices[2].Total) > MaxNotes
}

// Run is one run of a stage.
type Run struct {
	Notes []Note
	// Total is more than the notes if they were cut.
	Total int
	// Sites are all that might have told.
	Sites []compiled.Site
}

// Note is what a site told, as the bits of four floats or integers.
type Note struct {
	*compiled.Site
	Bits [4]uint32
}

// answers takes a run's notes from whatever answers requests.
func answers(sites []compiled.Site, ask func(compiled.Request) [4]uint32) Run {
	run := Run{Total: int(ask(compiled.Summary)[0]), Sites: sites}
	for i := range min(run.Total, MaxNotes) {
		answer := ask(compiled.SiteOf(i))
		note := Note{Site: &sites[min(int(answer[3]), len(sites)-1)]}
		copy(note.Bits[:], answer[:3])
		if note.Type.Cols == len(note.Bits) {
			note.Bits = ask(compiled.ValueOf(i))
		}
		run.Notes = append(run.Notes, note)
	}
	return run
}

// piece is some copies of a draw or, of a single copy, some triangles.
type piece struct{ copies, triangles mesh.Range }

// answering is a draw whose stage answers requests, with its sites.
func (t *trial) answering(d *draw, stage compiled.Stage) (*draw, []compiled.Site) {
	traced := t.variantOf(d, compiled.AsWritten, compiled.Tracing{Stage: stage, Answers: true})
	if traced == nil {
		return nil, nil
	}
	program, _ := traced.pass.Program(traced.material, traced.variant) // it has just compiled
	return traced, program.Sites
}

// trace follows the fragment that won the draw's tests or, if none passed, the nearest.
func (t *trial) trace(d *draw, passed bool) *Trace {
	traced, sites := t.answering(d, compiled.Fragment)
	target := t.scratch(gpu.Bits)
	if t.err != nil {
		return nil
	}
	q := fragmentQuery{trial: t, draw: traced, target: target, passed: passed}
	found := q.find()
	trace := &Trace{Copy: found.copies.First, Triangle: found.triangles.First}
	trace.Fragment = answers(sites, func(request compiled.Request) [4]uint32 { return q.ask(request, found) })

	if traced, sites = t.answering(d, compiled.Vertex); traced == nil {
		return nil
	}
	for i := range trace.Corners {
		trace.Corners[i] = int(d.mesh.Source().Indices[d.part.First+3*trace.Triangle+i])
		trace.Vertices[i] = t.traceVertex(traced, sites, trace.Copy, trace.Corners[i])
	}
	return trace
}

type fragmentQuery struct {
	*trial
	*draw
	target *gpu.Target
	passed bool
}

// find halves the draw until one triangle is left that sums up as the whole does, so that each request is cheap.
func (q *fragmentQuery) find() piece {
	found := piece{mesh.Range{Count: q.copies()}, mesh.Range{Count: q.part.Count / 3}}
	want := q.ask(compiled.Summary, found)
	for _, span := range []*mesh.Range{&found.copies, &found.triangles} {
		for span.Count > 1 {
			whole := *span
			*span = mesh.Range{First: whole.First + whole.Count/2, Count: whole.Count - whole.Count/2}
			if q.ask(compiled.Summary, found) != want {
				*span = mesh.Range{First: whole.First, Count: whole.Count / 2}
			}
		}
	}
	return found
}

// ask keeps to one state, since a software renderer compiles the shader again for each.
func (q *fragmentQuery) ask(request compiled.Request, of piece) [4]uint32 {
	if !q.goesOn() {
		return [4]uint32{}
	}
	d, over := *q.draw, q.real
	d.color = vec4{float32(request), 0, float32(of.triangles.First), 1}
	d.state.Values = unblended(d.state.Values)
	if !q.passed {
		d.state.Values = untested(d.state.Values)
		d.color[3] = 0
		over = nil
	}
	if request == compiled.Summary || !passesAgain(d.state.Values) {
		q.target.StartFrom(over)
	}
	draws, instances := of.copies.Count, 1
	if d.instances != nil {
		draws, instances = 1, of.copies.Count
		d.color[1] = float32(of.copies.First)
	}
	q.bind(&d)
	for i := range draws {
		q.place(&d, of.copies.First+i)
		if 3*of.triangles.Count == d.part.Count {
			d.mesh.Draw(d.part, instances)
		} else {
			d.mesh.DrawPiece(mesh.Range{First: d.part.First + 3*of.triangles.First, Count: 3 * of.triangles.Count})
		}
	}
	return q.target.BitsAt(q.at)
}

// passesAgain says that what has just been drawn would pass its tests once more, and so the target need not be reset.
func passesAgain(state lab.Values) bool {
	const keep = 0
	leavesStencil := !slices.ContainsFunc(state[lab.StencilPass:lab.StencilZFailBack+1], func(op float32) bool { return op != keep })
	return leavesStencil && (state[lab.ZWrite] == 0 || state[lab.ZTest] == lab.LEqual || state[lab.ZTest] == lab.Always)
}

// traceVertex asks for the summary, and then for all else in one draw.
func (t *trial) traceVertex(d *draw, sites []compiled.Site, copyIndex, vertex int) Run {
	ask := func(first, last compiled.Request) func(compiled.Request) [4]uint32 {
		d.color = vec4{float32(first)}
		if d.instances != nil {
			d.color[1] = float32(copyIndex)
		}
		t.bind(d)
		t.place(d, copyIndex)
		halves := make([]vec4, 2*(last-first+1))
		d.program.CaptureRuns(halves, d.mesh, vertex)
		return func(request compiled.Request) (bits [4]uint32) {
			low, high := halves[2*(request-first)], halves[2*(request-first)+1]
			for i := range bits {
				bits[i] = uint32(low[i]) | uint32(high[i])<<16
			}
			return bits
		}
	}
	notes := min(int(ask(compiled.Summary, compiled.Summary)(compiled.Summary)[0]), MaxNotes)
	return answers(sites, ask(compiled.ValueOf(notes), compiled.SiteOf(notes)))
}
