package library

import (
	"encoding/binary"
	"image"
	"iter"
	"runtime/debug"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/formats/cubemap"
	"shaderlab-viewer/internal/formats/picture"
	"shaderlab-viewer/internal/formats/texels"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/snapshot"
)

// loadPicture also takes a texture inside a file, which is named as a mesh there is.
func loadPicture(from *snapshot.Snapshot, name string) (picture.Decoded, error) {
	path, fileID, isEmbedded := scene.SplitMesh(name)
	from.DependOn(path)
	if isEmbedded {
		return picture.LoadEmbedded(path, fileID)
	}
	return picture.Open(path)
}

func loadPixels(from *snapshot.Snapshot, texture scene.Texture, kind gpu.TextureKind) (*gpu.Pixels, error) {
	decoded, err := loadPicture(from, texture.Path)
	if err != nil {
		return nil, err
	}
	isLarge := decoded.Size.X*decoded.Size.Y > mostWhole
	if isLarge {
		defer debug.FreeOSMemory() // before the driver takes as much again
	}
	if texture.HeightScale != 0 {
		decoded = picture.Of(texels.Of(normalsFromHeight(decoded.Texels().NRGBA(), texture.HeightScale)))
	}
	if isLarge && kind == gpu.Flat {
		debug.FreeOSMemory() // the file's bytes
		return bandedPixels(decoded.Compact(), texture), nil
	}
	return wholePixels(decoded.Texels(), texture, kind)
}

// asImported may change the texels in place.
func asImported(rows *texels.Image, texture scene.Texture) *texels.Image {
	if texture.NormalMap == scene.On {
		return packNormals(rows)
	}
	replaceAlpha(rows, texture.Alpha)
	return rows
}

func wholePixels(whole *texels.Image, texture scene.Texture, kind gpu.TextureKind) (*gpu.Pixels, error) {
	whole = asImported(whole, texture)
	layers := []*texels.Image{whole}
	switch kind {
	case gpu.Cube, gpu.CubeArray:
		faces, err := picture.CubeFaces(whole)
		if err != nil {
			return nil, files.Blame(texture.Path, err)
		}
		layers = faces[:]
	case gpu.Volume, gpu.Array:
		layers = slicesOf(whole)
	}
	level := stack(layers, kind != gpu.Cube && kind != gpu.CubeArray)
	cube := cubemap.Cube{Image: level, IsGamma: !level.Float && texture.Data != scene.On}
	if kind == gpu.Cube && texture.Convolution == scene.Diffuse {
		level = cube.Diffuse()
	}
	pixels := &gpu.Pixels{Kind: kind, Width: level.Width, Height: level.Height / len(layers), Layers: len(layers), Float: level.Float}
	if kind == gpu.Cube && texture.Convolution == scene.Glossy {
		pixels.Levels = cube.Glossy()
		return pixels, nil
	}
	pixels.Levels = [][]byte{level.Pix}
	// Making mipmaps here, not in the driver, overlaps with the opening of the context.
	for kind != gpu.Volume && max(level.Width, level.Height/len(layers)) > 1 {
		level = halve(level, len(layers), nil)
		pixels.Levels = append(pixels.Levels, level.Pix)
	}
	return pixels, nil
}

// InGamma returns the pixels as a gamma project has them. Floats are loaded as linear light, and so must be encoded.
func InGamma(pixels *gpu.Pixels) *gpu.Pixels {
	if !pixels.Float {
		return pixels
	}
	encoded := *pixels
	encoded.Levels = nil
	for _, level := range pixels.Levels {
		encoded.Levels = append(encoded.Levels, texels.EncodeGamma(nil, level))
	}
	if pixels.Bands != nil {
		encoded.Levels = pixels.Levels
		encoded.Bands = func(first int) iter.Seq[gpu.Band] { return bandsInGamma(pixels.Bands(first)) }
	}
	return &encoded
}

// Shrunk returns the mipmaps of a flat picture that are no longer than side.
func Shrunk(pixels *gpu.Pixels, side int) *gpu.Pixels {
	small := *pixels
	for max(small.Width, small.Height) > side {
		small.Width, small.Height = max(small.Width/2, 1), max(small.Height/2, 1)
		small.Levels = small.Levels[1:]
	}
	if pixels.Bands != nil {
		small.Levels = levelsFrom(pixels, len(pixels.Levels)-len(small.Levels))
		small.Bands = nil
	}
	return &small
}

// IsOpaque takes floats to be, as pictures of light are.
func IsOpaque(pixels *gpu.Pixels) bool {
	if pixels.Float {
		return true
	}
	isOpaque := func(pix []byte) bool {
		return (&image.NRGBA{Pix: pix, Stride: len(pix), Rect: image.Rect(0, 0, len(pix)/4, 1)}).Opaque()
	}
	if pixels.Bands == nil {
		return isOpaque(pixels.Levels[0])
	}
	for band := range pixels.Bands(0) {
		if !isOpaque(band.Texels.Pix) {
			return false
		}
	}
	return true
}

func replaceAlpha(picture *texels.Image, source scene.Alpha) {
	if source != scene.NoAlpha && source != scene.AlphaFromGrey {
		return
	}
	for y := range picture.Height {
		if !picture.Float {
			replaceByteAlpha(picture.Row(y), source)
			continue
		}
		for x := range picture.Width {
			c := picture.Get(x, y)
			c[3] = 1
			if source == scene.AlphaFromGrey {
				c[3] = (c[0] + c[1] + c[2]) / 3
			}
			picture.Set(x, y, c)
		}
	}
}

