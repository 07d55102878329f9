package gpu_test

import (
	"bytes"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/mesh"
	"shaderlab-viewer/internal/source/diag"
)

func TestAShelvedProgramDrawsTheSameAndADamagedOneIsLinkedAgain(t *testing.T) {
	withRehearsals(t, func(device *gpu.Device) {
		target := must(device.NewTarget(gpu.TargetSpec{Width: 1, Height: 1, Color: gpu.RGBA}))
		defer target.Delete()
		triangle := device.NewMesh(&mesh.Mesh{Positions: []mgl32.Vec3{{-1, -1, 0}, {-1, 3, 0}, {3, -1, 0}}, Indices: []uint32{0, 1, 2}})
		defer triangle.Delete()
		shelved := func() []string {
			device.AwaitShelf()
			paths, _ := filepath.Glob(filepath.Join(driverCache, "ours", "shaderlab-viewer", "programs", "*.program"))
			return paths
		}
		// expect draws a program whose green is a constant of its own, and returns its file if that is new.
		expect := func(what, green string, want uint8) string {
			source := program("uniform float red;", "red, "+green+", 0, 1")
			source.Source[compiled.Vertex] = "#version 410 core\nlayout(location = 0) in vec4 at; void main() { gl_Position = at; }"
			before := shelved()
			p := must(device.NewProgram(source, diag.Span{}))
			defer p.Delete()
			target.Clear(mgl32.Vec4{})
			device.SetState(gpu.PlainState)
			p.Use()
			p.Uniforms[0].Set([]float32{1})
			triangle.Draw(triangle.Source().Whole(), 1)
			if got := target.Image().NRGBAAt(0, 0); got != (color.NRGBA{255, want, 0, 255}) || device.Err() != nil {
				t.Errorf("%s draws %v, want a green of %d", what, got, want)
			}
			gpu.AwaitCache(time.Minute)
			added := slices.DeleteFunc(shelved(), func(path string) bool { return slices.Contains(before, path) })
			return append(added, "")[0]
		}
		if expect("a new program", "0.2", 51) != "" {
			t.Error("a program was kept at first sight")
		}
		expect("another", "0.4", 102)
		own, other := expect("one that the driver knows", "0.2", 51), expect("the other again", "0.4", 102)
		whole, _ := os.ReadFile(own)
		swapped, err := os.ReadFile(other)
		if err != nil || len(whole) == 0 {
			t.Errorf("nothing was kept: %v", err)
			return
		}
		flipped := slices.Clone(whole)
		flipped[len(flipped)/2] ^= 0xff
		for what, file := range map[string]struct {
			data  []byte
			green uint8
		}{
			"whole": {whole, 51}, "that holds the other, which shows that it is read": {swapped, 102},
			"empty": {nil, 51}, "cut short": {whole[:len(whole)/2], 51}, "cut in its header": {whole[:9], 51},
			"with a byte changed": {flipped, 51}, "of another format": {bytes.Repeat([]byte{7}, 99), 51},
		} {
			if err := os.WriteFile(own, file.data, 0o600); err != nil {
				t.Error(err)
			}
			expect("a file "+what, "0.2", file.green)
		}
	})
}
