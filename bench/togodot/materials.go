package main

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/scene"
)

// material is opaque, and has one texture at most.
type material struct {
	// IsLambert says that it has no highlight.
	IsLambert           bool
	Color               mgl32.Vec4
	Metallic, Roughness float32
	// Cutoff is the alpha under which nothing is drawn.
	Cutoff float32
	// Texture is -1 for none.
	Texture int
	Tiling  mgl32.Vec4
}

// texture has its RGBA texels in a file of their own, from v = 0 up.
type texture struct {
	File          string
	Width, Height int
	Repeats       bool
	texels        []byte
}

// properties names those of a shader that has a like in Godot. Lambert's have no smoothness.
type properties struct {
	color, texture, smoothness string
	cutsOut                    bool
}

var shaders = map[string]properties{
	"Legacy Shaders/Diffuse":                    {color: "_Color", texture: "_MainTex"},
	"Legacy Shaders/Transparent/Cutout/Diffuse": {color: "_Color", texture: "_MainTex", cutsOut: true},
	"Standard":                      {color: "_Color", texture: "_MainTex", smoothness: "_Glossiness"},
	"Universal Render Pipeline/Lit": {color: "_BaseColor", texture: "_BaseMap", smoothness: "_Smoothness"},
}

func (d *describer) material(id scene.ID) (int, error) {
	if index, isKnown := d.materials[id]; isKnown {
		return index, nil
	}
	m := d.doc.Materials[id]
	effect, err := d.store.Effect(d.doc, m)
	if err != nil {
		return 0, err
	}
	names, hasLike := shaders[effect.Name]
	if !hasLike {
		return 0, fmt.Errorf("the shader %s has no like there", effect.Name)
	}
	// Keywords turn on all the rest: more maps, emission and transparency.
	if len(m.Keywords) > 0 {
		return 0, fmt.Errorf("the material %q has the keyword %s", id, slices.Min(m.Keywords))
	}

	number := func(name string) float32 { return effect.Value(m, name).Vec4().X() }
	like := material{
		IsLambert: names.smoothness == "", Color: effect.Value(m, names.color).Vec4(),
		Metallic: number("_Metallic"), Roughness: 1 - number(names.smoothness),
		Texture: -1, Tiling: mgl32.Vec4{1, 1, 0, 0},
	}
	if names.cutsOut {
		like.Cutoff = number("_Cutoff")
	}
	if tiling := m.Values[names.texture+"_ST"]; tiling != nil {
		like.Tiling = tiling.Vec4()
	}
	if slot := m.Textures[names.texture]; slot.IsFile() {
		if like.Texture, err = d.texture(slot); err != nil {
			return 0, err
		}
	}
	d.materials[id] = len(d.Materials)
	d.Materials = append(d.Materials, like)
	return d.materials[id], nil
}

func (d *describer) texture(slot scene.Texture) (int, error) {
	if index, isKnown := d.textures[slot]; isKnown {
		return index, nil
	}
	pixels, err := d.store.Pixels(slot, gpu.Flat)
	if err != nil {
		return 0, err
	}
	if pixels.Float || pixels.Levels[0] == nil {
		return 0, fmt.Errorf("%s holds floats, or is too large", slot.Path)
	}
	imported, _ := d.store.Imported(slot) // it has just loaded
	index := len(d.Textures)
	d.textures[slot] = index
	d.Textures = append(d.Textures, texture{
		File: fmt.Sprintf("texture-%d.rgba", index), Width: pixels.Width, Height: pixels.Height,
		Repeats: imported.Wrap != scene.Clamp, texels: pixels.Levels[0],
	})
	return index, nil
}
