package gallery

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/source/cachedir"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/snapshot"
	"shaderlab-viewer/internal/studio/background"
	"shaderlab-viewer/internal/studio/easel"
	"shaderlab-viewer/internal/tooltest"
)

func init() { easel.TimeLimit = 24 * time.Hour }

var red, green = color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 255, 0, 255}

// shader has a stripe down one side, which gets it the flat stage.
func shader(body string) string {
	return `Shader "Tests/Tile" { SubShader { Pass { CGPROGRAM
#pragma vertex vert
#pragma fragment frag
#include "tint.cginc"
float4 vert(float4 p : POSITION, inout float2 uv : TEXCOORD0) : SV_POSITION { return UnityObjectToClipPos(p); }
float4 frag(float2 uv : TEXCOORD0) : SV_Target { if (uv.x < 0.1) return uv.y; ` + body + ` }
ENDCG } } }`
}

// window stands for one run of the viewer. Those of a test share a folder of files, and one for the cache.
type window struct {
	*Thumbnails
	t             testing.TB
	folder, cache string
}

func firstWindow(t testing.TB, source *snapshot.Source) *window {
	w := (&window{t: t, folder: t.TempDir(), cache: t.TempDir()}).another(source)
	w.write("tint.cginc", "#define TINT float4(1, 0, 0, 1)")
	w.write("plain.shader", shader("return TINT;"))
	return w
}

func (w *window) another(source *snapshot.Source) *window {
	next := *w
	w.do(func(device *gpu.Device) {
		next.Thumbnails = NewThumbnails(device, background.NewQueue(func() {}), library.Over(source), nil)
	})
	next.disk = disk{cachedir.At(w.cache, extension, diskLimit)}
	w.t.Cleanup(next.Close)
	return &next
}

func (w *window) do(work func(*gpu.Device)) {
	rendertest.Do(w.t, func(device *gpu.Device, _ *render.Renderer, _ *library.Store) { work(device) })
}

func (w *window) path(name string) string { return filepath.Join(w.folder, name) }

func (w *window) write(name, text string) {
	w.t.Helper()
	if err := files.WriteBytes(w.path(name), []byte(text)); err != nil {
		w.t.Fatal(err)
	}
}

// until runs frames, each of which calls show, until that returns true.
func (w *window) until(what string, mayDraw bool, show func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(tooltest.Patience(w.t)); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		var holds bool
		w.do(func(*gpu.Device) {
			w.queue.Deliver()
			holds = show()
			w.EndFrame(mayDraw)
		})
		if holds {
			return
		}
	}
	w.t.Fatalf("gave up waiting until %s", what)
}

func middle(picture *image.NRGBA) (c color.NRGBA) {
	if picture != nil {
		c = picture.NRGBAAt(picture.Rect.Dx()/2, picture.Rect.Dy()/2)
	}
	return c
}

func (w *window) shows(name string, want color.NRGBA) {
	w.t.Helper()
	w.until(fmt.Sprint(name, " is ", want), true, func() bool { return middle(w.Get(w.path(name), false).Picture) == want })
}

func (w *window) settled(name string) (thumbnail Thumbnail) {
	w.t.Helper()
	w.until(name+" is settled", true, func() bool {
		thumbnail = w.Get(w.path(name), false)
		return w.tiles[w.path(name)].state == settled
	})
	return thumbnail
}

func (w *window) fromDisk(name string) (picture *image.NRGBA) {
	w.t.Helper()
	w.until(name+" is on disk", true, func() bool { return files.Exists(w.disk.Path(w.sitting(w.path(name)).key())) })
	w.until(name+" is read", false, func() bool {
		picture = w.Get(w.path(name), false).Picture
		return picture != nil
	})
	return picture
}

func TestNothingIsDoneUntilAThumbnailIsInView(t *testing.T) {
	w := firstWindow(t, snapshot.Disk())
	w.until("a frame has passed", true, func() bool { return true })
	if !w.stills.IsDismissed() {
		t.Error("an easel was opened")
	}
	w.until("it was in view for a frame", true, func() bool { return w.Get("river", false) == Thumbnail{} })
	w.shows("plain.shader", red)
	if w.tiles["river"].still.picture != nil {
		t.Error("a thumbnail was drawn after it had left the view")
	}
	if icon := w.settled("plain.shader").Icon; middle(icon) != red || icon.Rect.Dx() != IconWidth {
		t.Errorf("the icon is %v, and %v", icon.Rect, middle(icon))
	}
	w.SetScale(2)
	if size := w.settled("plain.shader").Picture.Rect.Size(); size != image.Pt(2*Width, 2*Height) {
		t.Errorf("at double scale it is %v", size)
	}
}

