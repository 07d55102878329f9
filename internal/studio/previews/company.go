package previews

import (
	"maps"
	"slices"

	"shaderlab-viewer/internal/generate/shadergraph"
	"shaderlab-viewer/internal/scene"
)

// largestCompany balances the two costs of sharing a shader: a driver takes far longer to start on one than to compile a few
// more nodes, but each picture computes the values of all.
const largestCompany = 16

// company is the previews that share a shader. It never changes.
type company struct {
	slots []string
	// tried has the constants that any of them reads, since each has a uniform in that shader.
	tried map[string]scene.Value
}

// companyOf returns nil for a single tile.
func companyOf(members []*tile) *company {
	if len(members) == 1 {
		return nil
	}
	c := &company{tried: map[string]scene.Value{}}
	for _, t := range members {
		c.slots = append(c.slots, t.Slot)
		maps.Copy(c.tried, t.next.doc.SubjectMaterial().Constants)
	}
	return c
}

// share returns a document that shows what one of the company's does, with the shader of all.
func (c *company) share(own *scene.Document) *scene.Document {
	doc := own.Clone()
	material := doc.SubjectMaterial()
	constants := maps.Clone(c.tried)
	maps.Copy(constants, material.Constants)
	constants[shadergraph.Choice] = scene.Value{float32(slices.Index(c.slots, material.Output))}
	material.Constants = constants
	material.Output = shadergraph.AnyOf(c.slots)
	return doc
}

// gather takes from the waiting tiles the first, and those that can share its shader.
func gather(waiting []*tile) (members, rest []*tile) {
	first := waiting[0]
	members = []*tile{first}
	for _, t := range waiting[1:] {
		if first.kin != "" && t.kin == first.kin && t.Round == first.Round && len(members) < largestCompany {
			members = append(members, t)
		} else {
			rest = append(rest, t)
		}
	}
	return members, rest
}
