package gpu_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/mesh"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/source/diag"
)

func withDevice(t *testing.T, work func(device *gpu.Device)) {
	rendertest.Do(t, func(device *gpu.Device, _ *render.Renderer, _ *library.Store) { work(device) })
}

func program(declaration, color string) *compiled.Program {
	p := &compiled.Program{}
	p.Source[compiled.Vertex] = "#version 410 core\nvoid main() { gl_Position = vec4(0, 0, 0, 1); }"
	p.Source[compiled.Fragment] = fmt.Sprintf("#version 410 core\n%s\nout vec4 color; void main() { color = vec4(%s); }", declaration, color)
	return p
}

func TestUniformsThatNothingFeedsAreUnsupported(t *testing.T) {
	for declaration, color := range map[string]string{
		"uniform double a;":              "a",
		"uniform sampler1D a;":           "texture(a, 0.5)",
		"uniform isampler2D a;":          "texelFetch(a, ivec2(0), 0)",
		"uniform Block { vec4 inner; };": "inner",
	} {
		withDevice(t, func(device *gpu.Device) {
			before := device.Objects
			if _, err := device.NewProgram(program(declaration, color), diag.Span{}); !diag.From(err).Has(diag.Unsupported) || device.Objects != before {
				t.Errorf("%s gave %v, and left %d objects", declaration, err, device.Objects-before)
			}
		})
	}
}

func TestTexturesPastTheDriversLimitsAreRefused(t *testing.T) {
	const tooMany = 1 << 20
	for _, pixels := range []gpu.Pixels{
		{Kind: gpu.Flat, Width: tooMany, Height: 1, Layers: 1},
		{Kind: gpu.Volume, Width: 1, Height: 1, Layers: tooMany},
		{Kind: gpu.Array, Width: 1, Height: 1, Layers: tooMany},
	} {
		pixels.Levels = make([][]byte, 1)
		withDevice(t, func(device *gpu.Device) {
			if _, err := device.NewTexture(&pixels, gpu.Sampling{}); err == nil || !strings.Contains(err.Error(), "driver's limit") {
				t.Errorf("%+v gave %v", pixels, err)
			}
		})
	}
}

func TestCaptureTakesWhatTessellationMakes(t *testing.T) {
	triangle := &mesh.Mesh{Positions: make([]mgl32.Vec3, 3), Indices: []uint32{0, 1, 2}}
	for layout, corners := range map[string]int{"triangles": 3, "quads": 6, "isolines": 2, "quads, point_mode": 4} {
		source := program("", "1")
		source.Primitive = compiled.Patches
		source.Source[compiled.TessEvaluation] = "#version 410 core\nlayout(" + layout + ") in; void main() { gl_Position = vec4(gl_TessCoord, 1); }"
		withDevice(t, func(device *gpu.Device) {
			target, _ := device.NewTarget(gpu.TargetSpec{Width: 1, Height: 1, Color: gpu.RGBA})
			p, err := device.NewCaptureProgram(source, diag.Span{})
			if err != nil {
				t.Error(err)
				return
			}
			m := device.NewMesh(triangle)
			target.Bind()
			p.Use()
			captured := p.Capture(make([]mgl32.Vec4, 12), func() { m.DrawSample(triangle.Whole()) })
			if err := device.Err(); err != nil || len(captured) != corners {
				t.Errorf("%s: %d corners, want %d; %v", layout, len(captured), corners, err)
			}
			m.Delete()
			p.Delete()
			target.Delete()
		})
	}
}

func TestATwinSharesDepthsButNotColoursAndOutlivesTheOriginal(t *testing.T) {
	withDevice(t, func(device *gpu.Device) {
		red, blue := mgl32.Vec4{1, 0, 0, 1}, mgl32.Vec4{0, 0, 1, 1}
		original := must(device.NewTarget(gpu.TargetSpec{Width: 2, Height: 2, Color: gpu.RGBA, Depth: gpu.DepthStencil}))
		twin := must(original.NewTwin())
		defer twin.Delete()
		original.Clear(red)
		if depth, _ := twin.DepthStencilAt(image.Point{}); depth != 1 {
			t.Errorf("the twin's depth is %v after the original is cleared", depth)
		}
		twin.Clear(blue)
		if got := original.ColorAt(image.Point{}); got != red {
			t.Errorf("the original is %v after its twin is cleared", got)
		}
		original.Delete()
		third := must(twin.NewTwin())
		defer third.Delete()
		for _, target := range []*gpu.Target{twin, third} {
			target.Clear(red)
			if depth, _ := target.DepthStencilAt(image.Point{}); depth != 1 || target.ColorAt(image.Point{}) != red || device.Err() != nil {
				t.Errorf("without the original, the depth is %v and the colour %v", depth, target.ColorAt(image.Point{}))
			}
		}
	})
}

func TestClearingAShadowMapReachesEveryTexel(t *testing.T) {
	withDevice(t, func(device *gpu.Device) {
		for _, size := range []image.Point{{1, 1}, {333, 205}, {16384, 3}} {
			target := must(device.NewTarget(gpu.TargetSpec{Width: size.X, Height: size.Y, Depth: gpu.ShadowMap}))
			target.WriteDepths(0, make([]uint16, size.X*size.Y))
			target.Clear(mgl32.Vec4{})
			depths := make([]float32, size.X*size.Y)
			target.ReadDepths(0, depths)
			if nearest := slices.Min(depths); nearest != 1 || device.Err() != nil {
				t.Errorf("a map of %v is left with a depth of %v", size, nearest)
			}
			target.Delete()
		}
	})
}
