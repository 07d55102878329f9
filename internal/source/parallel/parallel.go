// Package parallel spreads a loop over the processor's cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// For calls do with each number below count, and returns when all have. One goroutine for each core takes them in turn,
// since one for each would spend longer growing its stack than on a small job.
func For(count int, do func(i int)) {
	if count == 1 {
		do(0)
		return
	}
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < count; i = int(taken.Add(1)) - 1 {
				do(i)
			}
		})
	}
	workers.Wait()
}
