// Package garbage lets work that keeps little of what it allocates run with fewer collections.
package garbage

import "runtime"

// Allow lets that many more bytes gather between collections, until end is called. Go collects whenever its heap has
// doubled, which for a small heap takes a fifth of the time.
func Allow(bytes int) (end func()) {
	ballast := make([]byte, bytes) // counts towards the heap but, being never touched, takes no memory
	return func() { runtime.KeepAlive(ballast) }
}
