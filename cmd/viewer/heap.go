package main

// ballast is never touched, and so takes no memory, but counts towards Go's heap: while it is kept alive, that many more bytes
// of garbage may gather. Go collects whenever its heap has doubled, and the compiler keeps so little of what it allocates that
// this would take a fifth of the time.
func ballast(bytes int) []byte { return make([]byte, bytes) }
