package workbench_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/snapshot"
	"shaderlab-viewer/internal/studio/live"
	"shaderlab-viewer/internal/studio/workbench"
	"shaderlab-viewer/internal/studio/workbench/benchtest"
)

type rgb = rendertest.RGB

var (
	flat                    = []string{"--stage", "flat"}
	red, green, blue, white = rgb{1, 0, 0}, rgb{0, 1, 0}, rgb{0, 0, 1}, rgb{1, 1, 1}
)

// shader paints one colour, which stands on line 9.
func shader(color string) string {
	return `Shader "Tests/Paint" {
Properties { _Level ("Level", Range(0, 1)) = 1  _MainTex ("Picture", 2D) = "white" {} }
SubShader { Pass { CGPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma multi_compile _ BROKEN
float _Level; sampler2D _MainTex;
float4 vert(float4 p : POSITION) : SV_POSITION { return UnityObjectToClipPos(p); }
float4 frag() : SV_Target { return float4(_Level * ` + color + `, 1); }
#ifdef BROKEN
#error this variant is broken
#endif
ENDCG } } }
`
}

const paintRed, paintGreen, paintBlue, paintPicture = "float3(1, 0, 0)", "float3(0, 1, 0)", "float3(0, 0, 1)", "tex2D(_MainTex, 0.5).rgb"

func including(file, source string) string {
	return strings.Replace(source, "float _Level;", "#include \""+file+"\"\nfloat _Level;", 1)
}

func plainPicture(c rgb) string {
	picture := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	picture.Set(0, 0, color.NRGBA{uint8(c[0] * 255), uint8(c[1] * 255), uint8(c[2] * 255), 255})
	var data bytes.Buffer
	_ = png.Encode(&data, picture)
	return data.String()
}

func openRed(t *testing.T, files ...string) *benchtest.Bench {
	b := benchtest.Open(t, "a.shader", flat, append(files, "a.shader", shader(paintRed))...)
	b.Shows(red)
	return b
}

