package ui

import (
	"math"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"shaderlab-viewer/internal/generate/shadergraph"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/studio/diagram"
	"shaderlab-viewer/internal/studio/previews"
	"shaderlab-viewer/internal/studio/workbench"
)

// wireColor has the hues that readers of tutorials know from Unity's editor.
func wireColor(t shadergraph.Type) color {
	switch {
	case t == shadergraph.Bool:
		return rgb(0xa796f0)
	case t.IsMatrix():
		return rgb(0x7fa8f0)
	case t.IsTexture():
		return rgb(0xf28b82)
	}
	return rgb([...]uint32{0xb4bac6, 0x7fd6e6, 0x8fdc8c, 0xecdc7c, 0xeea8dc}[t.Width()])
}

var headerColors = [...]color{
	diagram.Operation: rgb(0x3d4456), diagram.Source: rgb(0x2a4f52), diagram.Property: rgb(0x2b3f5e), diagram.Subgraph: rgb(0x4d3d70),
	diagram.Code: rgb(0x63462b), diagram.Result: rgb(0x2a569c),
}

var (
	nodeEdgeColor = rgb(0x424857)
	gridColor     = rgb(0x2a2e37)
	triedColor    = rgb(0x24508f)
)

const (
	nodeRadius = 7
	portRadius = 4.5
	// leastPreview is the side, in design pixels, below which a preview is not worth drawing.
	leastPreview = 14
)

// graphPainter draws what the camera sees of a diagram.
type graphPainter struct {
	graphPen
	bench    *workbench.Workbench
	explorer *diagram.Explorer
	seen     diagram.Rect
	hovered  diagram.Hit
	// density is the screen's pixels to a window unit.
	density float32
}

func (g graphPainter) paint() {
	g.grid()
	d := g.explorer.Diagram
	for _, group := range d.Groups {
		if group.Rect.Meets(g.seen) {
			g.fill(group.Rect, 12, faded(quietColor, 0.07))
			g.outline(group.Rect, 12, 1, faded(quietColor, 0.18))
		}
	}
	for _, note := range d.Notes {
		if note.Rect.Meets(g.seen) {
			g.note(note)
		}
	}
	for _, wire := range d.Wires {
		if wire.Bounds.Meets(g.seen) {
			g.wire(wire)
		}
	}
	for _, part := range []func(graphPainter, *diagram.Node){graphPainter.inputs, graphPainter.node} {
		for _, node := range d.Nodes {
			if node.Reach.Grown(portRadius).Meets(g.seen) {
				part(g.forNode(node), node)
			}
		}
	}
	for _, group := range d.Groups {
		if group.Rect.Meets(g.seen) {
			g.groupTitle(group)
		}
	}
	for _, node := range d.Nodes {
		if len(node.Problems) > 0 {
			g.problem(node)
		}
	}
}

// forNode fades one that leads nowhere, until it is pointed at.
func (g graphPainter) forNode(node *diagram.Node) graphPainter {
	if g.isFaded(node) && node != g.hovered.Node && !g.explorer.Feeds(node) {
		g.opacity = 0.55
	}
	return g
}

func (g graphPainter) isFaded(node *diagram.Node) bool {
	return node.Unused && !g.explorer.Diagram.MostlyUnused
}

// isFar says that ports and edges are too small to draw.
func (g graphPainter) isFar() bool { return !g.shows(2 * diagram.LabelSize) }

func (g graphPainter) grid() {
	const leastSpacing = 28
	step := float32(25 * math.Exp2(math.Ceil(math.Log2(float64(leastSpacing/(25*g.camera.Zoom))))))
	first := diagram.Point{whole(g.seen.Min.X()/step) - 1, whole(g.seen.Min.Y()/step) - 1}.Mul(step)
	side := max(px(1.5), 1)
	for row := range int(g.seen.Height()/step) + 3 {
		for column := range int(g.seen.Width()/step) + 3 {
			at := g.at(first.Add(diagram.Point{float32(column), float32(row)}.Mul(step)))
			g.list.AddRectFilled(at, at.Add(vec(side, side)), gridColor)
		}
	}
}

// groupTitle stays readable from afar, where the titles are the map of the graph.
func (g graphPainter) groupTitle(group *diagram.Group) {
	const leastSize = 12
	size := max(diagram.GroupTitleSize, min(leastSize/g.camera.Zoom, group.Rect.Width()/4))
	room := group.Rect.Grown(-diagram.LabelInset)
	room.Max[1] = group.Rect.Min.Y() + diagram.GroupHeader - 6
	room.Min[1] = room.Max.Y() - max(size, diagram.GroupHeader-12)
	g.write(lettering{font: fonts.strong, size: size, color: rgb(0xc3c9d4)}, room, group.Title)
}

