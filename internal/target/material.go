package target

import (
	"errors"

	"shaderlab-viewer/internal/content"
	"shaderlab-viewer/internal/files"
	"shaderlab-viewer/internal/scene"
)

func readMaterial(_ *content.Store, path string, _ []string) (scene.Material, error) {
	return scene.Material{}, files.Blame(path, errors.New("materials are not supported"))
}
