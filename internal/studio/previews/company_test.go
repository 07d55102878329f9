package previews

import (
	"math/rand/v2"
	"testing"

	"shaderlab-viewer/internal/generate/shadergraph/graphtest"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/scene"
)

// chain adds a step to the UV, again and again, and asks for each sum.
func chain(g *graphtest.Graph, length int, step func() float64) (sums []graphtest.Port, requests []Request) {
	last := g.Node("UV", ">4", "")
	for range length {
		last = g.Node("Add", "d d >d", "", last, graphtest.V{step()})
		sums = append(sums, last)
		requests = append(requests, Request{Slot: last.Path(), Side: 50, Reads: func(string) bool { return true }})
	}
	return sums, requests
}

func TestPreviewsThatShareAShaderLookAsTheyDoAlone(t *testing.T) {
	g := graphtest.New("Unlit", "")
	sums, requests := chain(g, largestCompany+3, func() float64 { return 0.02 })
	w := open(t, g.Paint(sums[0]))
	together, _ := w.settle(requests...)
	if w.stages != 2 {
		t.Errorf("%d previews took %d shaders", len(requests), w.stages)
	}
	for i, picture := range together {
		w.expect(picture, 9, 44, 0.19+0.02*float64(i+1), 0.11+0.02*float64(i+1))
	}
	clear(w.tiles)
	alone, _ := w.settle(requests[7])
	if differing := rendertest.Differing(alone[0].Image, together[7].Image, 0); differing > 0 {
		t.Errorf("%d pixels differ", differing)
	}

	for _, tried := range []float32{0.3, 0.1} { // the first compiles, and the second does not
		w.material().SetConstant(sums[2].At(1).Path(), scene.Value{tried, tried, tried, tried})
		w.Doc.Touch()
		pictures, _ := w.settle(requests...)
		w.expect(pictures[1], 9, 44, 0.23, 0.15)
		w.expect(pictures[3], 9, 44, 0.25+float64(tried), 0.17+float64(tried))
	}
}

func TestOnePreviewsFunctionOrFaultDoesNotReachAnother(t *testing.T) {
	g := graphtest.New("Unlit", "")
	plain := g.Node("OneMinus", "d >d", "", graphtest.V{0.25})
	clipped := g.Function("Clipped", "clip(-1); Out = 1;", ">1:Out")
	wrong := g.Function("Wrong", "Out = nothing;", ">1:Out")
	afterWrong := g.Node("OneMinus", "d >d", "", wrong)
	w := open(t, g.Paint(plain))
	pictures, _ := w.settle(request(plain), request(clipped), request(wrong), request(afterWrong))
	w.expect(pictures[0], 25, 25, 0.75, 0.75)
	w.expect(pictures[1], 25, 25, float64(backdrop[0]), float64(backdrop[1]))
	if pictures[2].Err == nil || pictures[3].Err == nil {
		t.Errorf("a function that does not compile gave %v and %v", pictures[2], pictures[3])
	}
}

// BenchmarkFirstPreviews draws a chain of 300 nodes: one that the driver has cached, and ones that it has never seen.
func BenchmarkFirstPreviews(b *testing.B) {
	for name, step := range map[string]func() float64{"warm": func() float64 { return 0.002 }, "cold": func() float64 { return rand.Float64() / 300 }} {
		b.Run(name, func(b *testing.B) {
			draw := func(count func()) {
				g := graphtest.New("Unlit", "")
				sums, requests := chain(g, 300, step)
				w := open(b, g.Paint(sums[299]))
				count()
				w.settle(requests...)
				b.StopTimer()
			}
			draw(func() {})
			b.ResetTimer()
			for range b.N {
				draw(b.StartTimer)
			}
		})
	}
}