func (g graphPainter) note(note *diagram.Note) {
	g.fill(note.Rect, 4, rgb(0x353021))
	g.outline(note.Rect, 4, 1, rgb(0x5c5232))
	text := g.ruler.wrap(note)
	room := note.Rect.Grown(-notePadding)
	for i, line := range slices.Concat(text.title, text.lines) {
		style := lettering{font: fonts.regular, size: text.size, color: rgb(0xdccfa4)}
		if i < len(text.title) {
			style.font, style.color = fonts.strong, rgb(0xf6e6ae)
		}
		room.Max[1] = room.Min.Y() + text.size*noteLineSpacing
		if room.Max.Y() > note.Rect.Max.Y() {
			break
		}
		g.write(style, room, line)
		room.Min[1] = room.Max.Y()
	}
}

// wire stands out if it leads to the selection, or touches what is pointed at.
func (g graphPainter) wire(wire *diagram.Wire) {
	thickness := max(2*g.unit, scale)
	opacity := float32(0.8)
	from, to := wire.From.Node, wire.To.Node
	switch {
	case g.explorer.Feeds(to) || from == g.explorer.Selected || from == g.hovered.Node || to == g.hovered.Node:
		thickness *= 1.4
		opacity = 1
	case g.isFaded(to) || g.explorer.Selected != nil:
		opacity = 0.35
	}
	c := wire.Curve
	g.list.AddBezierCubic(g.exactly(c[0]), g.exactly(c[1]), g.exactly(c[2]), g.exactly(c[3]), faded(wireColor(wire.From.Type), opacity), thickness)
}

// inputs draws the constants beside a node.
func (g graphPainter) inputs(node *diagram.Node) {
	for _, port := range node.Inputs {
		if port.Constant == nil {
			continue
		}
		if g.shows(diagram.LabelSize) {
			from := g.exactly(diagram.Point{port.Constant.Rect.Max.X(), port.At.Y()})
			g.list.AddLineV(from, g.exactly(port.At), g.ink(faded(wireColor(port.Type), 0.5)), g.unit)
		}
		g.constant(port.Constant, raisedColor)
	}
}

func (g graphPainter) node(node *diagram.Node) {
	radius := float32(nodeRadius)
	switch node.Role {
	case diagram.Elbow:
		g.elbow(node)
		return
	case diagram.Property:
		radius = node.Rect.Height() / 2
		g.fill(node.Rect, radius, headerColors[node.Role])
	default:
		body := raisedColor
		if g.isFar() { // with no edge to set it off
			body = hoverColor
		}
		g.fill(node.Rect, radius, body)
		g.fillCorners(node.Header, radius, imgui.DrawFlagsRoundCornersTop, headerColors[node.Role])
	}
	g.preview(node)
	g.edge(node, radius)
	g.title(node)
	if g.isFar() {
		return
	}
	for _, port := range node.Inputs {
		g.port(port, 0)
	}
	for _, port := range node.Outputs {
		g.port(port, 1)
	}
	for _, setting := range node.Settings {
		room := diagram.Rect{Min: diagram.Point{setting.Row.Min.X() + diagram.LabelInset, setting.Rect.Min.Y()}, Max: setting.Rect.Max}
		g.write(lettering{font: fonts.regular, size: diagram.LabelSize, color: quietColor}, room, setting.Label)
		g.constant(setting.Constant, panelColor)
	}
}

func (g graphPainter) elbow(node *diagram.Node) {
	if node == g.explorer.Selected {
		g.dot(node.Rect.Middle(), 2*portRadius, accentColor)
	}
	for _, port := range node.Outputs {
		g.dot(port.At, 1.3*portRadius, wireColor(port.Type))
	}
}

func (g graphPainter) edge(node *diagram.Node, radius float32) {
	switch {
	case node == g.explorer.Selected:
		g.outline(node.Rect, radius, 2, accentColor)
	case len(node.Problems) > 0:
		g.outline(node.Rect, radius, 2, problemColor(node))
	case node.Is(g.bench.Material().Output):
		g.outline(node.Rect, radius, 2, goodColor)
	case node == g.hovered.Node:
		g.outline(node.Rect, radius, 1, quietColor)
	case !g.isFar():
		g.outline(node.Rect, radius, 1, nodeEdgeColor)
	}
}

// title grows, as far as its header allows, to stay readable when the labels no longer are.
func (g graphPainter) title(node *diagram.Node) {
	const leastSize = 10
	style := lettering{font: fonts.strong, size: diagram.TitleSize, color: textColor}
	if node.Role == diagram.Property {
		style.size = diagram.LabelSize
	}
	room := node.Header
	room.Min[0] += diagram.LabelInset
	room.Max[0] -= diagram.LabelInset / 2
	fitting := max(room.Width()/g.ruler.width(node.Title), (leastText+1)/g.camera.Zoom) // or else cut short
	style.size = max(style.size, min(leastSize/g.camera.Zoom, fitting, room.Height()*0.9))
	isShown := node.Is(g.bench.Material().Output)
	if eye := node.Eye(); !eye.IsEmpty() && g.camera.Zoom >= leastZoomForSigns && (isShown || node == g.hovered.Node) {
		c := quietColor
		if isShown {
			c = goodColor
		} else if g.hovered.OnEye {
			c = textColor
		}
		g.icon(eyeIcon, eye.Middle(), c)
		room.Max[0] = eye.Min.X()
	}
	g.write(style, room, node.Title)
}

