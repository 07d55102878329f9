package scene

import (
	"errors"
	"slices"
)

const (
	MaxProbes = 256
	// MaxReflectionSide is the most texels along a face of a cubemap that is drawn for reflections.
	MaxReflectionSide = 1024
)

// Probe gives the objects in its box something to mirror: what is seen from its position.
type Probe struct {
	Name     string `json:"name,omitempty"`
	Hidden   bool   `json:"hidden,omitempty"`
	Position Vec3   `json:"position"`
	// The box is aligned with the world, and has its centre at Offset from Position.
	Size   Vec3 `json:"size"`
	Offset Vec3 `json:"offset,omitzero"`
	// BoxProjection puts what is mirrored on the walls of the box, where it would else be infinitely far.
	BoxProjection bool `json:"boxProjection,omitempty"`
	// BlendDistance is how far inside the box it fades, for shaders that blend probes in each pixel.
	BlendDistance float32 `json:"blendDistance"`
	Importance    int     `json:"importance"`
	Intensity     float32 `json:"intensity"`
	// Cubemap, if it has a path, is mirrored in place of the scene.
	Cubemap Texture `json:"cubemap,omitzero"`

	Resolution int     `json:"resolution"`
	Near       float32 `json:"near"`
	Far        float32 `json:"far"`
	// Clear is ClearToSky, or ClearToColor for the Background.
	Clear       Clear  `json:"clear,omitempty"`
	Background  RGB    `json:"background,omitzero"`
	SkipsLayers Layers `json:"skipsLayers,omitempty"`
	// Clamped keeps no colour above white.
	Clamped bool         `json:"clamped,omitempty"`
	Sees    ProbeContent `json:"sees,omitempty"`
}

// ProbeContent says which nodes a probe sees, and when.
type ProbeContent string

const (
	// SeesAll and SeesStatic see the scene at time 0, and SeesMotion all of it at the clock's time.
	SeesAll    ProbeContent = ""
	SeesStatic ProbeContent = "static"
	SeesMotion ProbeContent = "motion"
)

var ProbeContents = []ProbeContent{SeesAll, SeesStatic, SeesMotion}

// ProbeUse is what a node mirrors when it is in the box of a probe.
type ProbeUse string

const (
	BlendProbes       ProbeUse = ""
	BlendProbesAndSky ProbeUse = "blend-with-sky"
	OneProbe          ProbeUse = "one"
	NoProbes          ProbeUse = "none"
)

var ProbeUses = []ProbeUse{BlendProbes, BlendProbesAndSky, OneProbe, NoProbes}

// NewProbe has Unity's defaults.
func NewProbe(position Vec3) Probe {
	return Probe{Position: position, Size: Vec3{10, 10, 10}, BlendDistance: 1, Importance: 1, Intensity: 1, Resolution: 128, Near: 0.3, Far: 1000}
}

func (p *Probe) makeUsual() { *p = NewProbe(Vec3{}) }

func (p *Probe) Box() Box {
	centre, half := p.Position.Add(p.Offset), p.Size.Mul(0.5)
	return Box{centre.Sub(half), centre.Add(half)}
}

func (p *Probe) validate() error {
	return errors.Join(
		require(slices.Min(p.Size[:]) >= 0, "bad-probe-size", "a probe's size cannot be negative"),
		require(p.Near > 0 && p.Near < p.Far, "bad-probe-planes", "a probe's near plane must be positive, and nearer than its far plane"),
		validateReflectionSide(p.Resolution),
		OneOf(p.Clear, []Clear{ClearToSky, ClearToColor}, "unknown-clear", "unknown way to clear %q%s"),
		OneOf(p.Sees, ProbeContents, "unknown-probe-content", "unknown content of a probe %q%s"),
		p.Cubemap.validate(),
	)
}

func validateReflectionSide(side int) error {
	return require(side >= 1 && side <= MaxReflectionSide, "bad-reflection-size", "the resolution of reflections must lie between 1 and the limit of 1024")
}

// Mirrored is the two probes that an object mirrors, by index.
type Mirrored struct {
	Probes [2]int
	// Share is the first one's.
	Share float32
}

// NoProbe stands for the sky.
const NoProbe = -1

var OnlySky = Mirrored{[2]int{NoProbe, NoProbe}, 1}

// candidate is a probe whose box holds some of an object.
type candidate struct {
	*Probe
	index int
	// held is the share of the object's box that it holds.
	held float32
	// distance is from the middle of the object.
	distance float32
}

// outranks prefers importance, then a box that lies inside the other, then the one that holds more, then the nearer.
func (c candidate) outranks(other candidate) bool {
	switch {
	case other.Probe == nil:
		return true
	case c.Importance != other.Importance:
		return c.Importance > other.Importance
	case c.isInside(other) != other.isInside(c):
		return c.isInside(other)
	case c.held != other.held:
		return c.held > other.held
	}
	return c.distance < other.distance
}

func (c candidate) isInside(other candidate) bool { return other.Box().Union(c.Box()) == other.Box() }

// ChooseProbes follows the rules in Unity's manual, under "Blend Reflection Probes".
func ChooseProbes(probes []Probe, bounds Box, use ProbeUse) Mirrored {
	var first, second candidate
	for i := range probes {
		probe := &probes[i]
		c := candidate{probe, i, shareWithin(bounds, probe.Box()), probe.Position.Sub(bounds.Center()).Len()}
		switch {
		case c.Hidden || use == NoProbes || !(c.held > 0):
		case c.outranks(first):
			first, second = c, first
		case c.outranks(second):
			second = c
		}
	}
	switch {
	case first.Probe == nil:
		return OnlySky
	case second.Probe == nil && use == BlendProbesAndSky:
		return Mirrored{[2]int{first.index, NoProbe}, first.held}
	case second.Probe == nil || use == OneProbe:
		return Mirrored{[2]int{first.index, NoProbe}, 1}
	case first.Importance > second.Importance || first.isInside(second) && !second.isInside(first):
		return Mirrored{[2]int{first.index, second.index}, first.held}
	}
	return Mirrored{[2]int{first.index, second.index}, first.held / (first.held + second.held)}
}

// shareWithin is the share of a box's volume that lies in another. A flat box has that of its area.
func shareWithin(box, other Box) float32 {
	share := float32(1)
	for axis := range 3 {
		overlap := min(box.Max[axis], other.Max[axis]) - max(box.Min[axis], other.Min[axis])
		if overlap < 0 {
			return 0
		}
		if length := box.Max[axis] - box.Min[axis]; length > 0 {
			share *= overlap / length
		}
	}
	return share
}