func replaceByteAlpha(row []byte, source scene.Alpha) {
	isGrey := source == scene.AlphaFromGrey
	for ; len(row) >= 4; row = row[4:] {
		row[3] = 255
		if isGrey {
			row[3] = byte((uint(row[0]) + uint(row[1]) + uint(row[2]) + 1) / 3)
		}
	}
}

// packNormals gives the DXT5nm layout, which is of bytes, and has x in alpha, y in the colour, and no z.
func packNormals(normals *texels.Image) *texels.Image {
	if normals.Float {
		normals = toBytes(normals)
	}
	for y := range normals.Height {
		for row := normals.Row(y); len(row) >= 4; row = row[4:] {
			*(*[4]byte)(row) = [4]byte{255, row[1], row[1], row[0]}
		}
	}
	return normals
}

// toBytes clips floats, and does not encode them.
func toBytes(floats *texels.Image) *texels.Image {
	clipped := texels.New(floats.Width, floats.Height, false)
	for y := range floats.Height {
		for x := range floats.Width {
			c := floats.Get(x, y)
			for i, value := range c {
				c[i] = min(max(value, 0), 1) * 255
			}
			clipped.Set(x, y, c)
		}
	}
	return clipped
}

// slicesOf cuts a row or column of squares apart. Any other picture is one slice.
func slicesOf(whole *texels.Image) (layers []*texels.Image) {
	side := min(whole.Width, whole.Height)
	if max(whole.Width, whole.Height)%side != 0 {
		return []*texels.Image{whole}
	}
	for y := 0; y < whole.Height; y += side {
		for x := 0; x < whole.Width; x += side {
			layers = append(layers, whole.Square(x, y, side))
		}
	}
	return layers
}

// stack puts the layers one after another. It may use up their bytes.
func stack(layers []*texels.Image, bottomFirst bool) *texels.Image {
	first := layers[0]
	if bottomFirst {
		for _, layer := range layers {
			layer.FlipRows()
		}
	}
	if len(layers) == 1 && first.Stride == len(first.Row(0)) {
		return first
	}
	all := texels.New(first.Width, first.Height*len(layers), first.Float)
	for y := range all.Height {
		copy(all.Row(y), layers[y/first.Height].Row(y%first.Height))
	}
	return all
}

// halve averages each square of four texels, in each of a stack of layers.
// The result is in room if that is long enough, which may be the stack's own bytes.
func halve(from *texels.Image, layers int, room []byte) *texels.Image {
	height := from.Height / layers
	halfHeight := max(height/2, 1)
	half := texels.Within(room, max(from.Width/2, 1), halfHeight*layers, from.Float)
	average := averageBytes
	if from.Float {
		average = averageHalves
	}
	right := from.TexelSize() * min(from.Width-1, 1)
	for row := range half.Height {
		y := row/halfHeight*height + 2*(row%halfHeight)
		average(half.Row(row), from.Row(y), from.Row(y+min(height-1, 1)), right)
	}
	return half
}

// averageBytes gives each channel 16 bits of one number, and so adds all four at once.
func averageBytes(to, upper, lower []byte, right int) {
	const channels, halves = 0x00ff00ff00ff00ff, 0x0002000200020002
	spread := func(texel []byte) uint64 {
		bits := uint64(binary.LittleEndian.Uint32(texel))
		return bits&0x00ff00ff | bits&0xff00ff00<<24
	}
	for i := 0; i < len(to); i += 4 {
		above, below := upper[2*i:], lower[2*i:]
		mean := (spread(above) + spread(above[right:]) + spread(below) + spread(below[right:]) + halves) >> 2 & channels
		binary.LittleEndian.PutUint32(to[i:], uint32(mean|mean>>24))
	}
}

func averageHalves(to, upper, lower []byte, right int) {
	pair := func(row []byte) float32 { return texels.HalfAt(row).Float32() + texels.HalfAt(row[right:]).Float32() }
	for i := 0; i < len(to); i += 2 {
		at := 2*i - i%8
		texels.PutHalf(to[i:], texels.ToHalf((pair(upper[at:])+pair(lower[at:]))/4))
	}
}

// normalsFromHeight takes white to stand scale/10 of the picture's width above black.
func normalsFromHeight(heights *image.NRGBA, scale float32) *image.NRGBA {
	size := heights.Rect.Size()
	height := func(x, y int) float32 {
		c := heights.NRGBAAt((x+size.X)%size.X, (y+size.Y)%size.Y)
		return (float32(c.R) + float32(c.G) + float32(c.B)) / (3 * 255) * scale * float32(size.X) / 10
	}
	normals := image.NewNRGBA(heights.Rect)
	for y := range size.Y {
		for x := range size.X {
			// Rows count downwards, and v upwards.
			n := mgl32.Vec3{height(x-1, y) - height(x+1, y), height(x, y+1) - height(x, y-1), 2}.Normalize()
			copy(normals.Pix[normals.PixOffset(x, y):], []byte{byte(n[0]*127.4 + 128), byte(n[1]*127.4 + 128), byte(n[2]*127.4 + 128), 255})
		}
	}
	return normals
}
