package unityscript

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"shaderlab-viewer/internal/formats/unityasset"
)

const (
	// These stand for the picture's size, from which scripts work out the sizes of their textures.
	pictureWidth, pictureHeight = 3840, 2160
	aspect                      = float32(pictureWidth) / pictureHeight
	maxBlits                    = 64
	maxWork                     = 1 << 21
	// mainSlot is given what a draw reads.
	mainSlot = "_MainTex"
)

// Effect is what a script's OnRenderImage does.
type Effect struct {
	// Material is the variable that its last draw takes the material from.
	Material string
	// Mixed says that other draws take other materials.
	Mixed bool
	// Shader is the field that the material is made from, if that can be told.
	Shader string
	// ShaderName is what it gives Shader.Find, if anything.
	ShaderName string
	// Values are the last that it sets, and Sliders the ranges of those that are fields.
	Values  map[string][]float32
	Sliders map[string][2]float32
	// Changing marks the values that depend on the time, chance or input, and are those of the start.
	Changing map[string]bool
	// Textures names, by slot, the saved field that fills it.
	Textures map[string]string
	Keywords map[string]bool
	// Blits is empty if some other class draws for it.
	Blits []Blit
	// Lost says that it has draws which could not be followed, and SetsUnnamed that it sets inputs whose names could not.
	Lost, SetsUnnamed bool
}

// Blit is one draw.
type Blit struct {
	From, To *Target
	// Pass is negative for all of them.
	Pass int
	// Material is empty for a plain copy.
	Material string
	// Values are those set so far.
	Values map[string][]float32
	// Slots has the render textures that the material has been given.
	Slots map[string]*Target
	// Unknown marks the inputs, textures too, that hold something which could not be followed.
	Unknown map[string]bool
}

// Target is a render texture.
type Target struct {
	// Name is empty for the picture that the effect starts from, which IsPicture, and for its result.
	Name      string
	IsPicture bool
	Width     int
	Point     bool
	// Bytes says that it has 8 bits a channel, whatever the camera has.
	Bytes bool
	// Kept says that it outlives the frame.
	Kept bool
}

// Downsample is what it divides the picture's size by.
func (t *Target) Downsample() int { return max(pictureWidth/max(t.Width, 1), 1) }

// Effect follows the script's first frame, with the fields that a scene saved for it.
func (s *Script) Effect(saved *unityasset.Node, around Surroundings) Effect {
	f := &follower{
		Script: s, around: around, variables: map[string]value{}, unknown: map[string]bool{}, slots: map[string]*Target{}, budget: maxWork,
		picture: &Target{IsPicture: true, Width: pictureWidth}, screen: &Target{Width: pictureWidth},
		Effect: Effect{
			Values: map[string][]float32{}, Sliders: map[string][2]float32{}, Changing: map[string]bool{},
			Textures: map[string]string{}, Keywords: map[string]bool{},
		},
	}
	for _, field := range s.fields {
		f.setField(field, saved)
	}
	for _, name := range []string{"Awake", "OnEnable", "Start", "Update", "LateUpdate", "OnPreCull", "OnPreRender"} {
		f.invoke(name, 0)
	}
	f.Blits, f.Lost, f.scene = nil, false, f.picture
	f.invoke("OnRenderImage", 0, value{target: f.picture}, value{target: f.screen})
	f.finishDraws()
	f.Shader = s.madeFrom(f.Material)
	return f.Effect
}

func (f *follower) setField(field field, saved *unityasset.Node) {
	v := zeros[field.kind]
	if field.initial != nil {
		v = f.evaluate(field.initial)
	}
	v.null = false // scripts fill such a field when they first need it
	v.isCamera = field.kind == "Camera"
	v.name = field.name
	for _, name := range append(slices.Clone(field.formerly), field.name) {
		if n := saved.Get(name); n != nil {
			v = value{name: name, saved: true, numbers: numbersOf(n), null: n.Get("fileID").Integer(1) == 0}
			if v.numbers == nil {
				v.text = n.Text
			}
		}
	}
	v.whole = field.kind == "int"
	if limits := field.limits.items(); len(limits) == 2 {
		v.limits = slices.Concat(f.evaluate(limits[0]).numbers, f.evaluate(limits[1]).numbers)
	}
	f.variables[field.name] = v
}

// numbersOf reads a number, a vector or a colour.
func numbersOf(n *unityasset.Node) (numbers []float32) {
	if _, err := strconv.ParseFloat(n.Text, 32); err == nil {
		return []float32{n.Number(0)}
	}
	for _, child := range n.Children {
		if component(child.Name) >= 0 {
			numbers = append(numbers, child.Number(0))
		}
	}
	return numbers
}

// madeFrom looks in every method for "material = Something(shader, ...)".
func (s *Script) madeFrom(material string) (shader string) {
	var search func(t tokens)
	search = func(t tokens) {
		for i, one := range t {
			if one.text == material && t.at(i+1).text == "=" {
				call := t[i:min(i+8, len(t))]
				shader = cmp.Or(shader, call.at(call.index("(")).inside.at(0).text)
			}
			search(one.inside)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.methods)) {
		for _, m := range s.methods[name] {
			search(m.body)
		}
	}
	return shader
}
