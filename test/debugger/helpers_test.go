// Package debugger_test holds traces to values computed here, and to the pixels that were drawn.
package debugger_test

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"shaderlab-viewer/internal/debugger"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/scene"
)

// The pixel lies off every line of symmetry of the probe's picture.
const side, pixelX, pixelY = 32, 11, 6

// u and v are the quad's at that pixel.
const u, v = (pixelX + 0.5) / side, 1 - (pixelY+0.5)/side

const plainVertex = "v2f vert(appdata_base a) { v2f o; o.pos = UnityObjectToClipPos(a.vertex); o.uv = a.texcoord; return o; }\n"

// pass has the usual vertex function unless the code brings one.
func pass(state, code string) string {
	if !strings.Contains(code, " vert(") {
		code = plainVertex + code
	}
	return "Pass { " + state + ` CGPROGRAM
#pragma vertex vert
#pragma fragment frag
#include "UnityCG.cginc"
struct v2f { float4 pos : SV_POSITION; float2 uv : TEXCOORD0; };
` + code + "\nENDCG }\n"
}

func fragment(body string) string { return "float4 frag(v2f i) : SV_Target {\n" + body + "\n}" }

func shader(t *testing.T, passes ...string) string {
	t.Helper()
	return rendertest.Shader(t, `Shader "Test" { Properties { _MainTex ("Picture", 2D) = "white" {} } SubShader {`+"\n"+strings.Join(passes, "")+"} }")
}

// drawing opens a target under the probe's flags and more, and lets work draw it.
func drawing(t *testing.T, path, flags string, work func(*render.Renderer, *library.Store, *scene.Document, render.View) error) {
	t.Helper()
	parsed, err := opener.ParseFlags(strings.Fields(rendertest.Probe + " " + flags))
	if err != nil {
		t.Fatal(err)
	}
	rendertest.Do(t, func(_ *gpu.Device, r *render.Renderer, store *library.Store) {
		var doc *scene.Document
		if doc, err = parsed.Document(store, path, false); err == nil {
			err = work(r, store, doc, parsed.View(rendertest.View))
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}

// examine also returns the pixel as an ordinary frame draws it.
func examine(t *testing.T, path, flags string) (history []render.Touch, drawn rendertest.RGB) {
	t.Helper()
	drawing(t, path, flags, func(r *render.Renderer, store *library.Store, doc *scene.Document, view render.View) (err error) {
		if _, err = r.Draw(store, doc, view); err != nil {
			return err
		}
		plain := r.Image()
		drawn = rendertest.At(plain, pixelX, pixelY)
		history, err = r.Examine(store, doc, view, render.Question{Pixel: image.Pt(pixelX, pixelY), Traces: func([]render.Touch, *render.Touch) bool { return true }})
		if err == nil && rendertest.Differing(plain, r.Image(), 0) > 0 {
			t.Error("examining changes the picture")
		}
		if err != nil {
			return err
		}
		alone, err := r.Examine(store, doc, view, render.Question{Pixel: image.Pt(pixelX, pixelY), NoPicture: true})
		if !slices.EqualFunc(alone, history, func(a, b render.Touch) bool { return a.Outcome == b.Outcome && a.After == b.After }) {
			t.Error("the history differs when the rest of the picture is left undrawn")
		}
		return err
	})
	return history, drawn
}

func fragmentSteps(touch *render.Touch) []debugger.Step {
	return debugger.Runs(touch)[debugger.FragmentRun]
}

type value struct {
	name    string
	numbers []float64
}

func is(name string, numbers ...float64) value { return value{name, numbers} }

func near(a, b float64) bool {
	return a == b || math.Abs(a-b) <= 2e-5*max(1, math.Abs(b)) || math.IsNaN(a) && math.IsNaN(b)
}

// expectValues holds the assignments and returns to a list.
func expectValues(t *testing.T, steps []debugger.Step, want ...value) {
	t.Helper()
	var got []value
	for _, step := range steps {
		if step.Event == compiled.Assigned || step.Event == compiled.Returned {
			got = append(got, value{step.Name, step.Numbers()})
		}
	}
	if !slices.EqualFunc(got, want, func(a, b value) bool { return a.name == b.name && slices.EqualFunc(a.numbers, b.numbers, near) }) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}
