//go:build linux

package window_test

import (
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"shaderlab-viewer/internal/effects"
)

// paint colours the object with _Level times a colour, which stands on line 8.
func paint(color string) string {
	return `Shader "Tests/Paint" {
Properties { _Level ("Level", Range(0, 1)) = 0.2 }
SubShader { Pass { CGPROGRAM
#pragma vertex vert
#pragma fragment frag
float _Level;
float4 vert(float4 p : POSITION) : SV_POSITION { return UnityObjectToClipPos(p); }
float4 frag() : SV_Target { return float4(_Level * ` + color + `, 1); }
ENDCG } } }
`
}

const red, green, blue = "float3(1, 0, 0)", "float3(0, 1, 0)", "float3(0, 0, 1)"

func TestPickAnEffectAndDragASlider(t *testing.T) {
	s := newSession(t)
	first, second := effects.Catalogue()[0], effects.Catalogue()[1]
	s.start()
	s.awaitTitle(first.Title.English)
	s.pause()
	s.awaitPicture("the window shows what render draws", s.rendered(first.ID))

	s.click(effectPicker)
	secondTile := image.Rect(240, 150, 410, 240)
	s.await("the gallery opens", mainButton, image.Rect(360, 46, 460, 47))
	s.awaitGone("the thumbnail is drawn", raised, secondTile)
	still := s.screen()
	s.moveTo(secondTile.Max)
	s.until("it moves under the pointer", func() bool { return s.screen().differing(still, secondTile) > 0.05 })
	s.click(secondTile.Max)
	s.awaitTitle(second.Title.English)
	before := s.rendered(second.ID)
	s.awaitPicture("the second effect shows", before)

	s.dragFirstSlider(1230)
	s.awaitTitle(second.Title.English + " *")
	s.until("the pixels change", func() bool { return s.screen().differing(before, pictureArea) > 0.03 })
	s.press("ctrl+z")
	s.awaitPicture("one undo takes the drag back", before)

	s.moveTo(middle)
	s.do("mousedown", "1")
	s.until("dragging orbits", func() bool {
		s.do("mousemove_relative", "5", "0")
		return s.screen().differing(before, pictureArea) > 0.1
	})
	s.do("mouseup", "1", "key", "0")
	s.awaitPicture("the camera is reset", before)

	s.press("bracketleft")
	s.awaitTitle(first.Title.English)
	s.press("ctrl+q")
	s.awaitExit()
}

func TestOpenEditBreakMendTweakUndoSaveReopenRecord(t *testing.T) {
	s := newSession(t)
	s.save(paint(red))
	s.start()
	s.pause()

	s.press("ctrl+o")
	s.chooseFile("paint.shader")
	s.awaitTitle("Paint")
	s.awaitColor(0x330000)

	s.save(paint(green))
	s.awaitColor(0x003300)

	s.save(paint("misspelt"))
	place := s.await("the error shows", accent, lowerPicture)
	s.awaitColor(0x003300)
	s.click(place)
	s.until("the editor opens at the line", func() bool { return s.read("edited") == s.path("paint.shader")+":8\n" })

	s.save(paint(blue))
	s.awaitColor(0x000033)
	s.awaitGone("the error goes", accent, lowerPicture)

	s.dragFirstSlider(1275)
	s.awaitColor(0x0000ff)
	s.awaitTitle("Paint *")
	s.press("ctrl+z")
	s.awaitColor(0x000033)
	s.awaitTitle("Paint")
	s.press("ctrl+shift+z")
	s.awaitColor(0x0000ff)

	s.press("ctrl+s")
	s.chooseFile("look")
	s.awaitTitle("look")
	s.press("ctrl+q")
	s.awaitExit()

	s.start("look.json")
	s.awaitTitle("look")
	s.awaitColor(0x0000ff)

	s.press("ctrl+r")
	s.click(s.dialog())
	s.chooseFile("take")
	s.until("the GIF is written", func() bool { return s.read("take.gif") != "" })
	take, err := gif.DecodeAll(strings.NewReader(s.read("take.gif")))
	s.must(err)
	hundredths := 0
	for _, delay := range take.Delay {
		hundredths += delay
	}
	bluePixels := 0
	for p := range points(take.Image[0].Rect) {
		if r, g, b, _ := take.Image[0].At(p.X, p.Y).RGBA(); max(r, g, 0xffff-b) < 0x800 {
			bluePixels++
		}
	}
	if take.Config.Width != 640 || hundredths != 300 || bluePixels < 5000 {
		t.Errorf("the GIF is %d wide, lasts %d hundredths, and has %d blue pixels", take.Config.Width, hundredths, bluePixels)
	}
}

