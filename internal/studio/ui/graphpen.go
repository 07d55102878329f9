package ui

import (
	"math"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/studio/diagram"
)

// graphPen draws in a diagram's units. Edges and text land on whole pixels, and each size of text has its own glyphs.
type graphPen struct {
	list   *imgui.DrawList
	camera diagram.Camera
	// middle is the pane's, and unit is the window's length for one of the diagram's.
	middle imgui.Vec2
	unit   float32
	ruler  *textRuler
	// opacity fades all that it draws.
	opacity float32
}

// leastText is the height in design pixels below which text is left out.
const leastText = 6

func (p graphPen) exactly(at diagram.Point) imgui.Vec2 {
	return p.middle.Add(vec(p.camera.ToScreen(at).Mul(scale).Elem()))
}

func (p graphPen) at(at diagram.Point) imgui.Vec2 { return snapped(p.exactly(at)) }

func snapped(v imgui.Vec2) imgui.Vec2 {
	return vec(float32(math.Round(float64(v.X))), float32(math.Round(float64(v.Y))))
}

func (p graphPen) area(r diagram.Rect) area { return area{p.at(r.Min), p.at(r.Max)} }

// fromMiddle turns a place in the window into one as the camera takes it.
func (p graphPen) fromMiddle(at imgui.Vec2) diagram.Point {
	return diagram.Point{at.X - p.middle.X, at.Y - p.middle.Y}.Mul(1 / scale)
}

func (p graphPen) ink(c color) color { return faded(c, float32(c>>24)/255*p.opacity) }

// corner drops a rounding that is too small to see, and costs many triangles.
func (p graphPen) corner(radius float32) float32 {
	if radius*p.unit < 1.5 {
		return 0
	}
	return radius * p.unit
}

func (p graphPen) fill(r diagram.Rect, radius float32, c color) { p.fillCorners(r, radius, 0, c) }

func (p graphPen) fillCorners(r diagram.Rect, radius float32, corners imgui.DrawFlags, c color) {
	place := p.area(r)
	p.list.AddRectFilledV(place.min, place.max, p.ink(c), p.corner(radius), corners)
}

// outline is as thick, in design pixels, at any zoom.
func (p graphPen) outline(r diagram.Rect, radius, thickness float32, c color) {
	place := p.area(r)
	p.list.AddRectV(place.min, place.max, p.ink(c), p.corner(radius), 0, max(px(thickness), 1))
}

func (p graphPen) dot(at diagram.Point, radius float32, c color) {
	p.list.AddCircleFilled(p.exactly(at), radius*p.unit, p.ink(c))
}

// icon takes no account of the zoom below the icons' usual size.
func (p graphPen) icon(shape icon, at diagram.Point, c color) {
	shape(pen{p.list, p.at(at), p.ink(c)})
}

func (p graphPen) shows(textSize float32) bool { return textSize*p.camera.Zoom >= leastText }

// textSize rounds down, so that text never outgrows its place.
func (p graphPen) textSize(size float32) float32 { return whole(size*p.unit + 0.01) }

// lettering is one style of text.
type lettering struct {
	font  *imgui.Font
	size  float32
	color color
	// align is 0 for the left, 1 for the right.
	align float32
}

// write centres a line in the height of its room, and shortens it to the width.
func (p graphPen) write(style lettering, room diagram.Rect, text string) {
	if text == "" || !p.shows(style.size) {
		return
	}
	size := p.textSize(style.size)
	text = p.ruler.fit(text, room.Width()/style.size)
	at := p.exactly(diagram.Point{room.Min.X(), room.Middle().Y()})
	at.Y -= size / 2
	if style.align > 0 {
		at.X += style.align * (room.Width()*p.unit - style.font.CalcTextSizeA(size, math.MaxFloat32, 0, text).X)
	}
	p.list.AddTextFontPtr(style.font, size, snapped(at), p.ink(style.color), text)
}

// textRuler measures text in units of its own height, and remembers the answers.
type textRuler struct {
	widths map[string]float32
	fitted map[fitting]string
	notes  map[*diagram.Note]noteText
}

type fitting struct {
	text string
	// width counts halves of the text's height.
	width int
}

// noteText is at the largest size, up to noteTextSize, at which it fits.
type noteText struct {
	title, lines []string
	size         float32
}

func newTextRuler() *textRuler {
	return &textRuler{map[string]float32{}, map[fitting]string{}, map[*diagram.Note]noteText{}}
}

// mostMeasured bounds what a ruler remembers, since each value of a dragged number is a new text.
const mostMeasured = 8192

// width is in the wider of the two fonts.
func (r *textRuler) width(text string) float32 {
	const size = 32
	width, known := r.widths[text]
	if !known {
		if len(r.widths) > mostMeasured {
			clear(r.widths)
			clear(r.fitted)
		}
		fonts.want(text)
		width = fonts.strong.CalcTextSizeA(size, math.MaxFloat32, 0, text).X / size
		r.widths[text] = width
	}
	return width
}

func (r *textRuler) fit(text string, width float32) string {
	const slack = 0.05 // for a width that was made from this very text
	if r.width(text) <= width+slack && !strings.Contains(text, "\n") {
		return text
	}
	key := fitting{text, int(2 * width)}
	fitted, known := r.fitted[key]
	if !known {
		fitted = shortenedBy(r.width, strings.ReplaceAll(text, "\n", " "), float32(key.width)/2)
		r.fitted[key] = fitted
	}
	return fitted
}

const (
	noteTextSize    = 24
	notePadding     = 10
	noteLineSpacing = 1.15
)

func (r *textRuler) wrap(note *diagram.Note) noteText {
	const leastSize, mostLetters = 8, 4000
	text, known := r.notes[note]
	if known {
		return text
	}
	room := note.Rect.Grown(-notePadding)
	lines := func(s string) []string {
		if s == "" {
			return nil
		}
		return locale.BreakLines(s[:min(len(s), mostLetters)], max(room.Width()/text.size, 2), r.width)
	}
	for text.size = noteTextSize; ; text.size *= 0.9 {
		text.title, text.lines = lines(note.Title), lines(note.Text)
		height := float32(len(text.title)+len(text.lines)) * text.size * noteLineSpacing
		if height <= room.Height() || text.size <= leastSize {
			break
		}
	}
	r.notes[note] = text
	return text
}
