package effects

import (
	"fmt"
	"slices"
	"sync"

	"shaderlab-viewer/internal/lang/preprocess"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/recent"
)

// A package's shaders borrow the same few large passes, and every reload of one borrows them again. So what a pass that is
// lent by UsePass or Fallback compiles to is kept, and serves while its text and each of its includes are the same files.

type lentKey struct {
	program  diag.Span
	pipeline *pipeline.Pipeline
	defines  string
}

type lentBuild struct {
	mutex sync.Mutex
	outcome
	inclusions []preprocess.Inclusion
}

// lentBuilds weighs a build by its GLSL, which is about a tenth of its memory.
var lentBuilds = recent.New[lentKey, lentBuild](8 << 20)

// buildOnce gives a kept build if there is one, also to the shader that lends the pass.
func (c *code) buildOnce(defines map[string]string, build func() (outcome, []preprocess.Inclusion)) outcome {
	key := lentKey{c.Spans[len(c.Spans)-1], c.pipeline, fmt.Sprint(defines)}
	if !c.isLent && !lentBuilds.Has(key) {
		fresh, _ := build()
		return fresh
	}
	kept := lentBuilds.Slot(key)
	kept.mutex.Lock()
	defer kept.mutex.Unlock()
	if kept.program == nil || !c.includes.FindsSame(kept.inclusions) {
		kept.outcome, kept.inclusions = build()
		lentBuilds.Weigh(key, kept.weight())
	}
	return outcome{kept.program, slices.Clone(kept.problems)}
}

func (b *lentBuild) weight() int {
	weight := 4 << 10 // of one that failed, too
	if b.program != nil {
		for _, text := range b.program.Source {
			weight += len(text)
		}
	}
	return weight
}
