package picture

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"shaderlab-viewer/internal/formats/formattest"
	"shaderlab-viewer/internal/formats/texels"
	"shaderlab-viewer/internal/tooltest"
)

// Every sample is 2×2 pixels, spelt top row first.
const (
	withAlphas = "\xff\x00\x00\xff\x00\xff\x00\x80" + "\x00\x00\xff\x00\x0a\x14\x1e\xff"
	opaque     = "\xff\x00\x00\xff\x00\xff\x00\xff" + "\x00\x00\xff\xff\x0a\x14\x1e\xff"
	greys      = "\x07\x07\x07\xff\x07\x07\x07\xff" + "\x07\x07\x07\xff\xc8\xc8\xc8\xff"
)

func square(pixels string) *image.NRGBA {
	return &image.NRGBA{Pix: []byte(pixels), Stride: 8, Rect: image.Rect(0, 0, 2, 2)}
}

func encoded(encode func(io.Writer, image.Image) error, picture image.Image) string {
	var out bytes.Buffer
	if err := encode(&out, picture); err != nil {
		panic(err)
	}
	return out.String()
}

func encodeTIFF(w io.Writer, m image.Image) error { return tiff.Encode(w, m, nil) }
func encodeGIF(w io.Writer, m image.Image) error  { return gif.Encode(w, m, nil) }
func encodeJPEG(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, nil) }

func tgaFile(kind, bits, descriptor byte, colorMap, pixels string) string {
	header := []byte{2, 0, kind, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 2, 0, bits, descriptor}
	if colorMap != "" {
		header[1], header[3], header[5], header[7] = 1, 5, byte(len(colorMap)/3), 24
	}
	return string(header) + "id" + colorMap + pixels
}

func psdFile(mode, channels, depth byte, palette, resources, layers, picture string) string {
	file := []byte{'8', 'B', 'P', 'S', 0, 1, 0, 0, 0, 0, 0, 0, 0, channels, 0, 0, 0, 2, 0, 0, 0, 2, 0, depth, 0, mode}
	for _, section := range []string{palette, resources, layers} {
		file = append(binary.BigEndian.AppendUint32(file, uint32(len(section))), section...)
	}
	return string(file) + picture
}

// tiffFile takes rows whose second pixel is its difference from the first.
func tiffFile(channels, photometric int, rows string) string {
	file := append(binary.BigEndian.AppendUint32([]byte("MM\x00*"), uint32(8+len(rows))), rows+"\x00\x09"...)
	for _, tag := range [][2]int{{256, 2}, {257, 2}, {258, 8}, {262, photometric}, {273, 8}, {277, channels}, {279, len(rows)}, {317, 2}, {338, 0}} {
		file, _ = binary.Append(file, binary.BigEndian, []uint16{uint16(tag[0]), 3, 0, 1, uint16(tag[1]), 0})
	}
	return string(file) + "\x00\x00\x00\x00"
}

type sample struct{ file, want string }

