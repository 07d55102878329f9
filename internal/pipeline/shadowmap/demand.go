package shadowmap

import (
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/scene"
)

// Demand is the part of a map of cascades that a camera's pixels look up. It is a grid over the map, with the depth of
// the farthest receiver in each cell or beside it. What lies behind that shades nothing that is seen.
type Demand struct {
	// Cell is the side of one, in texels.
	Cell int
	size image.Point
	// farthest is zero for a cell with no receiver.
	farthest, spare []float32

	eye      Eye
	byDepth  bool
	cascades []served
}

// served is the receivers of one cascade.
type served struct {
	cellsFromWorld, cellsFromView mat4
	// center is in the camera's view.
	center scene.Vec3
	// A receiver within sure needs no later cascade, and one past doubtful does not need this one.
	// They are depths, or squared distances from the centre.
	sure, doubtful float32
}

// cell is several times the widest filter's reach. The rest allows for rounding.
func (l *Layout) cell() int {
	const mostCells, smallest = 128, 16
	return max(max(l.Size.X, l.Size.Y)/mostCells, smallest)
}

// AllowsDemand is false if a shader's rounding might move a receiver by half a cell: far from the near plane, or from the origin.
func (l *Layout) AllowsDemand(eye *Eye) bool {
	const rounding = 0x1p-22 // of a few operations on float32
	return !slices.ContainsFunc(l.Slices(), func(s Slice) bool {
		depth := s.Far + s.Radius
		if !eye.isOrtho() {
			depth *= depth / eye.Near
		}
		return rounding*(depth+eye.Far+4*s.Center.Len()) > s.Texel()*float32(l.cell())/2
	})
}

// Begin forgets all receivers.
func (d *Demand) Begin(layout *Layout, eye *Eye) {
	d.Cell = layout.cell()
	d.size = layout.Size.Add(image.Pt(d.Cell-1, d.Cell-1)).Div(d.Cell)
	d.farthest = append(d.farthest[:0], make([]float32, d.size.X*d.size.Y)...)
	d.eye, d.byDepth, d.cascades = *eye, layout.ByDepth, d.cascades[:0]
	cell := float32(d.Cell)
	cellsFromMap := mgl32.Scale3D(float32(layout.Size.X)/cell, float32(layout.Size.Y)/cell, 1)
	for _, s := range layout.Slices() {
		slack := s.Texel() * cell
		c := served{center: mgl32.TransformCoordinate(s.Center, eye.View), sure: s.Far - slack, doubtful: s.Far + slack}
		if !layout.ByDepth {
			inner, outer := max(s.Radius-slack, 0), s.Radius+slack
			c.sure, c.doubtful = inner*inner, outer*outer
		}
		c.cellsFromWorld = cellsFromMap.Mul4(layout.MapFromWorld(&s))
		deeper := mgl32.Translate3D(0, 0, -slack*s.Projection.At(2, 2)/2)
		c.cellsFromView = deeper.Mul4(c.cellsFromWorld).Mul4(scene.InvertAffine(eye.View))
		d.cascades = append(d.cascades, c)
	}
}

// AddRow takes a row of the camera's depth texture, counted from the bottom.
func (d *Demand) AddRow(row int, depths []float32) {
	eye := &d.eye
	half, isOrtho := eye.halfSize(1), eye.isOrtho()
	step := 2 * half.X() / float32(eye.Pixels.X)
	left, y := step/2-half.X(), half.Y()*(float32(2*row+1)/float32(eye.Pixels.Y)-1)
	perNear, perFar := 1/eye.Near, 1/eye.Far
	for column, stored := range depths {
		switch x := left + float32(column)*step; {
		case stored == 1:
		case isOrtho:
			d.add(x, y, -(eye.Near + stored*(eye.Far-eye.Near)))
		default:
			depth := 1 / ((1-stored)*perNear + stored*perFar)
			d.add(x*depth, y*depth, -depth)
		}
	}
}

// add takes a receiver in the camera's view. It runs for each pixel, so its products are written out.
func (d *Demand) add(x, y, z float32) {
	for i := range d.cascades {
		c, reach := &d.cascades[i], -z
		if !d.byDepth {
			dx, dy, dz := x-c.center[0], y-c.center[1], z-c.center[2]
			reach = dx*dx + dy*dy + dz*dz
		}
		if reach > c.doubtful {
			continue
		}
		m := &c.cellsFromView
		column := min(max(int(m[0]*x+m[4]*y+m[8]*z+m[12]), 0), d.size.X-1)
		row := min(max(int(m[1]*x+m[5]*y+m[9]*z+m[13]), 0), d.size.Y-1)
		if cell, depth := &d.farthest[row*d.size.X+column], m[2]*x+m[6]*y+m[10]*z+m[14]; depth > *cell {
			*cell = depth
		}
		if reach < c.sure {
			return
		}
	}
}

// End lets each receiver count in the cells beside its own.
func (d *Demand) End() {
	d.spare = append(d.spare[:0], d.farthest...)
	for y := range d.size.Y {
		for x := range d.size.X {
			d.farthest[y*d.size.X+x] = d.farthestIn(d.spare, image.Rect(x-1, y-1, x+2, y+2))
		}
	}
}

func (d *Demand) farthestIn(grid []float32, cells image.Rectangle) (depth float32) {
	cells = cells.Intersect(image.Rectangle{Max: d.size})
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		depth = max(depth, slices.Max(grid[y*d.size.X:][cells.Min.X:cells.Max.X]))
	}
	return depth
}

// Row gives the depths of a row of cells, counted from the bottom.
func (d *Demand) Row(y int) []float32 { return d.farthest[y*d.size.X:][:d.size.X] }

// Meets reports whether a cascade has any receiver in line with a box of the world.
func (d *Demand) Meets(cascade int, box *scene.Box) bool {
	cell := func(at float32) int { return int(math.Floor(float64(mgl32.Clamp(at, -1, 1<<20)))) }
	cells := box.Transform(d.cascades[cascade].cellsFromWorld)
	return d.farthestIn(d.farthest, image.Rect(cell(cells.Min[0]), cell(cells.Min[1]), cell(cells.Max[0])+1, cell(cells.Max[1])+1)) > 0
}
