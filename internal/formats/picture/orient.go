package picture

import (
	"bytes"
	"encoding/binary"
	"image"

	"shaderlab-viewer/internal/formats/binread"
)

// orientation returns the tag by which a JPEG or TIFF file says how its rows are to be shown, or 0.
func orientation(data []byte) int {
	const tagOrientation = 274
	if isJPEG(data) {
		data = exifOf(data)
	}
	if !isTIFF(data) {
		return 0
	}
	return readTIFFTags(data).get(tagOrientation)
}

// exifOf returns a JPEG file's EXIF data, which is laid out as a TIFF file, or nil.
func exifOf(jpeg []byte) []byte {
	const padding, app1, startOfScan = 0xff, 0xe1, 0xda
	r := binread.New(jpeg[2:], binary.BigEndian)
	for r.Err() == nil {
		marker := r.U8()
		if marker == padding {
			continue
		}
		if marker == startOfScan {
			break
		}
		segment := r.Bytes(r.U16() - 2)
		if exif, found := bytes.CutPrefix(segment, []byte("Exif\x00\x00")); found && marker == app1 {
			return exif
		}
	}
	return nil
}

// turns says, for each orientation but the upright 1, which of the stored axes run backwards and whether they swap.
var turns = map[int]struct{ flipX, flipY, swap bool }{
	2: {flipX: true}, 3: {flipX: true, flipY: true}, 4: {flipY: true},
	5: {swap: true}, 6: {swap: true, flipY: true}, 7: {swap: true, flipX: true, flipY: true}, 8: {swap: true, flipX: true},
}

func (d Decoded) upright(orientation int) Decoded {
	turn, needed := turns[orientation]
	if !needed {
		return d
	}
	stored := d.Texels().NRGBA()
	size := stored.Rect.Size()
	first, across, down := 0, 4, stored.Stride
	if turn.flipX {
		first += (size.X - 1) * across
		across = -across
	}
	if turn.flipY {
		first += (size.Y - 1) * down
		down = -down
	}
	if turn.swap {
		size = image.Pt(size.Y, size.X)
		across, down = down, across
	}
	shown := image.NewNRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			copy(shown.Pix[shown.PixOffset(x, y):][:4], stored.Pix[first+x*across+y*down:])
		}
	}
	return Decoded{Size: size, stored: shown}
}