func samples() map[string]sample {
	deep, indexed := image.NewNRGBA64(image.Rect(0, 0, 2, 2)), image.NewPaletted(image.Rect(0, 0, 2, 2), nil)
	for i := range 4 {
		p := withAlphas[4*i:]
		deep.SetNRGBA64(i%2, i/2, color.NRGBA64{uint16(p[0]) * 257, uint16(p[1]) * 257, uint16(p[2]) * 257, uint16(p[3]) * 257})
		indexed.Palette, indexed.Pix[i] = append(indexed.Palette, color.NRGBA{p[0], p[1], p[2], p[3]}), byte(i)
	}
	grey := &image.Gray{Pix: []byte{7, 7, 7, 200}, Stride: 2, Rect: deep.Rect}
	greyIndexed := &image.Paletted{Pix: []byte{0, 0, 0, 1}, Stride: 2, Rect: deep.Rect, Palette: color.Palette{color.Gray{7}, color.Gray{200}}}
	const labelled, unlabelled = "\x52\x01\x03\x00\x01\x00\x00\x00\x02", "\x52\x01\x03\x00\x01\x00\x00\x00\x00"
	before, after, found := strings.Cut(encoded(encodeTIFF, square(withAlphas)), labelled)
	if !found {
		panic("the TIFF has no ExtraSamples tag")
	}
	planes := "\xff\x00\x00\x0a" + "\x00\xff\x00\x14" + "\x00\x00\xff\x1e"
	return map[string]sample{
		"png":                  {encoded(png.Encode, square(withAlphas)), withAlphas},
		"png, 16 bits":         {encoded(png.Encode, deep), withAlphas},
		"png, palette":         {encoded(png.Encode, indexed), withAlphas},
		"png, opaque":          {encoded(png.Encode, square(opaque)), opaque},
		"png, grey":            {encoded(png.Encode, grey), greys},
		"jpeg":                 {encoded(encodeJPEG, square(strings.Repeat("\x80\x80\x80\xff", 4))), strings.Repeat("\x80\x80\x80\xff", 4)},
		"gif":                  {encoded(encodeGIF, greyIndexed), greys},
		"bmp":                  {encoded(bmp.Encode, square(opaque)), opaque},
		"tiff":                 {before + labelled + after, withAlphas},
		"tiff, as Photoshop":   {before + unlabelled + after, withAlphas},
		"tiff, grey and alpha": {tiffFile(2, 1, "\x07\xff\x00\x81\x07\x00\xc1\xff"), "\x07\x07\x07\xff\x07\x07\x07\x80\x07\x07\x07\x00\xc8\xc8\xc8\xff"},
		"tiff, five channels":  {tiffFile(5, 2, "\xff\x00\x00\xff?\x01\xff\x00\x81?\x00\x00\xff\x00?\x0a\x14\x1f\xff?"), withAlphas},
		"webp":                 {solidWebP(10, 20, 30, 40), strings.Repeat("\x0a\x14\x1e\x28", 4)},

		"tga, bottom first":     {tgaFile(2, 32, 8, "", "\xff\x00\x00\x00\x1e\x14\x0a\xff\x00\x00\xff\xff\x00\xff\x00\x80"), withAlphas},
		"tga, undeclared alpha": {tgaFile(2, 32, 0x20, "", "\x00\x00\xff\xff\x00\xff\x00\x80\xff\x00\x00\x00\x1e\x14\x0a\xff"), withAlphas},
		"tga, padding":          {tgaFile(2, 32, 0x20, "", "\x00\x00\xff\x00\x00\xff\x00\x00\xff\x00\x00\x00\x1e\x14\x0a\x00"), opaque},
		"tga, right to left":    {tgaFile(10, 24, 0x30, "", "\x03\x00\xff\x00\x00\x00\xff\x1e\x14\x0a\xff\x00\x00"), opaque},
		"tga, run across rows":  {tgaFile(11, 8, 0x20, "", "\x82\x07\x00\xc8"), greys},
		"tga, colour map":       {tgaFile(1, 8, 0x20, "\x07\x07\x07\xc8\xc8\xc8", "\x05\x05\x05\x06"), greys},
		"tga, 16 bits":          {tgaFile(10, 16, 0x21, "", "\x81\x00\xfc\x81\x1f\x02"), strings.Repeat("\xff\x00\x00\xff", 2) + strings.Repeat("\x00\x84\xff\x00", 2)},

		"psd":                {psdFile(3, 3, 8, "", "", "", "\x00\x00"+planes), opaque},
		"psd, alpha channel": {psdFile(3, 5, 8, "", "", "", "\x00\x00"+planes+"\xff\x80\x00\xff"+"more"), withAlphas},
		"psd, white matte":   {psdFile(3, 4, 8, "", "", "\x00\x00\x00\x02\xff\xff", "\x00\x00\xff\x7f\x00\x0a\x00\xff\x00\x14\x00\x7f\xff\x1e\xff\x80\x00\xff"), withAlphas},
		"psd, packed":        {psdFile(1, 1, 8, "", "", "", "\x00\x01\x00\x02\x00\x04\xff\x07\x80\x01\x07\xc8"), greys},
		"psd, 16 bits":       {psdFile(1, 1, 16, "", "", "", "\x00\x00\x07\x07\x07\x00\x07\x20\xc8\xc8"), greys},
		"psd, indexed":       {psdFile(2, 1, 8, strings.Repeat("\x07\xc8", 384), "", "", "\x00\x00\x00\x02\x04\x01"), greys},

		// 1, 1/2 and 1/4 of white are 255, 188 and 137 in sRGB; 4 is clipped.
		"hdr": {"#?RADIANCE\n\n-Y 2 +X 2\n" + "\x80\x40\x20\x81\x80\x00\x00\x83" + "\x09\x09\x09\x00\x80\x80\x80\x80",
			"\xff\xbc\x89\xff\xff\x00\x00\xff" + "\x00\x00\x00\xff\xbc\xbc\xbc\xff"},
	}
}

