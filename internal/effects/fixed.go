package effects

import "shaderlab-viewer/internal/shaderlab"

// fixedPass makes a pass of one that has no program.
func (l *loader) fixedPass(source *shaderlab.Pass, role Role, properties []shaderlab.Property) *Pass {
	_, _ = role, properties
	l.problems.Unsupportedf(source.Pos, "fixed-function passes are not supported")
	return nil
}
