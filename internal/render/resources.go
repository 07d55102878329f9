package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/mesh"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/scene"
)

type (
	vec4 = mgl32.Vec4
	mat4 = mgl32.Mat4
)

// resources is all that the driver holds for the renderer, each cached by what it was made from.
type resources struct {
	device    *gpu.Device
	programs  cache[programKey, *program]
	meshes    cache[*mesh.Mesh, *gpu.Mesh]
	crowds    cache[crowdKey, *crowd]
	textures  cache[textureKey, *gpu.Texture]
	targets   cache[targetKey, *gpu.Target]
	skies     cache[skyKey, *gpu.Texture]
	sceneries cache[*scenery, *scenery]
	tweaks    cache[*compiled.Program, *tweaked]
	numbers   cache[compiled.Shape, *edits]
	limits    cache[*compiled.Program, limited]
	fitted    cache[fittedKey, fitted]
	bounds    cache[*compiled.Program, bounds]
	instanced cache[*compiled.Program, instanced]
	// caches lists those above, and planned those that planning takes from.
	caches, planned []anyCache

	// values is what linked programs point into.
	values inputs.Values
	// sampleRoom takes the positions of a caster's vertices.
	sampleRoom []vec4
	// objectRows takes the matrices of one call's instances.
	objectRows []mat4
}

type anyCache interface {
	useAgain()
	endFrame()
	clear()
}

type targetKey struct {
	purpose string
	camera  scene.ID
	number  int
	gpu.TargetSpec
}

func newResources(device *gpu.Device) *resources {
	r := &resources{device: device}
	r.programs.spare = 48
	r.numbers.spare = 48
	r.limits.spare = 48
	r.fitted.spare = 16
	r.meshes.spare = 4
	r.textures.spare = 12
	r.skies.spare = 1
	r.planned = []anyCache{&r.programs, &r.meshes, &r.crowds, &r.textures, &r.tweaks, &r.numbers, &r.limits, &r.fitted, &r.bounds, &r.instanced}
	r.caches = append([]anyCache{&r.targets, &r.skies, &r.sceneries}, r.planned...)
	return r
}

func (r *resources) endFrame() {
	for _, cache := range r.caches {
		cache.endFrame()
	}
}

func (r *resources) usePlannedAgain() {
	for _, cache := range r.planned {
		cache.useAgain()
	}
}

func (r *resources) clear() {
	for _, cache := range r.caches {
		cache.clear()
	}
}