// solidWebP spells a lossless 2×2 picture whose five prefix codes each have one symbol, so its pixels take no bits.
func solidWebP(r, g, b, a int) string {
	stream, length := make([]byte, 14), 0
	put := func(value, bits int) {
		for i := range bits {
			stream[length/8] |= byte(value >> i & 1 << (length % 8))
			length++
		}
	}
	put(0x2f|1<<8|1<<22|1<<36, 43) // signature, sizes less one, has alpha; no transform, cache or meta codes
	for _, symbol := range []int{g, r, b, a, 0} {
		put(0b101|symbol<<3, 11)
	}
	return "RIFF\x1a\x00\x00\x00WEBPVP8L\x0e\x00\x00\x00" + string(stream)
}

func TestEveryFormatIsKnownByItsContent(t *testing.T) {
	for name, s := range samples() {
		got, err := Load(formattest.Write(t, "picture.jpg", []byte(s.file)))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got.Rect != image.Rect(0, 0, 2, 2) || string(got.Pix) != s.want {
			t.Errorf("%s: got %v % x, want % x", name, got.Rect, got.Pix, s.want)
		}
	}
}

func TestChromaIsInterpolated(t *testing.T) {
	in := image.NewYCbCr(image.Rect(0, 0, 4, 3), image.YCbCrSubsampleRatio420)
	copy(in.Y, bytes.Repeat([]byte{128}, 12))
	copy(in.Cb, []byte{128, 160, 128, 160})
	copy(in.Cr, []byte{128, 128, 96, 96})
	got := Decoded{in.Rect.Max, in}.Texels().NRGBA()
	for at := range 12 {
		// A chroma sample lies midway between two pixels, so its neighbour counts a quarter.
		r, g, b := color.YCbCrToRGB(128, []byte{128, 136, 152, 160}[at%4], []byte{128, 120, 104}[at/4])
		if c := got.NRGBAAt(at%4, at/4); c != (color.NRGBA{r, g, b, 255}) {
			t.Errorf("pixel %d is %v, want %v", at, c, color.NRGBA{r, g, b, 255})
		}
	}
}

func TestLossyWebPReachesBlackAndWhite(t *testing.T) {
	halves := image.NewGray(image.Rect(0, 0, 32, 16))
	for i := range halves.Pix {
		halves.Pix[i] = byte(i % 32 / 16 * 255)
	}
	ffmpeg := exec.Command("ffmpeg", "-i", "-", "-c:v", "libwebp", "-pix_fmt", "yuv420p", "-quality", "100", "-f", "image2pipe", "-")
	ffmpeg.Stdin = strings.NewReader(encoded(png.Encode, halves))
	file, err := ffmpeg.Output()
	if err != nil {
		tooltest.Missing(t, "an ffmpeg that writes WebP")
	}
	if got, err := decodeTexels(file); err != nil || got.Get(4, 4)[1] > 2 || got.Get(28, 4)[1] < 253 {
		t.Errorf("got %v, %v", got, err)
	}
}

const packedHDR = "#?RGBE\n\n-Y 1 +X 8\n\x02\x02\x00\x08" + "\x87\x80\x01\x40" + "\x88\x00" + "\x88\x20" + "\x88\x81"

