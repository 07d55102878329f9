package effects_test

import (
	"fmt"
	"image/color"
	"math"
	"testing"

	"shaderlab-viewer/internal/rendertest"
)

func TestFlipbookShowsOneWholeCell(t *testing.T) {
	cellColor := func(frame int) color.NRGBA {
		return color.NRGBA{uint8(frame * 4), uint8(frame % 2 * 255), uint8(frame % 7 * 40), 255}
	}
	for _, grid := range []struct{ rows, columns int }{{8, 8}, {3, 5}, {7, 1}} {
		const side = 40
		sheet := texture(t, side*grid.columns, side*grid.rows, func(x, y int) color.NRGBA { return cellColor(y/side*grid.columns + x/side) })
		count := grid.rows * grid.columns
		for _, c := range []struct{ time, speed float64 }{{0, 10}, {0.45, 10}, {0.55, 10}, {1.45, 10}, {100.05, 30}, {0.05, -10}, {7.25, -10}} {
			want := cellColor((int(math.Floor(c.time*c.speed))%count + count) % count)
			// The large picture magnifies the cell, and the small ones read its mip levels.
			for _, size := range []int{96, 14, 5} {
				picture := rendertest.Render(t, "flipbook", "--stage flat", "--set=_MainTex="+sheet, fmt.Sprintf(
					"--size %[1]dx%[1]d --set _Rows=%d --set _Columns=%d --time %g --set _SequenceFrameSpeed=%g", size, grid.rows, grid.columns, c.time, c.speed))
				for i := range size * size {
					if got := picture.NRGBAAt(i%size, i/size); got != want {
						t.Errorf("%+v, %+v, size %d: pixel %d,%d is %v, want %v", grid, c, size, i%size, i/size, got, want)
						break
					}
				}
			}
		}
	}
}

// sineTexture holds a sine of u in red and of v in green, so it tiles and its colour tells where it was read.
func sineTexture(t *testing.T) string {
	t.Helper()
	level := func(texel int) uint8 { return uint8(255*sine((float64(texel)+0.5)/256) + 0.5) }
	return "--set=_MainTex=" + texture(t, 256, 256, func(x, y int) color.NRGBA { return color.NRGBA{level(x), level(255 - y), 0, 255} })
}

func sine(turns float64) float64 { return 0.5 + 0.5*math.Sin(2*math.Pi*turns) }

// A seam would show as a line of the texture's mean colour.
func TestTexturesFlowWithoutASeam(t *testing.T) {
	const size, time = 48, 37.3
	for id, c := range map[string]struct {
		flags          string
		speedU, speedV float64
	}{
		"scroll":     {"--set _RollingSpeedU=0.2 --set _RollingSpeedV=-0.1", 0.2, -0.1},
		"river":      {"--set _Speed=0.3 --set _WaveAmplitude=0", 0, 0.3},
		"river-skew": {"--set _Speed=-0.3 --set _Magnitude=0", 0, -0.3},
	} {
		view := orthoView{rendertest.Render(t, id, "--stage flat --size 48x48 --time 37.3 --set _MainTex_ST=1,1,0,0", sineTexture(t), c.flags), 1}
		for i := range size {
			place := view.coordinate(i) + 0.5
			rendertest.Expect(t, fmt.Sprintf("%s: pixel %d of the diagonal", id, i), view.at(i, i), rgb{sine(place + time*c.speedU), sine(place + time*c.speedV), 0})
		}
	}
}

func TestOnlyTheRiverFadesWithItsTint(t *testing.T) {
	for id, want := range map[string]rgb{"river": {0.5, 0.25, 0.5}, "river-skew": {1, 0.5, 0}} {
		picture := rendertest.Render(t, id, whiteTexture(t), "--stage flat --time 0 --background 0,0,1 --set _Color=1,0.5,0,0.5")
		rendertest.Expect(t, id, rendertest.Center(picture), want)
	}
}

func TestHolesStayPutAndFollowTheCutoff(t *testing.T) {
	ramp := "--set=_AlphaTex=" + texture(t, 2, 256, func(_, y int) color.NRGBA { return color.NRGBA{A: uint8(255 - y)} })
	for _, cutoff := range []float64{0.2, 0.7} {
		for _, time := range []string{"--time 0", "--time 3"} {
			view := outline(t, "water-cutout", 10, fromAbove, "--mesh strip --set _Speed=0.1", ramp, time, fmt.Sprint("--set _Cutoff=", cutoff))
			bottom, _ := view.column(128)
			expectEdge(t, view, fmt.Sprintf("%s: the edge at cutoff %g", time, cutoff), bottom, 8*cutoff-4)
		}
	}
}

func TestExplosionRepeatsEachPeriod(t *testing.T) {
	at := func(time float64) string { return fmt.Sprint("--set _Period=4 --time ", time) }
	first := rendertest.Render(t, "explosion", at(1))
	if n := rendertest.Differing(first, rendertest.Render(t, "explosion", at(5)), 8); n > 10 {
		t.Errorf("%d pixels differ a period later", n)
	}
	if n := rendertest.Differing(first, rendertest.Render(t, "explosion", at(3)), 8); n < 1000 {
		t.Errorf("only %d pixels differ half a period later", n)
	}
}
