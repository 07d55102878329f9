package cli

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"testing"

	"shaderlab-viewer/internal/formats/picture"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/record"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/rendertest"
)

// Both the texture and the picture are large enough to go in bands.
func TestALargeTextureReachesALargePictureUpright(t *testing.T) {
	const side = 4100
	ramp := image.NewGray(image.Rect(0, 0, side, side))
	for i := range ramp.Pix {
		ramp.Pix[i] = byte((i/side*200 + i%side*50) / side)
	}
	var encoded bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&encoded, ramp)
	shader := rendertest.Shader(t, `Shader "Tests/Large" { Properties { _Ramp ("Ramp", 2D) = "black" {} } SubShader { Pass { CGPROGRAM
#pragma vertex vert
#pragma fragment frag
sampler2D _Ramp;
float4 vert(float4 p : POSITION, inout float2 uv : TEXCOORD0) : SV_POSITION { return UnityObjectToClipPos(p); }
float4 level(float2 uv, float n) { return tex2Dlod(_Ramp, float4(uv, 0, n)); }
float4 frag(float2 uv : TEXCOORD0) : SV_Target { return float4(level(uv, 0).r, level(uv, 3).r, level(uv, 6).r, 0); }
ENDCG } } }`)
	flags, err := opener.ParseFlags([]string{"--stage", "flat", "--size", "1500x1500", "--set", "_Ramp=" + rendertest.Write(t, "ramp.png", encoded.String())})
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "a.png")
	rendertest.Do(t, func(_ *gpu.Device, r *render.Renderer, store *library.Store) {
		recording := Recording{Job: record.Job{Path: path, Frames: 1, FPS: 1}, Store: store, View: flags.View(rendertest.View)}
		if recording.Doc, err = flags.Document(store, shader, false); err == nil {
			_, err = recording.Run(t.Context(), r)
		}
	})
	saved, loadErr := picture.Load(path)
	if err != nil || loadErr != nil {
		t.Fatal(err, loadErr)
	}
	for y := 30; y < 1480; y += 45 {
		for x := 30; x < 1480; x += 400 {
			want := float64(200*y+50*x) / 1500 / 255
			rendertest.Expect(t, image.Pt(x, y).String(), rendertest.At(saved, x, y), rendertest.RGB{want, want, want})
		}
	}
}
