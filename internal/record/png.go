package record

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"sync"

	"github.com/klauspost/compress/zlib"

	"shaderlab-viewer/internal/formats/texels"
	"shaderlab-viewer/internal/source/files"
)

func savePNG(ctx context.Context, path string, c clip) error {
	if c.count > 1 {
		return files.BlameWrite(path, saveSequence(ctx, path, c))
	}
	return files.Write(path, func(w io.Writer) error {
		frame, err := c.next(ctx)
		if err != nil {
			return err
		}
		return pngFile{size: c.size, bands: frame, notAFrame: frameName.MatchString(path)}.write(ctx, w)
	})
}

// pngFile uses one filter where image/png tries five. On rendered frames it is three times as fast as that
// package's BestSpeed, and its files are no larger.
type pngFile struct {
	size  image.Point
	bands bands
	// notAFrame sets apart a single picture that is named like a frame, so that no sequence takes it for its own.
	notAFrame bool
}

var deflaters = sync.Pool{New: func() any {
	const level = 4
	deflater, _ := zlib.NewWriterLevel(nil, level) // fails only for a level out of range
	return deflater
}}

func (f pngFile) write(ctx context.Context, w io.Writer) error {
	const trueColor = 2
	// A bufio.Writer keeps its first error and returns it from Flush.
	out := bufio.NewWriter(w)
	_, _ = out.WriteString("\x89PNG\r\n\x1a\n")
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(f.size.X)), uint32(f.size.Y))
	_, _ = pngChunks{out, "IHDR"}.Write(append(header, 8, trueColor, 0, 0, 0))
	if err := f.writeRows(ctx, bufio.NewWriterSize(pngChunks{out, "IDAT"}, 1<<16)); err != nil {
		return err
	}
	if f.notAFrame {
		_, _ = pngChunks{out, "tEXt"}.Write([]byte("Comment\x00A single picture"))
	}
	_, _ = pngChunks{out, "IEND"}.Write(nil)
	return out.Flush()
}

func (f pngFile) writeRows(ctx context.Context, data *bufio.Writer) error {
	const filterSub = 1
	deflater := deflaters.Get().(*zlib.Writer)
	defer deflaters.Put(deflater)
	deflater.Reset(data)
	line := make([]byte, 1+3*f.size.X)
	line[0] = filterSub
	err := f.bands.each(ctx, func(band *texels.RGB) error {
		for y := range band.Size.Y {
			row := band.Row(y)
			copy(line[1:], row[:3])
			subtract(line[4:], row[3:], row)
			if _, err := deflater.Write(line); err != nil {
				return err
			}
		}
		return nil
	})
	return cmp.Or(err, deflater.Close(), data.Flush())
}

// subtract fills difference with a-b, byte by byte. Setting each byte's top bit first keeps a borrow from crossing to the next.
func subtract(difference, a, b []byte) {
	const tops = 0x8080808080808080
	for len(difference) >= 8 && len(a) >= 8 && len(b) >= 8 {
		x, y := binary.LittleEndian.Uint64(a), binary.LittleEndian.Uint64(b)
		binary.LittleEndian.PutUint64(difference, ((x|tops)-y&^tops)^(^(x^y)&tops))
		difference, a, b = difference[8:], a[8:], b[8:]
	}
	for i := range difference {
		difference[i] = a[i] - b[i]
	}
}

// pngChunks makes a chunk of each Write.
type pngChunks struct {
	out  *bufio.Writer
	kind string
}

func (c pngChunks) Write(data []byte) (int, error) {
	sum := crc32.Update(crc32.ChecksumIEEE([]byte(c.kind)), crc32.IEEETable, data)
	_, _ = c.out.Write(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), c.kind...))
	_, _ = c.out.Write(data)
	_, err := c.out.Write(binary.BigEndian.AppendUint32(nil, sum))
	return len(data), err
}
