package gpu

import (
	"iter"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"shaderlab-viewer/internal/formats/texels"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/source/diag"
)

type TextureKind int

const (
	Flat TextureKind = iota + 1
	Cube
	Volume
	Array
	// CubeArray holds one cubemap.
	CubeArray
	Buffer
)

var textureTargets = [...]uint32{Flat: gl.TEXTURE_2D, Cube: gl.TEXTURE_CUBE_MAP, Volume: gl.TEXTURE_3D, Array: gl.TEXTURE_2D_ARRAY,
	CubeArray: gl.TEXTURE_CUBE_MAP_ARRAY, Buffer: gl.TEXTURE_BUFFER}

type Wrap = compiled.Wrap

const (
	Repeat = compiled.Repeat
	Clamp  = compiled.Clamp
	Mirror = compiled.Mirror
)

// Pixels is a texture's content: RGBA texels, bottom row first, layer after layer.
type Pixels struct {
	Kind                  TextureKind
	Width, Height, Layers int
	// Float says that a channel is a half-precision number, low byte first, and not one byte. It is never decoded as sRGB.
	Float bool
	// Levels are the mipmaps, largest first. A nil level is left for drawing to fill.
	Levels [][]byte
	// Bands, if not nil, makes the levels of a flat picture piece by piece, and Levels are all nil.
	// So a very large one is whole only in the driver.
	Bands func(firstLevel int) iter.Seq[Band]
}

// Band is some whole rows of a level, from Y up. Its texels last until the next band is made.
type Band struct {
	Level, Y int
	Texels   *texels.Image
}

// Sampling is how a texture is read. Its zero value repeats and filters.
type Sampling struct {
	Wrap  Wrap
	Point bool
	// SRGB decodes the colours to linear light.
	SRGB bool
}

type Texture struct {
	Kind          TextureKind
	Width, Height int
	Sampling      Sampling
	// Float says that it was made from pixels of floats.
	Float bool
	// Version is for whoever draws into it to count with.
	Version int

	device *Device
	id     uint32
	buffer uint32
	// holdsDepths says that a shadow sampler can read it.
	holdsDepths bool
}

func (d *Device) newTexture(kind TextureKind, width, height int) *Texture {
	t := &Texture{Kind: kind, Width: width, Height: height, device: d, id: generate(gl.GenTextures)}
	d.Objects++
	useSpareUnit()
	t.bind()
	return t
}

// checkSize takes the name of one of the driver's limits.
func checkSize(what diag.Phrase, width, height int, limit uint32) error {
	if most := integer(limit); max(width, height) > most {
		return diag.Say("past-driver-size", "%s of %dx%d pixels is past this driver's limit of %d a side", what, width, height, most)
	}
	return nil
}

func (p *Pixels) checkSize() error {
	side, layers := uint32(gl.MAX_TEXTURE_SIZE), uint32(gl.MAX_ARRAY_TEXTURE_LAYERS)
	switch p.Kind {
	case Cube, CubeArray:
		side = gl.MAX_CUBE_MAP_TEXTURE_SIZE
	case Volume:
		side, layers = gl.MAX_3D_TEXTURE_SIZE, gl.MAX_3D_TEXTURE_SIZE
	}
	if most := integer(layers); p.Layers > most {
		return diag.Say("too-many-slices", "a texture of %d slices is past this driver's limit of %d", p.Layers, most)
	}
	return checkSize(diag.Say("a-texture", "a texture"), p.Width, p.Height, side)
}

func (d *Device) NewTexture(pixels *Pixels, sampling Sampling) (*Texture, error) {
	if err := pixels.checkSize(); err != nil {
		return nil, err
	}
	t := d.newTexture(pixels.Kind, pixels.Width, pixels.Height)
	t.Float = pixels.Float
	format, channel := choose[int32](sampling.SRGB, gl.SRGB8_ALPHA8, gl.RGBA8), uint32(gl.UNSIGNED_BYTE)
	if pixels.Float {
		format, channel = gl.RGBA16F, gl.HALF_FLOAT
	}
	t.setSampling(sampling, len(pixels.Levels)) // first, or Mesa makes room for one level, and later copies it
	for level, data := range pixels.Levels {
		width, height := int32(max(pixels.Width>>level, 1)), int32(max(pixels.Height>>level, 1))
		switch pixels.Kind {
		case Cube:
			for face := range 6 {
				gl.TexImage2D(gl.TEXTURE_CUBE_MAP_POSITIVE_X+uint32(face), int32(level), format, width, height, 0, gl.RGBA, channel, address(data[face*len(data)/6:]))
			}
		case Volume, Array, CubeArray:
			layers := choose(pixels.Kind == CubeArray, 6, int32(pixels.Layers))
			gl.TexImage3D(t.target(), int32(level), format, width, height, layers, 0, gl.RGBA, channel, address(data))
		default:
			gl.TexImage2D(gl.TEXTURE_2D, int32(level), format, width, height, 0, gl.RGBA, channel, address(data))
		}
	}
	if pixels.Bands != nil {
		for band := range pixels.Bands(0) {
			rows := band.Texels
			gl.TexSubImage2D(gl.TEXTURE_2D, int32(band.Level), 0, int32(band.Y), int32(rows.Width), int32(rows.Height), gl.RGBA, channel, address(rows.Pix))
		}
	}
	if err := d.Err(); err != nil { // or a texture with no memory would be kept, and read as black
		t.Delete()
		return nil, err
	}
	return t, nil
}

