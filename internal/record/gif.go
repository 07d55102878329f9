package record

import (
	"bytes"
	"cmp"
	"compress/lzw"
	"context"
	"encoding/binary"
	"image"
	"io"
	"iter"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"

	"shaderlab-viewer/internal/formats/texels"
	"shaderlab-viewer/internal/source/files"
)

// minDelay, in hundredths of a second, is the shortest that browsers honour: they show a shorter frame for ten.
const minDelay = 2

const (
	codeWidth    = 8
	longestBlock = 255
)

// saveGIF writes as it goes; image/gif would hold every frame in memory.
func saveGIF(ctx context.Context, path string, c clip) error {
	return files.Write(path, func(w io.Writer) error {
		work, ctx := errgroup.WithContext(ctx)
		work.SetLimit(c.workers())
		written := make(chan struct{})
		close(written)
		for frame, err := range gifFrames(ctx, c) {
			if err != nil {
				return cmp.Or(work.Wait(), err)
			}
			turn, done := written, make(chan struct{})
			written = done
			work.Go(func() error {
				defer close(done)
				data := frame.encode()
				<-turn
				_, err := w.Write(data)
				return err
			})
		}
		if err := work.Wait(); err != nil {
			return err
		}
		const trailer = 0x3b
		_, err := w.Write([]byte{trailer})
		return err
	})
}

// gifFrame draws only the pixels that changed, so whatever stands still can never flicker. It needs nothing of another's
// encoding, so several are encoded at once.
type gifFrame struct {
	// previous is nil for the first.
	picture, previous *texels.RGB
	palette, global   *palette
	delay             int
}

// gifFrames leaves out those that would be too short to show.
func gifFrames(ctx context.Context, c clip) iter.Seq2[gifFrame, error] {
	// Rounding each frame's start, not its length, keeps the clip's duration right.
	start := func(i int) float64 { return math.Round(100 * float64(i) / c.fps) }
	return func(yield func(gifFrame, error) bool) {
		var colors paletteChooser
		var frame gifFrame
		for i, due := 0, 0; i < c.count; i++ {
			picture, err := c.nextWhole(ctx)
			if err != nil {
				yield(frame, err)
				return
			}
			if i < due {
				continue
			}
			for due < c.count && (start(due) < start(i)+minDelay || start(due) > start(c.count)-minDelay) {
				due++
			}
			frame.previous, frame.picture = frame.picture, picture
			frame.palette = colors.choose(picture)
			frame.global = cmp.Or(frame.global, frame.palette)
			frame.delay = int(min(max(start(due)-start(i), minDelay), math.MaxUint16))
			if !yield(frame, nil) {
				return
			}
		}
	}
}

func (f gifFrame) encode() (out []byte) {
	const fullTable, eightBitColor, keepFrame, hasTransparency = 0x87, 0x70, 1 << 2, 1
	area, flags := image.Rectangle{Max: f.picture.Size}, byte(keepFrame)
	if f.previous == nil {
		out = appendNumbers([]byte("GIF89a"), area.Dx(), area.Dy())
		out = appendPalette(append(out, fullTable|eightBitColor, 0, 0), f.global)
		out = append(out, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...) // loop for ever
	} else {
		area = changedArea(f.previous, f.picture)
		flags |= hasTransparency
	}
	out = appendNumbers(append(out, 0x21, 0xf9, 4, flags), f.delay)
	out = appendNumbers(append(out, transparent, 0, 0x2c), area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	if f.palette == f.global {
		out = append(out, 0)
	} else {
		out = appendPalette(append(out, fullTable), f.palette)
	}
	out = append(out, codeWidth)
	compressed := f.compress(area)
	out = slices.Grow(out, len(compressed)+len(compressed)/longestBlock+2)
	for block := range slices.Chunk(compressed, longestBlock) {
		out = append(append(out, byte(len(block))), block...)
	}
	return append(out, 0)
}

func appendNumbers(out []byte, numbers ...int) []byte {
	for _, n := range numbers {
		out = binary.LittleEndian.AppendUint16(out, uint16(n))
	}
	return out
}

func appendPalette(out []byte, p *palette) []byte {
	for _, c := range p.colors {
		out = append(out, byte(c[0]), byte(c[1]), byte(c[2]))
	}
	return append(out, make([]byte, 3*(256-len(p.colors)))...)
}

// compress cannot fail: it writes to memory, and every byte is a code.
func (f gifFrame) compress(area image.Rectangle) []byte {
	var compressed bytes.Buffer
	compressor := lzw.NewWriter(&compressed, lzw.LSB, codeWidth)
	indices := make([]byte, area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		var before []byte
		if f.previous != nil {
			before = f.previous.Row(y)
		}
		f.palette.dither(indices, f.picture.Row(y), before, area.Min.X, y)
		_, _ = compressor.Write(indices)
	}
	_ = compressor.Close()
	return compressed.Bytes()
}

// changedArea is never empty, since a frame must have a pixel to have a delay.
func changedArea(before, after *texels.RGB) image.Rectangle {
	var area image.Rectangle
	for y := range after.Size.Y {
		a, b := before.Row(y), after.Row(y)
		if bytes.Equal(a, b) {
			continue
		}
		first, last := 0, len(a)-1
		for a[first] == b[first] {
			first++
		}
		for a[last] == b[last] {
			last--
		}
		area = area.Union(image.Rect(first/3, y, last/3+1, y+1))
	}
	return cmp.Or(area, image.Rect(0, 0, 1, 1))
}
