package render

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/formats/texels"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/scene"
)

// ShadowPreview returns a small grey picture of the main light's map in the last frame, or nil if it had none.
func (r *Renderer) ShadowPreview() *image.NRGBA {
	const side = 256
	f, p := &r.frame, r.planner
	shadowMap := f.shadowOf(0).target
	if shadowMap == nil || p.err != nil || f.err != nil {
		return nil
	}
	defer f.device.HandOver()
	show := p.screenTool("ShowDepth")
	preview := f.target("shadow preview", 0, gpu.TargetSpec{Width: side, Height: side, Color: gpu.RGBA})
	if p.err != nil || f.err != nil {
		return nil
	}
	longest := float32(max(shadowMap.Width, shadowMap.Height))
	keepShape := mgl32.Scale3D(float32(shadowMap.Width)/longest, float32(shadowMap.Height)/longest, 1)
	f.values.SetEye(mgl32.Ident4(), keepShape.Mul4(screenProjection))
	preview.Clear(vec4{0, 0, 0, 1})
	f.submitWith(&show, shadowMap.DepthTexture)
	return preview.Image()
}

// Swatches makes the panel's small textures, on the window's own context. Each is good until the second EndFrame from now.
type Swatches struct {
	resources *resources
	pictures  cache[*image.NRGBA, *gpu.Texture]
}

func NewSwatches(device *gpu.Device) *Swatches {
	return &Swatches{resources: &resources{device: device}}
}

func (s *Swatches) EndFrame() {
	s.resources.textures.endFrame()
	s.pictures.endFrame()
}

// Slot returns what a texture slot holds, as a flat OpenGL texture. It is 0 for the sky and for a file that cannot be read.
func (s *Swatches) Slot(store *library.Store, slot scene.Texture, property *shaderlab.Property) uint32 {
	if slot.Path == "" {
		color, _ := defaultTexture(property)
		return s.resources.plainTexture(color, gpu.Flat, false).ID()
	}
	if !slot.IsFile() {
		return 0
	}
	pixels, err := store.Swatch(slot)
	if err != nil {
		return 0
	}
	return idOf(s.resources.textures.get(textureKey{pixels: pixels}, func() (*gpu.Texture, error) {
		const side = 256
		return s.resources.device.NewTexture(library.InGamma(library.Shrunk(pixels, side)), gpu.Sampling{})
	}))
}

// Picture returns an OpenGL texture of a picture that never changes.
func (s *Swatches) Picture(picture *image.NRGBA) uint32 {
	return idOf(s.pictures.get(picture, func() (*gpu.Texture, error) {
		flipped := *picture
		flipped.Pix = slices.Clone(picture.Pix)
		texels.Of(&flipped).FlipRows()
		size := picture.Rect.Size()
		return s.resources.device.NewTexture(&gpu.Pixels{Kind: gpu.Flat, Width: size.X, Height: size.Y, Layers: 1, Levels: [][]byte{flipped.Pix}}, gpu.Sampling{})
	}))
}

func idOf(texture *gpu.Texture, err error) uint32 {
	if err != nil {
		return 0
	}
	return texture.ID()
}
