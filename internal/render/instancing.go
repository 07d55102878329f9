package render

import (
	"shaderlab-viewer/internal/lang/compiled"
)

// isInstanced goes by the whole document, so that no program is linked because the camera has moved.
func (p *planner) isInstanced(it *item) bool {
	// Fewer do not repay a second program. A software renderer fetches the matrices again for each vertex.
	const leastItems, mostVerticesInSoftware = 16, 128
	if it.kind == nil || it.kind.count < leastItems || p.view.observed {
		return false
	}
	return !p.device.Software || it.mesh.Vertices() <= mostVerticesInSoftware
}

// instanced holds nothing of the driver's.
type instanced struct{ *compiled.Program }

func (instanced) Delete() {}

// instance returns the program itself if it cannot be instanced.
func (r *resources) instance(source *compiled.Program) *compiled.Program {
	result, _ := r.instanced.get(source, func() (instanced, error) {
		if !source.IsLarge() && source.MostSamplers < compiled.PromisedSamplers && !source.MakesPrimitives() {
			if changed := source.Instanced(); changed != nil {
				return instanced{changed}, nil
			}
		}
		return instanced{source}, nil
	})
	return result.Program
}
