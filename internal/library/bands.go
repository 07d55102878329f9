package library

import (
	"iter"
	"math/bits"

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

// bandedPixels needs a picture of at least bandRows each way.
func bandedPixels(decoded picture.Decoded, texture scene.Texture) *gpu.Pixels {
	size := decoded.Size
	isFloat := decoded.IsFloat() && texture.NormalMap != scene.On
	pixels := &gpu.Pixels{Kind: gpu.Flat, Width: size.X, Height: size.Y, Layers: 1, Float: isFloat}
	pixels.Levels = make([][]byte, bits.Len(uint(max(size.X, size.Y))))
	pixels.Bands = func(yield func(gpu.Band) bool) {
		room := texels.New(size.X, bandRows, decoded.IsFloat())
		small := texels.New(size.X>>bandLevels, size.Y>>bandLevels, isFloat)
		for y := 0; y < size.Y; y += bandRows {
			room = texels.Within(room.Pix, size.X, min(bandRows, size.Y-y), room.Float)
			decoded.ReadRows(room, size.Y-y-room.Height)
			rows := asImported(room, texture)
			rows.FlipRows()
			for level := 0; level < bandLevels && room.Height>>level > 0; level++ {
				if !yield(gpu.Band{Level: level, Y: y >> level, Texels: rows}) {
					return
				}
				rows = halve(rows, 1, rows.Pix)
			}
			if room.Height == bandRows {
				copy(small.Row(y>>bandLevels), rows.Pix)
			}
		}
		for level := bandLevels; level < len(pixels.Levels) && yield(gpu.Band{Level: level, Texels: small}); level++ {
			small = halve(small, 1, small.Pix)
		}
	}
	return pixels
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

// smallLevels puts together those that are no longer than side, and leaves the rest nil.
func smallLevels(banded *gpu.Pixels, side int) [][]byte {
	levels := make([][]byte, len(banded.Levels))
	for band := range banded.Bands {
		if max(banded.Width, banded.Height)>>band.Level <= side {
			levels[band.Level] = append(levels[band.Level], band.Texels.Pix...)
		}
	}
	return levels
}
