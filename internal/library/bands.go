package library

import (
	"iter"
	"math/bits"
	"sync/atomic"

	"shaderlab-viewer/internal/formats/picture"
	"shaderlab-viewer/internal/formats/texels"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/scene"
)

// mostWhole is the area of the largest picture that is kept as the driver takes it, with its mipmaps. A larger one is kept
// as it was decoded, and converted each time that it is given to a driver.
const mostWhole = 4096 * 4096

// A band gives rows of bandLevels levels, and one row of the level after. That one is small enough to make whole.
const (
	bandLevels = 4
	bandRows   = 1 << bandLevels
)

// banding makes the levels of a picture of at least bandRows each way.
type banding struct {
	decoded picture.Decoded
	texture scene.Texture
	levels  int
	isFloat bool
	// small is the level after the bands', once they have all been made. The panel's swatch needs no more.
	small atomic.Pointer[texels.Image]
}

func bandedPixels(decoded picture.Decoded, texture scene.Texture) *gpu.Pixels {
	size := decoded.Size
	b := &banding{decoded: decoded, texture: texture, levels: bits.Len(uint(max(size.X, size.Y))),
		isFloat: decoded.IsFloat() && texture.NormalMap != scene.On}
	return &gpu.Pixels{Kind: gpu.Flat, Width: size.X, Height: size.Y, Layers: 1, Float: b.isFloat, Levels: make([][]byte, b.levels), Bands: b.from}
}

func (b *banding) from(first int) iter.Seq[gpu.Band] {
	return func(yield func(gpu.Band) bool) {
		wanted := func(band gpu.Band) bool { return band.Level < first || yield(band) }
		if (first < bandLevels || b.small.Load() == nil) && !b.largeLevels(wanted) {
			return
		}
		whole := b.small.Load()
		for level := bandLevels; level < b.levels && wanted(gpu.Band{Level: level, Texels: whole}); level++ {
			whole = halve(whole, 1, nil)
		}
	}
}

// largeLevels reports whether it was let finish.
func (b *banding) largeLevels(yield func(gpu.Band) bool) bool {
	size := b.decoded.Size
	room := texels.New(size.X, bandRows, b.decoded.IsFloat())
	small := texels.New(size.X>>bandLevels, size.Y>>bandLevels, b.isFloat)
	for y := 0; y < size.Y; y += bandRows {
		room = texels.Within(room.Pix, size.X, min(bandRows, size.Y-y), room.Float)
		b.decoded.ReadRows(room, size.Y-y-room.Height)
		rows := asImported(room, b.texture)
		rows.FlipRows()
		for level := 0; level < bandLevels && room.Height>>level > 0; level++ {
			if !yield(gpu.Band{Level: level, Y: y >> level, Texels: rows}) {
				return false
			}
			rows = halve(rows, 1, rows.Pix)
		}
		if room.Height == bandRows {
			copy(small.Row(y>>bandLevels), rows.Pix)
		}
	}
	b.small.Store(small)
	return true
}

func bandsInGamma(linear iter.Seq[gpu.Band]) iter.Seq[gpu.Band] {
	return func(yield func(gpu.Band) bool) {
		var room []byte
		for band := range linear {
			room = texels.EncodeGamma(room, band.Texels.Pix)
			encoded := *band.Texels
			encoded.Pix = room
			band.Texels = &encoded
			if !yield(band) {
				return
			}
		}
	}
}

// levelsFrom puts together the levels from one on.
func levelsFrom(banded *gpu.Pixels, first int) [][]byte {
	levels := make([][]byte, len(banded.Levels)-first)
	for band := range banded.Bands(first) {
		levels[band.Level-first] = append(levels[band.Level-first], band.Texels.Pix...)
	}
	return levels
}
