package effects_test

import (
	"fmt"
	"image/color"
	"math"
	"testing"

	"shaderlab-viewer/internal/rendertest"
)

// outline draws an effect in plain white light, alone at the origin.
func outline(t *testing.T, id string, span float64, flags ...string) orthoView {
	t.Helper()
	common := []string{bare, atOrigin, whiteTexture(t), fmt.Sprintf("--size 256x256 --ambient 1,1,1 --ortho %g", span)}
	return orthoView{rendertest.Render(t, id, append(common, flags...)...), span}
}

func expectEdge(t *testing.T, view orthoView, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > view.pixelSize() {
		t.Errorf("%s is at %.3f, want %.3f", what, got, want)
	}
}

func TestRiverBanks(t *testing.T) {
	const amplitude, frequency, k = 0.4, 1.7, 1.1
	for id, c := range map[string]struct {
		flags string
		// skew is the share of x in the phase.
		skew float64
	}{
		"river":      {"--set _WaveAmplitude=0.4 --set _WaveFrequency=1.7", 0},
		"crowd":      {"--set _WaveAmplitude=0.4 --set _WaveFrequency=1.7 --copies 1", 0},
		"river-skew": {"--set _Magnitude=0.4 --set _Frequency=1.7", 1},
	} {
		for _, time := range []float64{0, 0.9, 12.3} {
			view := outline(t, id, 6, fromAbove, "--mesh strip --set _InvWaveLength=1.1", c.flags, fmt.Sprint("--time ", time))
			for row := 0; row < 256; row += 15 {
				z := view.coordinate(row)
				bank := func(x float64) float64 { return x + amplitude*math.Sin(frequency*time+k*(z+c.skew*x)) }
				left, right := view.row(row)
				where := fmt.Sprintf("%s, t = %g, z = %.2f: the", id, time, z)
				expectEdge(t, view, where+" left bank", left, bank(-0.5))
				expectEdge(t, view, where+" right bank", right, bank(0.5))
			}
		}
	}
}

func TestWaveHeights(t *testing.T) {
	const water = "--set _Magnitude=0.5 --set _Frequency=1.5"
	// From the front, a sheet's outline is the highest of its heights over z, which runs from -4 to 4 on a strip.
	// Turned to lie along x, the strip's own z is the picture's x and its own x spans 1.
	waterCrest := func(z float64) (top float64) {
		top = -1
		for x := -0.5; x <= 0.5; x += 0.01 {
			top = max(top, 0.5*math.Sin(1.5*2+x+z))
		}
		return top
	}
	for id, c := range map[string]struct {
		flags  string
		height func(x float64) float64
	}{
		"water-cutout": {water + " --mesh strip:16x128 --rotation 0,90,0 --set _Cutoff=0", waterCrest},
		"water-blend":  {water + " --mesh strip:16x128 --rotation 0,90,0 --set _AlphaScale=1", waterCrest},
		// Tilted by 30 degrees, the grid's far edge is 5·sin 30° higher, and its wave cos 30° as tall.
		"wave": {"--mesh grid:256x2 --rotation -30,0,0 --set _Amplitude=0.4 --set _Frequency=2 --set _Speed=30",
			func(x float64) float64 { return 2.5 + math.Cos(math.Pi/6)*0.4*math.Sin(30*2.0/20+2*x) }},
	} {
		view := outline(t, id, 6, fromFront, "--time 2", c.flags)
		for column := 3; column < 256; column += 15 {
			if low, top := view.column(column); low < top { // a sheet seen exactly edge-on covers no pixel
				x := view.coordinate(column)
				expectEdge(t, view, fmt.Sprintf("%s at x = %.2f: the top", id, x), top, c.height(x))
			} else if id == "wave" || math.Abs(c.height(view.coordinate(column))) < 0.4 {
				t.Errorf("%s draws nothing in column %d", id, column)
			}
		}
	}
}