func TestPackedHDR(t *testing.T) {
	got, err := decodeTexels([]byte(packedHDR))
	if err != nil || got.Get(6, 0) != (texels.Color{1, 0, 0.25, 1}) || got.Get(7, 0) != (texels.Color{0.5, 0, 0.25, 1}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestRefusals(t *testing.T) {
	all := samples()
	patched := func(name string, at int, bytes string) string {
		return all[name].file[:at] + bytes + all[name].file[at+len(bytes):]
	}
	pngOfSize := func(size string) string {
		file := []byte(patched("png", 16, size))
		binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
		return string(file)
	}
	const lie = "cannot hold 16000×16000 pixels"
	for _, c := range []sample{
		{pngOfSize("\x00\x00\x3e\x80\x00\x00\x3e\x80"), lie},
		{pngOfSize("\x00\x00\x40\x01\x00\x00\x00\x01"), "16385×1 is larger than the limit of 16384"},
		{patched("jpeg", strings.Index(all["jpeg"].file, "\xff\xc0")+5, "\x3e\x80\x3e\x80"), lie},
		{patched("gif", 6, "\x80\x3e\x80\x3e"), lie},
		{patched("bmp", 18, "\x80\x3e\x00\x00\x80\x3e"), lie},
		{patched("tga, run across rows", 12, "\x80\x3e\x80\x3e"), lie},
		{patched("psd, packed", 16, "\x3e\x80\x00\x00\x3e\x80"), lie},
		// The height is a list of longs at offset 8, where it says a million.
		{strings.Replace(tiffFile(2, 1, "\x00\x10\x00\x00more"), "\x01\x01\x00\x03\x00\x00\x00\x01\x00\x02\x00\x00", "\x01\x01\x00\x04\x00\x00\x00\x02\x00\x00\x00\x08", 1), "cut short or damaged"},
		{"#?RADIANCE\n\n-Y 16000 +X 16000\n", lie},
		{patched("tga, padding", 12, "\x00"), "no pixels"},
		{all["png"].file[:36], "PNG image: the file is cut short"},
		{tgaFile(1, 8, 0, "rgb", "\x05\x05\x05\x06"), "outside the colour map"},
		{psdFile(4, 4, 8, "", "", "", ""), "save it as 8-bit RGB"},
		{psdFile(3, 3, 8, "", "8BIM\x04\x21\x00\x00\x00\x00\x00\x05\x00\x00\x00\x01\x00\x00", "", ""), "Maximize Compatibility"},
		{strings.Replace(unityCubeFile, "Format: 5", "Format: 10", 1), "texture format 10 is not supported"},
		{"\x76\x2f\x31\x01\x02", "OpenEXR image: the file is cut short"},
		{"<!DOCTYPE html><html><body>Not found", "not a PNG, JPEG"},
	} {
		path := formattest.Write(t, "bad.png", []byte(c.file))
		if err := formattest.Refusal(t, func() error { _, err := Load(path); return err }); !strings.HasPrefix(err, path) || !strings.Contains(err, c.want) {
			t.Errorf("got %q, want the path and %q", err, c.want)
		}
	}
}

func checkSound(t *testing.T, data []byte) {
	if got, err := decodeTexels(data); err == nil && (got.Bounds().Empty() || len(got.Pix) != got.TexelSize()*got.Width*got.Height) {
		t.Fatalf("%q gave %d bytes for %v", data, len(got.Pix), got.Bounds())
	}
}

// ownFormats are the samples that our own code reads, in whole or in part.
func ownFormats() []string {
	own := []string{packedHDR, unityCubeFile}
	for name, s := range samples() {
		if slices.Contains([]string{"tga", "psd", "hdr", "tif"}, name[:3]) {
			own = append(own, s.file)
		}
	}
	return own
}

func TestDamagedPicturesAreRefusedOrSound(t *testing.T) {
	for _, file := range ownFormats() {
		for damaged := range formattest.Damage([]byte(file)) {
			checkSound(t, damaged)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, file := range ownFormats() {
		f.Add([]byte(file))
	}
	f.Fuzz(checkSound)
}

func BenchmarkDecode(b *testing.B) {
	for _, side := range []int{1296, 4096} {
		picture := image.NewNRGBA(image.Rect(0, 0, side, side))
		for i := range side * side {
			x, y, grain := i%side, i/side, uint32(i*i)*0x9e3779b1>>29
			copy(picture.Pix[4*i:], []byte{byte(x/16) + byte(grain), byte(y/16) + byte(grain), byte((x + y) / 32), 255})
		}
		tga, psd := []byte(tgaFile(2, 32, 8, "", string(picture.Pix))), []byte(psdFile(3, 4, 8, "", "", "", "\x00\x00"+string(picture.Pix)))
		binary.LittleEndian.PutUint32(tga[12:], uint32(side<<16|side))
		binary.BigEndian.PutUint64(psd[14:], uint64(side<<32|side))
		fast := png.Encoder{CompressionLevel: png.BestSpeed}
		for format, data := range map[string][]byte{
			"png": []byte(encoded(fast.Encode, picture)), "jpeg": []byte(encoded(encodeJPEG, (*image.RGBA)(picture))), "tga": tga, "psd": psd,
		} {
			b.Run(fmt.Sprintf("%s/%d", format, side), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := decodeTexels(data); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func decodeTexels(data []byte) (*texels.Image, error) {
	picture, err := decode(data)
	if err != nil {
		return nil, err
	}
	return picture.Texels(), nil
}
