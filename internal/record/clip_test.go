package record

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAPictureOfSeveralBandsIsSavedWhole(t *testing.T) {
	const width, height = 2051, bandPixels/2051 + 40
	stripes := func(x, y, _ int) color.NRGBA {
		return color.NRGBA{uint8(x % 2 * 200), uint8(y % 3 * 100), uint8(y / 1000 * 90), 255}
	}
	fromPNG, err := png.Decode(bytes.NewReader(read(t, save(t, "a.png", 1, 1, painter(width, height, stripes)))))
	if err != nil {
		t.Fatal(err)
	}
	_, fromGIF := play(t, save(t, "a.gif", 1, 1, painter(width, height, stripes)))
	want, _ := painter(width, height, stripes)(0)
	for format, got := range map[string]*image.RGBA{"PNG": fromPNG.(*image.RGBA), "GIF": fromGIF[0]} {
		if !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("the %s differs", format)
		}
	}
}

// plainMix is pattern dithering as it is defined, over the entries nearest to the middle of the colour's cell.
func plainMix(colors []tone, color packed) (indices []byte) {
	centre, wanted := (color&0xf8f8f8 | 0x040404).unpack(), color.unpack()
	var near []byte
	for i := range colors {
		near = append(near, byte(i))
	}
	slices.SortStableFunc(near, func(a, b byte) int { return int(centre.distance(&colors[a]) - centre.distance(&colors[b])) })
	near = near[:min(len(near), shortlistSize)]
	slices.Sort(near)
	goal := wanted
	for range mixSize {
		best, least := byte(0), int32(math.MaxInt32)
		for _, i := range near {
			if distance := goal.distance(&colors[i]); distance < least {
				best, least = i, distance
			}
		}
		indices = append(indices, best)
		for c := range goal {
			goal[c] = min(max(goal[c]+wanted[c]-colors[best][c], -128), 383)
		}
	}
	slices.Sort(indices)
	return indices
}

func TestDitheringFollowsItsDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, entries := range []int{1, 5, 12, 255} {
		colors := make([]tone, entries)
		for i := range colors {
			colors[i] = packed(random.Uint32() & 0xf0f8ff).unpack()
		}
		p := newPalette(colors)
		for range 2000 {
			color := packed(random.Uint32() & 0xffffff)
			row := bytes.Repeat([]byte{byte(color >> 16), byte(color >> 8), byte(color)}, 4)
			want := plainMix(p.colors, color)
			for y, places := range bayer {
				var got [4]byte
				p.dither(got[:], row, nil, 0, y)
				for x, place := range places {
					if got[x] != want[place] {
						t.Fatalf("with %d entries, %06x at %d,%d is entry %d; its mix is %v", entries, color, x, y, got[x], want)
					}
				}
			}
		}
	}
}

func TestAPaletteHasNoEntryTwice(t *testing.T) {
	var points []point
	for i := range int32(1000) {
		points = append(points, point{color: tone{i % 10 * 25, i / 10 % 10 * 25, i / 100 * 25}, weight: 1})
	}
	distinct := map[tone]bool{}
	for _, color := range splitBoxes(points) {
		distinct[color] = true
	}
	if len(distinct) != transparent {
		t.Errorf("%d different colours, want %d", len(distinct), transparent)
	}
}
