package render

import (
	"bytes"
	"slices"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
)

type namedTexture struct {
	name    string
	texture *gpu.Texture
}

// textureKey has pixels or a lookup, or else names a texture of one colour.
type textureKey struct {
	pixels *gpu.Pixels
	lookup *inputs.Lookup
	color  [4]byte
	kind   gpu.TextureKind
	// holds is what the frame fills it with, if anything.
	holds inputs.Resource
	// gamma says that pixels of floats have been encoded for gamma colour space.
	gamma bool
	gpu.Sampling
}

// grey is what Unity gives a sampler that has no property, and a property with any default but those below.
var grey = [4]byte{128, 128, 128, 128}

// Unity rounds the halves of "bump" down, which shows in a flat mirror.
var defaultColors = map[string][4]byte{
	"white": {255, 255, 255, 255}, "black": {}, "bump": {127, 127, 255, 255}, "red": {255, 0, 0, 0},
}

var wraps = map[scene.Wrap]gpu.Wrap{scene.Clamp: gpu.Clamp, scene.Mirror: gpu.Mirror}

// sampler is a texture as a program asks for it.
type sampler struct {
	name string
	kind gpu.TextureKind
	// input is nil unless the engine has a texture of that name.
	input *inputs.Input
}

// prepare loads a sampler's file, or returns what it needs an earlier pass to make.
func (p *planner) prepare(it *item, s sampler) inputs.Resource {
	wantsSky := it.material.Textures[s.name].Path == scene.SkyTexture
	switch {
	case s.input != nil && s.input.Resource != 0:
		return s.input.Resource
	case wantsSky && s.kind != gpu.Cube:
		p.fail(diag.Say("sky-needs-cubemap", "the sky fits only a cubemap, which %s is not", s.name))
	case wantsSky:
		return inputs.SkyCube
	default:
		_, err := p.storedTexture(&p.plan, it, s)
		p.fail(err)
	}
	return 0
}

// texture returns what a draw's sampler reads. It is never nil, and always of the right kind.
func (f *frame) texture(d *draw, s sampler) *gpu.Texture {
	if made := f.madeTexture(d, s); made != nil && made.Kind == s.kind {
		return made
	}
	texture, err := f.storedTexture(f.plan, d.item, s)
	if f.fail(err) {
		return f.plainTexture([4]byte{}, s.kind, false)
	}
	return texture
}

// madeTexture returns nil unless the frame has made one for the sampler so far.
func (f *frame) madeTexture(d *draw, s sampler) *gpu.Texture {
	if d.material.Textures[s.name].Path == scene.SkyTexture {
		return f.made[inputs.SkyCube]
	}
	if camera, isDrawn := d.material.Textures[s.name].Camera(); isDrawn && camera != "" && f.canvases[camera] != nil {
		return f.canvases[camera].ColorTexture
	}
	if named := f.find(s.name); named != nil || s.input == nil {
		return named
	}
	switch s.input.Resource {
	case inputs.Reflections:
		return f.reflection(d, s.input)
	case inputs.Instances:
		return d.instances
	case inputs.Objects:
		return f.buffer(inputs.Objects)
	case inputs.ShadowMaps, inputs.ShadowMaps | inputs.ShadowMasks:
		return f.shadowTexture(d.light, s.input.Resource)
	case inputs.LightShape:
		shape, err := f.lightTexture(f.plan, &f.doc.Lights[d.light], s.kind)
		f.fail(err)
		return shape
	}
	return f.made[s.input.Resource]
}

// find returns the latest texture that the frame gave this name, or nil.
func (f *frame) find(name string) *gpu.Texture {
	for _, named := range slices.Backward(f.named) {
		if named.name == name && name != "" {
			return named.texture
		}
	}
	return nil
}

// storedTexture returns one that does not depend on the frame.
func (r *resources) storedTexture(of *plan, it *item, s sampler) (*gpu.Texture, error) {
	switch {
	case s.kind == gpu.Buffer: // no file fills one
		return r.buffer(0), nil
	case s.input != nil && s.input.Lookup != nil && library.TextureKind(s.input.Type) == s.kind:
		return r.lookupTexture(s.input.Lookup, s.kind)
	case s.input != nil && it.material.Textures[s.name].Path == "" && it.effect.Property(s.name) == nil:
		return r.plainTexture(defaultColors["white"], s.kind, false), nil // no shadow, no cookie, nothing near
	}
	property := it.effect.Property(s.name)
	slot, _ := it.effect.Texture(it.material, s.name)
	texture, err := r.slotTexture(of.store, slot, property, s.kind, of.doc.Linear)
	if err != nil && of.doc.Lenient { // opening the document warns of it
		return r.slotTexture(of.store, scene.Texture{}, property, s.kind, of.doc.Linear)
	}
	return texture, err
}

