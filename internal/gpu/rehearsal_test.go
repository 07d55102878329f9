package gpu_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/mesh"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/source/diag"
)

// driverCache starts empty, so every program here is new to the driver.
var driverCache string

func TestMain(m *testing.M) {
	var err error
	if driverCache, err = os.MkdirTemp("", "driver-cache"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(driverCache) }()
	_ = os.Setenv("MESA_SHADER_CACHE_DIR", driverCache) // fails only on a malformed name
	_ = os.Setenv("XDG_CACHE_HOME", filepath.Join(driverCache, "ours"))
	_ = os.Setenv("MESA_DISK_CACHE_MULTI_FILE", "true") // some versions keep a database instead
	m.Run()
}

// cachedFiles counts what the driver has stored.
func cachedFiles() int {
	gpu.AwaitCache(time.Minute)
	files, _ := filepath.Glob(filepath.Join(driverCache, "*", "??", "*"))
	return len(files)
}

func withRehearsals(t *testing.T, work func(device *gpu.Device)) {
	isLLVMpipe := false
	withDevice(t, func(device *gpu.Device) { isLLVMpipe = strings.HasPrefix(device.Description, "llvmpipe") })
	if !isLLVMpipe || runtime.GOOS != "linux" || runtime.NumCPU() < 2 {
		t.Skip("only llvmpipe with a cache and several cores is rehearsed")
	}
	withDevice(t, func(device *gpu.Device) {
		device.ForgetNewStages()
		device.Hurry()
		work(device)
	})
}

func must[T *gpu.Texture | *gpu.Target | *gpu.Program](made T, err error) T {
	if err != nil {
		panic(err)
	}
	return made
}

// stillVertices has the facts of a program whose vertices read no texture.
type stillVertices struct{ compiled.Form }

func (stillVertices) Facts() compiled.Facts { return compiled.Facts{} }

var programsMade int

func newLookup(device *gpu.Device, sampler, lookup string) *gpu.Program {
	programsMade++
	p := program("uniform "+sampler+" s; in vec4 at;", fmt.Sprintf("%d * %s", programsMade, lookup))
	p.Source[compiled.Vertex] = fmt.Sprintf("#version 410 core\nlayout(location = 0) in vec4 position; layout(location = 5) in vec4 uv; out vec4 at;\n"+
		"void main() { gl_Position = position; at = uv * %d.5; }", programsMade)
	p.Form = stillVertices{}
	return must(device.NewProgram(p, diag.Span{}))
}

func TestAfterARehearsalTheFrameCompilesNothing(t *testing.T) {
	withRehearsals(t, func(device *gpu.Device) {
		texture := func(pixels gpu.Pixels, levels int, sampling gpu.Sampling) *gpu.Texture {
			pixels.Levels = make([][]byte, levels)
			return must(device.NewTexture(&pixels, sampling))
		}
		picture := must(device.NewTarget(gpu.TargetSpec{Width: 8, Height: 8, Color: gpu.RGBA, Depth: gpu.DepthStencil}))
		earlier := must(device.NewTarget(gpu.TargetSpec{Width: 6, Height: 8, Color: gpu.RGBA, Depth: gpu.DepthStencil}))
		shadow := must(device.NewTarget(gpu.TargetSpec{Width: 16, Height: 5, Depth: gpu.ShadowMap}))
		triangle := device.NewMesh(&mesh.Mesh{Positions: make([]mgl32.Vec3, 3), UV0: make([]mgl32.Vec2, 3), Indices: []uint32{0, 1, 2}})
		flat := newLookup(device, "sampler2D", "texture(s, at.xy)")
		type draw struct {
			program  *gpu.Program
			texture  *gpu.Texture
			sampling compiled.Sampling
		}
		rehearse := func(name string, draws ...draw) {
			each := func(act func()) {
				for _, d := range draws {
					picture.Bind()
					device.SetState(gpu.PlainState)
					d.program.Use()
					d.program.Uniforms[0].Bind(d.texture, d.sampling)
					act()
				}
			}
			device.Hurry() // even if the machine has been too busy for it
			if !device.NeedsRehearsal() {
				t.Errorf("%s needs no rehearsal", name)
				return
			}
			before := cachedFiles()
			each(triangle.NoteDraw)
			device.Rehearse(func() bool { return true })
			each(func() {})
			rehearsed := cachedFiles()
			each(func() { triangle.Draw(triangle.Source().Whole(), 1) })
			if after := cachedFiles(); rehearsed < before+len(draws) || after != rehearsed || device.Err() != nil {
				t.Errorf("%s: the cache had %d files, %d after the rehearsal, and %d after the frame", name, before, rehearsed, after)
			}
			device.ForgetNewStages()
		}

		mipmapped := texture(gpu.Pixels{Kind: gpu.Flat, Width: 8, Height: 4}, 4, gpu.Sampling{})
		rehearse("one draw, divided by stage", draw{program: flat, texture: mipmapped})

		flat = newLookup(device, "sampler2D", "texture(s, at.xy)")
		rehearse("many draws",
			draw{flat, mipmapped, gpu.Sampling{Wrap: gpu.Mirror, Point: true}.Settings()},
			draw{program: flat, texture: texture(gpu.Pixels{Kind: gpu.Flat, Width: 5, Height: 1}, 1, gpu.Sampling{SRGB: true, Wrap: gpu.Clamp})},
			draw{program: flat, texture: earlier.ColorTexture},
			draw{program: newLookup(device, "sampler2DShadow", "texture(s, at.xyz)"), texture: shadow.DepthTexture},
			draw{program: newLookup(device, "sampler3D", "texture(s, at.xyz)"), texture: texture(gpu.Pixels{Kind: gpu.Volume, Width: 4, Height: 4, Layers: 3}, 1, gpu.Sampling{})},
			draw{program: newLookup(device, "sampler2DArray", "texture(s, at.xyz)"), texture: texture(gpu.Pixels{Kind: gpu.Array, Width: 4, Height: 4, Layers: 3}, 1, gpu.Sampling{})},
			draw{program: newLookup(device, "samplerCube", "texture(s, at.xyz)"), texture: texture(gpu.Pixels{Kind: gpu.Cube, Width: 4, Height: 4, Float: true}, 3, gpu.Sampling{})},
		)
	})
}

