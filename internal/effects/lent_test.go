package effects

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"shaderlab-viewer/internal/formats/formattest"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/snapshot"
)

func TestALentPassIsCompiledOnceUntilWhatItReadsChanges(t *testing.T) {
	lender := `Shader "Lender" { SubShader { Pass { Name "P"` + program("#pragma shader_feature _ON\n#include \"outer.cginc\"") + `} } }`
	dir := formattest.Tree(t, map[string]string{
		"Assets/lender.shader": lender,
		"Assets/outer.cginc":   "#if _ON\n#define RESULT 0.125\n#else\n#include \"inner.cginc\"\n#endif",
		"inner.cginc":          "#define RESULT 0.25",
		"Assets/a.shader":      `Shader "A" { SubShader { UsePass "Lender/P" } }`,
		"Assets/b.shader":      `Shader "B" { SubShader { UsePass "Lender/P" } }`,
		"Assets/on.shader":     `Shader "On" { Properties { [Toggle(_ON)] _On ("", Float) = 1 } SubShader { UsePass "Lender/P" } }`,
	})
	source := snapshot.Disk()
	expect := func(shader, number string) *compiled.Program {
		t.Helper()
		view := source.Snapshot()
		effect, err := Load(filepath.Join(dir, "Assets", shader+".shader"), Options{Files: view})
		if err != nil {
			t.Fatal(err)
		}
		program, _ := effect.Passes[0].UsualProgram(&scene.Material{})
		if text := program.Source[compiled.Fragment]; !strings.Contains(text, number) {
			t.Errorf("%s does not give %s:\n%s", shader, number, text)
		}
		if !slices.Contains(view.Dependencies(), filepath.Join(dir, "Assets", "outer.cginc")) {
			t.Errorf("%s does not depend on the include", shader)
		}
		return program
	}
	save := func(name, text string) {
		if err := files.WriteBytes(filepath.Join(dir, name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	if first := expect("a", "0.25"); expect("b", "0.25") != first || expect("lender", "0.25") != first {
		t.Error("the pass was compiled again")
	}
	expect("on", "0.125")
	save("inner.cginc", "#define RESULT 0.375")
	expect("a", "0.375")
	save("Assets/inner.cginc", "#define RESULT 0.625") // this one is nearer
	expect("b", "0.625")
	source.Overlay(filepath.Join(dir, "Assets", "inner.cginc"), "#define RESULT 0.75")
	expect("a", "0.75")
	save("Assets/lender.shader", strings.Replace(lender, "return RESULT", "return 0.875", 1))
	expect("a", "0.875")
}

// BenchmarkPackage checks the variants of 20 shaders that each borrow the four passes of another, over a large include.
func BenchmarkPackage(b *testing.B) {
	var library, lent, borrowed strings.Builder
	library.WriteString("float4 f0(float4 x) { return x; }\n")
	for i := 1; i <= 200; i++ {
		fmt.Fprintf(&library, "float4 _U%d;\nfloat4 f%[1]d(float4 x) {\n#if _K%d\nx = x.wzyx;\n#endif\nreturn lerp(f%d(x), sin(x * _U%[1]d), 0.5); }\n", i, i%4, i-1)
	}
	for i := range 4 {
		lines := fmt.Sprintf("#pragma shader_feature _K%d\n#include \"library.cginc\"\n#define RESULT f200(%[1]d)", i)
		fmt.Fprintf(&lent, `Pass { Name "P%d" %s }`, i, program(lines))
		fmt.Fprintf(&borrowed, `UsePass "Lender/P%d" `, i)
	}
	contents := map[string]string{"Assets/library.cginc": library.String(), "Assets/20.shader": `Shader "Lender" { SubShader {` + lent.String() + `} }`}
	for i := range 20 {
		contents[fmt.Sprintf("Assets/%d.shader", i)] = fmt.Sprintf(`Shader "%d" { SubShader { %s } }`, i, &borrowed)
	}
	dir := formattest.Tree(b, contents)
	b.ReportAllocs()
	for b.Loop() {
		source := snapshot.Disk()
		for i := range 21 {
			effect, err := Load(filepath.Join(dir, fmt.Sprintf("Assets/%d.shader", i)), Options{Files: source.Snapshot()})
			if err != nil {
				b.Fatal(err)
			}
			_ = effect.CheckVariants(&scene.Material{})
		}
	}
}
