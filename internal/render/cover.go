package render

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

func (c *cover) project(it *item) cellRange {
	low, high := [2]float32{coverSide, coverSide}, [2]float32{}
	behind := 0
	for _, corner := range it.bounds.Corners() {
		clip := c.clipFromWorld.Mul4x1(corner.Vec4(1))
		if !(clip[3] > 0) {
			behind++
			continue
		}
		for axis := range 2 {
			at := (clip[axis]/clip[3] + 1) * (coverSide / 2)
			if from := at - c.margin[axis]; from < low[axis] {
				low[axis] = from
			}
			if to := at + c.margin[axis] + 1; to > high[axis] {
				high[axis] = to
			}
		}
	}
	if behind > 0 && behind < 8 {
		return everywhere
	}
	cells := cellRange{int(max(low[0], 0)), int(max(low[1], 0)), int(min(high[0], coverSide)), int(min(high[1], coverSide))}
	if cells.left >= cells.right || cells.bottom >= cells.top {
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