func setLevel(b *benchtest.Bench, level float32) { b.Material().SetValue("_Level", scene.Value{level}) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestReloadKeepsValuesCameraAndTime(t *testing.T) {
	b := openRed(t)
	setLevel(b, 0.5)
	b.Doc.Clock.Time = 7
	b.Doc.Camera = b.Doc.Camera.Zoom(0.5)
	camera := b.Doc.Camera
	for i := range 30 {
		b.Write("a.shader", shader(fmt.Sprintf("float3(0, 0, %d / 100.0)", i)))
		b.Do(func() { b.Update(0) })
	}
	b.Write("a.shader", shader(paintGreen))
	b.Shows(rgb{0, 0.5, 0})
	if b.Doc.Clock.Time != 7 || b.Doc.Camera != camera || b.Errors() != nil {
		t.Errorf("time %v, camera %v, errors %v", b.Doc.Clock.Time, b.Doc.Camera, b.Errors())
	}
}

func TestLastGoodVersionRunsThroughErrors(t *testing.T) {
	b := openRed(t)
	b.Write("a.shader", shader("undeclared"))
	b.Until("the error shows", func() bool { return b.Errors() != nil })
	if first := b.Errors()[0]; first.Line != 9 || first.File != b.Path("a.shader") || !b.ShowsEarlierPicture() {
		t.Errorf("got %v", first)
	}
	setLevel(b, 0.5)
	b.Shows(rgb{0.5, 0, 0})

	must(t, os.Remove(b.Path("a.shader")))
	b.Until("the loss shows", func() bool { return b.Errors() != nil && b.Errors()[0].Line == 0 })
	b.Shows(rgb{0.5, 0, 0})

	b.Write("a.shader", shader(paintBlue))
	b.Shows(rgb{0, 0, 0.5})
	if b.Errors() != nil {
		t.Error(b.Errors())
	}
}

func TestBrokenVariantKeepsThePicture(t *testing.T) {
	b := openRed(t)
	b.Material().Keywords = []string{"BROKEN"}
	b.Until("the error shows", func() bool { return b.Errors() != nil })
	b.Shows(red)
	b.History.Undo()
	b.Until("the error goes", func() bool { return b.Errors() == nil })
}

func TestIncludesAndTexturesReload(t *testing.T) {
	b := benchtest.Open(t, "a.shader", flat, "a.shader", including("lib/c.cginc", shader("COLOR")))
	if b.Errors() == nil || b.ShowsEarlierPicture() {
		t.Fatal("a missing include is not reported")
	}
	b.Write("lib/c.cginc", "#define COLOR "+paintGreen)
	b.Shows(green)
	b.Settle() // a mended shader is staged afresh, which would give the next version a stand-in
	b.Write("lib/c.cginc", "#define COLOR "+paintPicture)
	b.Shows(white)
	b.Write("p.png", plainPicture(blue))
	b.Open(b.Path("p.png"))
	b.Shows(blue)
	b.Write("p.png", plainPicture(red))
	b.Shows(red)
}

func TestShaderOpenedBrokenIsStagedOnceMended(t *testing.T) {
	b := benchtest.Open(t, "a.shader", nil, "a.shader", shader("oops"))
	b.Shows(rgb{1, 0, 1})
	b.Write("a.shader", shader(paintPicture))
	b.Until("it has a stand-in", func() bool { return len(b.StandIns()) == 1 })
	if b.History.Modified() {
		t.Error("the viewer's own staging counts as unsaved work")
	}
}

func TestNewSlotGetsAStandInAndAClearedOneDoesNot(t *testing.T) {
	b := benchtest.Open(t, "a.shader", nil, "a.shader", shader(paintPicture))
	b.Material().Textures = b.Material().Textures.Without("_MainTex")
	b.Write("a.shader", strings.NewReplacer("Properties {", `Properties { _NoiseTex ("Noise", 2D) = "white" {}`,
		"float _Level;", "float _Level; sampler2D _NoiseTex;").Replace(shader(paintPicture+" * tex2D(_NoiseTex, 0.5).r")))
	b.Until("only the new slot is filled", func() bool { return slices.Equal(b.StandIns(), []string{"_NoiseTex"}) })
}

func TestUndoAndRedo(t *testing.T) {
	b := openRed(t)
	for _, level := range []float32{0.9, 0.7, 0.5} { // one drag
		setLevel(b, level)
	}
	b.History.Commit()
	setLevel(b, 0.25)
	b.History.Commit()
	b.Doc.Clock.Time = 3
	b.Doc.Camera = b.Doc.Camera.Zoom(0.5)
	camera := b.Doc.Camera

	b.History.Undo()
	b.Shows(rgb{0.5, 0, 0})
	b.History.Undo()
	b.Shows(red)
	if b.History.CanUndo() || b.History.Modified() || b.Doc.Camera != camera || b.Doc.Clock.Time != 3 {
		t.Errorf("can undo %v, modified %v, camera %v, time %v", b.History.CanUndo(), b.History.Modified(), b.Doc.Camera, b.Doc.Clock.Time)
	}
	b.History.Redo()
	b.Shows(rgb{0.5, 0, 0})
	setLevel(b, 0.1)
	b.History.Commit()
	if b.History.CanRedo() {
		t.Error("a new edit left the old future in place")
	}
}

func TestUndoingAMeshBringsBackItsCamera(t *testing.T) {
	b := benchtest.Open(t, "river", nil)
	b.Doc.Camera = b.Doc.Camera.Orbit(1, 0)
	camera := b.Doc.Camera
	b.SetMesh("cube")
	b.Settle()
	if b.Doc.Nodes[0].Mesh != "cube" || b.Doc.Camera == camera {
		t.Fatalf("mesh %s, camera %v", b.Doc.Nodes[0].Mesh, b.Doc.Camera)
	}
	b.History.Undo()
	if b.Doc.Nodes[0].Mesh != "strip" || b.Doc.Camera != camera {
		t.Errorf("mesh %s, camera %v", b.Doc.Nodes[0].Mesh, b.Doc.Camera)
	}
}

func TestResetGoesBackToWhatWasOpened(t *testing.T) {
	b := benchtest.Open(t, "a.shader", append(flat, "--set", "_Level=0.5"), "a.shader", shader(paintRed))
	setLevel(b, 0.2)
	b.Material().SetValue("_MainTex_ST", scene.Value{2, 2, 0, 0})
	b.ResetProperty("_Level")
	if b.PropertyChanged("_Level") || !b.PropertyChanged("_MainTex") {
		t.Error("resetting one property did not reset just that one")
	}
	b.ResetProperties()
	b.Shows(rgb{0.5, 0, 0})
	if b.History.Modified() || b.PropertiesChanged() {
		t.Error("still modified after resetting all")
	}
	b.UseShaderDefaults()
	b.Shows(red)
}

func TestLookingIsNotUnsavedWork(t *testing.T) {
	b := openRed(t)
	b.Doc.Camera = b.Doc.Camera.Zoom(2)
	b.Doc.Clock.Paused = false
	b.Update(time.Second)
	b.Quit()
	if !b.Done || b.Doc.Clock.Time != 1 {
		t.Errorf("done %v at time %v", b.Done, b.Doc.Clock.Time)
	}
}

func TestSaveAndReopen(t *testing.T) {
	b := openRed(t)
	setLevel(b, 0.5)
	must(t, b.Save(b.Path("look.json")))
	if b.History.Modified() || b.Origin.Preset() != b.Path("look.json") || !strings.Contains(b.Read("look.json"), `"shader": "a.shader"`) {
		t.Errorf("modified %v, preset %s:\n%s", b.History.Modified(), b.Origin.Preset(), b.Read("look.json"))
	}
	b.Open("wave")
	b.Settle()
	b.Write("a.shader", shader(paintBlue)) // while nothing watches it
	recent := workbench.LoadSettings().Recent
	if !slices.Equal(recent, []string{b.Path("look.json"), b.Path("a.shader")}) {
		t.Fatalf("recent files: %v", recent)
	}
	b.Open(recent[0])
	b.Shows(rgb{0, 0, 0.5})
}

func TestBadFilesChangeNothing(t *testing.T) {
	for name, want := range map[string]string{"new.json": "newer viewer", "bad.png": "bad.png", "bad.obj": "bad.obj", "absent.shader": "absent.shader", "prose.txt": "prose.txt"} {
		b := openRed(t, "new.json", `{"version": 99}`, "bad.png", "no", "bad.obj", "f 1 2 3", "prose.txt", "Nothing here.")
		b.Open(b.Path(name))
		b.Settle()
		if !b.Notice.Trouble || !strings.Contains(b.Notice.Text, want) || b.History.Modified() || b.Origin.Target != b.Path("a.shader") {
			t.Errorf("%s: notice %q, modified %v, showing %s", name, b.Notice.Text, b.History.Modified(), b.Origin.Target)
		}
	}
}

func TestStepsAddUpAndWrap(t *testing.T) {
	b := benchtest.Open(t, "", nil)
	entries := effects.Catalogue()
	for _, c := range []struct{ by, times, want int }{{1, 3, 3}, {-1, 4, len(entries) - 1}} {
		for range c.times {
			b.Step(c.by)
		}
		b.Settle()
		if b.Origin.Target != entries[c.want].ID {
			t.Errorf("at %s, want %s", b.Origin.Target, entries[c.want].ID)
		}
	}
}

func TestDropOfShaderMeshAndPicture(t *testing.T) {
	b := openRed(t, "b.shader", shader(paintPicture), "p.png", plainPicture(green),
		"m.obj", "v -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 2 3\nf 3 2 1\n")
	b.Drop([]string{b.Path("p.png"), b.Path("m.obj"), b.Path("b.shader")})
	b.Settle()
	if subject := b.Material(); b.Doc.Nodes[0].Mesh != b.Path("m.obj") || subject.Textures["_MainTex"] != (scene.Texture{Path: b.Path("p.png")}) {
		t.Errorf("got %+v", subject)
	}
}

func TestPictureWithSeveralSlotsAsks(t *testing.T) {
	b := benchtest.Open(t, "normal-map", nil, "p.png", plainPicture(blue))
	b.Open(b.Path("p.png"))
	if b.Offer == nil || len(b.Offer.Options) < 2 {
		t.Fatalf("offer: %+v", b.Offer)
	}
	option := b.Offer.Options[1]
	option.Take()
	b.Settle()
	if b.Material().Textures[option.Detail].Path != b.Path("p.png") {
		t.Errorf("textures: %v", b.Material().Textures)
	}
}

func TestAStillFrameAllocatesNothing(t *testing.T) {
	b := benchtest.Open(t, "river", nil)
	frame := func() {
		b.Update(time.Millisecond)
		b.History.CommitIfTouched()
		b.Paint(time.Second)
		b.AfterFrame(false)
		b.NeedsAttention()
	}
	b.Do(func() {
		if count := testing.AllocsPerRun(20, frame); count != 0 {
			t.Errorf("%v allocations a frame", count)
		}
	})
}

func TestIncludeSavedDuringASlowReloadIsNotLost(t *testing.T) {
	var hasReadGreen atomic.Bool
	held, release := context.WithCancel(t.Context())
	defer release()
	slowDisk := snapshot.Reading(func(path string) (*diag.File, error) {
		file, err := files.ReadText(path)
		if err == nil && strings.Contains(file.Text, paintGreen) {
			hasReadGreen.Store(true)
			<-held.Done()
		}
		return file, err
	})
	b := benchtest.OpenOver(t, slowDisk, "a.shader", flat, "a.shader", including("c.cginc", shader("COLOR")), "c.cginc", "#define COLOR "+paintRed)
	save := func(color string) { // by renaming, which the watcher reports once
		b.Write("draft", "#define COLOR "+color)
		must(t, os.Rename(b.Path("draft"), b.Path("c.cginc")))
	}
	save(paintGreen)
	b.Until("the reload is held, with the first save read", hasReadGreen.Load)
	if b.Reloader.State() != live.Loading {
		t.Fatalf("the state is %v before the second save", b.Reloader.State())
	}
	save(paintBlue)
	b.Until("the second save is noticed", func() bool { return b.Reloader.State() == live.Outdated })
	rendertest.Expect(t, "the picture meanwhile", b.Center(), red)
	release()
	b.Settle()
	rendertest.Expect(t, "the picture afterwards", b.Center(), blue)
}

func TestKeywordThatBringsInAMatrixBindsItInTheSameStep(t *testing.T) {
	const matrix = "_FrustumCornersRay"
	source := strings.NewReplacer("#error this variant is broken", "", "float _Level;",
		"#ifdef BROKEN\nfloat4x4 "+matrix+";\n#define COLOR "+matrix+"[0].xyz\n#else\n#define COLOR "+paintRed+"\n#endif\nfloat _Level;").Replace(shader("COLOR"))
	b := benchtest.Open(t, "a.shader", flat, "a.shader", source)
	b.Material().Keywords = []string{"BROKEN"}
	b.Frame()
	if got := b.Material().Matrices[matrix]; got != scene.BindCornerRays {
		t.Errorf("bound to %q", got)
	}
	b.History.Undo()
	if len(b.Material().Matrices) != 0 || b.History.CanUndo() {
		t.Errorf("one undo left %+v", b.Material())
	}
}

func TestEachEditChangesTheRevision(t *testing.T) {
	b := openRed(t)
	for name, edit := range map[string]func(){
		"ResetProperty":     func() { b.ResetProperty("_Level") },
		"ResetProperties":   b.ResetProperties,
		"UseShaderDefaults": b.UseShaderDefaults,
		"AddLight":          func() { b.AddLight(scene.Point) },
		"Undo":              b.History.Undo,
	} {
		setLevel(b, 1)
		b.History.Commit()
		setLevel(b, 0.5)
		b.History.Commit()
		before := b.Doc.Clone()
		edit()
		if b.Doc.SameWork(before) || b.Doc.Revision == before.Revision {
			t.Errorf("%s changed nothing, or kept the revision", name)
		}
	}
}