// leastZoomForSigns is where a header is as high as an icon.
const leastZoomForSigns = 0.45

// port is hollow until it has a wire. Its side is 0 for the left and 1 for the right.
func (g graphPainter) port(port *diagram.Port, side float32) {
	radius := float32(portRadius)
	isShown := port.Slot == g.bench.Material().Output
	if port == g.hovered.Port || isShown {
		radius *= 1.4
	}
	g.dot(port.At, radius, wireColor(port.Type))
	if len(port.Wires) == 0 && g.shows(diagram.LabelSize) {
		g.dot(port.At, radius-1.6, raisedColor)
	}
	if port.Node.Role == diagram.Property {
		return
	}
	style := lettering{fonts.regular, diagram.LabelSize, rgb(0xc3c9d4), side}
	if isShown {
		style.color = goodColor
	}
	room := port.Node.Rect.Grown(-diagram.LabelInset)
	room.Min[1], room.Max[1] = port.At.Y(), port.At.Y()
	g.write(style, room, port.Label)
}

func (g graphPainter) preview(node *diagram.Node) {
	preview := node.Preview
	if preview == nil {
		return
	}
	if node == g.hovered.Node && g.camera.Zoom >= leastZoomForSigns {
		shape, c := icon(downIcon), faded(quietColor, 0.6)
		if preview.Open {
			shape = upIcon
		}
		if g.hovered.OnHandle {
			c = textColor
		}
		g.icon(shape, preview.Handle.Middle(), c)
	}
	if !preview.Open || !preview.Rect.Meets(g.seen) {
		return
	}
	var picture previews.Picture
	if preview.Rect.Width()*g.camera.Zoom >= leastPreview {
		side := int(preview.Rect.Width() * g.unit * g.density)
		picture = g.bench.Previews.Get(previews.Request{Slot: g.previewed(node), Round: preview.Round, Side: side, Reads: g.explorer.Reads(node)})
	}
	if picture.Image != nil {
		drawRoundedTexture(g.bench.Texture(picture.Image), g.area(preview.Rect), g.corner(4))
		return
	}
	g.fill(preview.Rect, 4, sunkenColor)
	if picture.Err != nil {
		g.write(lettering{fonts.regular, diagram.LabelSize, quietColor, 0.5}, preview.Rect, locale.T("Cannot be drawn"))
	}
}

// previewed is the node's output that is on the object, or else its usual one.
func (g graphPainter) previewed(node *diagram.Node) string {
	for _, port := range node.Outputs {
		if port.Slot == g.bench.Material().Output {
			return port.Slot
		}
	}
	return node.Preview.Slot
}

func problemColor(node *diagram.Node) color {
	if node.Problems.Failed() {
		return errorColor
	}
	return warningColor
}

// problem stands over a node, at one size whatever the zoom. From afar it is only a sign.
func (g graphPainter) problem(node *diagram.Node) {
	const (
		leastZoomForWords = 0.4
		width             = 260
		mostLines         = 4
		mostBytes         = 1000
	)
	if !node.Rect.Grown(width / g.camera.Zoom).Meets(g.seen) {
		return
	}
	tint := problemColor(node)
	corner := g.at(node.Rect.Min)
	if g.camera.Zoom < leastZoomForWords {
		alertIcon(pen{g.list, corner.Add(pxVec(6, -10)), tint})
		return
	}
	message := locale.Message(node.Problems[0])
	lines := locale.BreakLines(message[:min(len(message), mostBytes)], width/smallSize, g.ruler.width)
	if len(lines) > mostLines {
		lines = append(lines[:mostLines-1], lines[mostLines-1]+"…")
	}
	var widest float32
	for _, line := range lines {
		widest = max(widest, g.ruler.width(line))
	}
	pitch := px(smallSize + 2)
	size := vec(px(widest*smallSize+38), pitch*float32(len(lines))+px(10))
	corner.Y -= size.Y + px(6)
	g.list.AddRectFilledV(corner, corner.Add(size), panelColor, px(5), 0)
	g.list.AddRectV(corner, corner.Add(size), faded(tint, 0.7), px(5), 0, 1)
	alertIcon(pen{g.list, corner.Add(pxVec(15, 13)), tint})
	for i, line := range lines {
		g.list.AddTextFontPtr(fonts.regular, px(smallSize), corner.Add(vec(px(29), px(6)+pitch*float32(i))), textColor, line)
	}
}