func TestExtrusionAddsToTheRadius(t *testing.T) {
	for _, amount := range []float64{-0.09, 0, 0.2} {
		view := outline(t, "extrude", 2, fromFront, "--mesh sphere", fmt.Sprint("--set _Amount=", amount))
		_, right := view.row(128)
		expectEdge(t, view, fmt.Sprint("the edge with amount ", amount), right, 0.5+amount)
	}
}

func TestSnowLiesOnTopWhateverThePose(t *testing.T) {
	const cover, depth = 0.3, 0.25
	red := "--set=_MainTex=" + plain(t, color.NRGBA{255, 0, 0, 255})
	smooth := "--set=_Bump=" + plain(t, color.NRGBA{128, 128, 255, 255})
	for pose, scale := range map[string]float64{"": 1, "--rotation 130,20,70": 1, "--rotation 0,0,90 --scale 2,2,2": 2} {
		flags := []string{fromFront, red, smooth, pose, "--mesh sphere:128x64 --light-color 0,0,0 --set _SnowColor=1,1,1 --set _Snow=0.3"}
		deep := outline(t, "snow", 3, append(flags, "--set _SnowDepth=0.25 --set _SnowDirection=0,5,0")...)
		bottom, top := deep.column(128)
		expectEdge(t, deep, pose+": the top", top, scale*(0.5+2*depth*cover))
		expectEdge(t, deep, pose+": the bottom", bottom, -scale*0.5)

		thin := outline(t, "snow", 3, append(flags, "--set _SnowDepth=0")...)
		snowline, _ := thin.extent(func(row int) rgb { return rgb{0, thin.at(128, row)[1], 0} })
		expectEdge(t, thin, pose+": the snowline", snowline, scale*0.5*(1-2*cover))
	}
}

func TestBillboardReadsCorrectlyFromEverySide(t *testing.T) {
	corners := [2][2]color.NRGBA{{{255, 0, 0, 255}, {0, 255, 0, 255}}, {{0, 0, 255, 255}, {255, 255, 0, 255}}}
	picture := "--set=_MainTex=" + texture(t, 16, 16, func(x, y int) color.NRGBA { return corners[y/8][x/8] })
	for _, view := range []string{
		"--camera 0,0,-5", "--camera 0,0,5", "--camera 4,0,1 --rotation 0,70,0", "--camera -3,1,2",
		"--camera 2,6,1 --set _VerticalAmount=1", "--camera 0,5,0 --set _VerticalAmount=1", "--camera 0,-5,0 --set _VerticalAmount=1",
	} {
		got := rendertest.Render(t, "billboard", bare, atOrigin, picture, "--mesh quad --look-at 0,0,0 --ortho 1 --size 32x32", view)
		for y, row := range corners {
			for x, want := range row {
				if c := got.NRGBAAt(8+16*x, 8+16*y); c != want {
					t.Errorf("%s: corner %d,%d is %v, want %v", view, x, y, c, want)
				}
			}
		}
	}
}

func TestUprightBillboardIsForeshortened(t *testing.T) {
	for amount, height := range []float64{math.Cos(math.Pi / 4), 1} {
		view := outline(t, "billboard", 2, "--mesh quad --camera 3,5,4 --look-at 0,0,0", fmt.Sprint("--set _VerticalAmount=", amount))
		_, top := view.column(128)
		expectEdge(t, view, fmt.Sprint("the top with amount ", amount), top, height/2)
	}
}

func TestPulseMovesAndBreathes(t *testing.T) {
	const time = 0.8
	view := outline(t, "pulse", 3, fromAbove, "--mesh sphere --time 0.8 --set _PositionAmount=0.5 --set _ScaleAmount=0.3")
	centre, radius := 0.5*math.Sin(time), 0.5*(1+0.3*math.Sin(3*time))
	left, right := view.row(128)
	expectEdge(t, view, "the left edge", left, centre-radius)
	expectEdge(t, view, "the right edge", right, centre+radius)
}
