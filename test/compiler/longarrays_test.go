package compiler_test

import (
	"strings"
	"testing"

	"shaderlab-viewer/internal/lang/compiled"
)

const longArrays = `
	static float kept[20];
	void fill(out float2 a[20]) { a[_Seven] = 3; }
	`

func TestLongArraysStartAtZero(t *testing.T) {
	expectValues(t, longArrays, []valueCase{
		is("float a[20]; a[_Seven] = 2; float2(a[7], a[_Seven + 12])", 2, 0),
		is("float sum = 0; for (int i = 0; i < _Seven; i++) { float zeroed[20]; zeroed[i] += 1; sum += zeroed[0]; } sum", 1),
		is("float a[17][2]; a[_Seven][1] = 5; float2(a[7][0], a[7][1])", 0, 5),
		is("kept[_Seven] += 4; float2(kept[7], kept[_Seven + 1])", 4, 0),
		is("float2 a[20]; a[8] = 1; fill(a); float2(a[7].x, a[8].y)", 3, 0),
	})
}

// A copy of a long array costs llvmpipe seconds to compile.
func TestLongArraysAreZeroedWithoutACopy(t *testing.T) {
	program := compile(t, "#pragma vertex vert\n#pragma fragment frag\n"+inputDeclarations+longArrays+`
		float4 vert() : SV_POSITION { return 0; }
		float4 frag() : SV_Target { float2 a[20]; fill(a); return a[_Seven].x + kept[_Seven]; }`)
	if text := program.Source[compiled.Fragment]; strings.Contains(text, "zero_") {
		t.Error(text)
	}
}
