package opener

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/formats/picture"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/snapshot"
	"shaderlab-viewer/internal/unity/project"
	"shaderlab-viewer/internal/unity/unitymat"
)

// read finds what a .mat file refers to in the project round it. Whatever it cannot honour is in the Notes.
func (c *materialConverter) read() (scene.Material, error) {
	saved, err := loadWithParents(c.files, c.path)
	if err != nil {
		return scene.Material{}, err
	}
	return c.convert(saved)
}

func (c *materialConverter) convert(saved *unitymat.Material) (scene.Material, error) {
	if err := c.findShader(saved.Shader); err != nil {
		return scene.Material{}, files.Blame(c.path, err)
	}
	if saved.Queue >= 0 {
		c.Queue = &saved.Queue
	}
	// A material keeps the settings of every shader that it has had. While the present one is broken, so do we.
	effect, _ := c.store.Effect(&scene.Document{Setting: c.setting}, &c.Material)
	for _, keyword := range saved.Keywords {
		if effect == nil || slices.Contains(effect.Keywords(), keyword) {
			c.Keywords = append(c.Keywords, keyword)
		}
	}
	values := scene.Table[scene.Value]{}
	for name, value := range saved.Values {
		if effect == nil || takes(effect.Property(name), value) {
			values[name] = value
		}
	}
	c.Values = values
	for _, name := range slices.Sorted(maps.Keys(saved.Textures)) {
		slot := &shaderlab.Property{Name: name, Type: shaderlab.Texture2D}
		if effect != nil {
			slot = effect.Property(name)
		}
		if slot != nil && slot.Type.IsTexture() {
			c.setTexture(slot, saved.Textures[name])
		}
	}
	return c.Material, nil
}

// takes is false of a value saved when the property had another type.
func takes(property *shaderlab.Property, value scene.Value) bool {
	return property != nil && !property.Type.IsTexture() && len(property.Default) == len(value)
}

// loadWithParents fills a material variant in from the materials that it inherits from.
func loadWithParents(from *snapshot.Snapshot, path string) (*unitymat.Material, error) {
	const mostParents = 16
	from.DependOn(path)
	m, err := unitymat.Load(path)
	for depth := 0; err == nil && m.Parent.GUID != ""; depth++ {
		parentPath, found := project.FindAsset(from.Source, path, m.Parent.GUID)
		if !found || depth == mostParents {
			return nil, files.Blame(path, diag.Say("missing-parent-material", "this is a variant, and its parent material (GUID %s) is missing or inherits from it", m.Parent.GUID))
		}
		variant := m
		from.DependOn(parentPath)
		if m, err = unitymat.Load(parentPath); err == nil {
			maps.Copy(m.Values, variant.Values)
			maps.Copy(m.Textures, variant.Textures)
			m.Keywords = variant.Keywords
			if variant.Queue >= 0 {
				m.Queue = variant.Queue
			}
		}
	}
	return m, err
}

type materialConverter struct {
	scene.Material
	store *library.Store
	files *snapshot.Snapshot
	path  string
	// setting says how its shader is loaded.
	setting scene.Setting
	// drawn names, by GUID, the cameras that draw render textures.
	drawn map[string]scene.ID
}

// nearestShaders stand in for Unity's shaders that we have no equivalent of, by a part of the name. The last fits any.
var nearestShaders = [][2]string{
	{"Universal Render Pipeline/", urpLit},
	{"Leaves", "Transparent/Cutout/Diffuse"}, {"SpeedTree", "Transparent/Cutout/Diffuse"},
	{"Flare", "Particles/Additive"}, {"Additive", "Particles/Additive"},
	{"Particles/", "Particles/Alpha Blended"}, {"Skybox", "Skybox/6 Sided"}, {"Transparent/", "Transparent/Bumped Specular"},
	{"Reflective/", "Reflective/Bumped Specular"}, {"Self-Illumin/", "Self-Illumin/Bumped Specular"},
	{"Autodesk", "Standard"}, {"", "Diffuse"},
}

