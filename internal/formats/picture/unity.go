package picture

import (
	"cmp"
	"encoding/hex"
	"image"
	"math"
	"strconv"

	"shaderlab-viewer/internal/formats/binread"
	"shaderlab-viewer/internal/formats/unityasset"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

// unityChannels gives, for each of Unity's uncompressed texture formats, where red, green, blue and alpha are in a pixel.
var unityChannels = map[string][]int{"3": {0, 1, 2}, "4": {0, 1, 2, 3}, "5": {1, 2, 3, 0}, "14": {2, 1, 0, 3}}

func readUnityCube(data []byte) (asset *unityasset.Node, side int, err error) {
	if asset, err = unityasset.Read("", data, unityasset.Cubemap); err != nil {
		return nil, 0, diag.PhraseOf(err) // the caller names the file
	}
	if side, err = strconv.Atoi(asset.Get("m_Width").String()); err != nil {
		return nil, 0, binread.ErrTruncated
	}
	return asset, min(side, math.MaxInt32), nil
}

func unityCubeSize(data []byte) (image.Point, error) {
	_, side, err := readUnityCube(data)
	return image.Pt(side, 6*side), err
}

// unityCube reads a legacy .cubemap asset as a vertical strip of its faces.
func unityCube(data []byte) (image.Image, error) {
	asset, side, err := readUnityCube(data)
	if err != nil {
		return nil, err
	}
	return unityLayers(asset, image.Pt(side, side), 6)
}

// unityLayers puts a texture's layers one under another, with their rows as stored.
func unityLayers(asset *unityasset.Node, size image.Point, layers int) (*image.NRGBA, error) {
	format := cmp.Or(asset.Get("m_TextureFormat").String(), asset.Name)
	channels := unityChannels[format]
	if channels == nil {
		return nil, diag.Say("unsupported-texture-format", "texture format %s is not supported, only uncompressed 8-bit RGB and RGBA", format)
	}
	stored, err := hex.DecodeString(cmp.Or(asset.Get("_typelessdata"), asset.Get("image data")).String())
	area := size.X * size.Y
	layerSize := len(stored) / layers // with its mipmaps
	if err != nil || layerSize < area*len(channels) {
		return nil, binread.ErrTruncated
	}
	strip := image.NewNRGBA(image.Rect(0, 0, size.X, layers*size.Y))
	for i := range layers * area {
		pixel, out := stored[i/area*layerSize+i%area*len(channels):], strip.Pix[4*i:]
		out[3] = 255
		for c, at := range channels {
			out[c] = pixel[at]
		}
	}
	return strip, nil
}

// LoadEmbedded reads a Texture2D that a scene, a prefab or an .asset file holds.
func LoadEmbedded(path string, fileID int64) (Decoded, error) {
	data, err := files.Read(path, maxFile)
	if err != nil {
		return Decoded{}, err
	}
	texture, err := unityasset.Find(path, data, fileID)
	if err != nil {
		return Decoded{}, files.Blame(path, err)
	}
	size := image.Pt(int(texture.Get("m_Width").Integer(0)), int(texture.Get("m_Height").Integer(0)))
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > MaxSide {
		return Decoded{}, files.Blame(path, binread.ErrTruncated)
	}
	picture, err := unityLayers(texture, size, 1)
	if err != nil {
		return Decoded{}, files.Blame(path, err)
	}
	const bottomRowFirst = 4 // as an orientation tag says it
	return Decoded{Size: size, stored: picture}.upright(bottomRowFirst), nil
}
