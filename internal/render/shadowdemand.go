package render

import (
	"math"
	"slices"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/pipeline/shadowmap"
	"shaderlab-viewer/internal/scene"
)

// A map that only a mask reads is needed only in front of what the camera's depth texture holds. So it starts from those
// depths and not from the far plane, and the depth test throws away the rest before any fragment stage runs.

// demand has room to work out one map's at a time.
type demand struct {
	shadowmap.Demand
	depths []float32
	texels []uint16
}

// goesByDemand is false on a GPU, where reading the depths would hold up the frame.
func (p *planner) goesByDemand(l *shadowingLight) bool {
	isSeenOtherwise := p.shadowNeeds.mapsRead || p.view.observed || p.view.ShowsShadowMap
	if !p.device.Software || isSeenOtherwise || p.doc.ShadowRange.Distance == 0 || !p.hasMask(l.index) {
		return false
	}
	triangles := 0
	for i := range l.casters {
		c := &l.casters[i]
		if !c.keepsNearest() {
			return false
		}
		triangles += c.triangles()
	}
	// Reading so many pixels, or filling so many texels, takes about as long as one triangle.
	const pixels, texels = 16, 512
	return triangles > p.view.Width*p.view.Height/pixels+l.side*l.side/texels
}

// followsDemand is false once the depths have changed while the casters have not, since a whole map can then be kept.
func (f *frame) followsDemand(l *shadowingLight, layout *shadowmap.Layout, own *kept) bool {
	if eye := f.camera.Eye(); !l.byDemand || f.isRehearsing() || !layout.AllowsDemand(&eye) {
		return false
	}
	depths := f.cameraDepth.DepthTexture
	return !own.hasSameDraws() || slices.Contains(own.held.sources, source{depths, depths.Version})
}

// drawDemanded is drawMap for only what is looked up.
func (f *frame) drawDemanded(l *shadowingLight, layout *shadowmap.Layout, target *gpu.Target, d *demand) {
	eye := f.camera.Eye()
	d.Begin(layout, &eye)
	d.gather(f.cameraDepth)
	d.End()
	d.fill(target)
	for cascade, slice := range layout.Slices() {
		f.drawSlice(l, &slice, target, func(box *scene.Box) bool { return d.Meets(cascade, box) })
	}
}

func (d *demand) gather(from *gpu.Target) {
	const rows = 16
	for y := 0; y < from.Height; y += rows {
		d.depths = slices.Grow(d.depths[:0], rows*from.Width)[:min(rows, from.Height-y)*from.Width]
		from.ReadDepths(y, d.depths)
		for i := range len(d.depths) / from.Width {
			d.AddRow(y+i, d.depths[i*from.Width:][:from.Width])
		}
	}
}

func (d *demand) fill(target *gpu.Target) {
	for y := 0; y < target.Height; y += d.Cell {
		d.texels = slices.Grow(d.texels[:0], d.Cell*target.Width)[:min(d.Cell, target.Height-y)*target.Width]
		for i, depth := range d.Row(y / d.Cell) {
			texel := uint16(math.Ceil(float64(min(depth, 1)) * math.MaxUint16))
			for x := i * d.Cell; x < min((i+1)*d.Cell, target.Width); x++ {
				d.texels[x] = texel
			}
		}
		for done := target.Width; done < len(d.texels); done *= 2 {
			copy(d.texels[done:], d.texels[:done])
		}
		target.WriteDepths(y, d.texels)
	}
}
