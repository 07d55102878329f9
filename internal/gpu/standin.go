package gpu

import (
	"math/bits"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/mesh"
)

// llvmpipe writes the formats and filters of a draw's target, mesh and textures into its machine code, but not their
// contents, nor their sizes beyond whether each is a power of two. A likeness holds that much, as plain data, so any
// context can make a tiny stand-in that gets the same code.

type drawLikeness struct {
	state  State
	target TargetSpec
	mesh   meshLikeness
	// textures has one for each of the program's samplers.
	textures []textureLikeness
}

// drawLikeness describes what Draw would do now.
func (m *Mesh) drawLikeness() drawLikeness {
	d := m.device
	l := drawLikeness{state: d.state, target: d.target.TargetSpec, mesh: m.likeness()}
	l.state.Mirrored = false
	l.target.Width, l.target.Height = 1, 1
	for _, u := range d.program.samplers() {
		l.textures = append(l.textures, u.likeness())
	}
	return l
}

func (l drawLikeness) equals(other drawLikeness) bool {
	return l.state == other.state && l.target == other.target && l.mesh == other.mesh && slices.Equal(l.textures, other.textures)
}

// standIn draws one vertex, which is too few to be run.
func (l drawLikeness) standIn(p *Program) {
	d := p.device
	target, err := d.NewTarget(l.target)
	if err != nil {
		return
	}
	defer target.Delete()
	target.Bind()
	d.SetState(l.state)
	p.useAtOnce()
	for i, u := range p.samplers() {
		texture, err := l.textures[i].standIn(d)
		if err != nil {
			return
		}
		defer texture.Delete()
		u.Bind(texture, l.textures[i].through)
	}
	vertex := l.mesh.standIn(d)
	defer vertex.Delete()
	vertex.Draw(vertex.source.Whole(), 1)
}

func (p *Program) samplers() []*Uniform {
	return slices.DeleteFunc(slices.Clone(p.Uniforms), func(u *Uniform) bool { return u.Sampler == 0 })
}

// likeSide is the smallest side that has mipmaps and is a power of two just if the given one is.
func likeSide(side int32) int32 { return choose[int32](bits.OnesCount32(uint32(side)) == 1, 2, 3) }

type meshLikeness struct{ normals, tangents, colors, uv0, uv1 bool }

func (m *Mesh) likeness() meshLikeness {
	s := m.source
	return meshLikeness{len(s.Normals) > 0, len(s.Tangents) > 0, len(s.Colors) > 0, len(s.UV0) > 0, len(s.UV1) > 0}
}

// standIn has one vertex.
func (l meshLikeness) standIn(d *Device) *Mesh {
	return d.NewMesh(&mesh.Mesh{
		Positions: oneIf[mgl32.Vec3](true), Normals: oneIf[mgl32.Vec3](l.normals), Tangents: oneIf[mgl32.Vec4](l.tangents),
		Colors: oneIf[mgl32.Vec4](l.colors), UV0: oneIf[mgl32.Vec2](l.uv0), UV1: oneIf[mgl32.Vec2](l.uv1), Indices: []uint32{0},
	})
}

func oneIf[T element](wanted bool) []T { return make([]T, choose[int32](wanted, 1, 0)) }

var samplingParameters = [...]uint32{gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER, gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_WRAP_R}

// textureLikeness with no format stands for a texture with no storage, whose lookups take the least code.
type textureLikeness struct {
	sampler              string
	kind                 TextureKind
	format               int32
	width, height, depth int32
	lastLevel            int32
	sampling             [len(samplingParameters)]int32
	// through is what overrides the sampling.
	through compiled.Sampling
}

// likeness describes what is bound to a sampler.
func (u *Uniform) likeness() textureLikeness {
	l := textureLikeness{sampler: u.Name, kind: u.Sampler, through: u.samplers.bound[u.unit].Sampling}
	if l.kind == Buffer {
		return l
	}
	gl.ActiveTexture(gl.TEXTURE0 + u.unit)
	target := textureTargets[l.kind]
	ofImage := func(name uint32) (value int32) {
		gl.GetTexLevelParameteriv(choose(l.kind == Cube, gl.TEXTURE_CUBE_MAP_POSITIVE_X, target), 0, name, &value)
		return value
	}
	l.format = ofImage(gl.TEXTURE_INTERNAL_FORMAT)
	l.width, l.height, l.depth = likeSide(ofImage(gl.TEXTURE_WIDTH)), likeSide(ofImage(gl.TEXTURE_HEIGHT)), likeSide(ofImage(gl.TEXTURE_DEPTH))
	l.lastLevel = min(parameter(gl.GetTexParameteriv, target, gl.TEXTURE_MAX_LEVEL), 1)
	for i, name := range samplingParameters {
		l.sampling[i] = parameter(gl.GetTexParameteriv, target, name)
	}
	return l
}

func (l textureLikeness) standIn(d *Device) (*Texture, error) {
	if l.kind == Buffer {
		return d.NewBufferTexture(make([][4]float32, 1))
	}
	t := d.newTexture(l.kind, int(l.width), int(l.height))
	t.holdsDepths = true // or a shadow sampler would be given another
	if l.format == 0 {
		return t, nil
	}
	layout, channel := uint32(gl.RGBA), uint32(gl.UNSIGNED_BYTE)
	switch l.format {
	case gl.RGBA: // a target's
		layout = gl.BGRA
	case gl.DEPTH_COMPONENT16, gl.DEPTH_COMPONENT24:
		layout = gl.DEPTH_COMPONENT
	case gl.DEPTH24_STENCIL8:
		layout, channel = gl.DEPTH_STENCIL, gl.UNSIGNED_INT_24_8
	}
	for level := range l.lastLevel + 1 {
		width, height := l.width>>level, l.height>>level
		switch l.kind {
		case Volume:
			gl.TexImage3D(t.target(), level, l.format, width, height, l.depth>>level, 0, layout, channel, nil)
		case Array, CubeArray:
			gl.TexImage3D(t.target(), level, l.format, width, height, 6, 0, layout, channel, nil)
		default:
			for face := range t.faces() {
				gl.TexImage2D(t.faceTarget(face), level, l.format, width, height, 0, layout, channel, nil)
			}
		}
	}
	gl.TexParameteri(t.target(), gl.TEXTURE_MAX_LEVEL, l.lastLevel)
	for i, name := range samplingParameters {
		gl.TexParameteri(t.target(), name, l.sampling[i])
	}
	return t, nil
}
