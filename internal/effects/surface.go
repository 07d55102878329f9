package effects

import "shaderlab-viewer/internal/shaderlab"

// surfacePasses makes the passes of a surface shader.
func (l *loader) surfacePasses(source *shaderlab.Pass, c *code, properties []shaderlab.Property) []*Pass {
	_, _ = source, properties
	l.problems.Unsupportedf(c.surface.Pos, "surface shaders are not supported")
	return nil
}