func TestPasteAndCopy(t *testing.T) {
	s := newSession(t)
	s.start()
	s.pause()
	s.press("ctrl+v")
	s.until("an empty clipboard is explained", func() bool { return strings.Contains(s.read("log"), "clipboard") })

	s.copyToClipboard("First a red one.\n" + paint(red) + "And then, 绿色:\n" + strings.Replace(paint(green), "Paint", "绿色", 1))
	s.press("ctrl+v")
	s.await("both are offered", raised, image.Rect(640, 290, 641, 300))
	s.press("2")
	s.awaitTitle("绿色")
	s.awaitColor(0x003300)

	s.dragFirstSlider(1275)
	s.awaitTitle("绿色 *")
	s.press("ctrl+c")
	s.until("the values are copied", func() bool { return strings.Contains(s.clipboard(), `_Level ("Level", Range(0, 1)) = 1`+"\n") })
}

func TestNoUIFillsAWindowThatResizes(t *testing.T) {
	s := newSession(t)
	s.save(paint(red))
	s.start("paint.shader", "--no-ui", "--no-vsync", "--stage", "flat", "--size", "300x200")
	filled := func(color uint32, size image.Point) {
		t.Helper()
		s.until(fmt.Sprintf("%v is %06x", size, color), func() bool {
			now := s.screen()
			return now.at(image.Pt(0, 0)) == color && now.at(size.Sub(image.Pt(1, 1))) == color && now.at(size) != color
		})
	}
	filled(0x330000, image.Pt(300, 200))
	s.save(paint(green))
	filled(0x003300, image.Pt(300, 200))
	s.do("windowsize", s.window, "640", "400")
	filled(0x003300, image.Pt(640, 400))

	s.do("key", "space", "h")
	s.await("the panels come back", accent, wholeScreen)
	s.do("windowsize", "--sync", s.window, "1", "1", "windowunmap", "--sync", s.window)
	s.save(paint(blue))
	s.do("windowsize", s.window, "1280", "720", "windowmap", "--sync", s.window)
	s.awaitColor(0x000033)
}

func TestTheWindowShowsEveryPixelThatRenderWrites(t *testing.T) {
	s := newSession(t)
	s.save(strings.Replace(paint("(1 + frac(at.xyx * float3(0.013, 0.029, 0.007)) * 4)"), "frag()", "frag(float4 at : SV_POSITION)", 1))
	for _, flags := range [][]string{{"--msaa", "1"}, {"--msaa", "4"}, {"--color-space", "linear"}} {
		args := append([]string{"paint.shader", "--mesh", "cube", "--size", "333x205"}, flags...)
		render := exec.Command(viewer, append([]string{"render", "-o", "want.png", "--msaa", "1"}, args...)...)
		render.Dir, render.Env = s.home, s.env
		s.must(render.Run())
		want, err := png.Decode(strings.NewReader(s.read("want.png")))
		s.must(err)

		s.start(append(args, "--no-ui")...)
		s.until(fmt.Sprint("the window shows that picture, with ", flags), func() bool {
			now := s.screen()
			for p := range points(want.Bounds()) {
				if r, g, b, _ := want.At(p.X, p.Y).RGBA(); now.at(p) != r>>8<<16|g>>8<<8|b>>8 {
					return false
				}
			}
			return true
		})
		s.press("ctrl+q")
		s.awaitExit()
	}
}

// BenchmarkIdleWindow reports the share of a core that a paused, untouched window uses.
func BenchmarkIdleWindow(b *testing.B) {
	s := newSession(b)
	s.start()
	s.pause()
	time.Sleep(2 * time.Second)
	used := func() (total time.Duration) {
		threads, err := os.ReadDir(fmt.Sprintf("/proc/%d/task", s.process.Process.Pid))
		s.must(err)
		for _, thread := range threads {
			data, err := os.ReadFile(fmt.Sprintf("/proc/%d/task/%s/schedstat", s.process.Process.Pid, thread.Name()))
			s.must(err)
			nanoseconds, err := strconv.ParseInt(strings.Fields(string(data))[0], 10, 64)
			s.must(err)
			total += time.Duration(nanoseconds)
		}
		return total
	}
	before := used()
	if before == 0 {
		b.Skip("this kernel keeps no scheduler statistics")
	}
	for b.Loop() {
		time.Sleep(5 * time.Second)
	}
	b.ReportMetric(100*float64(used()-before)/float64(b.Elapsed()), "%core")
}
