package debugger_test

import (
	"fmt"
	"slices"
	"testing"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/scene"
)

func listDraws(t *testing.T, path, flags string, place int, look func(*render.Moment)) (draws []render.Listed) {
	t.Helper()
	drawing(t, path, flags, func(r *render.Renderer, store *library.Store, doc *scene.Document, view render.View) (err error) {
		draws, err = r.ListDraws(store, doc, view, place, look)
		return err
	})
	return draws
}

func TestADrawIsListedWithItsInputsAndItsTargetAsTheyStood(t *testing.T) {
	path := shader(t,
		pass("Stencil { Ref 9 Pass Replace }", "#pragma multi_compile FIRST SECOND\nfloat _Level;\n"+fragment("clip(i.uv.y - 0.5); return float4(i.uv, _Level, 0.2);")),
		`GrabPass { "_Behind" }`,
		pass("ZTest Always", "sampler2D _Behind;"+fragment("return 1 - tex2D(_Behind, i.uv);")))
	const flags = "--set _Level=0.8"
	expect := func(what string, of *gpu.Contents, y int, want ...float64) {
		for i, number := range want {
			if got := float64(of.At(pixelX, y)[i]); got < number-0.004 || got > number+0.004 {
				t.Errorf("%s is %v, not %v", what, of.At(pixelX, y), want)
			}
		}
	}
	looks := 0
	draws := listDraws(t, path, flags, 0, func(m *render.Moment) {
		looks++
		expect("the colour", m.Target.Read(gpu.ColorPlane), pixelY, u, v, 0.8, 0.2)
		expect("the stencil", m.Target.Read(gpu.StencilPlane), pixelY, 9)
		expect("the stencil that was clipped", m.Target.Read(gpu.StencilPlane), side-1, 0)
		expect("the depth that was clipped", m.Target.Read(gpu.DepthPlane), side-1, 1)
		if first := m.Uniforms[0]; !slices.Equal(m.Keywords, []string{"FIRST"}) || first.Name != "_Level" || first.Rows[0][0] != 0.8 {
			t.Errorf("keywords %v, uniforms %v", m.Keywords, m.Uniforms)
		}
	})
	listDraws(t, path, flags, 1, func(m *render.Moment) {
		looks++
		expect("the grab", m.Textures[0].Read(0, 0), pixelY, u, v, 0.8)
		expect("its inverse", m.Target.Read(gpu.ColorPlane), pixelY, 1-u, 1-v, 0.2)
	})
	if draws[2].Work != pipeline.FinishPicture || looks != 2 || draws[0].Triangles != 2 || draws[1].Pass != draws[1].Effect.Passes[2] {
		t.Errorf("%d looks at %+v", looks, draws)
	}
}

func TestTheListHasShadowMapsAndIsTheSameInEveryFrame(t *testing.T) {
	path := rendertest.Shader(t, `Shader "Test" { SubShader { UsePass "Standard/FORWARD" } Fallback "Diffuse" }`)
	var lists [2][]string
	drawing(t, path, "--stage= --mesh sphere", func(r *render.Renderer, store *library.Store, doc *scene.Document, view render.View) error {
		for frame := range lists {
			const afterTheDepths = 2 // the ground's and the sphere's
			draws, err := r.ListDraws(store, doc, view, afterTheDepths, func(m *render.Moment) {
				if !slices.Equal(m.Target.Planes(), []gpu.Plane{gpu.DepthPlane}) || slices.Min(m.Target.Read(gpu.DepthPlane).Numbers) == 1 {
					t.Error("that draw leaves no depths in a shadow map")
				}
			})
			if err != nil {
				return err
			}
			if draws[0].Work != pipeline.DrawDepth || draws[afterTheDepths].Work != pipeline.DrawShadowMaps {
				t.Errorf("the first draws are for work %d and %d", draws[0].Work, draws[afterTheDepths].Work)
			}
			for _, draw := range draws {
				lists[frame] = append(lists[frame], fmt.Sprintln(draw.Work, draw.Effect.Name, draw.Pass.Role))
			}
		}
		return nil
	})
	if !slices.Equal(lists[0], lists[1]) || !slices.Equal(lists[0], slices.Compact(slices.Clone(lists[0]))) {
		t.Errorf("the first frame has\n%s\nand the second\n%s", lists[0], lists[1])
	}
}
