package gpu

import (
	"image"
	"math"
	"runtime"
	"slices"
	"sync"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/source/diag"
)

type ColorFormat int32

const (
	NoColor ColorFormat = 0
	RGBA    ColorFormat = gl.RGBA8
	// SRGB stores encoded colours, and takes and gives linear ones.
	SRGB ColorFormat = gl.SRGB8_ALPHA8
	// Float holds half-precision numbers, unclamped.
	Float ColorFormat = gl.RGBA16F
	// Exact and Bits hold just what a shader writes, as floats or as unsigned integers. Bits must be Point.
	Exact ColorFormat = gl.RGBA32F
	Bits  ColorFormat = gl.RGBA32UI
)

type DepthFormat int

const (
	NoDepth DepthFormat = iota
	// DepthStencil cannot be sampled.
	DepthStencil
	DepthTexture
	// DepthCopy is a texture that the depths of a DepthStencil can be copied to.
	DepthCopy
	// ShadowMap is filtered. Its outermost texels stand for all that lies beyond them.
	ShadowMap
	// ShadowCube is drawn into face by face.
	ShadowCube
)

type TargetSpec struct {
	Width, Height int
	// Samples above 1 make a target that must be copied to another before it is read.
	Samples int
	Color   ColorFormat
	Depth   DepthFormat
	// Point leaves the colour texture unfiltered.
	Point bool
}

// Target is something to draw into.
type Target struct {
	TargetSpec
	// ColorTexture and DepthTexture are nil where there is nothing to sample.
	ColorTexture, DepthTexture *Texture

	device        *Device
	id            uint32
	renderbuffers []uint32
	// depthStencil is one of those, or 0.
	depthStencil uint32
}

func (d *Device) NewTarget(spec TargetSpec) (*Target, error) { return d.newTarget(spec, 0) }

// NewTwin makes a target that may share this one's depth and stencil, for two that are drawn into by turns.
func (t *Target) NewTwin() (*Target, error) { return t.device.newTarget(t.TargetSpec, t.depthStencil) }

// newTarget takes 0, or the depths to share. They last for as long as any target has them attached.
func (d *Device) newTarget(spec TargetSpec, depthStencil uint32) (*Target, error) {
	if err := checkSize(diag.Say("a-picture", "a picture"), spec.Width, spec.Height, gl.MAX_TEXTURE_SIZE); err != nil {
		return nil, err
	}
	t := &Target{TargetSpec: spec, device: d, id: generate(gl.GenFramebuffers)}
	d.Objects++
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.id)
	switch {
	case spec.Color == NoColor:
		gl.DrawBuffer(gl.NONE)
		gl.ReadBuffer(gl.NONE)
	case spec.Samples > 1:
		t.attachRenderbuffer(gl.COLOR_ATTACHMENT0, uint32(spec.Color))
	case spec.Color == Bits:
		t.ColorTexture = t.attachTexture(gl.COLOR_ATTACHMENT0, gl.RGBA32UI, gl.RGBA_INTEGER, spec.Point)
	case d.isLLVMpipe && spec.Color == RGBA: // in the order of its window
		t.ColorTexture = t.attachTexture(gl.COLOR_ATTACHMENT0, gl.RGBA, gl.BGRA, spec.Point)
	default:
		t.ColorTexture = t.attachTexture(gl.COLOR_ATTACHMENT0, int32(spec.Color), gl.RGBA, spec.Point)
	}
	switch spec.Depth {
	case DepthStencil:
		if depthStencil == 0 {
			t.depthStencil = t.attachRenderbuffer(gl.DEPTH_STENCIL_ATTACHMENT, gl.DEPTH24_STENCIL8)
		} else {
			gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_STENCIL_ATTACHMENT, gl.RENDERBUFFER, depthStencil)
		}
	case DepthTexture:
		t.DepthTexture = t.attachTexture(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24, gl.DEPTH_COMPONENT, true)
	case DepthCopy:
		t.DepthTexture = t.attachTexture(gl.DEPTH_STENCIL_ATTACHMENT, gl.DEPTH24_STENCIL8, gl.DEPTH_STENCIL, true)
	case ShadowMap:
		t.attachShadowMap(Flat)
	case ShadowCube:
		t.attachShadowMap(Cube)
	}
	err := d.Err()
	if err == nil && gl.CheckFramebufferStatus(gl.FRAMEBUFFER) != gl.FRAMEBUFFER_COMPLETE {
		err = diag.Say("unusable-target", "the graphics driver cannot draw a picture of this size and sample count")
	}
	if err != nil {
		t.Delete()
		return nil, err
	}
	return t, nil
}

func (t *Target) attachRenderbuffer(attachment, format uint32) uint32 {
	id := generate(gl.GenRenderbuffers)
	t.renderbuffers = append(t.renderbuffers, id)
	gl.BindRenderbuffer(gl.RENDERBUFFER, id)
	gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, choose(t.Samples > 1, int32(t.Samples), 0), format, int32(t.Width), int32(t.Height))
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, id)
	return id
}

