package cli

import (
	"cmp"
	"image"
	"slices"

	"shaderlab-viewer/internal/debugger"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
)

// nanWarnings follows a Draw of the document. It names the line that makes a colour NaN or infinite.
func nanWarnings(r *render.Renderer, store *library.Store, doc *scene.Document, view render.View) diag.List {
	plain := r.Image()
	marking := view
	marking.Inspect = render.InspectNaN
	if _, err := r.Draw(store, doc, marking); err != nil {
		return diag.From(err)
	}
	var warnings diag.List
	for _, pixel := range markedPixels(plain, r.Image()) {
		isFaulty := func(_ []render.Touch, touch *render.Touch) bool { return isUsers(touch) && debugger.ShowsNaN(touch) }
		history, err := r.Examine(store, doc, view, render.Question{Pixel: pixel, Traces: isFaulty})
		if err != nil {
			return diag.From(err)
		}
		for i := range history {
			if touch := &history[i]; isFaulty(history[:i], touch) {
				finding := debugger.Blame(touch)
				warnings.Warnf(finding.Span, "nan-pixels", "some pixels are NaN or infinite, and show as black or white patches; %s; "+
					"keep divisors and what is normalized away from zero, and the arguments of sqrt, pow and log from below it", finding.Why)
				return warnings // later draws may only have passed it on
			}
		}
	}
	return nil
}

// markedPixels lists a few of those that differ most between two pictures, since looking into one takes a frame.
func markedPixels(plain, marked *image.NRGBA) (pixels []image.Point) {
	const most, rounding = 3, 8
	difference := func(p image.Point) int {
		a, b := plain.NRGBAAt(p.X, p.Y), marked.NRGBAAt(p.X, p.Y)
		apart := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
		return apart(a.R, b.R) + apart(a.G, b.G) + apart(a.B, b.B)
	}
	for y := range plain.Rect.Dy() {
		for x := range plain.Rect.Dx() {
			if p := image.Pt(x, y); difference(p) > rounding {
				pixels = append(pixels, p)
			}
		}
	}
	slices.SortStableFunc(pixels, func(a, b image.Point) int { return cmp.Compare(difference(b), difference(a)) })
	return pixels[:min(len(pixels), most)]
}
