package render

import (
	"maps"
	"math"
	"slices"
	"time"

	"shaderlab-viewer/internal/formats/cubemap"
	"shaderlab-viewer/internal/formats/texels"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/scene"
)

// captureCamera keeps the targets of captures apart from those of a document's cameras.
const captureCamera scene.ID = "\x00capture"

// scenery is a document as it was when cubemaps were drawn of it. They are kept for as long as frames show the same.
type scenery struct {
	store *library.Store
	doc   *scene.Document
	view  View

	// sky and harmonics are those of a document that has only a sky.
	sky       cubemap.Cube
	harmonics cubemap.Harmonics
	// cubes has the sky's reflection, or an entry for each probe. moment is when those that see motion were drawn.
	cubes  []*gpu.Texture
	moment float64
	// problems are those that they were drawn in spite of.
	problems []problem
}

func (s *scenery) Delete() {
	for _, cube := range s.cubes {
		if cube != nil {
			cube.Delete()
		}
	}
	s.cubes = nil
}

func (r *resources) sceneryOf(store *library.Store, doc *scene.Document, view View) *scenery {
	var found *scenery
	for s := range r.sceneries.entries {
		if s.store == store && s.view == view && s.doc.SameWork(doc) && s.doc.SamePhases(doc) {
			found = s
			break
		}
	}
	if found == nil {
		found = &scenery{store: store, doc: doc.Clone(), view: view}
	}
	found, _ = r.sceneries.get(found, func() (*scenery, error) { return found, nil })
	return found
}

// capturer draws a document in all six directions, by the plan of its pipeline.
type capturer struct {
	planner planner
	frame   frame
	// proceed is the renderer's, and may be nil.
	proceed func(pixelTime time.Duration) bool
	fault
}

// capture returns nothing of use once it has failed.
func (c *capturer) capture(store *library.Store, doc *scene.Document, view View, probe *scene.Probe) cubemap.Cube {
	side := probe.Resolution
	cube := cubemap.Cube{Image: texels.New(side, 6*side, true), IsGamma: !doc.Linear}
	c.frame.proceed = func(time.Duration) bool {
		return c.proceed == nil || c.proceed(0) // a smaller picture would save none of this time
	}
	seen, originals := c.seenBy(store, doc, probe)
	c.planner.edition++ // the faces share their items, and the shadow maps that do not follow the camera
	for face, axes := range cubemap.Faces {
		of := shot{camera: captureCamera, background: probe.Background}
		of.size.X, of.size.Y = side, side
		of.area.Max = of.size
		of.Camera = scene.Camera{
			Position: probe.Position, LookAt: probe.Position.Add(axes[2].Mul(1 + probe.Position.Len())), FOV: 90,
			Near: probe.Near, Far: probe.Far, Clear: probe.Clear, SkipsLayers: probe.SkipsLayers,
		}
		c.fault = c.drawFace(store, seen, view, of)
		if c.err != nil {
			if original := originals[c.culprit]; original != nil {
				c.culprit = original
			}
			return cube
		}
		c.frame.picture.ReadFloats(cube.Square(0, face*side, side))
	}
	brightest := float32(math.MaxFloat32)
	if probe.Clamped {
		brightest = 1
	}
	cube.Clamp(brightest)
	return cube
}

// drawFace leaves the picture in floats, and unfinished.
func (c *capturer) drawFace(store *library.Store, doc *scene.Document, view View, of shot) fault {
	p := &c.planner
	if p.planFrame(store, doc, view, of) != nil {
		return p.fault
	}
	p.floats, p.saturates, p.shows = true, false, false
	p.passes = slices.DeleteFunc(p.passes, func(planned plannedPass) bool {
		_, finishes := planned.pass.(*finishPass)
		return finishes
	})
	_ = c.frame.run(&p.plan) // the fault has the error
	return c.frame.fault
}

// seenBy leaves of a document what a probe sees. It also maps each material that it has replaced to the document's.
func (c *capturer) seenBy(store *library.Store, doc *scene.Document, probe *scene.Probe) (*scene.Document, map[*scene.Material]*scene.Material) {
	seen := *doc
	seen.Cameras, seen.ImageEffects, seen.Skyboxes = nil, nil, nil
	if probe.Sees != scene.SeesMotion {
		seen.Clock.Time = 0
	}
	if probe.Sees == scene.SeesStatic {
		seen.Nodes = slices.Clone(doc.Nodes)
		for i := range seen.Nodes {
			if !seen.Nodes[i].Static {
				seen.Nodes[i].Materials = nil
			}
		}
	}
	sky := doc.LightingSky()
	if sky == nil {
		return &seen, nil
	}
	seen.Skyboxes = []scene.Skybox{{Object: sky.Object, Camera: captureCamera}}

	// Unity leaves out the sun's disc, since the light itself makes the highlight.
	original := doc.Materials[sky.Materials[0]]
	effect, err := store.Effect(doc, original)
	if err != nil || c.planner.excuses.failed[original] != nil {
		return &seen, nil
	}
	sunless := *original
	effect.Enable(&sunless, "_SUNDISK_NONE")
	seen.Materials = maps.Clone(doc.Materials)
	seen.Materials[sky.Materials[0]] = &sunless
	return &seen, map[*scene.Material]*scene.Material{&sunless: original}
}

// upload returns nil if the capture has failed.
func (c *capturer) upload(cube cubemap.Cube) *gpu.Texture {
	if c.err != nil {
		return nil
	}
	pixels := &gpu.Pixels{Kind: gpu.Cube, Width: cube.Width, Height: cube.Width, Float: true, Levels: cube.Glossy()}
	texture, err := c.frame.device.NewTexture(pixels, gpu.Sampling{Wrap: gpu.Clamp})
	c.fail(err)
	return texture
}
