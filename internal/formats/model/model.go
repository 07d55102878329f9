// Package model reads mesh files.
package model

import (
	"errors"

	"shaderlab-viewer/internal/mesh"
)

func Load(string) (*mesh.Mesh, error) { return nil, errors.New("mesh files are not supported") }
