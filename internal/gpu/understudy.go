package gpu

import (
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

// understudyStays spares the next save the making of a context, and then gives its memory back.
const understudyStays = time.Minute

var (
	understudies     = semaphore.NewWeighted(int64(mostThreads))
	idleUnderstudies = make(chan engagement)
	// noUnderstudies says that a context with no window gets another driver here, or none.
	noUnderstudies atomic.Bool
)

// engagement asks an understudy to play parts until there are none left, if it has that driver.
type engagement struct {
	driver string
	parts  <-chan part
}

// engage does nothing if too many are at work: one that is stuck on a monstrous shader cannot be stopped.
func engage(e engagement) {
	select {
	case idleUnderstudies <- e:
	default:
		if understudies.TryAcquire(1) {
			go understudy(e)
		}
	}
}

func understudy(e engagement) {
	defer understudies.Release(1)
	runtime.LockOSThread()
	d, err := OpenHeadless()
	if err == nil {
		defer d.Close()
	}
	if err != nil || d.Description != e.driver {
		noUnderstudies.Store(true)
		return
	}
	for {
		for p := range e.parts {
			d.play(p)
		}
		select {
		case e = <-idleUnderstudies:
		case <-time.After(understudyStays):
			return
		}
	}
}
