package unity_test

import (
	"image/color"
	"math"
	"testing"
)

func TestCombiners(t *testing.T) {
	// _Color is the primary colour, and the shader blends so that the combined alpha shows too.
	image, primary, constant := vec{0.2, 0.6, 0.4}, albedo, vec{0.1, 0.2, 0.3}
	const imageAlpha, primaryAlpha, constantAlpha = 0.8, 0.5, 0.25
	textures := plainTexture(t, "_MainTex", image, imageAlpha)
	for formula, want := range map[string]struct {
		rgb   vec
		alpha float64
	}{
		"":                                 {times(image, primary), imageAlpha * primaryAlpha},
		"Combine texture":                  {image, imageAlpha},
		"combine Texture * Primary DOUBLE": {times(image, primary).Mul(2), 2 * imageAlpha * primaryAlpha},
		"Combine texture * constant Quad, primary":             {times(image, constant).Mul(4), primaryAlpha},
		"Combine previous + constant":                          {primary.Add(constant), primaryAlpha + constantAlpha},
		"Combine texture - constant":                           {image.Sub(constant), imageAlpha - constantAlpha},
		"Combine texture +- primary":                           {image.Add(primary).Sub(grey(0.5)), imageAlpha + primaryAlpha - 0.5},
		"Combine texture lerp(constant) primary":               {mix(primary, image, constantAlpha), 0.575},
		"Combine texture * primary + constant":                 {image.Mul(primaryAlpha).Add(constant), 0.65},
		"Combine one - texture, one - constant":                {grey(1).Sub(image), 1 - constantAlpha},
		"Combine primary * texture alpha, texture":             {primary.Mul(imageAlpha), imageAlpha},
		"} SetTexture [_MainTex] { Combine previous * texture": {times(image, times(image, primary)), imageAlpha * imageAlpha * primaryAlpha},
	} {
		t.Run(formula, func(t *testing.T) {
			shader := shaderOf("Pass { Blend SrcAlpha OneMinusSrcAlpha Color [_Color] SetTexture [_MainTex] { " + formula + " ConstantColor (0.1, 0.2, 0.3, 0.25) } }")
			expectCenter(t, drawFlat(t, shader, textures), mix(background, want.rgb, want.alpha))
		})
	}
}

func TestFixedFunctionCommands(t *testing.T) {
	fixed := func(commands string) string { return shaderOf("Pass { " + commands + " }") }
	const lit = "Lighting On Material { Diffuse [_Color] Ambient (1, 0.5, 0, 1) Emission (0, 0, 0.25, 0) Specular (1, 1, 0, 1) Shininess 0.0625 } "
	// Fixed-function lights are half as bright as a program's.
	diffuse := times(albedo, sun).Mul(0.8).Add(times(ambient, vec{1, 0.5, 0})).Mul(0.5).Add(vec{0, 0, 0.25})
	const farAway = "--camera 0,0,-500" // so that every corner sees the same highlight
	highlight := times(sun, vec{1, 1, 0}).Mul(0.5 * math.Pow(normal.Dot(toSun.Add(toCamera).Normalize()), 8))
	const fog = `--with={"fog":{"mode":"linear","start":-20,"end":-10}}`
	checkCenters(t, []centerCase{
		{"nothing", fixed(""), "", grey(1)},
		{"Color", fixed("Color (0.1, [_Cutoff], 0.9)"), "", vec{0.1, 0.5, 0.9}},
		{"Lighting", fixed(lit), "", diffuse},
		{"Lighting Off", fixed(lit + "Lighting Off Color [_Color]"), "", albedo},
		{"SeparateSpecular is added after texturing", fixed(lit + "SeparateSpecular On SetTexture [_MainTex] { Combine constant }"), farAway, highlight},
		{"ColorMaterial", fixed(lit + "ColorMaterial AmbientAndDiffuse"), "", sunlit.Mul(0.5).Add(vec{0, 0, 0.25})},
		{"AlphaTest keeps", fixed("Color [_Color] AlphaTest GEqual [_Cutoff]"), "", albedo},
		{"AlphaTest discards", fixed("Color [_Color] AlphaTest Greater 0.5"), "", background},
		{"AlphaTest Never", fixed("AlphaTest Never 0"), "", background},
		{"a stage that reads no texture", fixed("SetTexture [_Color] { ConstantColor [_Color] Combine constant }"), "", albedo},
		{"Fog Off", fixed("Color [_Color] Fog { Mode Off }"), fog, albedo},
		{"Fog Color", fixed("Fog { Color (0, 0.5, 0, 0) }"), fog, vec{0, 0.5, 0}},
		{"Category", `Shader "Test" { Category { Color (0, 1, 0.5, 1) SubShader { Pass {} } } }`, "", vec{0, 1, 0.5}},
	})
}

func TestSetTextureTiles(t *testing.T) {
	ramp := texture(t, "_MainTex", func(u, v float64) color.NRGBA { return texel(vec{u, v, 0}, 1) })
	shader := shaderOf(`Pass { BindChannels { Bind "Vertex", vertex Bind "texcoord", texcoord0 } SetTexture [_MainTex] { Combine texture } }`)
	expectCenter(t, drawFlat(t, shader, ramp, "--set _MainTex_ST=0.5,1,0.1,0.25"), vec{0.35, 0.75, 0})
}
