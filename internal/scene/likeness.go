package scene

import (
	"iter"
	"unsafe"
)

// Likeness is a key that is equal for materials that are copies of one another, or that a preset spells alike.
// Such materials are Equal, and have the same phases. Its cost does not depend on what they hold.
// It is kept to 128 bytes, past which a map allocates for each key.
type Likeness struct {
	shader, output string
	queue          *int

	values, textures, phases, matrices, sliders, constants unsafe.Pointer

	keywords     *string
	hiddenPasses *int
	notes        *Note
	// lengths are those of the three lists.
	lengths [3]int32
	block   int32
}

func firstOf[T string | int | Note](list []T) *T {
	if len(list) == 0 {
		return nil
	}
	return &list[0]
}

func (m *Material) Likeness() Likeness {
	return Likeness{
		shader: m.Shader, output: m.Output, block: int32(m.Block), queue: m.Queue,
		values: m.Values.identity(), textures: m.Textures.identity(), phases: m.Phases.identity(),
		matrices: m.Matrices.identity(), sliders: m.Sliders.identity(), constants: m.Constants.identity(),
		keywords: firstOf(m.Keywords), hiddenPasses: firstOf(m.HiddenPasses), notes: firstOf(m.Notes),
		lengths: [3]int32{int32(len(m.Keywords)), int32(len(m.HiddenPasses)), int32(len(m.Notes))},
	}
}

// DistinctMaterials goes through one material of each Likeness, in no order.
func (d *Document) DistinctMaterials() iter.Seq[*Material] {
	return func(yield func(*Material) bool) {
		seen := map[Likeness]bool{}
		for _, material := range d.Materials {
			likeness := material.Likeness()
			if seen[likeness] {
				continue
			}
			seen[likeness] = true
			if !yield(material) {
				return
			}
		}
	}
}

// EditMaterials edits one material of each Likeness, and gives the rest the result, so that they stay alike.
func (d *Document) EditMaterials(edit func(*Material)) {
	edited := map[Likeness]*Material{}
	for _, material := range d.Materials {
		likeness := material.Likeness()
		if first := edited[likeness]; first != nil {
			*material = *first
			continue
		}
		edit(material)
		edited[likeness] = material
	}
}
