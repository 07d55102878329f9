// Package lighting chooses the lights of each object, as Unity's forward renderers do.
package lighting

import (
	"cmp"
	"slices"

	"shaderlab-viewer/internal/scene"
)

// Rules say how a pipeline draws an object's lights.
type Rules struct {
	// PixelLights is how many are drawn per pixel, beside the main one.
	PixelLights int
	// Demotes is the built-in pipeline's way. Important lights may pass the count, the others go on to the vertices
	// and the harmonics, and any directional light can be an object's main one. Without it, lights past the count are left out.
	Demotes bool
}

// VertexLights is how many a base pass can sum at its vertices.
const VertexLights = 4

// Receiver is an object to be lit.
type Receiver struct {
	Bounds scene.Box
	Layer  int
	Takes  Takes
}

// Takes is the kinds of added light that a shader can draw. It matters where lights are demoted.
type Takes int

const (
	AnyKind Takes = iota
	// NoPixelLights demotes them all, as Unity does for a shader with no ForwardAdd pass.
	NoPixelLights
	// OnlyPixelLights demotes none, for the viewer's own effects, which have no other kind.
	OnlyPixelLights
)

// Share is a light, or a part of it.
type Share struct {
	// Light is an index into the document's.
	Light  int
	Weight float32

	rank rank
	// strength is its luminance at the receiver's centre.
	strength                  float32
	directional, fitsBasePass bool
}

// tier puts directional lights ahead of the others of their rank. Strength decides only within a tier.
func (s Share) tier() int {
	if s.directional && s.rank != ownPass {
		return 2 * int(s.rank)
	}
	return 2*int(s.rank) + 1
}

// Choice holds an object's lights, each list with the foremost first.
type Choice struct {
	// Main has no weight if no light is fit to be it.
	Main Share
	// The last of a list may also be the first of the next, with the rest of its weight.
	Pixel, Vertex, Harmonic []Share
	// All is for a pass that sums the lights itself.
	All []Share
	// Center is where the harmonics of point and spot lights are taken.
	Center scene.Vec3
}

// MainOnly is the choice for what has no place among the lights, as the sky has none.
var MainOnly = &Choice{Main: Share{Weight: 1}, All: []Share{{Weight: 1}}}

// Chooser keeps its memory from frame to frame. Its choices last until the next Begin.
type Chooser struct {
	lamps   []lamp
	choices []Choice
	// kept holds the lists of all choices, and added is scratch.
	kept, added []Share
	// anyPlaced says that some lamp is not directional. Without one, the last choice serves again for the same question.
	anyPlaced bool
	asked     question
}

type question struct {
	layer int
	takes Takes
	rules Rules
}

// Begin starts a camera's frame. Lights that reach nothing in its view take no other light's place.
func (c *Chooser) Begin(lights []scene.Light, view Frustum) {
	c.choices = c.choices[:0]
	c.lamps = c.lamps[:0]
	c.kept = c.kept[:0]
	c.anyPlaced = false
	for i := range lights {
		if lights[i].Hidden {
			continue
		}
		if l := newLamp(i, &lights[i]); l.showsIn(&view) {
			c.lamps = append(c.lamps, l)
			c.anyPlaced = c.anyPlaced || l.Kind != scene.Directional
		}
	}
}

func (c *Chooser) Choose(receiver Receiver, rules Rules) *Choice {
	asked := question{receiver.Layer, receiver.Takes, rules}
	if c.anyPlaced || len(c.choices) == 0 || asked != c.asked {
		c.choices, c.asked = append(c.choices, c.choose(receiver, rules)), asked
	}
	return &c.choices[len(c.choices)-1]
}

func (c *Chooser) choose(receiver Receiver, rules Rules) Choice {
	choice := Choice{All: c.ranked(receiver), Center: receiver.Bounds.Center()}
	c.added = c.added[:0]
	for _, share := range choice.All {
		if choice.Main.Weight == 0 && rules.canBeMain(share) {
			choice.Main = share
		} else {
			c.added = append(c.added, share)
		}
	}
	if !rules.Demotes {
		choice.Pixel = c.keep(c.added[:min(len(c.added), rules.PixelLights)])
		return choice
	}
	if receiver.Takes == OnlyPixelLights {
		choice.Pixel = c.keep(c.added)
		return choice
	}

	rest := c.added[countDownTo(c.added, ownPass):]
	if receiver.Takes == AnyKind {
		count := min(max(rules.PixelLights, countDownTo(c.added, important)), countDownTo(c.added, auto))
		choice.Pixel, rest = c.cut(c.added, count, len(c.added))
	}
	placed := placedFirst(rest)
	choice.Vertex, rest = c.cut(rest, min(placed, VertexLights), placed)
	choice.Harmonic = c.keep(rest)
	return choice
}

// ranked lists the lights that reach the receiver, by tier and then by strength. Equals keep the document's order.
func (c *Chooser) ranked(receiver Receiver) []Share {
	first, center := len(c.kept), receiver.Bounds.Center()
	for i := range c.lamps {
		if l := &c.lamps[i]; l.reaches(&receiver) {
			c.kept = append(c.kept, l.shareAt(center))
		}
	}
	all := slices.Clip(c.kept[first:])
	slices.SortFunc(all, func(a, b Share) int {
		return cmp.Or(cmp.Compare(a.tier(), b.tier()), cmp.Compare(b.strength, a.strength), cmp.Compare(a.Light, b.Light))
	})
	return all
}

func (rules Rules) canBeMain(share Share) bool {
	switch {
	case !rules.Demotes:
		return share.Light == 0
	case share.rank == ownPass:
		return share.Light == 0 && share.fitsBasePass
	}
	return share.fitsBasePass && share.rank != unimportant
}

func (c *Chooser) keep(shares []Share) []Share {
	first := len(c.kept)
	c.kept = append(c.kept, shares...)
	return slices.Clip(c.kept[first:])
}

// countDownTo counts the lights of a rank or a higher one.
func countDownTo(shares []Share, lowest rank) (count int) {
	for count < len(shares) && shares[count].rank <= lowest {
		count++
	}
	return count
}

// placedFirst moves directional lights, which cannot be vertex lights, to the end. It counts the others.
func placedFirst(shares []Share) (placed int) {
	for i, share := range shares {
		if !share.directional {
			copy(shares[placed+1:], shares[placed:i])
			shares[placed] = share
			placed++
		}
	}
	return placed
}

// cut keeps the first lights as a group, and returns the rest. Only the first rivals of the list compete for the group.
// Its last light fades into the next group as it comes near to losing its place, so that nothing pops when it does.
func (c *Chooser) cut(shares []Share, count, rivals int) (group, rest []Share) {
	group = c.keep(shares[:count])
	if count < 2 || count >= rivals {
		return group, shares[count:]
	}
	above, last, below := shares[count-2], shares[count-1], shares[count]
	if above.tier() != below.tier() || above.strength == last.strength {
		return group, shares[count:]
	}
	staying := (last.strength - below.strength) / (above.strength - below.strength)
	group[count-1].Weight *= staying
	shares[count-1].Weight *= 1 - staying
	return group, shares[count-1:]
}