// slotTexture takes a nil property for a sampler that has none.
func (r *resources) slotTexture(store *library.Store, texture scene.Texture, property *shaderlab.Property, kind gpu.TextureKind, linear bool) (*gpu.Texture, error) {
	if !texture.IsFile() {
		color, isData := defaultTexture(property)
		return r.plainTexture(color, kind, linear && !isData), nil
	}
	texture, err := store.Imported(texture)
	if err != nil {
		return nil, err
	}
	pixels, err := store.Pixels(texture, kind)
	if err != nil {
		return nil, err
	}
	sampling := samplingOf(texture)
	sampling.SRGB = linear && !holdsData(texture, property)
	return r.uploadPixels(pixels, sampling, linear)
}

func samplingOf(texture scene.Texture) gpu.Sampling {
	return gpu.Sampling{Wrap: wraps[texture.Wrap], Point: texture.Point == scene.On}
}

// settings are those that a sampler reads by in place of its texture's own, or zero.
func (f *frame) settings(d *draw, through compiled.Sampler) compiled.Sampling {
	if through.Of == "" {
		return through.Sampling
	}
	if made := f.madeTexture(d, sampler{name: through.Of, input: d.effect.Pipeline.Inputs.Find(through.Of)}); made != nil {
		return made.Sampling.Settings()
	}
	slot, isSet := d.effect.Texture(d.material, through.Of)
	if !isSet && d.effect.Property(through.Of) == nil {
		return compiled.Sampling{}
	}
	slot, _ = f.store.Imported(slot) // reading the picture reports it
	return samplingOf(slot).Settings()
}

func defaultTexture(property *shaderlab.Property) (color [4]byte, isData bool) {
	if property == nil {
		return grey, false
	}
	name := property.DefaultTexture
	if color, known := defaultColors[name]; known {
		return color, true // the curve leaves 0 and 1 alone, and "bump" is a direction
	}
	return grey, name == "lineargray" || name == "lineargrey"
}

// holdsData goes by the slot only if neither the document nor a .meta file says what the picture is.
func holdsData(texture scene.Texture, property *shaderlab.Property) bool {
	if texture.NormalMap == scene.On || texture.HeightScale != 0 {
		return true
	}
	if texture.Data != scene.Unstated {
		return texture.Data == scene.On
	}
	return property != nil && (property.DefaultTexture == "bump" || property.Has("Normal"))
}

func (r *resources) uploadPixels(pixels *gpu.Pixels, sampling gpu.Sampling, linear bool) (*gpu.Texture, error) {
	key := textureKey{pixels: pixels, gamma: pixels.Float && !linear, Sampling: sampling}
	return r.textures.get(key, func() (*gpu.Texture, error) {
		if key.gamma {
			pixels = library.InGamma(pixels)
		}
		return r.device.NewTexture(pixels, sampling)
	})
}

func (r *resources) plainTexture(color [4]byte, kind gpu.TextureKind, srgb bool) *gpu.Texture {
	sampling := gpu.Sampling{SRGB: srgb, Point: true}
	texture, _ := r.textures.get(textureKey{color: color, kind: kind, Sampling: sampling}, func() (*gpu.Texture, error) {
		const side, faces = compiled.PlainSide, 6
		level := bytes.Repeat([]byte{color[0], color[1], color[2], color[3]}, side*side*faces)
		return r.device.NewTexture(&gpu.Pixels{Kind: kind, Width: side, Height: side, Layers: 1, Levels: [][]byte{level}}, sampling)
	})
	return texture
}

// buffer starts as zeros. One that holds no resource stays so, for a buffer sampler that a user declared.
func (r *resources) buffer(holds inputs.Resource) *gpu.Texture {
	texture, _ := r.textures.get(textureKey{kind: gpu.Buffer, holds: holds}, func() (*gpu.Texture, error) {
		return r.device.NewBufferTexture(make([][4]float32, 1))
	})
	return texture
}

func (r *resources) lookupTexture(lookup *inputs.Lookup, kind gpu.TextureKind) (*gpu.Texture, error) {
	return r.textures.get(textureKey{lookup: lookup}, func() (*gpu.Texture, error) {
		sampling := gpu.Sampling{Wrap: gpu.Clamp}
		if lookup.Dithers {
			sampling = gpu.Sampling{Point: true}
		}
		pixels := &gpu.Pixels{Kind: kind, Width: lookup.Width, Height: lookup.Height, Layers: lookup.Layers, Float: true, Levels: [][]byte{lookup.Texels()}}
		return r.device.NewTexture(pixels, sampling)
	})
}
