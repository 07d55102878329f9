package library

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"shaderlab-viewer/internal/formats/picture"
	"shaderlab-viewer/internal/formats/texels"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/scene"
)

// noisyPictures gives one of each layout that is kept, made afresh each time since converting may use it up.
func noisyPictures(t *testing.T, size image.Point) map[string]func() picture.Decoded {
	random := rand.NewChaCha8([32]byte{})
	area := image.Rectangle{Max: size}
	masked, opaque, grey, deep := image.NewNRGBA(area), image.NewRGBA(area), image.NewGray(area), image.NewNRGBA64(area)
	paletted := image.NewPaletted(area, slices.Repeat(color.Palette{color.NRGBA{9, 8, 7, 0}, color.NRGBA{1, 200, 3, 99}}, 128))
	for _, pix := range [][]byte{masked.Pix, opaque.Pix, grey.Pix, deep.Pix, paletted.Pix} {
		_, _ = random.Read(pix)
	}
	for i := 3; i < len(opaque.Pix); i += 4 {
		opaque.Pix[i] = 255
	}
	pictures := map[string]func() picture.Decoded{"floats": func() picture.Decoded {
		floats := texels.New(size.X, size.Y, true)
		for i := range size.X * size.Y {
			floats.Set(i%size.X, i/size.X, texels.Color{float64(i%7) / 3, float64(i%11) / 9, 0.5, 1})
		}
		return picture.Of(floats)
	}}
	for name, pixels := range map[string]image.Image{"masked.png": masked, "opaque.png": opaque, "grey.png": grey, "deep.png": deep, "paletted.png": paletted, "a.jpg": opaque} {
		var data bytes.Buffer
		err := png.Encode(&data, pixels)
		if name == "a.jpg" {
			data.Reset()
			err = jpeg.Encode(&data, pixels, nil)
		}
		path := filepath.Join(t.TempDir(), name)
		if err != nil || os.WriteFile(path, data.Bytes(), 0o600) != nil {
			t.Fatal("cannot write", name, err)
		}
		pictures[name] = func() picture.Decoded {
			decoded, err := picture.Open(path)
			if err != nil {
				t.Fatal(err)
			}
			return decoded
		}
	}
	return pictures
}

func TestBandsAreTheSameTexelsAsWholeLevels(t *testing.T) {
	for _, size := range []image.Point{{64, 64}, {131, 77}, {16, 95}, {200, 17}} {
		for name, open := range noisyPictures(t, size) {
			for _, texture := range []scene.Texture{{}, {NormalMap: scene.On}, {Alpha: scene.AlphaFromGrey}, {Alpha: scene.NoAlpha}} {
				whole, err := wholePixels(open().Texels(), texture, gpu.Flat)
				if err != nil {
					t.Fatal(err)
				}
				banded := bandedPixels(open().Compact(), texture)
				for _, side := range []int{3, 256, 20, 4} {
					got, want := Shrunk(InGamma(banded), side), Shrunk(InGamma(whole), side)
					if got.Float != want.Float || got.Width != want.Width || !slices.EqualFunc(got.Levels, want.Levels, bytes.Equal) {
						t.Errorf("%s of %v, as %+v, differs up to %d a side", name, size, texture, side)
					}
				}
				if IsOpaque(banded) != IsOpaque(whole) {
					t.Errorf("%s of %v, as %+v, is opaque only one way", name, size, texture)
				}
			}
		}
	}
}

func TestAlphaFromGreyIsRounded(t *testing.T) {
	row := []byte{0, 0, 1, 9, 0, 1, 1, 9, 255, 255, 254, 9}
	replaceByteAlpha(row, scene.AlphaFromGrey)
	if got := []byte{row[3], row[7], row[11]}; !bytes.Equal(got, []byte{0, 1, 255}) {
		t.Errorf("the alphas are %v", got)
	}
}

// BenchmarkLargeTexture goes from a JPEG file of 8192×8192 to all that a driver is given.
func BenchmarkLargeTexture(b *testing.B) {
	photo := image.NewYCbCr(image.Rect(0, 0, 8192, 8192), image.YCbCrSubsampleRatio420)
	for _, plane := range [][]byte{photo.Y, photo.Cb, photo.Cr} {
		for i := range plane {
			plane[i] = byte(i/16 + i>>17)
		}
	}
	var data bytes.Buffer
	path := filepath.Join(b.TempDir(), "a.jpg")
	if err := cmp.Or(jpeg.Encode(&data, photo, nil), os.WriteFile(path, data.Bytes(), 0o600)); err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for b.Loop() {
		pixels, err := New().Pixels(scene.Texture{Path: path}, gpu.Flat)
		if err != nil || !IsOpaque(pixels) {
			b.Fatal("it is not an opaque picture:", err)
		}
	}
}
