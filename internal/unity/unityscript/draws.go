package unityscript

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// call goes by the method's name, whatever the type of its receiver.
func (f *follower) call(receiver tokens, name string, arguments []value) value {
	argument := func(i int) value {
		if i < len(arguments) {
			return arguments[i]
		}
		return value{}
	}
	owner := receiver.at(len(receiver) - 1).text
	switch strings.Replace(name, "SetGlobal", "Set", 1) {
	case "SetFloat", "SetInt", "SetInteger", "SetColor", "SetVector":
		f.setValue(argument(0).text, argument(1))
	case "SetMatrix", "SetFloatArray", "SetColorArray", "SetVectorArray", "SetMatrixArray", "SetBuffer",
		"GetTemporaryRT": // a command buffer's texture, which shaders read by its name
		f.setValue(argument(0).text, value{})
	case "SetTexture":
		f.setTexture(argument(0).text, argument(1))
	case "EnableKeyword", "DisableKeyword":
		if !f.unsure {
			f.Keywords[argument(0).text] = name == "EnableKeyword"
		}
	case "Blit":
		if len(arguments) < 4 {
			f.blit(argument(0), argument(1), argument(2), whole(-1))
		} else {
			f.blit(argument(0), argument(1), argument(2), argument(3))
		}
	case "SetPass": // a script that draws the quad itself
		f.blit(value{target: f.scene}, value{target: f.active}, f.word(cmp.Or(owner, "this")), argument(0))
	case "SetRenderTarget":
		f.active = argument(0).target
	case "GetTemporary", "RenderTexture":
		target := f.newTarget(argument(0))
		target.Bytes = asksForBytes(arguments)
		return value{target: target}
	case "Find":
		f.ShaderName = cmp.Or(f.ShaderName, argument(0).text)
	case "PropertyToID":
		return argument(0)
	case "Normalize", "Scale", "Set": // these change a vector in place
		if f.variables[owner].numbers != nil {
			f.variables[owner] = value{}
		}
	default:
		switch {
		case owner == "base":
			return f.invoke(name, f.class+1, arguments...)
		case f.methods[name] != nil && (owner == "" || owner == "this" || slices.Contains(f.classes, owner)):
			return f.invoke(name, 0, arguments...)
		}
		return f.around.call(f.evaluate(receiver), name, arguments)
	}
	return value{}
}

// set notes whether an input is known from here on.
func (f *follower) set(name string, known bool) bool {
	if name == "" {
		f.SetsUnnamed = true
		return false
	}
	f.unknown[name] = !known || f.unsure
	return !f.unknown[name]
}

func (f *follower) setValue(name string, v value) {
	if !f.set(name, v.numbers != nil && !v.size.matters()) {
		return
	}
	f.Values[name], f.Changing[name] = v.numbers, v.changing
	if len(v.limits) == 2 {
		f.Sliders[name] = [2]float32(v.limits)
	}
}

func (f *follower) setTexture(slot string, v value) {
	delete(f.slots, slot)
	switch {
	case !f.set(slot, v.target != nil || v.saved || v.null):
	case v.target != nil && slot == mainSlot:
		f.scene = v.target
	case v.target != nil:
		f.slots[slot] = v.target
	case v.saved:
		f.Textures[slot] = v.name
	}
}

// asksForBytes takes a width, a height, and perhaps a depth and a format. One argument is another texture's description.
func asksForBytes(arguments []value) bool {
	const format = 3
	if len(arguments) <= format {
		return len(arguments) > 1
	}
	return arguments[format].name == "RenderTextureFormat.Default" || arguments[format].name == "RenderTextureFormat.ARGB32"
}

func (f *follower) newTarget(width value) *Target {
	f.targets++
	t := &Target{Name: fmt.Sprint("buffer ", f.targets), Width: pictureWidth}
	if width.size.matters() && len(width.numbers) == 1 {
		t.Width = int(min(max(width.numbers[0], 1), pictureWidth))
	}
	return t
}

func (f *follower) blit(from, to, material, pass value) {
	if to.target == nil && to.name != "" { // a field, made in some earlier frame
		to.target = f.newTarget(value{})
		to.target.Kept = true
		f.variables[to.name] = to
	}
	if f.unsure || pass.numbers == nil || len(f.Blits) == maxBlits {
		f.Lost = true
		return
	}
	if from.null {
		from.target = f.picture
	}
	b := Blit{
		From: cmp.Or(from.target, &Target{}), To: cmp.Or(to.target, f.screen), Pass: -1, Material: material.name,
		Values: maps.Clone(f.Values), Slots: maps.Clone(f.slots), Unknown: maps.Clone(f.unknown),
	}
	if len(pass.numbers) == 1 {
		b.Pass = int(min(max(pass.numbers[0], -1), math.MaxInt16))
	}
	f.Mixed = f.Mixed || b.Material != "" && f.Material != "" && b.Material != f.Material
	f.Material = cmp.Or(b.Material, f.Material)
	f.Blits = append(f.Blits, b)
}

// finishDraws drops those that only prepare the next frame, and completes what the rest do not know.
func (f *follower) finishDraws() {
	// A texture that is read before it is drawn holds the frame before, for which the picture stands in.
	known := map[*Target]bool{f.picture: true}
	for _, b := range f.Blits {
		known[b.To] = true
	}
	drew := len(f.Blits) > 0
	for len(f.Blits) > 0 && f.Blits[len(f.Blits)-1].To != f.screen {
		f.Blits = f.Blits[:len(f.Blits)-1]
	}
	f.Lost = f.Lost || f.budget < 0 || drew && len(f.Blits) == 0

	for _, b := range f.Blits {
		for name, unknown := range f.unknown {
			if _, isSet := b.Unknown[name]; !isSet { // it is as the frame before left it
				b.Unknown[name] = unknown
			}
		}
		for slot, target := range b.Slots {
			b.Unknown[slot] = !known[target]
		}
		b.Unknown[mainSlot] = !known[b.From]
		if b.Material == "" {
			known[b.To] = known[b.From]
		}
	}
	f.Lost = f.Lost || drew && !known[f.screen]
}
