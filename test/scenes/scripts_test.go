package scenes_test

import (
	"path/filepath"
	"testing"

	"shaderlab-viewer/internal/cli"
	"shaderlab-viewer/internal/rendertest"
)

// writeEffect puts a script on the grey camera. Its shader has a pass for each colour.
func writeEffect(t *testing.T, body string, colors ...string) string {
	t.Helper()
	passes := ""
	for _, color := range colors {
		passes += `Pass { ZTest Always CGPROGRAM
			#pragma vertex vert_img
			#pragma fragment frag
			float4 frag(v2f_img i) : SV_Target { float4 c = tex2D(_MainTex, i.uv); return ` + color + `; }
			ENDCG }`
	}
	return write(t, mainCamera+effectOnCamera,
		"add.shader", `Shader "Test" { Properties { _Gain ("", Float) = 2 _Zero ("", Float) = 0 _Table ("", 2D) = "white" {} }
			CGINCLUDE
			#include "UnityCG.cginc"
			sampler2D _MainTex, _Table; float _Gain, _Zero, _Plain; float4x4 _Twist, _InverseView;
			ENDCG
			SubShader { `+passes+` } }`,
		"Effect.cs", `class Effect : MonoBehaviour { public Shader shader; Material m; Texture2D table;
			void OnRenderImage(RenderTexture a, RenderTexture b) { `+body+` } }`)
}

func TestAnEffectThatNeedsWhatIsUnknownStartsHidden(t *testing.T) {
	const draw = " Graphics.Blit(a, b, m, 0);"
	for _, c := range []struct{ body, color, reason string }{
		{`m.SetTexture("_Table", table);` + draw, "tex2D(_Table, c.rg)", "its shader reads _Table,"},
		{`m.SetFloat("_Plain", Other.x); m.SetFloat("_Zero", Other.y);` + draw, "c * _Plain + _Zero", "its shader reads _Zero, _Plain,"},
		{`m.SetMatrix("_Twist", Other.k);` + draw, "mul(_Twist, c)", "its shader reads _Twist,"},
		{`m.SetFloat(Names.Plain, 1);` + draw, "c * _Plain", "its shader reads _Plain,"},
		{"Other.Draw(a, b, m);", "c * _Plain", "its shader reads _Plain,"},
		{"Graphics.Blit(a, b, m, Other.pass);", "1", "only running the script could tell what it draws"},
	} {
		t.Run(c.body, func(t *testing.T) {
			path := writeEffect(t, c.body, c.color)
			expect(t, rendertest.Render(t, path), spot{0, 0, grey})
			expectVerdict(t, check(t, path), cli.OK, `"Camera": The image effect of Effect.cs starts hidden: `+c.reason)
			if effects := open(t, path).ImageEffects; len(effects) != 1 || !effects[0].Hidden {
				t.Errorf("the effects are %+v", effects)
			}
		})
	}
}

func TestAnEffectThatHasWhatItNeedsIsDrawn(t *testing.T) {
	const draw, temporary = " Graphics.Blit(a, b, m, 0);", "var t = RenderTexture.GetTemporary(a.width, a.height); "
	for _, c := range []struct {
		name, body string
		colors     []string
		want       float64
		warning    string
	}{
		{"another pass reads it", `m.SetTexture("_Table", table);` + draw, []string{"c * 3", "tex2D(_Table, c.rg)"}, 0.6, ""},
		{"a default stands in", `m.SetFloat("_Gain", Other.x);` + draw, []string{"c * _Gain"}, 0.4, "are guesses: _Gain"},
		{"the time", `m.SetFloat("_Gain", Time.time); m.SetFloat("_Plain", Time.time + 0.4f);` + draw, []string{"c * _Gain + _Plain"}, 0.8, ""},
		{"the camera", `m.SetFloat("_Plain", -transform.position.z);` + draw, []string{"c.r * _Plain - 0.4"}, 0.6, ""},
		{"a bound matrix", `m.SetMatrix("_InverseView", Other.k);` + draw, []string{"c * 3 * _InverseView[0][0]"}, 0.6, ""},
		{"another class draws", "Other.Draw(a, b, m);", []string{"c * 3"}, 0.6, ""},
		{"a draw into the source", temporary + "Graphics.Blit(a, a, m, 0); Graphics.Blit(a, t);" + draw, []string{"c * 2"}, 0.8, ""},
		{"a slot given before its texture is drawn", temporary + `m.SetTexture("_Table", t); Graphics.Blit(a, t, m, 1);` + draw +
			"Graphics.Blit(a, t, m, 2);" + draw, []string{"c + tex2D(_Table, i.uv)", "c * 2", "c * 3"}, 0.8, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			path := writeEffect(t, c.body, c.colors...)
			preset := filepath.Join(t.TempDir(), "saved.json")
			if err := open(t, path).Save(preset); err != nil {
				t.Fatal(err)
			}
			for _, file := range []string{path, preset} {
				expect(t, rendertest.Render(t, file), spot{0, 0, rgb{c.want, c.want, c.want}})
			}
			if result := check(t, path); c.warning != "" {
				expectVerdict(t, result, cli.OK, c.warning)
			} else if len(result.Diagnostics) > 0 {
				t.Error(result.Diagnostics)
			}
		})
	}
}

func TestAnEffectOfSeveralMaterialsIsLeftOut(t *testing.T) {
	path := writeEffect(t, "Graphics.Blit(a, a, other); Graphics.Blit(a, b, m);", "1")
	expect(t, rendertest.Render(t, path), spot{0, 0, grey})
	expectVerdict(t, check(t, path), cli.OK, "Effect.cs is left out: it draws with several materials")
}
