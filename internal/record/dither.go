package record

import (
	"cmp"
	"math"
	"slices"
	"sync/atomic"
)

// transparent is the index that no palette uses for a colour.
const transparent = 255

// packed is a colour as 0xRRGGBB.
type packed uint32

func packedAt(row []byte, x int) packed {
	pixel := row[3*x:][:3]
	return packed(pixel[0])<<16 | packed(pixel[1])<<8 | packed(pixel[2])
}

func (p packed) unpack() tone { return tone{int32(p >> 16), int32(p >> 8 & 255), int32(p & 255)} }

// cell numbers the colour's cube, in a grid of so many bits a channel.
func (p packed) cell(bits int) int {
	top := int(p >> (8 - bits))
	mask := 1<<bits - 1
	return top>>16<<(2*bits) | top>>8&mask<<bits | top&mask
}

// withinCell numbers the colour among those that share its top cellBits.
func (p packed) withinCell() int { return int(p>>10&0o700 | p>>5&0o70 | p&0o7) }

// tone is a colour to do arithmetic on; it may leave 0..255.
type tone [3]int32

// sensitivity weights the channels' squared errors roughly as the eye does.
var sensitivity = tone{3, 4, 2}

func (t *tone) distance(u *tone) int32 {
	r, g, b := t[0]-u[0], t[1]-u[1], t[2]-u[2]
	return sensitivity[0]*r*r + sensitivity[1]*g*g + sensitivity[2]*b*b
}

func (t tone) luma() int32 { return 2*t[0] + 7*t[1] + t[2] }

const (
	mixSize       = 8  // palette entries that are mixed to show one colour
	shortlistSize = 12 // palette entries that a mix may draw on; far ones would show as speckle
	cellBits      = 5  // of each channel, that the colours with one shortlist share
)

// palette shows any colour as an ordered pattern of its entries. Error diffusion would be as exact in one frame,
// but its pattern crawls whenever anything moves. Goroutines may share it.
type palette struct {
	colors []tone // from dark to light
	cells  [1 << (3 * cellBits)]atomic.Pointer[cell]
}

// cell is a small cube of colours. Neighbouring pixels mostly fall in the same few, which then stay in the processor's cache.
type cell struct {
	shortlist
	// mixes holds those found so far, since finding one takes a hundred distances.
	mixes [1 << (3 * (8 - cellBits))]atomic.Uint32
}

func newPalette(colors []tone) *palette {
	slices.SortFunc(colors, func(a, b tone) int { return cmp.Compare(a.luma(), b.luma()) })
	return &palette{colors: colors}
}

func (p *palette) cellOf(color packed) *cell {
	if known := p.cells[color.cell(cellBits)].Load(); known != nil {
		return known
	}
	return p.addCell(color)
}

// addCell may race with itself, and loses only time by it.
func (p *palette) addCell(color packed) *cell {
	added := &cell{shortlist: nearestTo(color, p.colors)}
	added.aim(p.colors)
	p.cells[color.cell(cellBits)].Store(added)
	return added
}

// bayer holds each pixel's place in a mix.
var bayer = [4][4]byte{{0, 4, 1, 5}, {6, 2, 7, 3}, {1, 5, 0, 4}, {7, 3, 6, 2}}

// dither fills a row of indices that starts at x, y. A pixel that is as it was before, which may be nil, is transparent.
func (p *palette) dither(indices, row, before []byte, x, y int) {
	places := &bayer[y&3]
	for i := range indices {
		color := packedAt(row, x+i)
		if before != nil && packedAt(before, x+i) == color {
			indices[i] = transparent
			continue
		}
		c := p.cells[color.cell(cellBits)].Load() // cellOf is too large to be inlined
		if c == nil {
			c = p.addCell(color)
		}
		kept := &c.mixes[color.withinCell()]
		m := mix(kept.Load())
		if m == 0 {
			m = c.mix(color.unpack())
			kept.Store(uint32(m))
		}
		indices[i] = c.indices[m.slot(int(places[(x+i)&3]))]
	}
}

// shortlist has the entries of a palette that are nearest to a cell, in the palette's order.
type shortlist struct {
	indices [shortlistSize]byte
	colors  [shortlistSize]tone
	// A squared distance, less the goal's own square, is linear in the goal. Each line also has its slot in the low bits.
	lines [shortlistSize]struct {
		slope  tone
		offset int32
	}
}

const slotBits = 4

// nearestTo repeats an entry if the palette is short. The result must be aimed.
func nearestTo(color packed, colors []tone) (list shortlist) {
	centre := (color&0xf8f8f8 | 0x040404).unpack()
	ranks := make([]int32, 0, shortlistSize+1) // the distance, then the index in the low byte
	for i := range colors {
		rank := centre.distance(&colors[i])<<8 | int32(i)
		if len(ranks) < shortlistSize || rank < ranks[shortlistSize-1] {
			at, _ := slices.BinarySearch(ranks, rank)
			ranks = slices.Insert(ranks, at, rank)[:min(len(ranks)+1, shortlistSize)]
		}
	}
	for slot := range list.indices {
		list.indices[slot] = byte(ranks[min(slot, len(ranks)-1)])
	}
	slices.Sort(list.indices[:])
	return list
}

// aim takes the palette's colours as they now are.
func (s *shortlist) aim(colors []tone) {
	for slot, index := range s.indices {
		color, line := colors[index], &s.lines[slot]
		s.colors[slot] = color
		line.offset = color.distance(&tone{})<<slotBits | int32(slot)
		for c, value := range color {
			line.slope[c] = -2 * sensitivity[c] * value << slotBits
		}
	}
}

// nearest returns a slot.
func (s *shortlist) nearest(r, g, b int32) int {
	best := int32(math.MaxInt32)
	for i := range s.lines {
		line := &s.lines[i]
		best = min(best, line.offset+line.slope[0]*r+line.slope[1]*g+line.slope[2]*b)
	}
	return int(best & (1<<slotBits - 1))
}

// mix has, for each of its places, a slot of a shortlist plus one. The darkest is in the lowest bits.
type mix uint32

func (m mix) slot(place int) int { return int(m>>(slotBits*place&31))&(1<<slotBits-1) - 1 }

// mix picks entries one by one, each making up for the error of those before (Knoll's pattern dithering).
func (s *shortlist) mix(wanted tone) (m mix) {
	var picked [shortlistSize]uint8
	limit := func(value int32) int32 { return min(max(value, -128), 383) }
	r, g, b := wanted[0], wanted[1], wanted[2]
	for range mixSize {
		slot := s.nearest(r, g, b)
		picked[slot]++
		shown := &s.colors[slot]
		r, g, b = limit(r+wanted[0]-shown[0]), limit(g+wanted[1]-shown[1]), limit(b+wanted[2]-shown[2])
	}
	// A counting sort: each slot adds one to all places that the slots before it have not filled.
	unfilled := mix(0x11111111)
	for _, times := range picked {
		m += unfilled
		unfilled <<= slotBits * times
	}
	return m
}
