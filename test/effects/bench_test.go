package effects_test

import (
	"testing"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/rendertest"
)

// BenchmarkFrame times a frame of each effect and example, as staged, at 1280x720 without MSAA.
func BenchmarkFrame(b *testing.B) {
	view := render.View{Width: 1280, Height: 720, Samples: 1, ShadowSize: 2048}
	for _, entry := range effects.Catalogue() {
		b.Run(entry.ID, func(b *testing.B) {
			doc, _ := open(b, entry.ID)
			doc.Touch()                   // as in the window
			rendertest.Draw(b, doc, view) // compiles and uploads
			for b.Loop() {
				doc.Clock.Time += 1.0 / 60
				rendertest.Do(b, func(_ *gpu.Device, r *render.Renderer, store *library.Store) {
					if _, err := r.Draw(store, doc, view); err != nil {
						b.Error(err)
					}
					r.Pixel(0, 0) // waits for the driver
				})
			}
		})
	}
}
