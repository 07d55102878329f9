package main

// ballast counts towards Go's heap, but is never touched, and so takes no memory.
var ballast []byte

// allowGarbage lets that many more bytes gather between collections. Go collects whenever its heap has doubled, and
// the compiler keeps so little of what it allocates that this would take a fifth of the time.
func allowGarbage(bytes int) { ballast = make([]byte, bytes) }
