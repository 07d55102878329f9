// Command togodot describes a Unity scene for bench/godot/rebuild.gd, so that bench/compare can time both programs on it.
//
//	go run ./bench/togodot SCENE.unity FOLDER
//
// It writes scene.json and the textures for Godot, and with.json, which takes from the viewer's picture all that is not
// rebuilt. A scene that Godot could not draw alike is refused.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
)

// shadowSize is that of the other rows, and of bench/godot/project.godot.
const shadowSize = 2048

func main() {
	err := errors.New("usage: togodot SCENE.unity FOLDER")
	if len(os.Args) == 3 {
		err = run(os.Args[1], os.Args[2])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(path, folder string) error {
	store := library.New()
	original, err := opener.Open(store, path, opener.Options{})
	if err != nil {
		return err
	}
	doc := commonGround(original)
	patch, err := scene.Difference(original, doc)
	if err != nil {
		return err
	}
	described, err := describe(store, doc)
	if err != nil {
		return fmt.Errorf("%s cannot be rebuilt in Godot: %w", path, err)
	}
	text, err := json.Marshal(described)
	if err != nil {
		return err
	}
	contents := map[string][]byte{"with.json": []byte(patch), "scene.json": text}
	for _, texture := range described.Textures {
		contents[texture.File] = texture.texels
	}
	for name, data := range contents {
		err = errors.Join(err, files.WriteBytes(filepath.Join(folder, name), data))
	}
	return err
}

// commonGround leaves the objects, the camera and the sun. The rest the two programs would do too differently to compare.
func commonGround(original *scene.Document) *scene.Document {
	doc := original.Clone()
	doc.ImageEffects, doc.Skyboxes, doc.Redraws, doc.Cameras = nil, nil, nil, nil
	for object := range doc.Shown() {
		if len(object.Materials) > 0 {
			doc.Subject = object.ID
			break
		}
	}
	doc.Sky, doc.Ground, doc.HDR = false, false, false
	doc.Linear = true // Godot has no other
	doc.Camera.Clear = scene.ClearToColor
	doc.Fog.Mode = scene.FogOff
	doc.Ambient = scene.FlatAmbient(doc.Ambient.Sky)
	doc.Environment = scene.UsualEnvironment
	doc.Environment.ReflectionIntensity = 0
	shadow := &doc.MainLight().Shadow
	shadow.Size = shadowSize
	shadow.Edge = scene.HardEdge
	shadow.Strength = 1
	return doc
}
