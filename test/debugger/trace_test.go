package debugger_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"shaderlab-viewer/internal/cli"
	"shaderlab-viewer/internal/debugger"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/scene"
)

func TestEachAssignmentHasItsValue(t *testing.T) {
	history, _ := examine(t, shader(t, pass("", `
static float twice = _Time.y * 2;
float halve(float x, out int whole) { whole = x; return x / 2; }
void bump(inout float2 p) { if (p.x > 9) return; p.y += 1; }
`+fragment(`
float unset; float zero = 0; zero = 3;
float2 p = i.uv; bump(p);
int whole; float sum = halve(twice + 1, whole);
for (int k = 0; k < 2; k++) sum *= k + 2;
uint big = 4000000001u + whole; bool2 above = p > 1; whole = -whole;
float2x3 m = float2x3(1, 2, 3, 4, 5, p.x); m[1][0] = 7;
float list[2] = {1, 2}; list[k - 1]--;
float slope = ddx(p.x * p.x);
return float4(sum, slope, 0, m[1][0] + list[1]);`))), "")
	slope := (11.5*11.5 - 10.5*10.5) / side / side
	steps := fragmentSteps(&history[0])
	expectValues(t, steps, is("twice", 4), is("zero", 0), is("zero", 3), is("p", u, v), is("p.y", v+1), is("p", u, v+1),
		is("whole", 5), is("return", 2.5), is("whole", 5), is("sum", 2.5), is("k", 0), is("sum", 5), is("k", 1), is("sum", 15), is("k", 2),
		is("big", 4000000006), is("above", 0, 1), is("whole", -5), is("m", 1, 2, 3, 4, 5, u), is("m[1][0]", 7), is("list", 1, 2), is("list[]", 1),
		is("slope", slope), is("return", 15, slope, 0, 8))

	var story []string
	for _, step := range steps {
		if step.Event == compiled.Called || step.Event == compiled.Tested {
			story = append(story, fmt.Sprint(step.Function, step.Depth, " ", step.Name, step.Numbers()))
		}
	}
	want := "frag0 frag[], bump1 bump[], bump1 if[0], halve1 halve[], frag0 loop[1], frag0 loop[1], frag0 loop[0]"
	if got := strings.Join(story, ", "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestACallInATestIsTracedOnce(t *testing.T) {
	history, _ := examine(t, shader(t, pass("", "float halve(float x) { return x / 2; }\n"+fragment(`
float x = 3; if (halve(x) > 1) x = 5; if (x > 4) x = 6; return x;`))), "")
	expectValues(t, fragmentSteps(&history[0]), is("x", 3), is("return", 1.5), is("x", 5), is("x", 6), is("return", 6, 6, 6, 6))
}

func TestTheTrianglesCornersAreTraced(t *testing.T) {
	code := `v2f vert(appdata_base a, uint id : SV_VertexID) { v2f o; float3 unused = a.normal; int which = id;
o.pos = float4(2 * a.vertex.xy, 0, 1); o.uv = a.texcoord; return o; }` + fragment("return i.uv.xyxy;")
	history, _ := examine(t, shader(t, pass("", code)), "")
	var corners [3][2]float64
	runs := debugger.Runs(&history[0])
	for i, steps := range runs[:3] {
		uv := steps[len(steps)-2].Numbers()
		corners[i] = [2]float64(uv)
		x, y := 2*uv[0]-1, 2*uv[1]-1
		expectValues(t, steps, is("unused", 0, 0, -1), is("which", float64(history[0].Trace.Corners[i])), is("o.pos", x, y, 0, 1), is("o.uv", uv...),
			is("return", x, y, 0, 1, uv[0], uv[1]))
	}
	for i, a := range corners {
		if b := corners[(i+1)%3]; (b[0]-a[0])*(v-a[1])-(b[1]-a[1])*(u-a[0]) > 0 {
			t.Errorf("the pixel is outside the triangle %v", corners)
		}
	}
}

func TestTheFragmentThatWonIsTheOneTraced(t *testing.T) {
	// Every copy of the mesh covers the pixel, the last being the farthest.
	code := `struct numbered { float4 pos : SV_POSITION; nointerpolation float2 copy : TEXCOORD0; };
numbered vert(appdata_base a, uint instance : SV_InstanceID) { numbered o; o.copy = float2(instance, unity_ObjectToWorld._m03);
o.pos = float4(4 * a.vertex.xy, 0.1 * a.vertex.z + 0.15 * abs(instance - 2.0), 1); return o; }
float4 frag(numbered i, uint id : SV_PrimitiveID) : SV_Target { return float4(i.copy, id, i.pos.z); }`
	for _, c := range []struct {
		state, batching string
		copy            int
	}{{"Cull Off", "instanced", 2}, {"Cull Off ZWrite Off", "instanced", 4}, {"Cull Front", "separate", 4}} {
		history, _ := examine(t, shader(t, pass(c.state, code)), "--mesh sphere --copies 5 --batching "+c.batching)
		touch := &history[0]
		steps := fragmentSteps(touch)
		var output []float64
		for _, number := range touch.Output {
			output = append(output, float64(number))
		}
		expectValues(t, steps, is("return", output...))
		if touch.Trace.Copy != c.copy || touch.Trace.Triangle != int(output[2]) {
			t.Errorf("%v: copy %d, triangle %d; the picture says %v", c, touch.Trace.Copy, touch.Trace.Triangle, output)
		}
		if got := debugger.Runs(touch)[0][3].Numbers(); !slices.EqualFunc(got, output[:2], near) {
			t.Errorf("%v: a vertex has %v, and the fragment %v", c, got, output[:2])
		}
	}
}

// writer makes up programs, of which each statement keeps a, b, m and s bounded.
type writer struct {
	*rand.Rand
	loops int
}

func (w *writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *writer) vector(depth int) string {
	if depth == 0 {
		return w.pick("a", "b.wzyx", "i.uv.xyyx", "s.color", "float4(m[0], m[1])", "s.list[n & 1]", fmt.Sprintf("float4(%.2f, 0.5, n, 1)", w.Float64()))
	}
	form := w.pick("(%s + %s)", "(%s * %s)", "lerp(%s, %s, 0.3)", "max(%s, -%s)", "mixed(%s, %s)", "(a.x > b.y ? %s : %s)", "(sin(3 * %s) - %s)",
		"(tex2Dlod(_MainTex, float4(%s.xy, 0, 0)) * %s)", "(mul(m, %s.xy).xyxy + %s)", "dot(%s, %s).xxxx")
	return fmt.Sprintf(form, w.vector(depth-1), w.vector(w.IntN(depth)))
}

func (w *writer) statements(depth int) (text string) {
	for range 1 + w.IntN(4) {
		value, kind := "sin("+w.vector(2)+")", w.IntN(7)
		if depth > 0 {
			kind = w.IntN(11)
		}
		switch kind {
		case 0, 1:
			text += w.pick("a", "b", "s.color", "s.list[n & 1]") + " = " + value + ";"
		case 2:
			text += w.pick("a.yx", "b.zw", "m[1]", "m._m01_m10") + w.pick(" = ", " *= ") + value + ".xy;"
		case 3:
			text += w.pick("n++;", "--n;", "n = (n * 3) % 7;", "a[n & 3] = b.x = cos(n += 2);")
		case 4:
			text += "swap(a, " + w.pick("b", "s.color") + ");"
		case 5:
			text += "sincos(" + value + ".x, a.z, b.w);"
		case 6:
			text += "{ parts other = s; other.color = " + value + "; s = other; }"
		case 7, 8:
			text += "if (" + value + ".x > 0) {" + w.statements(depth-1) + "} else {" + w.statements(depth-1) + "}"
		case 9:
			w.loops++
			text += strings.ReplaceAll("for (int K = 0; K < 3; K++) { if (a.y * K > 1.2) "+w.pick("break;", "continue;", "return abs(a);"), "K", fmt.Sprint("k", w.loops))
			text += w.statements(depth-1) + "}"
		default:
			text += "switch (n & 3) { case 0: " + w.statements(0) + " break; case 1: a = -a; default: " + w.statements(0) + " break; }"
		}
		text += "\n"
	}
	return text
}

func TestATraceEndsWithThePixelThatWasDrawn(t *testing.T) {
	w := &writer{Rand: rand.New(rand.NewPCG(1, 2))}
	for range 25 {
		code := `sampler2D _MainTex; struct parts { float4 color, list[2]; };
float4 mixed(float4 x, float4 y) { x.w = y.x; if (x.x < 0) return y; return x * 0.5; }
void swap(inout float4 x, inout float4 y) { float4 kept = x; x = y; y = kept; }
` + fragment(`float4 a = tex2D(_MainTex, i.uv * 3), b = 9 * fwidth(a) + i.uv.xyxy; float2x2 m = a; int n = 2; parts s = (parts)0.25;
`+w.statements(2)+w.statements(2)+"return 0.5 + 0.5 * sin(a + b + s.color + s.list[1] + m[1].xyxy + n);")
		history, drawn := examine(t, shader(t, pass("", code)), "--set _MainTex=builtin:assets/textures/ceramic.png")
		steps := fragmentSteps(&history[0])
		if last := steps[len(steps)-1]; last.Name != "return" || last.Depth != 0 || !drawn.Near(rendertest.RGB(last.Numbers()), 0.6) {
			t.Fatalf("the pixel is %v, and the trace ends with %s %s, in:\n%s", drawn, last.Name, last.Text(), code)
		}
	}
}

func TestALongTraceIsCut(t *testing.T) {
	history, _ := examine(t, shader(t, pass("", fragment("float x = 0; for (int k = 0; k < 2000; k++) x += i.uv.x; return x;"))), "")
	trace := history[0].Trace
	if want := 1 + 2 + 2 + 3*2000 + 2; !trace.IsCut() || len(trace.Fragment.Notes) != render.MaxNotes || trace.Fragment.Total != want {
		t.Errorf("%d notes of %d, want %d of %d", len(trace.Fragment.Notes), trace.Fragment.Total, render.MaxNotes, want)
	}
}

func TestAWatchPaintsOneValue(t *testing.T) {
	path := shader(t, pass("", fragment("return 1;")), pass("Blend One One", fragment("float2 p = i.uv;\nif (p.x < 0.5) for (int k = 0; k < 3; k++) p *= 2;\nreturn 0.1;")))
	history, _ := examine(t, path, "")
	runs := debugger.Runs(&history[1])
	find := func(run int, name string, skip int) debugger.Part {
		return slices.DeleteFunc(slices.Clone(runs[run]), func(s debugger.Step) bool { return s.Name != name })[skip].Parts[0]
	}
	second := find(debugger.FragmentRun, "p", 2)
	for _, c := range []struct {
		watch       render.Watch
		want, right rendertest.RGB
	}{
		{render.Watch{Stage: compiled.Fragment, Place: second.Place, Earlier: second.Earlier, High: 8}, rendertest.RGB{u / 2, v / 2, 0}, rendertest.RGB{0.2, 0.2, 0.2}},
		{render.Watch{Stage: compiled.Vertex, Place: find(0, "o.uv", 0).Place, Channel: 2, Low: 0.5, High: 1}, rendertest.RGB{2*v - 1, 2*v - 1, 2*v - 1}, rendertest.RGB{2*v - 1, 2*v - 1, 2*v - 1}},
	} {
		var picture *image.NRGBA
		drawing(t, path, "", func(r *render.Renderer, store *library.Store, doc *scene.Document, view render.View) error {
			view.Watch = c.watch
			view.Watch.Pass = 1
			_, err := r.Draw(store, doc, view)
			picture = r.Image()
			return err
		})
		rendertest.Expect(t, "the pixel", rendertest.At(picture, pixelX, pixelY), c.want)
		rendertest.Expect(t, "one on the right", rendertest.At(picture, side-2, pixelY), c.right)
	}
}

func TestTheLinesOfTheCommand(t *testing.T) {
	path := shader(t, pass(`Name "Only"`, fragment("float zero = _Time.y - 2;\nbool yes = zero < 1;\nreturn float4(zero / zero, 1 / zero, -1 / zero, 0.1);")))
	var lines []string
	drawing(t, path, "", func(r *render.Renderer, store *library.Store, doc *scene.Document, view render.View) error {
		found, err := cli.Debug(r, store, doc, view, image.Pt(pixelX, pixelY))
		for _, line := range found.Lines() {
			line.File = strings.Replace(line.File, path, "FILE", 1)
			lines = append(lines, cli.JSONLine(line))
		}
		return err
	})
	const start = `{"object":"Test","pass":"Only","stage":"fragment","file":"FILE",`
	want := []string{start + `"line":9,"name":"zero","value":[0]}`, start + `"line":10,"name":"yes","value":[1]}`,
		start + `"line":11,"name":"return","value":["NaN","Inf","-Inf",0.1]}`}
	if len(lines) != 3*3+3 || !slices.Equal(lines[9:], want) || !strings.Contains(lines[0], `"stage":"vertex"`) {
		t.Errorf("got:\n%s", strings.Join(lines, "\n"))
	}
}
