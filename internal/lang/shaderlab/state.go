package shaderlab

import (
	"fmt"
	"strings"
)

// Key names one number of render state. The numbers are Unity's own, which properties may supply.
type Key int

const (
	Cull Key = iota
	ZWrite
	ZTest
	ZClip
	SrcBlend
	DstBlend
	SrcBlendAlpha
	DstBlendAlpha
	BlendOp
	BlendOpAlpha
	ColorMask
	OffsetFactor
	OffsetUnits
	AlphaToMask
	StencilRef
	StencilReadMask
	StencilWriteMask
	// Each stencil setting for front faces is followed by the same for back faces.
	StencilComp
	StencilCompBack
	StencilPass
	StencilPassBack
	StencilFail
	StencilFailBack
	StencilZFail
	StencilZFailBack
	KeyCount
)

// Each of these lists names in the order of Unity's numbers.
var (
	CullModes    = []string{"Off", "Front", "Back"}
	Comparisons  = []string{"Disabled", "Never", "Less", "Equal", "LEqual", "Greater", "NotEqual", "GEqual", "Always"}
	BlendOps     = []string{"Add", "Sub", "RevSub", "Min", "Max"}
	StencilOps   = []string{"Keep", "Zero", "Replace", "IncrSat", "DecrSat", "Invert", "IncrWrap", "DecrWrap"}
	BlendFactors = []string{"Zero", "One", "DstColor", "SrcColor", "OneMinusDstColor", "SrcAlpha", "OneMinusSrcColor",
		"DstAlpha", "OneMinusDstAlpha", "SrcAlphaSaturate", "OneMinusSrcAlpha"}
	switches = []string{"Off", "On"}
)

// The numbers that code needs by name.
const (
	CullOff, CullBack                                          = 0, 2
	Never, Less, LEqual, Always                                = 1, 2, 4, 8
	Zero, One, SrcAlpha, OneMinusSrcAlpha                      = 0, 1, 5, 10
	DstColor, SrcColor, OneMinusDstColor, OneMinusSrcColor     = 2, 3, 4, 6
	BlendAdd                                                   = 0
	MaskAlpha, MaskBlue, MaskGreen, MaskRed, MaskRGB       int = 1, 2, 4, 8, 14
)

// Setting is a number, or the name of the property that holds it.
type Setting struct {
	Given    bool
	Value    float32
	Property string
}

// State holds what a block's commands say, and nothing for what they leave out.
type State [KeyCount]Setting

// Values is render state with nothing left open.
type Values [KeyCount]float32

// Defaults is the state of a pass that has no commands.
var Defaults = Values{
	Cull: CullBack, ZWrite: 1, ZTest: LEqual, ZClip: 1, SrcBlend: One, SrcBlendAlpha: One, ColorMask: 15,
	StencilReadMask: 255, StencilWriteMask: 255, StencilComp: Always, StencilCompBack: Always,
}

func (s *State) Set(key Key, value float32) { s[key] = Setting{Given: true, Value: value} }

// SetBlend gives colour and alpha the same factors.
func (s *State) SetBlend(source, destination float32) {
	s.Set(SrcBlend, source)
	s.Set(DstBlend, destination)
	s[SrcBlendAlpha], s[DstBlendAlpha] = s[SrcBlend], s[DstBlend]
}

// Over returns s with its gaps filled from outer.
func (s State) Over(outer State) State {
	for key, setting := range s {
		if !setting.Given {
			s[key] = outer[key]
		}
	}
	return s
}

// Resolve fills in defaults and looks up properties.
func (s *State) Resolve(property func(name string) float32) Values {
	values := Defaults
	for key, setting := range s {
		if setting.Property != "" {
			values[key] = property(setting.Property)
		} else if setting.Given {
			values[key] = setting.Value
		}
	}
	if !s[SrcBlend].Given { // a BlendOp needs a Blend
		values[BlendOp], values[BlendOpAlpha] = Defaults[BlendOp], Defaults[BlendOpAlpha]
	}
	return values
}

func (v *Values) Blends() bool {
	return v[SrcBlend] != One || v[DstBlend] != Zero || v[SrcBlendAlpha] != One || v[DstBlendAlpha] != Zero ||
		v[BlendOp] != 0 || v[BlendOpAlpha] != 0
}

func (v *Values) UsesStencil() bool {
	const disabled = 0
	for key := StencilComp; key < KeyCount; key++ {
		if v[key] != Defaults[key] && v[key] != disabled {
			return true
		}
	}
	return false
}

// Commands spells the state in ShaderLab: culling, depth and blending always, the rest where it is unusual.
func (v *Values) Commands() []string {
	name := func(names []string, key Key) string { return names[min(max(int(v[key]), 0), len(names)-1)] }
	blend := "Off"
	if v.Blends() {
		blend = name(BlendFactors, SrcBlend) + " " + name(BlendFactors, DstBlend)
	}
	if v[SrcBlendAlpha] != v[SrcBlend] || v[DstBlendAlpha] != v[DstBlend] {
		blend += ", " + name(BlendFactors, SrcBlendAlpha) + " " + name(BlendFactors, DstBlendAlpha)
	}
	commands := []string{"Cull " + name(CullModes, Cull), "ZWrite " + name(switches, ZWrite), "ZTest " + name(Comparisons, ZTest), "Blend " + blend}
	if v[BlendOp] != 0 {
		commands = append(commands, "BlendOp "+name(BlendOps, BlendOp))
	}
	if mask := int(v[ColorMask]); mask != int(Defaults[ColorMask]) {
		channels := strings.Map(func(channel rune) rune {
			if mask&channelBit(channel) == 0 {
				return -1
			}
			return channel
		}, "RGBA")
		commands = append(commands, "ColorMask "+max(channels, "0"))
	}
	if v[OffsetFactor] != 0 || v[OffsetUnits] != 0 {
		commands = append(commands, fmt.Sprintf("Offset %g, %g", v[OffsetFactor], v[OffsetUnits]))
	}
	if v[AlphaToMask] != 0 {
		commands = append(commands, "AlphaToMask On")
	}
	if v.UsesStencil() {
		commands = append(commands, fmt.Sprintf("Stencil { Ref %g Comp %s Pass %s Fail %s ZFail %s }", v[StencilRef],
			name(Comparisons, StencilComp), name(StencilOps, StencilPass), name(StencilOps, StencilFail), name(StencilOps, StencilZFail)))
	}
	return commands
}

// channelBit is a letter's bit in a ColorMask, or 0.
func channelBit(channel rune) int {
	return 1 << (strings.IndexRune("ABGR", channel) + 1) >> 1
}
