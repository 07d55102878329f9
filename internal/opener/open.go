// Package opener turns what a user names, and the scene flags, into a document.
package opener

import (
	"path/filepath"
	"slices"
	"strings"

	"shaderlab-viewer/internal/autostage"
	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/unity/project"
)

type Options struct {
	// Block chooses among the shaders of a page of prose, from 0.
	Block int
	// StandIns fills the empty texture slots of a shader.
	StandIns    bool
	IncludeDirs []string
	// Pipeline, if stated, wins over that of a shader's or a material's project.
	Pipeline scene.Pipeline
	// Unstaged gives anything but a user's preset the plain stage's camera and light, for a caller that brings its own mesh.
	Unstaged bool
}

// Open takes a built-in id, or the path of a shader, page, material, preset, scene or prefab.
// A shader with errors still gives a document, so that the window can wait for it to be mended.
func Open(store *library.Store, name string, options Options) (*scene.Document, error) {
	path, err := Resolve(name)
	if err != nil {
		return nil, err
	}
	if options.Block > 0 && !effects.IsPage(path) {
		return nil, diag.Say("block-needs-page", "--block chooses among the shaders of a .txt or .md page, which %s is not", name)
	}
	if IsScene(path) {
		return openScene(store, path, options.IncludeDirs)
	}
	doc := scene.New()
	doc.IncludeDirs, doc.Pipeline = options.IncludeDirs, options.Pipeline
	if doc.Pipeline == scene.AnyPipeline && project.UsesURP(store.Source.Snapshot(), path) {
		doc.Pipeline = scene.URP
	}
	material := scene.Material{Shader: path, Block: options.Block}
	switch files.Extension(path) {
	case ".json":
		if doc, err = scene.Load(path); err != nil {
			return nil, err
		}
		if options.Unstaged && files.IsBuiltin(path) {
			plain := scene.New()
			doc.Setting, doc.Lights = plain.Setting, plain.Lights
			doc.SetCaster(doc.Subject, scene.CasterOwn)
		}
		doc.IncludeDirs = slices.Concat(options.IncludeDirs, doc.IncludeDirs)
		return doc, nil
	case ".mat":
		c := materialConverter{store: store, files: store.Source.Snapshot(), path: path, setting: doc.Setting}
		if material, err = c.read(); err != nil {
			return nil, err
		}
	}
	doc.Linear = project.IsLinear(path)
	ball := scene.NewNode("sphere")
	ball.Position = doc.Camera.LookAt
	doc.Add(ball, material)
	effect, err := store.Effect(doc, &material)
	if err != nil {
		return doc, err
	}
	doc.Linear = doc.Linear || effect.Pipeline.Name == scene.URP && !project.HasSettings(path)
	if !options.Unstaged {
		autostage.Stage(doc, effect, options.StandIns)
	} else if options.StandIns {
		autostage.FillTextures(effect, doc, scene.Selection{Object: doc.Subject})
	}
	return doc, nil
}

// Resolve returns the path of the file that a target names. An id wins over a file of the same name.
func Resolve(name string) (string, error) {
	if filepath.Ext(name) != "" {
		return name, nil
	}
	for _, entry := range effects.Catalogue() {
		if strings.EqualFold(name, entry.ID) {
			return entry.Preset, nil
		}
	}
	if _, exists := files.Find(name); exists {
		return name, nil
	}
	return "", diag.Say("unknown-target", "%q is neither a built-in effect nor a file%s", name, diag.Choose(name, IDs()))
}

// IDs are those of the built-in effects and the examples, in the menu's order.
func IDs() (ids []string) {
	for _, entry := range effects.Catalogue() {
		ids = append(ids, entry.ID)
	}
	return ids
}

// BindMatrices guesses at the matrices that the document's materials say nothing of.
func BindMatrices(store *library.Store, doc *scene.Document) {
	doc.EditMaterials(func(material *scene.Material) {
		if files.IsBuiltin(material.Shader) { // our own presets state theirs
			return
		}
		if effect, err := store.Effect(doc, material); err == nil { // drawing reports it
			autostage.BindMatrices(effect, material)
		}
	})
}
