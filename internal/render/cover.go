package render

import "github.com/go-gl/mathgl/mgl32"

// cover divides the picture into cells, and knows the last draw of a list that may touch each.
type cover struct {
	clipFromWorld mat4
	// margin is a pixel, in cells.
	margin [2]float32
	last   []int32
	// cells are those of the item that was asked about last.
	item  *item
	cells cellRange
}

const coverSide = 128

// cellRange leaves out its ends.
type cellRange struct{ left, bottom, right, top int }

var everywhere = cellRange{0, 0, coverSide, coverSide}

func (c *cover) begin(clipFromWorld mat4, width, height int) {
	c.clipFromWorld, c.item = clipFromWorld, nil
	c.margin = [2]float32{coverSide / float32(width), coverSide / float32(height)}
	c.last = append(c.last[:0], make([]int32, coverSide*coverSide)...)
}

// cellsOf gives everywhere for a large item, which is quicker to deal with.
func (c *cover) cellsOf(it *item) cellRange {
	if c.item != it {
		const mostCells = coverSide * coverSide / 16
		c.item, c.cells = it, c.project(it)
		if (c.cells.right-c.cells.left)*(c.cells.top-c.cells.bottom) > mostCells {
			c.cells = everywhere
		}
	}
	return c.cells
}

// project bounds each clip coordinate on its own, which is loose by little for what is small in the picture.
func (c *cover) project(it *item) cellRange {
	m := &c.clipFromWorld
	span := func(row int) (low, high float32) {
		low, high = m[12+row], m[12+row]
		for axis := range 3 {
			from, to := m[4*axis+row]*it.bounds.Min[axis], m[4*axis+row]*it.bounds.Max[axis]
			low, high = low+min(from, to), high+max(from, to)
		}
		return low, high
	}
	nearest, farthest := span(3)
	if farthest <= 0 {
		return cellRange{}
	}
	if !(nearest > 0) {
		return everywhere
	}
	cellsAlong := func(axis int) (from, to int) {
		low, high := span(axis)
		cell := func(at, shift float32) int { return int(mgl32.Clamp((at+1)*coverSide/2+shift, 0, coverSide)) }
		return cell(min(low/nearest, low/farthest), -c.margin[axis]), cell(max(high/nearest, high/farthest), c.margin[axis]+1)
	}
	var cells cellRange
	cells.left, cells.right = cellsAlong(0)
	cells.bottom, cells.top = cellsAlong(1)
	if cells.left < 0 || cells.bottom < 0 || cells.left >= cells.right || cells.bottom >= cells.top { // what is not a number draws nothing
		return cellRange{}
	}
	return cells
}

func (c *cover) latest(cells cellRange) int {
	var latest int32
	for y := cells.bottom; y < cells.top; y++ {
		for _, at := range c.last[y*coverSide:][cells.left:cells.right] {
			latest = max(latest, at)
		}
	}
	return int(latest)
}

func (c *cover) mark(cells cellRange, draw int) {
	for y := cells.bottom; y < cells.top; y++ {
		row := c.last[y*coverSide:][cells.left:cells.right]
		for x := range row {
			row[x] = int32(draw)
		}
	}
}
