package library

import (
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/snapshot"
	"shaderlab-viewer/internal/unity/unitymat"
)

var (
	wraps = map[unitymat.Wrap]scene.Wrap{
		unitymat.Repeat: scene.Repeat, unitymat.Clamp: scene.Clamp, unitymat.Mirror: scene.Mirror, unitymat.MirrorOnce: scene.Mirror,
	}
	convolutions = map[unitymat.Convolution]scene.Convolution{unitymat.Glossy: scene.Glossy, unitymat.Diffuse: scene.Diffuse}

	alphas = map[unitymat.AlphaSource]scene.Alpha{
		unitymat.OwnAlpha: scene.OwnAlpha, unitymat.NoAlpha: scene.NoAlpha, unitymat.AlphaFromGrey: scene.AlphaFromGrey,
	}
)

// Imported fills in the settings that a texture leaves to its picture's .meta file.
func (s *Store) Imported(texture scene.Texture) (scene.Texture, error) {
	if texture.Path == "" || files.IsBuiltin(texture.Path) {
		return texture, nil
	}
	e := s.asset(key{picture: texture.Path}, func(e *entry) { e.imported, e.err = loadImportSettings(e.files, texture.Path) })
	return texture.Over(e.imported), e.err
}

// metaFile returns nil if the asset has none.
func metaFile(from *snapshot.Snapshot, asset string) (*diag.File, error) {
	path, exists := from.Find(asset + ".meta")
	if !exists {
		return nil, nil
	}
	return from.Text(path)
}

func loadImportSettings(from *snapshot.Snapshot, picture string) (scene.Texture, error) {
	file, err := metaFile(from, picture)
	if file == nil {
		return scene.Texture{}, err
	}
	meta, err := unitymat.ParseMeta(file)
	if err != nil {
		return scene.Texture{}, err
	}
	return scene.Texture{
		Wrap: wraps[meta.WrapU], Point: scene.Switched(meta.Point), Data: scene.Switched(!meta.SRGB),
		NormalMap: scene.Switched(meta.NormalMap), HeightScale: meta.HeightScale, Alpha: alphas[meta.Alpha],
		Convolution: convolutions[meta.Convolution],
	}, nil
}