func address(data []byte) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(data)) }

func (t *Texture) setSampling(sampling Sampling, levels int) {
	t.Sampling = sampling
	filter, minify := int32(gl.LINEAR), int32(gl.LINEAR_MIPMAP_LINEAR)
	if sampling.Point {
		filter, minify = gl.NEAREST, gl.NEAREST_MIPMAP_NEAREST
	}
	gl.TexParameteri(t.target(), gl.TEXTURE_MAG_FILTER, filter)
	gl.TexParameteri(t.target(), gl.TEXTURE_MIN_FILTER, choose(levels > 1, minify, filter))
	gl.TexParameteri(t.target(), gl.TEXTURE_MAX_LEVEL, int32(levels-1))
	t.setWrap(wrapModes[sampling.Wrap])
}

func (t *Texture) setWrap(mode int32) {
	for _, axis := range wrapAxes {
		gl.TexParameteri(t.target(), axis, mode)
	}
}

// NewBufferTexture holds vec4s for a samplerBuffer.
func (d *Device) NewBufferTexture(vectors [][4]float32) (*Texture, error) {
	if most := integer(gl.MAX_TEXTURE_BUFFER_SIZE); len(vectors) > most {
		return nil, diag.Say("too-many-instances", "this driver's buffer textures hold %d vectors, not %d: draw fewer instances", most, len(vectors))
	}
	t := d.newTexture(Buffer, len(vectors), 1)
	t.buffer = newBuffer(gl.TEXTURE_BUFFER, vectors)
	gl.TexBuffer(gl.TEXTURE_BUFFER, gl.RGBA32F, t.buffer)
	return t, nil
}

// useSpareUnit lets a texture be bound, to make or change it, without unbinding one that a sampler reads.
func useSpareUnit() { gl.ActiveTexture(gl.TEXTURE0 + spareUnit) }

// ID is OpenGL's name for the texture, which ImGui takes.
func (t *Texture) ID() uint32     { return t.id }
func (t *Texture) target() uint32 { return textureTargets[t.Kind] }
func (t *Texture) bind()          { gl.BindTexture(t.target(), t.id) }

// CopyFace fills one face and level of a cubemap from the bottom left of the target.
func (t *Texture) CopyFace(face, level int, from *Target) {
	size := int32(max(t.Width>>level, 1))
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, from.id)
	t.bind()
	gl.CopyTexSubImage2D(gl.TEXTURE_CUBE_MAP_POSITIVE_X+uint32(face), int32(level), 0, 0, 0, 0, size, size)
}

func (t *Texture) Delete() {
	gl.DeleteTextures(1, &t.id)
	gl.DeleteBuffers(1, &t.buffer)
	t.device.Objects--
}

// storeDepths makes a bound texture a shadow map, with the same bytes, or none, on each face.
// 16 bits are enough for a box fitted round the scene, and halve a software renderer's traffic.
func (t *Texture) storeDepths(depths []byte) {
	t.holdsDepths = true
	for face := range t.faces() {
		gl.TexImage2D(t.faceTarget(face), 0, gl.DEPTH_COMPONENT16, int32(t.Width), int32(t.Height), 0, gl.DEPTH_COMPONENT, gl.UNSIGNED_BYTE, address(depths))
	}
	t.setSampling(Sampling{Wrap: Clamp}, 1)
}

func (t *Texture) faces() int { return int(choose[int32](t.Kind == Cube, 6, 1)) }

func (t *Texture) faceTarget(face int) uint32 {
	return choose(t.Kind == Cube, gl.TEXTURE_CUBE_MAP_POSITIVE_X+uint32(face), gl.TEXTURE_2D)
}
