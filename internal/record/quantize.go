package record

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"shaderlab-viewer/internal/formats/texels"
)

// paletteChooser keeps one palette for as long as it fits the frames, and fits a new one to all frames so far,
// the newest most, when it no longer does.
type paletteChooser struct {
	current *palette
	// tolerated is the mean squared error past which the palette is replaced.
	tolerated float64
	histogram []swatch
}

const histogramBits = 6

// swatch is a weighted sum of colours.
type swatch struct {
	sum    [3]float32
	weight float32
}

func (s *swatch) add(color tone, weight float32) {
	s.weight += weight
	for c, value := range color {
		s.sum[c] += float32(value) * weight
	}
}

func (s swatch) mean() (color tone) {
	for c, sum := range s.sum {
		color[c] = int32(sum/s.weight + 0.5)
	}
	return color
}

// samples visits at most about limit pixels, spread by the golden ratio so that no stripe or column is missed.
func samples(frame *texels.RGB, limit int) iter.Seq[packed] {
	return func(yield func(packed) bool) {
		count := frame.Size.X * frame.Size.Y
		step := (count + limit - 1) / limit
		for i := uint32(0); int(i+1)*step <= count; i++ {
			if !yield(packedAt(frame.Pix, int(i)*step+int(uint64(i*0x9e3779b9)*uint64(step)>>32))) {
				return
			}
		}
	}
}

func meanError(p *palette, frame *texels.RGB) float64 {
	var sum, count float64
	for color := range samples(frame, 1<<14) {
		goal, list := color.unpack(), p.cellOf(color)
		sum += float64(goal.distance(&list.colors[list.nearest(goal[0], goal[1], goal[2])]))
		count++
	}
	return sum / count
}

func (c *paletteChooser) choose(frame *texels.RGB) *palette {
	if c.current != nil && meanError(c.current, frame) <= c.tolerated {
		return c.current
	}
	if c.histogram == nil {
		c.histogram = make([]swatch, 1<<(3*histogramBits))
	}
	for color := range samples(frame, 1<<18) {
		c.histogram[color.cell(histogramBits)].add(color.unpack(), 1)
	}
	var points []point
	for i, s := range c.histogram {
		if s.weight == 0 {
			continue
		}
		// The root lets a small bright thing win colours from a large sky.
		points = append(points, point{s.mean(), float32(math.Sqrt(float64(s.weight)))})
		c.histogram[i] = swatch{}
		if s.weight >= 0.5 {
			c.histogram[i].add(s.mean(), s.weight/4)
		}
	}
	c.current = newPalette(refine(splitBoxes(points), points))
	c.tolerated = 1.3*meanError(c.current, frame) + 8
	return c.current
}

type point struct {
	color  tone
	weight float32
}

type box struct {
	points []point
	mean   tone
	// spread is the squared error along axis, the channel where it is largest.
	spread float64
	axis   int
}

func newBox(points []point) box {
	var total swatch
	for _, p := range points {
		total.add(p.color, p.weight)
	}
	b := box{points: points, mean: total.mean()}
	for c, mean := range b.mean {
		var spread float64
		for _, p := range points {
			spread += float64(p.weight) * float64(sensitivity[c]*(p.color[c]-mean)*(p.color[c]-mean))
		}
		if spread > b.spread {
			b.spread, b.axis = spread, c
		}
	}
	return b
}

// splitBoxes cuts the box with the largest error at its mean, until there is a box for each palette entry.
func splitBoxes(points []point) []tone {
	boxes := []box{newBox(points)}
	for len(boxes) < transparent {
		slices.SortFunc(boxes, func(a, b box) int { return cmp.Compare(b.spread, a.spread) })
		worst := boxes[0]
		if worst.spread == 0 {
			break
		}
		low, high := worst.split()
		boxes[0] = newBox(low)
		boxes = append(boxes, newBox(high))
	}
	colors := make([]tone, len(boxes))
	for i, b := range boxes {
		colors[i] = b.mean
	}
	return colors
}

// split gives two parts, neither empty, of a box that has some spread.
func (b box) split() (low, high []point) {
	top := slices.MaxFunc(b.points, func(p, q point) int { return cmp.Compare(p.color[b.axis], q.color[b.axis]) })
	limit, count := min(b.mean[b.axis], top.color[b.axis]-1), 0
	for i, p := range b.points {
		if p.color[b.axis] <= limit {
			b.points[count], b.points[i] = p, b.points[count]
			count++
		}
	}
	return b.points[:count], b.points[count:]
}

// refine moves each colour to the mean of the points nearest to it (Lloyd's algorithm). That leaves the outermost
// points outside the palette, where no mix can reach, so it then moves the colours by the error that dithering leaves.
func refine(colors []tone, points []point) []tone {
	const lloydRounds, outwardRounds = 2, 3
	listOf, lists := shortlistsOf(points, colors)
	for round := range lloydRounds + outwardRounds {
		var goals [transparent]swatch
		for i := range lists {
			lists[i].aim(colors)
		}
		for i, point := range points {
			goal, list := point.color, &lists[listOf[i]]
			index := list.indices[list.nearest(goal[0], goal[1], goal[2])]
			if round >= lloydRounds {
				var shown swatch
				m := list.mix(goal)
				for place := range mixSize {
					shown.add(list.colors[m.slot(place)], 1)
				}
				for c, value := range shown.mean() {
					goal[c] = min(max(colors[index][c]+2*(goal[c]-value), 0), 255)
				}
			}
			goals[index].add(goal, point.weight)
		}
		for i := range colors {
			if goals[i].weight > 0 {
				colors[i] = goals[i].mean()
			}
		}
	}
	return colors
}

// shortlistsOf makes one for each cell that has a point, and says which is each point's.
func shortlistsOf(points []point, colors []tone) (listOf []int, lists []shortlist) {
	ofCell := map[int]int{}
	for _, p := range points {
		color := packed(p.color[0]<<16 | p.color[1]<<8 | p.color[2])
		list, known := ofCell[color.cell(cellBits)]
		if !known {
			list = len(lists)
			ofCell[color.cell(cellBits)] = list
			lists = append(lists, nearestTo(color, colors))
		}
		listOf = append(listOf, list)
	}
	return listOf, lists
}