func (t *Target) attachTexture(attachment uint32, format int32, layout uint32, point bool) *Texture {
	texture := t.device.newTexture(Flat, t.Width, t.Height)
	gl.TexImage2D(gl.TEXTURE_2D, 0, format, int32(t.Width), int32(t.Height), 0, layout, choose[uint32](layout == gl.DEPTH_STENCIL, gl.UNSIGNED_INT_24_8, gl.UNSIGNED_BYTE), nil)
	texture.setSampling(Sampling{Wrap: Clamp, Point: point}, 1)
	texture.holdsDepths = attachment != gl.COLOR_ATTACHMENT0
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture.id, 0)
	return texture
}

func (t *Target) attachShadowMap(kind TextureKind) {
	t.DepthTexture = t.device.newTexture(kind, t.Width, t.Height)
	t.DepthTexture.storeDepths(nil)
	t.TurnTo(0)
}

// TurnTo chooses the face of a shadow map that the next Bind or Clear is for. A flat one has only the first.
func (t *Target) TurnTo(face int) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.id)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, t.DepthTexture.faceTarget(face), t.DepthTexture.id, 0)
}

// Bind makes draws go to this target.
func (t *Target) Bind() { t.BindPart(t.Width, t.Height) }

// BindPart makes draws go to this much of the target's bottom left.
func (t *Target) BindPart(width, height int) { t.BindArea(image.Rect(0, 0, width, height)) }

// BindArea makes draws go to a part of the target, counted from its bottom left.
func (t *Target) BindArea(area image.Rectangle) {
	t.device.target, t.device.viewport = t, area
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.id)
	gl.Viewport(int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy()))
	enable(gl.FRAMEBUFFER_SRGB, t.Color == SRGB)
}

// Bound describes the target that was bound last, and the part of it that draws go to.
func (d *Device) Bound() (TargetSpec, image.Rectangle) { return d.target.TargetSpec, d.viewport }

// Aside lets draw use other targets, and then goes back to the one that was bound.
func (d *Device) Aside(draw func()) {
	target, viewport, outer := d.target, d.viewport, d.scissor
	d.setScissor(scissor{})
	draw()
	target.BindArea(viewport)
	d.setScissor(outer)
}

// Clear binds the target and empties it.
func (t *Target) Clear(background mgl32.Vec4) {
	t.Bind()
	t.device.SetState(PlainState) // its masks apply
	if t.Depth == ShadowMap && t.device.isLLVMpipe && runtime.NumCPU() <= 4 {
		t.writeFarthest()
		return
	}
	gl.ClearColor(background.Elem())
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT)
}

var farthestDepths = sync.OnceValue(func() []uint16 { return slices.Repeat([]uint16{math.MaxUint16}, 1<<15) })

// writeFarthest copies memory on one thread. llvmpipe clears 16-bit depths one at a time, but on every core.
func (t *Target) writeFarthest() {
	depths := farthestDepths()
	rows := len(depths) / t.Width
	for y := 0; y < t.Height; y += rows {
		t.WriteDepths(y, depths[:min(rows, t.Height-y)*t.Width])
	}
}

// WriteDepths sets whole rows of a ShadowMap, from y up.
func (t *Target) WriteDepths(y int, depths []uint16) {
	useSpareUnit()
	t.DepthTexture.bind()
	gl.PixelStorei(gl.UNPACK_ALIGNMENT, 2)
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(y), int32(t.Width), int32(len(depths)/t.Width), gl.DEPTH_COMPONENT, gl.UNSIGNED_SHORT, unsafe.Pointer(&depths[0]))
	gl.PixelStorei(gl.UNPACK_ALIGNMENT, 4)
}

// CopyTo copies the colours, as stored, to x, y of another target. It resolves samples, but only to 0, 0.
func (t *Target) CopyTo(other *Target, x, y int) {
	t.blit(other, x, y, gl.COLOR_BUFFER_BIT)
}

// CopyDepthTo takes one sample of each pixel.
func (t *Target) CopyDepthTo(other *Target) { t.blit(other, 0, 0, gl.DEPTH_BUFFER_BIT) }

func (t *Target) blit(other *Target, x, y int, buffer uint32) {
	t.device.SetState(PlainState)
	enable(gl.FRAMEBUFFER_SRGB, t.Color == SRGB && other.Color == SRGB)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.id)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, other.id)
	width, height := int32(t.Width), int32(t.Height)
	gl.BlitFramebuffer(0, 0, width, height, int32(x), int32(y), int32(x)+width, int32(y)+height, buffer, gl.NEAREST)
}

func (t *Target) Delete() {
	if t.depthStencil != 0 { // a twin that was bound would lose them
		gl.BindFramebuffer(gl.FRAMEBUFFER, t.id)
	}
	for _, texture := range []*Texture{t.ColorTexture, t.DepthTexture} {
		if texture != nil {
			texture.Delete()
		}
	}
	for i := range t.renderbuffers {
		gl.DeleteRenderbuffers(1, &t.renderbuffers[i])
	}
	gl.DeleteFramebuffers(1, &t.id)
	t.device.Objects--
}
