package opener

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/formats/model"
	"shaderlab-viewer/internal/formats/picture"
	"shaderlab-viewer/internal/formats/unityasset"
	"shaderlab-viewer/internal/generate/shadergraph"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/parallel"
	"shaderlab-viewer/internal/unity/project"
	"shaderlab-viewer/internal/unity/unitymat"
	"shaderlab-viewer/internal/unity/unityscene"
)

const defaultSkyID = 10304

const urpLit = "Universal Render Pipeline/Lit"

var defaultSky = unityscene.Builtin(defaultSkyID)

// builtinMaterials are Unity's own, by file ID. Each has its shader's defaults, and perhaps a picture.
var builtinMaterials = map[int64]struct{ name, shader, picture string }{
	10301:                      {"Default-Particle", "Particles/Alpha Blended Premultiply", particlePicture},
	10302:                      {"Default-Diffuse", "Diffuse", ""},
	unityscene.DefaultMaterial: {"Default-Material", "Standard", ""},
	defaultSkyID:               {"Default-Skybox", "Skybox/Procedural", ""},
	10306:                      {"Default-Line", "Particles/Alpha Blended Premultiply", ""},
	10308:                      {"Default-ParticleSystem", "Particles/Alpha Blended", particlePicture},
	10754:                      {"Sprites-Default", "Sprites/Default", ""},
}

// urpMaterials are those of URP's package, by GUID.
var urpMaterials = map[string]struct{ name, shader string }{
	greyLit:                            {"Lit", urpLit},
	"6a1143ee683302f4aa628c052723efc1": {"SimpleLit", "Universal Render Pipeline/Simple Lit"},
	"e823cd5b5d27c0f4b8256e7c12ee3e6d": {"ParticlesUnlit", "Universal Render Pipeline/Particles/Unlit"},
	"a97c105638bdf8b4a8650670310a4cd3": {"Sprite-Lit-Default", "Universal Render Pipeline/2D/Sprite-Lit-Default"},
	"9dfc825aed78fcd4ba02077103263b40": {"Sprite-Unlit-Default", "Universal Render Pipeline/2D/Sprite-Unlit-Default"},
}

// greyLit is the material that an object starts with under URP.
const greyLit = "31321ba15b8f8eb4c954353edc038b1d"

// materialKey has the path of a material's file, unless it is one of Unity's own. It is zero for one that is missing.
type materialKey struct {
	path   string
	fileID int64
	// packaged is the GUID of one of URP's.
	packaged string
	// sprite is the picture that a SpriteRenderer gives it.
	sprite string
}

