package compiler_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/rendertest"
)

// TestBranchesOfALargeProgram draws tests on a check box, a menu and a slider, of which only the first two become constants.
// Red says which side ran, and green whether the test's own effect did.
func TestBranchesOfALargeProgram(t *testing.T) {
	const slider = 0.5
	for test, want := range map[string]func(on bool, mode int) (holds, steps bool){
		"_On":                           func(on bool, _ int) (bool, bool) { return on, false },
		"!_On || _Mode >= 2":            func(on bool, mode int) (bool, bool) { return !on || mode >= 2, false },
		"_On == 1 && _Slider > 0.25":    func(on bool, _ int) (bool, bool) { return on, false },
		"_Slider > 0.75 || _Mode < 0":   func(_ bool, mode int) (bool, bool) { return mode < 0, false },
		"!(_Slider > 0.25 && _On != 0)": func(on bool, _ int) (bool, bool) { return !on, false },
		"_Mode * 0.5 <= _On - 1":        func(on bool, mode int) (bool, bool) { return on && mode <= 0 || mode <= -2, false },
		"++steps > 0 && _On":            func(on bool, _ int) (bool, bool) { return on, true },
		"_On && ++steps > 0":            func(on bool, _ int) (bool, bool) { return on, true }, // HLSL evaluates both
		"(_On = 1 - _On, 0) || _On":     func(on bool, _ int) (bool, bool) { return !on, false },
	} {
		path := rendertest.Shader(t, strings.NewReplacer(
			"Properties {", `Properties { [Toggle] _On ("", Float) = 0 [Enum(A, 0, B, 2)] _Mode ("", Int) = 0 _Slider ("", Range(0, 1)) = 0`,
			"SamplerState", fmt.Sprintf(`float _On, _Slider; int _Mode;
				float3 tested() { float steps = 0; if (%s) return float3(1, steps, 0); else return float3(0.2, steps, 0); }
				SamplerState`, test),
			".rgb / 20", ".rgb * 1e-6 + tested()",
		).Replace(manySlots(20, "")))
		for on, mode := range []int{2, -1} {
			color := rendertest.RGB{0.2, 0, 0}
			holds, steps := want(on == 1, mode)
			if holds {
				color[0] = 1
			}
			if steps {
				color[1] = 1
			}
			flags := fmt.Sprintf("--set _On=%d --set _Mode=%d --set _Slider=%g", on, mode, slider)
			rendertest.Expect(t, test+" with "+flags, rendertest.Center(rendertest.Render(t, path, rendertest.Probe, flags)), color)
		}
	}
}

func TestBranchesThatCannotRunLeaveTheProgram(t *testing.T) {
	program := compile(t, `
		#pragma vertex vert
		#pragma fragment frag
		float on, mode, free; float4 a, b, c, d;
		float4 vert() : SV_POSITION { return 0; }
		float4 frag() : SV_Target {
			if (free > 0 && on) return a;
			if (mode == 1) return b; else if (mode == 2) return c; else return d;
		}`)
	fitted := program.AssumeKnown(compiled.Known{"on": {0}, "mode": {2}})
	if !slices.EqualFunc(fitted.Uniforms, []string{"c"}, func(u compiled.Uniform, name string) bool { return u.Name == name }) {
		t.Errorf("it reads %v, want only c", fitted.Uniforms)
	}
	validate(t, fitted)
}
