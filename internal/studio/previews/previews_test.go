package previews

import (
	"math"
	"testing"
	"time"

	"shaderlab-viewer/internal/generate/shadergraph/graphtest"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/studio/background"
	"shaderlab-viewer/internal/studio/easel"
	"shaderlab-viewer/internal/tooltest"
)

func init() { easel.TimeLimit = 24 * time.Hour }

// window stands for the viewer's, with a graph open.
type window struct {
	*Previews
	Subject
	t testing.TB
}

func open(t testing.TB, g *graphtest.Graph) *window {
	doc := scene.New()
	id := doc.Add(scene.NewNode("sphere"), scene.Material{Shader: g.Save(t)})
	w := &window{Subject: Subject{library.New(), doc, scene.Selection{Object: id}}, t: t}
	w.do(func(device *gpu.Device) { w.Previews = New(device, background.NewQueue(func() {})) })
	w.Show(w.material().Shader)
	t.Cleanup(w.Close)
	return w
}

func (w *window) do(work func(*gpu.Device)) {
	rendertest.Do(w.t, func(device *gpu.Device, _ *render.Renderer, _ *library.Store) { work(device) })
}

// settle runs frames that ask for these until there is nothing left to draw. It returns the pictures, and how many it drew.
func (w *window) settle(requests ...Request) (pictures []Picture, drawn int) {
	w.t.Helper()
	pictures = make([]Picture, len(requests))
	before := make([]Picture, len(requests))
	for i, request := range requests {
		if t := w.tiles[request.Slot]; t != nil {
			before[i] = t.Picture
		}
	}
	for deadline, isBusy := time.Now().Add(tooltest.Patience(w.t)), true; isBusy; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			w.t.Fatal("the previews never came to rest")
		}
		w.do(func(*gpu.Device) {
			w.queue.Deliver()
			for i, request := range requests {
				pictures[i] = w.Get(request)
			}
			w.EndFrame(w.Subject, true)
			isBusy = w.crew.Busy() > 0 || w.isAlarmSet
		})
	}
	for i := range pictures {
		if pictures[i].Image != before[i].Image {
			drawn++
		}
	}
	return pictures, drawn
}

func request(output graphtest.Port) Request {
	return Request{Slot: output.Path(), Side: 50, Reads: func(slot string) bool { return slot == output.At(0).Path() }}
}

func (w *window) expect(picture Picture, x, y int, red, green float64) {
	w.t.Helper()
	if picture.Image == nil {
		w.t.Fatalf("there is no picture: %v", picture.Err)
	}
	if got := picture.Image.NRGBAAt(x, y); math.Abs(float64(got.R)-255*red) > 3 || math.Abs(float64(got.G)-255*green) > 3 {
		w.t.Errorf("at %d,%d is %v, and not %v, %v", x, y, got, red, green)
	}
}

func TestOnlyWhatIsInViewAndHasChangedIsDrawn(t *testing.T) {
	g := graphtest.New("Unlit", "")
	still := g.Node("OneMinus", "d >d", "", graphtest.V{0.25})
	moving := g.Node("Fraction", "d >d", "", g.Node("Time", ">1 >1 >1 >1 >1", ""))
	w := open(t, g.Paint(still))
	w.Doc.Clock.Time = 2.5
	pictures, _ := w.settle(request(still), request(moving))
	w.expect(pictures[0], 25, 25, 0.75, 0.75)
	w.expect(pictures[1], 25, 25, 0.5, 0.5)

	w.Doc.Clock.Time = 3.2
	inView := w.tiles[moving.Path()].Picture
	if _, drawn := w.settle(request(still)); drawn != 0 || w.tiles[moving.Path()].Picture != inView {
		t.Error("time redrew a preview that is still, or out of view")
	}
	pictures, _ = w.settle(request(moving))
	w.expect(pictures[0], 25, 25, 0.2, 0.2)

	w.material().SetConstant(still.At(0).Path(), scene.Value{0.9})
	w.Doc.Touch()
	pictures, drawn := w.settle(request(still), request(moving))
	w.expect(pictures[0], 25, 25, 0.1, 0.1)
	if drawn != 1 {
		t.Errorf("a constant of one preview redrew %d", drawn)
	}
}

func TestSquaresShowUVsUprightAndBallsFaceTheEye(t *testing.T) {
	g := graphtest.New("Unlit", "")
	uv, normal := g.Node("UV", ">4", ""), g.Node("NormalVector", ">3", `"m_Space": 2`)
	broken := g.Node("Unheard", ">1", "")
	w := open(t, g.Paint(broken))
	ball := request(normal)
	ball.Round = true
	pictures, _ := w.settle(request(uv), request(broken), ball)
	w.expect(pictures[0], 9, 4, 0.19, 0.91)
	if pictures[1].Err == nil {
		t.Error("a node that cannot be written has a picture")
	}
	w.expect(pictures[2], 0, 0, float64(backdrop[0]), float64(backdrop[1]))
	if right, top := pictures[2].Image.NRGBAAt(44, 25), pictures[2].Image.NRGBAAt(25, 5); right.R < 150 || right.G > 20 || top.G < 150 || top.R > 20 {
		t.Errorf("the normals are %v at the right, and %v at the top", right, top)
	}
}