// material returns a place in the table, which readMaterials fills. A missing one is noted on the object.
func (im *importer) material(asset unityscene.Asset, sprite string, on *scene.Object) scene.ID {
	key, name := materialKey{}, "Missing"
	if own, isKnown := builtinMaterials[asset.FileID]; isKnown && asset.IsBuiltin() {
		key, name = materialKey{fileID: asset.FileID, sprite: sprite}, own.name
	} else if own, isKnown := urpMaterials[asset.GUID]; isKnown {
		key, name = materialKey{fileID: asset.FileID, packaged: asset.GUID, sprite: sprite}, own.name
	} else if asset.FileID == 0 {
		on.AddNote(scene.MaterialSlotEmpty)
	} else if path, found := im.locate(asset, "Material", on); found {
		key, name = materialKey{path: path, fileID: asset.FileID, sprite: sprite}, stem(path)
	}
	if im.materials[key] == "" {
		im.materials[key] = im.addMaterial(name, scene.Material{})
		im.unread = append(im.unread, key)
	}
	return im.materials[key]
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

func (im *importer) addMaterial(name string, material scene.Material) scene.ID {
	name = strings.ToValidUTF8(name, "?")
	id := scene.ID(name)
	for im.doc.Materials[id] != nil {
		im.namesakes[name]++
		id = scene.ID(fmt.Sprint(name, " ", im.namesakes[name]+1))
	}
	im.doc.Materials[id] = &material
	return id
}

// readMaterials works side by side, since each compiles its shader.
func (im *importer) readMaterials() {
	soft := im.hasSoftParticles()
	parallel.For(len(im.unread), func(i int) {
		key := im.unread[i]
		place := im.doc.Materials[im.materials[key]]
		*place = im.readMaterial(key)
		if soft {
			im.soften(place)
		}
	})
}

// readMaterial gives magenta, as Unity does, for one that cannot be had.
func (im *importer) readMaterial(key materialKey) scene.Material {
	material, err := im.convertMaterial(key)
	if err != nil {
		return scene.Material{Shader: effects.BrokenShader, Notes: []scene.Note{notLoaded("Material", err)}}
	}
	if key.sprite != "" {
		material.SetTexture("_MainTex", scene.Texture{Path: key.sprite})
		material.Values = material.Values.Without("_MainTex_ST")
		material.Notes = slices.DeleteFunc(slices.Clone(material.Notes), func(note scene.Note) bool { return note.Args[0] == "_MainTex" })
	}
	return material
}

func (im *importer) converter(path string) *materialConverter {
	return &materialConverter{store: im.store, files: im.files, path: path, setting: im.doc.Setting, drawn: im.drawn}
}

func (im *importer) convertMaterial(key materialKey) (scene.Material, error) {
	switch {
	case key.fileID == 0:
		return scene.Material{Shader: effects.BrokenShader}, nil
	case key.packaged == greyLit:
		return litMaterial(scene.Value{0.5, 0.5, 0.5, 1}, ""), nil
	case key.packaged != "":
		return plainMaterial(urpMaterials[key.packaged].shader, ""), nil
	case key.path == "":
		own := builtinMaterials[key.fileID]
		return plainMaterial(own.shader, own.picture), nil
	case files.HasExtension(key.path, ".mat"):
		return im.converter(key.path).read()
	case shadergraph.IsGraph(key.path): // Unity keeps a material with the defaults inside each graph
		return scene.Material{Shader: key.path}, nil
	case files.HasExtension(key.path, model.Extensions...):
		return im.convertModelMaterial(key)
	case !IsScene(key.path) && !files.HasExtension(key.path, ".asset"):
		return scene.Material{}, files.Blame(key.path, diag.Say("material-format", "materials in %s files are not supported", filepath.Ext(key.path)))
	}
	objects, err := im.objectsOf(key.path)
	if err != nil {
		return scene.Material{}, err
	}
	object, found := objects[key.fileID]
	if !found {
		return scene.Material{}, noSuchObject(key.path, key.fileID)
	}
	fields, err := object.Fields()
	if err != nil {
		return scene.Material{}, files.Blame(key.path, err)
	}
	saved, err := unitymat.FromFields(key.path, fields)
	if err != nil {
		return scene.Material{}, err
	}
	return im.converter(key.path).convert(saved)
}

// objectsOf reads a file once, however many materials it holds.
func (im *importer) objectsOf(path string) (map[int64]unityasset.Object, error) {
	im.embeddedMutex.Lock()
	defer im.embeddedMutex.Unlock()
	if im.embedded[path] == nil {
		objects, err := unityscene.ReadObjects(im.files, path)
		if err != nil {
			return nil, err
		}
		im.embedded[path] = map[int64]unityasset.Object{}
		for _, object := range objects {
			im.embedded[path][object.ID] = object
		}
	}
	return im.embedded[path], nil
}

func plainMaterial(shader, picture string) (m scene.Material) {
	m.Shader, _ = effects.UnityShader(shader)
	if picture != "" {
		m.SetTexture("_MainTex", scene.Texture{Path: picture})
	}
	return m
}

func litMaterial(color scene.Value, albedo string) scene.Material {
	material := plainMaterial(urpLit, "")
	material.SetValue("_BaseColor", color)
	if albedo != "" {
		material.SetTexture("_BaseMap", scene.Texture{Path: albedo})
	}
	return material
}

func (im *importer) convertModelMaterial(key materialKey) (scene.Material, error) {
	holder, err := im.store.Model(key.path)
	if err != nil {
		return scene.Material{}, err
	}
	own := holder.Material(key.fileID)
	if own == nil {
		return scene.Material{}, noSuchObject(key.path, key.fileID)
	}
	if path, found := own.Find(im.files); found {
		return im.converter(path).read()
	}
	var albedo string
	if name := own.Texture[strings.LastIndexAny(own.Texture, `/\`)+1:]; files.HasExtension(name, picture.Extensions...) {
		if path, found := project.FindNamed(im.store.Source, key.path, name); found {
			albedo = path
		}
	}
	if im.doc.Pipeline == scene.URP {
		return litMaterial(own.Color[:], albedo), nil
	}
	material := plainMaterial("Standard", albedo)
	material.SetValue("_Color", own.Color[:])
	return material, nil
}
