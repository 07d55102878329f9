package ui

import (
	"cmp"
	"path"
	"path/filepath"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
)

// textureControl is a thumbnail that opens a menu, the picture's name, and tiling and offset.
func (u *UI) textureControl(property *shaderlab.Property) {
	material := u.bench.Material()
	texture := u.bench.TextureIn(property.Name)
	tiled := property.Type == shaderlab.Texture2D && !property.Has("NoScaleOffset")
	side := px(52)
	start := imgui.CursorScreenPos()

	imgui.BeginGroup()
	u.thumbnail(property, side)
	imgui.SameLineV(0, px(10))
	imgui.BeginGroup()
	imgui.PushStyleVarY(imgui.StyleVarItemSpacing, px(2))
	u.captionOf(property).beside(imgui.FrameHeight())
	imgui.BeginDisabledV(material.Textures[property.Name].Path == "")
	if iconButton(closeIcon, quietColor, locale.T("Clear")) {
		material.Textures = material.Textures.Without(property.Name)
	}
	imgui.EndDisabled()
	imgui.PopStyleVar()
	textureName(property, texture)
	imgui.EndGroup()
	if tiled {
		u.tilingControls(property.Name + "_ST")
	}
	imgui.EndGroup()
	if imgui.IsMouseHoveringRect(start, imgui.ItemRectMax()) {
		u.bench.DropSlot = property.Name
	}
	gap(0)
}

func textureName(property *shaderlab.Property, texture scene.Texture) {
	imgui.PushFont(fonts.regular, smallSize)
	defer imgui.PopFont()
	name := filepath.Base(strings.TrimPrefix(texture.Path, files.Builtin))
	switch {
	case texture.Path == "":
		coloredText(quietColor, shortened(locale.Tf("None (%s)", defaultTextureName(property)), room()))
	case texture.StandIn:
		coloredText(warningColor, shortened(locale.Tf("Stand-in: %s", name), room()))
		hint(locale.T("The slot was empty, so the viewer chose a picture. Clear it to see what Unity shows."))
	default:
		coloredText(quietColor, shortened(name, room()))
		hint(texture.Path)
	}
}

func defaultTextureName(property *shaderlab.Property) string {
	if property.DefaultTexture == "" {
		return "gray"
	}
	return property.DefaultTexture
}

func (u *UI) thumbnail(property *shaderlab.Property, side float32) {
	if imgui.ButtonV("##thumbnail", vec(side, side)) {
		imgui.OpenPopupStr("texture")
	}
	if imgui.IsItemVisible() {
		place := area{imgui.ItemRectMin(), imgui.ItemRectMax()}
		if name, isComing := u.bench.Thumbnail(property); name != 0 {
			drawTexture(name, place)
		} else if u.bench.Material().Textures[property.Name].Path == scene.SkyTexture {
			zenith, horizon := rgb(0x5c94dc), rgb(0xdde3ea)
			imgui.WindowDrawList().AddRectFilledMultiColor(place.min, place.max, zenith, zenith, horizon, horizon)
		} else if !isComing {
			drawIcon(alertIcon, middleOfItem(), errorColor)
		}
		if imgui.IsItemHovered() {
			imgui.WindowDrawList().AddRectV(place.min, place.max, accentColor, px(4), 0, px(2))
		}
	}
	hint(locale.T("Click to choose a picture, or drop one here"))
	if beginPopup("texture") {
		u.textureMenu(property)
		imgui.EndPopup()
	}
}

// drawTexture takes an OpenGL texture, whose first row is its lowest.
func drawTexture(name uint32, place area) { drawRoundedTexture(name, place, px(4)) }

func drawRoundedTexture(name uint32, place area, radius float32) {
	texture := imgui.NewTextureRefTextureID(imgui.TextureID(name))
	defer texture.Destroy()
	imgui.WindowDrawList().AddImageRounded(*texture, place.min, place.max, vec(0, 1), vec(1, 0), rgb(0xffffff), radius)
}

func (u *UI) textureMenu(property *shaderlab.Property) {
	imgui.PushStyleVarVec2(imgui.StyleVarItemSpacing, pxVec(14, 8))
	defer imgui.PopStyleVar()
	material := u.bench.Material()
	texture := u.bench.TextureIn(property.Name)
	picture := func(label, path string) command {
		return command{label: label, checked: path == texture.Path, run: func() { u.bench.SetTexture(property.Name, path) }}
	}
	menuItems([]command{{label: locale.T("Choose a file…"), run: func() { u.chooseTexture(property.Name) }}})
	menu(locale.T("Built-in pictures"), func() {
		if property.Type == shaderlab.TextureCube {
			menuItems([]command{picture(locale.T("Sky"), scene.SkyTexture)})
		}
		for _, file := range files.Glob("assets/textures/*.png") {
			menuItems([]command{picture(strings.TrimSuffix(path.Base(file), ".png"), file)})
		}
	})
	if texture.Path == "" {
		return
	}
	menuItems([]command{{label: locale.T("Enlarge"), run: func() { u.enlarge(property.Name) }}})
	// The menu shows what is in force, and states only what is chosen in it.
	inForce := u.bench.Imported(texture)
	edited := texture
	wrap := func(label string, mode scene.Wrap) command {
		return command{label: label, checked: cmp.Or(inForce.Wrap, scene.Repeat) == mode, run: func() { edited.Wrap = mode }}
	}
	flip := func(label string, now scene.Switch, setting *scene.Switch) command {
		return command{label: label, checked: now == scene.On, run: func() { *setting = scene.Switched(now != scene.On) }}
	}
	menuItems([]command{
		{}, wrap(locale.T("Repeat"), scene.Repeat), wrap(locale.T("Clamp"), scene.Clamp), wrap(locale.T("Mirror"), scene.Mirror), {},
		flip(locale.T("Point filter"), inForce.Point, &edited.Point),
		flip(locale.T("Data, not colour"), inForce.Data, &edited.Data),
		flip(locale.T("Normal map, with x in alpha"), inForce.NormalMap, &edited.NormalMap),
	})
	if edited != texture {
		material.SetTexture(property.Name, edited)
	}
}

func (u *UI) tilingControls(name string) {
	effect, material := u.bench.Effect(), u.bench.Material()
	value := effect.Value(material, name).Vec4()
	half := whole((room() - px(12)) / 2)
	changed := false
	for i, label := range []string{locale.T("Tiling"), locale.T("Offset")} {
		if i > 0 {
			imgui.SameLineV(0, px(12))
		}
		start := imgui.CursorPosX()
		imgui.AlignTextToFramePadding()
		textIn(fonts.regular, smallSize, quietColor, label)
		continueAt(start + px(44))
		changed = numberBoxesIn(half-px(44), label, value[2*i:2*i+2], 0.01) || changed
	}
	if changed {
		effect.Set(material, name, value[:])
	}
}
