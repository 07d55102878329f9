package record

import (
	"cmp"
	"math"
	"slices"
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
	top := func(shift int) int { return int(p) >> (shift + 8 - bits) & (1<<bits - 1) }
	return top(16)<<(2*bits) | top(8)<<bits | top(0)
}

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
	shortlistBits = 5
	mixCacheBits  = 20
)

// palette shows any colour as an ordered pattern of its entries. Error diffusion would be as exact in one frame,
// but its pattern crawls whenever anything moves.
type palette struct {
	colors     []tone // from dark to light
	shortlists [1 << (3 * shortlistBits)][]byte
	mixes      *mixCache
}

// mixCache remembers the mixes of recent colours: finding one takes a hundred distances.
type mixCache [1 << mixCacheBits]mix

type mix struct {
	key     packed // the colour + 1, so that an empty slot matches none
	indices [mixSize]byte
}

// newPalette takes the cache over from the palette before.
func newPalette(colors []tone, mixes *mixCache) *palette {
	clear(mixes[:])
	slices.SortFunc(colors, func(a, b tone) int { return cmp.Compare(a.luma(), b.luma()) })
	return &palette{colors: colors, mixes: mixes}
}

// shortlist returns the entries nearest to the colour's cell.
func (p *palette) shortlist(color packed) []byte {
	list := &p.shortlists[color.cell(shortlistBits)]
	if *list == nil {
		centre := (color&0xf8f8f8 | 0x040404).unpack()
		ranks := make([]int32, 0, shortlistSize+1) // the distance, then the index in the low byte
		for i := range p.colors {
			rank := centre.distance(&p.colors[i])<<8 | int32(i)
			if len(ranks) < shortlistSize || rank < ranks[shortlistSize-1] {
				at, _ := slices.BinarySearch(ranks, rank)
				ranks = slices.Insert(ranks, at, rank)[:min(len(ranks)+1, shortlistSize)]
			}
		}
		*list = make([]byte, len(ranks))
		for i := range *list {
			(*list)[i] = byte(ranks[i])
		}
	}
	return *list
}

func (p *palette) nearest(goal *tone, shortlist []byte) (index byte, distance int32) {
	best := int32(math.MaxInt32)
	for _, i := range shortlist {
		best = min(best, goal.distance(&p.colors[i])<<8|int32(i))
	}
	return byte(best), best >> 8
}

// bayer holds each pixel's place in a mix.
var bayer = [4][4]byte{{0, 4, 1, 5}, {6, 2, 7, 3}, {1, 5, 0, 4}, {7, 3, 6, 2}}

func (p *palette) dither(color packed, x, y int) byte {
	m := &p.mixes[uint32(color)*0x9e3779b1>>(32-mixCacheBits)]
	if m.key != color+1 {
		*m = mix{color + 1, p.mix(color)}
	}
	return m.indices[bayer[y&3][x&3]]
}

// mix picks entries one by one, each making up for the error of those before (Knoll's pattern dithering).
func (p *palette) mix(color packed) (indices [mixSize]byte) {
	wanted, shortlist := color.unpack(), p.shortlist(color)
	goal := wanted
	for i := range indices {
		indices[i], _ = p.nearest(&goal, shortlist)
		for c, shown := range p.colors[indices[i]] {
			goal[c] = min(max(goal[c]+wanted[c]-shown, -128), 383)
		}
	}
	slices.Sort(indices[:])
	return indices
}
