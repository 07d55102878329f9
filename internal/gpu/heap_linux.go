package gpu

/*
#include <malloc.h>

static void keep_freed_memory(void) {
#ifdef __GLIBC__
	mallopt(M_TRIM_THRESHOLD, 256 << 20);
	mallopt(M_TOP_PAD, 64 << 20); // or any thread but the first gives back whole heaps, whatever the threshold
	mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
}
*/
import "C"

// keepFreedMemory is for llvmpipe, which allocates and frees its triangle lists in every frame.
// By default glibc hands them back to the kernel, and a large scene spends a seventh of its time on page faults.
func keepFreedMemory() { C.keep_freed_memory() }