func TestTheCacheLastsUntilAFileOrTheViewerChanges(t *testing.T) {
	first := firstWindow(t, snapshot.Disk())
	first.shows("plain.shader", red)

	second := first.another(snapshot.Disk())
	if kept := second.fromDisk("plain.shader"); middle(kept) != red || second.settled("plain.shader").Picture != kept {
		t.Error("an unchanged thumbnail was drawn again")
	}

	upgraded := first.another(snapshot.Disk())
	thisBuild := viewerStamp
	viewerStamp = func() string { return "another build" }
	if kept := upgraded.fromDisk("plain.shader"); upgraded.settled("plain.shader").Picture == kept {
		t.Error("another viewer's thumbnail was trusted")
	}
	viewerStamp = thisBuild

	first.write("tint.cginc", "#define TINT float4(0, 1, 0, 1) // green")
	first.shows("plain.shader", green)
	second.another(snapshot.Disk()).shows("plain.shader", green)
}

func TestADamagedCacheIsDrawnAgain(t *testing.T) {
	w := firstWindow(t, snapshot.Disk())
	if err := os.WriteFile(w.disk.Path(w.sitting(w.path("plain.shader")).key()), []byte("{}\n\x89PNG"), 0o600); err != nil {
		t.Fatal(err)
	}
	w.shows("plain.shader", red)
}

func TestAMaterialIsDrawnOnceItsShaderArrives(t *testing.T) {
	const guid = "0123456789abcdef0123456789abcdef"
	w := firstWindow(t, snapshot.Disk())
	if err := os.Mkdir(w.path("Assets"), 0o777); err != nil {
		t.Fatal(err)
	}
	w.write("Assets/a.mat", "%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n  m_Shader: {fileID: 4800000, guid: "+guid+", type: 3}\n"+
		"  m_SavedProperties:\n    m_Floats: []\n    m_Colors: []\n")
	if w.settled("Assets/a.mat").Err == nil {
		t.Fatal("it was drawn with no shader")
	}
	w.write("Assets/late.shader", shader("return TINT;"))
	w.write("Assets/late.shader.meta", "guid: "+guid+"\n")
	w.until("it is drawn", true, func() bool {
		picture := w.Get(w.path("Assets/a.mat"), false).Picture
		w.Doubt()
		return picture != nil
	})
}

func TestTheCacheDropsWhatIsLongestUnused(t *testing.T) {
	const limit = 20_000
	folder := t.TempDir()
	d := disk{cachedir.At(folder, extension, limit)}
	made := &still{picture: image.NewNRGBA(image.Rect(0, 0, Width, Height))}
	named := func(i int) sitting { return sitting{target: fmt.Sprint(i), density: 1} }
	const count = 60
	for i := range count {
		d.write(named(i), made)
		_ = os.Chtimes(d.Path(named(i).key()), time.Time{}, time.Now().Add(time.Duration(i-count)*time.Minute))
		if d.read(named(0)).picture == nil {
			t.Fatalf("one in constant use was dropped, after %d others", i)
		}
		var total int64
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			info, _ := entry.Info()
			total += info.Size()
		}
		if total > limit {
			t.Fatalf("%d bytes after %d files", total, i+1)
		}
	}
	if d.read(named(1)).picture != nil || d.read(named(count-1)).picture == nil {
		t.Error("the wrong ones were dropped")
	}
}

func TestMemoryIsBoundedHoweverFarOneScrolls(t *testing.T) {
	w := firstWindow(t, snapshot.Disk())
	for i := range 10_000 {
		w.Get(fmt.Sprint(i), false)
		if i%20 == 19 {
			w.checkedAt = time.Time{}
			w.EndFrame(false)
		}
	}
	if bytes := len(w.tiles) * 4 * Width * Height; bytes > memoryLimit || w.tiles["9999"] == nil {
		t.Errorf("%d tiles are kept", len(w.tiles))
	}
}

