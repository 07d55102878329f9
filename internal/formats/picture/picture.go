// Package picture loads images of any supported format as straight-alpha pixels, top row first.
package picture

import (
	"bytes"
	"errors"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"slices"

	"golang.org/x/image/bmp"
	"golang.org/x/image/webp"

	"shaderlab-viewer/internal/formats/binread"
	"shaderlab-viewer/internal/formats/exr"
	"shaderlab-viewer/internal/formats/psd"
	"shaderlab-viewer/internal/formats/radiance"
	"shaderlab-viewer/internal/formats/tga"
	"shaderlab-viewer/internal/formats/unityasset"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

// MaxSide is the longest side of an image that is read, in pixels.
const MaxSide = 16384

// maxFile leaves room for the largest image uncompressed.
const maxFile = 4*MaxSide*MaxSide + 64<<20

// Extensions are those of the files that Load is meant for. Load itself goes by content.
var Extensions = []string{".png", ".jpg", ".jpeg", ".tga", ".tif", ".tiff", ".bmp", ".gif", ".webp", ".psd", ".psb", ".hdr", ".exr", ".cubemap"}

type format struct {
	name   string
	is     func(data []byte) bool
	size   func(data []byte) (image.Point, error)
	decode func(data []byte) (image.Image, error)
	// density is the most pixels that the format's compression can get from one byte.
	density int
}

var (
	isJPEG = starts("\xff\xd8\xff")
	isTIFF = starts("II*\x00", "MM\x00*")
)

var formats = []format{
	{"PNG", starts("\x89PNG"), sizeBy(png.DecodeConfig), streamed(png.Decode), 8 * 1032},
	{"JPEG", isJPEG, sizeBy(jpeg.DecodeConfig), streamed(jpeg.Decode), 1024},
	{"GIF", starts("GIF8"), sizeBy(gif.DecodeConfig), streamed(gif.Decode), 4096},
	{"BMP", starts("BM"), sizeBy(bmp.DecodeConfig), streamed(bmp.Decode), 8},
	{"TIFF", isTIFF, tiffSize, decodeTIFF, 8 * 1032},
	{"WebP", starts("RIFF"), sizeBy(webp.DecodeConfig), decodeWebP, MaxSide * MaxSide},
	{"PSD", starts(psd.Signature), psd.Size, psd.Decode, 64},
	{"HDR", starts(radiance.Signature), radiance.Size, radiance.Decode, 16},
	{"OpenEXR", starts(exr.Signature), exr.Size, exr.Decode, exr.MostInflation / 2},
	// These two have no signature; TGA's header is the more telling.
	{"TGA", tga.Is, tga.Size, tga.Decode, 64},
	{"Unity cubemap", unityasset.Is, unityCubeSize, unityCube, 1},
}

func starts(signatures ...string) func([]byte) bool {
	return func(data []byte) bool {
		return slices.ContainsFunc(signatures, func(s string) bool { return bytes.HasPrefix(data, []byte(s)) })
	}
}

func streamed(decode func(io.Reader) (image.Image, error)) func([]byte) (image.Image, error) {
	return func(data []byte) (image.Image, error) { return decode(bytes.NewReader(data)) }
}

func sizeBy(decode func(io.Reader) (image.Config, error)) func([]byte) (image.Point, error) {
	return func(data []byte) (image.Point, error) {
		config, err := decode(bytes.NewReader(data))
		return image.Pt(config.Width, config.Height), err
	}
}

// Load reads an image file, on disk or built in, as 8-bit sRGB. Its errors name the file.
func Load(path string) (*image.NRGBA, error) {
	picture, err := Open(path)
	if err != nil {
		return nil, err
	}
	return picture.Texels().NRGBA(), nil
}

// Open is Load, but converts nothing yet, and so keeps a Radiance or OpenEXR picture as floats.
func Open(path string) (Decoded, error) {
	data, err := files.Read(path, maxFile)
	if err != nil {
		return Decoded{}, err
	}
	picture, err := decode(data)
	return picture, files.Blame(path, err)
}

func decode(data []byte) (Decoded, error) {
	i := slices.IndexFunc(formats, func(f format) bool { return f.is(data) })
	if i < 0 {
		return Decoded{}, unknownFormat(data)
	}
	picture, err := formats[i].read(data)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		err = binread.ErrTruncated
	}
	if err != nil {
		return Decoded{}, diag.Say("bad-image", "cannot read this %s image: %s", formats[i].name, diag.PhraseOf(err))
	}
	return picture, nil
}

func unknownFormat(data []byte) error {
	if err := binread.Placeholder(data); err != nil {
		return err
	}
	return diag.Say("unknown-image-format", "not a PNG, JPEG, TGA, TIFF, BMP, GIF, WebP, PSD, HDR or OpenEXR image")
}

func (f format) read(data []byte) (Decoded, error) {
	size, err := f.size(data)
	switch {
	case err != nil:
		return Decoded{}, err
	case size.X < 1 || size.Y < 1:
		return Decoded{}, diag.Say("no-pixels", "it has no pixels")
	case size.X > MaxSide || size.Y > MaxSide:
		return Decoded{}, diag.Say("image-too-large", "%d×%d is larger than the limit of %d pixels a side", size.X, size.Y, MaxSide)
	case size.X*size.Y > max(f.density*len(data), math.MaxUint16):
		return Decoded{}, diag.Say("image-data-too-short", "%s: %d bytes cannot hold %d×%d pixels", binread.ErrTruncated, len(data), size.X, size.Y)
	}
	decoded, err := f.decode(data)
	if err != nil {
		return Decoded{}, err
	}
	return Decoded{Size: size, stored: decoded}.upright(orientation(data)), nil
}