func (c *materialConverter) findShader(shader unitymat.Reference) error {
	var found bool
	if shader.GUID == "" {
		return diag.Say("material-lacks-shader", "the material names no shader")
	}
	if !shader.IsUnitysShader() {
		if c.Shader, found = project.FindAsset(c.store.Source, c.path, shader.GUID); !found {
			return diag.Say("missing-material-shader", "the material's shader is missing: no .meta file in its project has the GUID %s", shader.GUID)
		}
		return nil
	}
	name := cmp.Or(shader.ShaderName(), fmt.Sprint("number ", shader.FileID))
	if c.Shader, found = effects.UnityShader(name); !found {
		nearest := nearestShaders[slices.IndexFunc(nearestShaders, func(pair [2]string) bool { return strings.Contains(name, pair[0]) })][1]
		c.Shader, _ = effects.UnityShader(nearest)
		c.AddNote(scene.ShaderReplaced, name, nearest)
	}
	return nil
}

const particlePicture = files.Builtin + "assets/textures/particle.png"

// builtinPictures are ours in place of Unity's Default-Particle, Default-Checker, Default-ParticleSystem and Default-Checker-Gray.
var builtinPictures = map[int64]string{
	10300: particlePicture, 10305: files.Builtin + "assets/textures/checker.png",
	10307: particlePicture, 10309: files.Builtin + "assets/textures/checker-grey.png",
}

// setTexture keeps an empty slot empty, but leaves out one whose picture cannot be had, so that it gets a stand-in.
func (c *materialConverter) setTexture(slot *shaderlab.Property, saved unitymat.Texture) {
	if !slices.Equal(saved.Placement, []float32{1, 1, 0, 0}) {
		c.SetValue(slot.Name+"_ST", saved.Placement)
	}
	if saved.GUID == "" && saved.FileID != 0 {
		c.SetTexture(slot.Name, scene.Texture{Path: scene.MeshIn(c.path, saved.FileID)})
		return
	}
	if saved.GUID == "" {
		c.SetTexture(slot.Name, scene.Texture{})
		return
	}
	if camera, isDrawn := c.drawn[saved.GUID]; isDrawn {
		c.SetTexture(slot.Name, scene.Texture{Path: scene.CameraTexture(camera)})
		return
	}
	if own := builtinPictures[saved.FileID]; own != "" && saved.IsBuiltin() {
		c.SetTexture(slot.Name, scene.Texture{Path: own})
		return
	}
	path, found := c.findPicture(slot.Name, saved.Reference)
	if !found {
		return
	}
	if files.HasExtension(path, ".asset") {
		c.SetTexture(slot.Name, scene.Texture{Path: scene.MeshIn(path, saved.FileID)})
		return
	}
	meta, err := unitymat.LoadMeta(path)
	if err != nil {
		c.Notes = append(c.Notes, scene.NoteWithCause(scene.TextureNotLoaded, slot.Name, diag.PhraseOf(err)))
		return
	}
	if meta.WrapU != meta.WrapV || meta.WrapU == unitymat.MirrorOnce {
		c.AddNote(scene.TextureWrap, slot.Name)
	}
	if meta.Cubemap && slot.Type == shaderlab.Texture2D {
		c.AddNote(scene.CubemapShownFlat, slot.Name)
	}
	c.SetTexture(slot.Name, scene.Texture{Path: path})
}

// texture2DAsset is the file ID of a flat texture that is an .asset file.
const texture2DAsset = 2800000

// findPicture notes why a slot's picture cannot be had, if so.
func (c *materialConverter) findPicture(slot string, texture unitymat.Reference) (path string, ok bool) {
	if texture.IsBuiltin() {
		c.AddNote(scene.TextureIsUnitys, slot)
		return "", false
	}
	path, known := project.FindAsset(c.store.Source, c.path, texture.GUID)
	if !known {
		c.AddNote(scene.TextureNotFound, slot)
		return "", false
	}
	path, exists := c.files.Find(path)
	switch {
	case !exists:
		c.AddNote(scene.TextureMissing, slot, filepath.Base(path))
	case !files.HasExtension(path, picture.Extensions...) && (texture.FileID != texture2DAsset || !files.HasExtension(path, ".asset")):
		c.AddNote(scene.TextureFormat, slot, filepath.Ext(path))
	default:
		return path, true
	}
	return "", false
}