func TestProgramsDoNotWaitForPartsThatAStoppedRehearsalDropped(t *testing.T) {
	withRehearsals(t, func(device *gpu.Device) {
		target := must(device.NewTarget(gpu.TargetSpec{Width: 1, Height: 1, Color: gpu.RGBA}))
		texture := must(device.NewTexture(&gpu.Pixels{Kind: gpu.Flat, Width: 1, Height: 1, Levels: make([][]byte, 1)}, gpu.Sampling{}))
		point := device.NewMesh(&mesh.Mesh{Positions: make([]mgl32.Vec3, 1)})
		target.Bind()
		var programs []*gpu.Program
		for range 12 {
			p := newLookup(device, "sampler2D", "texture(s, at.xy)")
			p.Use()
			p.Uniforms[0].Bind(texture, compiled.Sampling{})
			point.NoteDraw()
			programs = append(programs, p)
		}
		var patientUntil time.Time
		device.Rehearse(func() bool { return time.Now().Before(patientUntil) })
		patientUntil = time.Now().Add(time.Minute)
		for _, p := range programs {
			p.Use()
		}
		if time.Now().After(patientUntil) {
			t.Error("a program waited until it was stopped")
		}
	})
}

func TestOnlyStagesThatTheDriverLacksNeedARehearsal(t *testing.T) {
	withRehearsals(t, func(device *gpu.Device) {
		programsMade++
		first, edited := program("", fmt.Sprint(programsMade, ".25")), program("", fmt.Sprint(programsMade, ".75"))
		must(device.NewProgram(first, diag.Span{})).Delete()
		again := must(device.NewProgram(first, diag.Span{}))
		oneStage := must(device.NewProgram(edited, diag.Span{}))
		if again.IsNew() || !oneStage.IsNew() || device.NeedsRehearsal() {
			t.Errorf("new again: %v, new when edited: %v, rehearsed for one stage: %v", again.IsNew(), oneStage.IsNew(), device.NeedsRehearsal())
		}
	})
}

func TestARehearsalLeavesNoMarkOnThePicture(t *testing.T) {
	for _, name := range []string{"wave", "glass"} { // a moving caster, and a grab over the stage's sky
		withRehearsals(t, func(device *gpu.Device) {
			store := library.New()
			doc, err := new(opener.Flags).Document(store, name, false)
			if err != nil {
				t.Error(err)
				return
			}
			doc.Touch() // so that shadow maps may be kept
			draw := func() (*image.NRGBA, render.Stats) {
				r := render.New(device)
				defer r.Close()
				stats, err := r.Draw(store, doc, rendertest.View)
				if err != nil {
					panic(err)
				}
				return r.Image(), stats
			}
			objects := device.Objects
			rehearsed, rehearsedStats := draw()
			plain, plainStats := draw() // the driver has its programs now
			if differing := rendertest.Differing(rehearsed, plain, 0); differing > 0 || rehearsedStats != plainStats || device.Objects != objects {
				t.Errorf("%s: %d pixels differ, the figures are %v and %v, and %d objects are left", name, differing, rehearsedStats, plainStats, device.Objects-objects)
			}
		})
	}
}

// BenchmarkNewCode times a frame of a surface shader, with its caster, whose every stage is new to the driver.
func BenchmarkNewCode(b *testing.B) {
	river, err := os.ReadFile("../../bench/river.shader")
	if err != nil {
		b.Fatal(err)
	}
	rendertest.Do(b, func(device *gpu.Device, _ *render.Renderer, _ *library.Store) { device.Hurry() })
	for b.Loop() {
		programsMade++
		number := fmt.Sprintf("0.%06d", programsMade)
		rendertest.Render(b, rendertest.Shader(b, strings.NewReplacer("0.100000", number, "0.010000", number).Replace(string(river))))
	}
}
