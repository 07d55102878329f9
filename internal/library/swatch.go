package library

import (
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/scene"
)

// Swatch reads a texture's picture as it looks, and not as a normal map is packed.
func (s *Store) Swatch(texture scene.Texture) (*gpu.Pixels, error) {
	return s.Pixels(unpacked(texture), gpu.Flat)
}

// HasSwatch reports whether Swatch would return with no picture to decode.
func (s *Store) HasSwatch(texture scene.Texture) bool {
	texture, err := s.Imported(unpacked(texture))
	return err != nil || s.entry(pixelsKey(texture, gpu.Flat)).isLoaded.Load()
}

func unpacked(texture scene.Texture) scene.Texture {
	texture.NormalMap = scene.Off
	return texture
}