func TestABadShaderCostsOnlyItsOwnTile(t *testing.T) {
	unstick := make(chan struct{})
	w := firstWindow(t, snapshot.Reading(func(path string) (*diag.File, error) {
		if filepath.Base(path) == "stuck.shader" {
			<-unstick
		}
		return files.ReadText(path)
	}))
	w.write("stuck.shader", shader("return TINT;"))
	w.write("broken.shader", shader("return TINT"))
	w.write("endless.shader", shader("float x = uv.x; while (x < 5) { x = frac(x * 1.5); } return x;"))
	names := []string{"stuck.shader", "broken.shader", "endless.shader", "missing.shader", "plain.shader", ""}
	w.until("the stuck one is under way", true, func() bool {
		w.Get(w.path("stuck.shader"), false)
		return w.stills.Busy() > 0
	})
	w.until("all the others are settled", true, func() bool {
		var shown []Thumbnail
		for _, name := range names {
			shown = append(shown, w.Get(w.path(name), false))
		}
		return shown[0] == Thumbnail{} && shown[1].Err != nil && shown[2].Err != nil && shown[3].Err != nil &&
			middle(shown[4].Picture) == red && shown[5].IsFolder
	})
	close(unstick)
	w.shows("stuck.shader", red)
	w.write("broken.shader", shader("return TINT;"))
	w.shows("broken.shader", red)
}

func TestOnlyTheThumbnailUnderThePointerMoves(t *testing.T) {
	w := firstWindow(t, snapshot.Disk())
	w.write("clock.shader", shader("return _Time.y > 0.1 ? float4(0, 1, 0, 1) : TINT;"))
	w.shows("clock.shader", red)
	w.until("its clock runs", true, func() bool { return middle(w.Get(w.path("clock.shader"), true).Picture) == green })
	if middle(w.Get(w.path("clock.shader"), false).Picture) != red {
		t.Error("it did not go back to its still")
	}

	w.write("timeless.json", `{"version": 2, "nodes": [{"mesh": "cube", "position": [0, 1, 0], "shader": "plain.shader"}]}`)
	still := w.settled("timeless.json")
	if still.Err != nil {
		t.Fatal(still.Err)
	}
	w.until("the camera sways", true, func() bool {
		return !slices.Equal(w.Get(w.path("timeless.json"), true).Picture.Pix, still.Picture.Pix)
	})
}

func TestAPictureThatANeighbourReadIsStillWatched(t *testing.T) {
	w := firstWindow(t, snapshot.Disk())
	paint := func(c color.NRGBA, age time.Duration) {
		var data bytes.Buffer
		picture := image.NewNRGBA(image.Rect(0, 0, 1, 1))
		picture.SetNRGBA(0, 0, c)
		_ = png.Encode(&data, picture)
		w.write("paint.png", data.String())
		_ = os.Chtimes(w.path("paint.png"), time.Time{}, time.Now().Add(-age)) // a new file would be read afresh
	}
	paint(red, 2*time.Hour)
	w.write("painted.shader", strings.Replace(shader("return tex2D(_Paint, uv);"), "float4 vert", "sampler2D _Paint;\nfloat4 vert", 1))
	for _, name := range []string{"a.json", "b.json"} {
		w.write(name, `{"version": 2, "nodes": [{"shader": "painted.shader", "mesh": "sphere", "textures": {"_Paint": {"path": "paint.png"}}}],
			"camera": {"position": [1, 0.3, -2], "lookAt": [0, 0, 0], "fov": 40}}`)
	}
	bothShow := func(want color.NRGBA) {
		w.until(fmt.Sprint("both are ", want), true, func() bool {
			a, b := w.Get(w.path("a.json"), false), w.Get(w.path("b.json"), false)
			return middle(a.Picture) == want && middle(b.Picture) == want
		})
	}
	bothShow(red)
	paint(green, time.Hour)
	bothShow(green)
}

// BenchmarkThumbnails shows those of the effects and examples, with none on disk and with all. The driver has met the shaders.
func BenchmarkThumbnails(b *testing.B) {
	showAll := func(w *window) {
		w.until("all are settled", true, func() bool {
			settledAll := true
			for _, entry := range effects.Catalogue() {
				w.Get(entry.ID, false)
				settledAll = settledAll && w.tiles[entry.ID].state == settled
			}
			return settledAll
		})
	}
	first := firstWindow(b, snapshot.Disk())
	showAll(first)
	b.Run("drawn", func(b *testing.B) {
		for b.Loop() {
			showAll(firstWindow(b, snapshot.Disk()))
		}
	})
	b.Run("from-disk", func(b *testing.B) {
		for b.Loop() {
			showAll(first.another(snapshot.Disk()))
		}
	})
}
