package gallery

import (
	"bytes"
	"encoding/json"
	"image"
	"image/draw"
	"image/png"

	"shaderlab-viewer/internal/source/cachedir"
)

const (
	diskLimit = 64 << 20
	extension = ".thumbnail"
)

// disk keeps stills from one run to the next.
type disk struct{ *cachedir.Folder }

func userDisk() disk { return disk{cachedir.OfUser("thumbnails", extension, diskLimit)} }

// read returns an empty still if it has none. A file is a line of JSON, and then a PNG.
func (d disk) read(s sitting) *still {
	data := d.Read(s.key())
	header, encoded, _ := bytes.Cut(data, []byte("\n"))
	var kept still
	if json.Unmarshal(header, &kept.basis) != nil {
		return &still{}
	}
	view := s.view()
	if size, err := png.DecodeConfig(bytes.NewReader(encoded)); err != nil || size.Width != view.Width || size.Height != view.Height {
		return &still{}
	}
	decoded, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		return &still{}
	}
	picture := image.NewNRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	kept.show(picture, s.density)
	return &kept
}

// write keeps only pictures: a failure may be the moment's, and most are quick to find again.
func (d disk) write(s sitting, made *still) {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	hasPicture := made.picture != nil && json.NewEncoder(&data).Encode(made.basis) == nil && encoder.Encode(&data, made.picture) == nil
	if !hasPicture {
		data.Reset()
	}
	d.Write(s.key(), data.Bytes())
}
