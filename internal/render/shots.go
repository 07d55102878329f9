package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/scene"
)

// shot is what one camera draws, and where that goes.
type shot struct {
	scene.Camera
	background scene.RGB
	hdr        bool
	// camera is empty for the main one, and canvas for the picture; otherwise the canvas is the camera's own texture.
	camera, canvas scene.ID
	size           image.Point
	// area is the part of the canvas that the viewport covers.
	area image.Rectangle
}

// appendShots lists cameras in the order of drawing: those with textures, which others may see, and then by depth.
func appendShots(shots []shot, doc *scene.Document, view View) []shot {
	picture := image.Pt(view.Width, view.Height)
	shots = append(shots, shot{Camera: doc.Camera, background: doc.Background, hdr: doc.HDR, size: picture})
	for i := range doc.Cameras {
		other := &doc.Cameras[i]
		s := shot{Camera: other.Camera, background: other.Background, camera: other.ID, size: picture}
		s.hdr = cmp.Or(other.HDR, scene.Switched(doc.HDR)) == scene.On
		if other.DrawsTexture() {
			s.canvas, s.size = other.ID, image.Pt(other.Texture[0], other.Texture[1])
		}
		shots = append(shots, s)
	}
	for i := range shots {
		shots[i].area = pixelsOf(shots[i].Viewport, shots[i].size)
	}
	slices.SortStableFunc(shots, func(a, b shot) int { return cmp.Or(cmp.Compare(a.turn(), b.turn()), cmp.Compare(a.Depth, b.Depth)) })
	return shots
}

func (s *shot) turn() int {
	if s.canvas != "" {
		return 0
	}
	return 1
}

// pixelsOf gives at least one, inside the canvas.
func pixelsOf(viewport scene.Rect, size image.Point) image.Rectangle {
	viewport = cmp.Or(viewport, scene.Rect{0, 0, 1, 1})
	span := func(start, length float32, pixels int) (from, to int) {
		pixel := func(at float32) int { return int(mgl32.Clamp(at, 0, 1)*float32(pixels) + 0.5) }
		from = min(pixel(start), pixels-1)
		return from, max(pixel(start+length), from+1)
	}
	left, right := span(viewport[0], viewport[2], size.X)
	bottom, top := span(viewport[1], viewport[3], size.Y)
	return image.Rect(left, bottom, right, top)
}

// areaFromCanvas is screenProjection for a canvas of which only the shot's area lands on the target.
func (s *shot) areaFromCanvas() mat4 {
	share := func(pixels, of int) float32 { return float32(pixels) / float32(of) }
	w, h := s.area.Dx(), s.area.Dy()
	shift := mgl32.Translate3D(-share(s.area.Min.X, w), -share(s.area.Min.Y, h), 0)
	return screenProjection.Mul4(shift).Mul4(mgl32.Scale3D(share(s.size.X, w), share(s.size.Y, h), 1))
}

// drawShots plans every camera before it draws any.
func (r *Renderer) drawShots(store *library.Store, doc *scene.Document, view View) fault {
	f := &r.frame
	f.stats, f.pixelTime = Stats{}, 0
	r.excuses.problems = r.excuses.problems[:0]
	r.shots = appendShots(r.shots[:0], doc, view)
	edition := r.editions.of(store, doc)
	for i, s := range r.shots {
		if i == len(r.planners) {
			r.planners = append(r.planners, &planner{resources: r.resources, excuses: &r.excuses})
		}
		r.planner = r.planners[i]
		if err := r.planner.planOrKeep(store, doc, edition, view, s); err != nil {
			return r.planner.fault
		}
	}
	if view.NoNewProblems && slices.ContainsFunc(r.excuses.problems, r.excuses.isNew) {
		return fault{err: r.Problems().Err()}
	}
	if failed := r.survey(store, doc, view); failed.err != nil {
		return failed
	}

	clear(f.canvases)
	for _, p := range r.planners[:len(r.shots)] {
		if f.run(&p.plan) == nil {
			f.putOnCanvas()
		}
		if f.err != nil {
			break
		}
	}
	return f.fault
}

// putOnCanvas copies the finished picture of a shot, unless it covers the canvas and so can be it.
func (f *frame) putOnCanvas() {
	s := &f.shot
	if s.area.Size() == s.size {
		f.canvases[s.canvas] = f.picture
		return
	}
	if f.canvases[s.canvas] == nil {
		blank := f.pictureTarget("canvas", 0, gpu.TargetSpec{Width: s.size.X, Height: s.size.Y, Color: f.shownFormat()})
		if blank == nil {
			return
		}
		blank.Clear(vec4{0, 0, 0, 1})
		f.canvases[s.canvas] = blank
	}
	f.picture.CopyTo(f.canvases[s.canvas], s.area.Min.X, s.area.Min.Y)
}
