package picture

import (
	"encoding/binary"
	"slices"

	"shaderlab-viewer/internal/formats/binread"
)

// withAlpha makes a TIFF's unlabelled fourth channel its alpha. Photoshop saves an alpha channel that way, and
// the TIFF library refuses it.
func withAlpha[T any](read func([]byte) (T, error)) func([]byte) (T, error) {
	const extraSamples, unspecified, unassociatedAlpha = 338, 0, 2
	return func(data []byte) (T, error) {
		r := binread.New(data, binary.LittleEndian)
		if r.U16() == 'M'<<8|'M' {
			r.Order = binary.BigEndian
		}
		r.Skip(2)
		r.Skip(r.U32() - 8)
		for range r.U16() {
			tag, _, count, at := r.U16(), r.U16(), r.U32(), r.Offset()
			value, _ := r.U16(), r.U16()
			if tag == extraSamples && count == 1 && value == unspecified && r.Err() == nil {
				data = slices.Clone(data)
				r.Order.PutUint16(data[at:], unassociatedAlpha)
				break
			}
		}
		return read(data)
	}
}
