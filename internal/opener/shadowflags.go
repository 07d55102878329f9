package opener

import (
	"slices"
	"strconv"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

// ShadowFlags override every light.
type ShadowFlags struct {
	AllShadows     bool
	ShadowStrength *Number
	ShadowBias     *Number
	NormalBias     *Number
	ShadowDistance *Number
	Cascades       *int
	ShadowSize     *int
	Shadows        string
	Cookie         string
}

func (f *ShadowFlags) validateShadows() error {
	if f.Cascades != nil && (*f.Cascades < 1 || *f.Cascades > scene.MaxCascades) {
		return diag.Say("bad-cascade-count", "--cascades must be from 1 to 4")
	}
	return scene.OneOf(scene.ShadowEdge(f.Shadows), scene.ShadowEdges, "unknown-shadow-edge", "unknown shadow edge %q%s")
}

func (f *ShadowFlags) applyToView(view *render.View) {
	override(&view.ShadowSize, f.ShadowSize)
	if f.Shadows != "" {
		view.SoftShadows = scene.ShadowEdge(f.Shadows) == scene.SoftEdge
	}
}

func (f *ShadowFlags) applyShadows(store *library.Store, doc *scene.Document) error {
	reach := &doc.ShadowRange
	overrideNumber(&reach.Distance, f.ShadowDistance)
	if f.Cascades != nil {
		if reach.Distance == 0 {
			return diag.Say("cascades-need-distance", "--cascades splits the shadow distance, so it needs --shadow-distance")
		}
		reach.Splits = scene.UsualSplits[*f.Cascades]
	}
	if f.ShadowSize != nil {
		reach.SharedSize = 0
	}

	for i := range doc.Lights {
		light := &doc.Lights[i]
		light.Shadows = light.Shadows || f.AllShadows
		overrideNumber(&light.Shadow.Strength, f.ShadowStrength)
		overrideNumber(&light.Shadow.NormalBias, f.NormalBias)
		if f.ShadowBias != nil {
			*light.Shadow.BiasIn(store.Pipeline(doc).Name) = float32(*f.ShadowBias)
		}
		// The view has these two, so the light leaves them to it.
		if f.ShadowSize != nil {
			light.Shadow.Size, light.Shadow.Detail = 0, ""
		}
		if f.Shadows != "" {
			light.Shadow.Edge = ""
		}
	}
	if f.Cookie == "" {
		return nil
	}
	return SetCookie(store, &doc.Lights[len(doc.Lights)-1], f.Cookie)
}

// SetCookie has a picture that is opaque all over, and has no import settings, mask the light by its brightness.
func SetCookie(store *library.Store, light *scene.Light, path string) error {
	cookie, err := store.Imported(scene.Texture{Path: files.Absolute(path)})
	if err != nil {
		return err
	}
	pixels, err := store.Pixels(cookie, cookieKind(light.Kind))
	if err != nil {
		return err
	}
	light.Cookie.Texture = scene.Texture{Path: cookie.Path}
	if cookie.Alpha == "" && library.IsOpaque(pixels) {
		light.Cookie.Alpha = scene.AlphaFromGrey
	}
	return nil
}

func cookieKind(light scene.LightKind) gpu.TextureKind {
	if light == scene.Point {
		return gpu.Cube
	}
	return gpu.Flat
}

// addShadowView gives the view's size and edge, unless every light that casts has its own, which the flags would override.
func (c *command) addShadowView(doc *scene.Document, view render.View) {
	isNeeded := func(isStated func(*scene.Shadow) bool) bool {
		states := func(light scene.Light) bool { return isStated(&light.Shadow) }
		leaves := func(light scene.Light) bool { return light.CastsShadows() && !states(light) }
		return slices.ContainsFunc(doc.Lights, leaves) || !slices.ContainsFunc(doc.Lights, states)
	}
	c.add(isNeeded(func(s *scene.Shadow) bool { return s.Size > 0 || s.Detail != "" }), "--shadow-size", strconv.Itoa(view.ShadowSize))
	c.add(isNeeded(func(s *scene.Shadow) bool { return s.Edge != "" }), "--shadows", string(scene.EdgeOf(view.SoftShadows)))
}
