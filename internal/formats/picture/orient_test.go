package picture

import (
	"encoding/binary"
	"image"
	"image/color"
	"strings"
	"testing"
)

// tagged is a TIFF directory of single short values, and then some data.
func tagged(order binary.AppendByteOrder, tail string, tags ...[2]uint16) []byte {
	data := []byte("II*\x00")
	if order == binary.BigEndian {
		data = []byte("MM\x00*")
	}
	data = order.AppendUint16(order.AppendUint32(data, 8), uint16(len(tags)))
	for _, tag := range tags {
		data = order.AppendUint32(order.AppendUint16(order.AppendUint16(data, tag[0]), 3), 1)
		data = append(order.AppendUint16(data, tag[1]), 0, 0)
	}
	return append(order.AppendUint32(data, 0), tail...)
}

// letters names the brightness of each block, row by row.
func letters(t *testing.T, data []byte, block int) string {
	t.Helper()
	picture, err := decodeTexels(data)
	if err != nil {
		t.Fatal(err)
	}
	var rows []string
	for y := block / 2; y < picture.Height; y += block {
		row := ""
		for x := block / 2; x < picture.Width; x += block {
			row += string('a' + (picture.NRGBA().NRGBAAt(x, y).R+20)/40)
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, " ")
}

func TestOrientations(t *testing.T) {
	stored := image.NewGray(image.Rect(0, 0, 24, 16))
	for i := range stored.Pix {
		stored.SetGray(i%24, i/24, color.Gray{uint8(40 * (i/24/8*3 + i%24/8))})
	}
	plain := encoded(encodeJPEG, stored)
	app1 := func(content string) string {
		return "\xff\xe1" + string(binary.BigEndian.AppendUint16(nil, uint16(len(content)+2))) + content
	}
	shown := []string{"abc def", "abc def", "cba fed", "fed cba", "def abc", "ad be cf", "da eb fc", "fc eb da", "cf be ad", "abc def"}
	for value, want := range shown {
		tag := [2]uint16{274, uint16(value)}
		for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
			photo := plain[:2] + app1("other data") + app1("Exif\x00\x00"+string(tagged(order, "", tag))) + plain[2:]
			if got := letters(t, []byte(photo), 8); got != want {
				t.Errorf("a %v JPEG of orientation %d shows %q, want %q", order, value, got, want)
			}
			const pixelsAt = 8 + 2 + 7*12 + 4
			scan := tagged(order, "\x00\x28\x50\x78\xa0\xc8", [][2]uint16{{256, 3}, {257, 2}, {258, 8}, {262, 1}, {273, pixelsAt}, tag, {279, 6}}...)
			if got := letters(t, scan, 1); got != want {
				t.Errorf("a %v TIFF of orientation %d shows %q, want %q", order, value, got, want)
			}
		}
	}
	exif := "Exif\x00\x00" + string(tagged(binary.BigEndian, "", [2]uint16{274, 6}))
	for length := range len(exif) - 4 {
		if got := letters(t, []byte(plain[:2]+app1(exif[:length])+plain[2:]), 8); got != "abc def" {
			t.Errorf("EXIF data cut to %d bytes shows %q", length, got)
		}
	}
}
