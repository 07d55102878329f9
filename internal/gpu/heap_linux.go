package gpu

/*
#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { OWN_MAPPING_FROM = 4 << 20, FIRST_FRAME = 20 << 20 };

static void keep_freed_memory(void) {
#ifdef __GLIBC__
	mallopt(M_TRIM_THRESHOLD, 256 << 20);
	mallopt(M_TOP_PAD, 64 << 20); // or any thread but the first gives back whole heaps, whatever the threshold
	mallopt(M_MMAP_THRESHOLD, OWN_MAPPING_FROM);
#endif
}

static void grow_heap_in_huge_pages(void) {
#ifdef __GLIBC__
	mallopt(M_MMAP_THRESHOLD, FIRST_FRAME + OWN_MAPPING_FROM);
	void *volatile room = malloc(FIRST_FRAME);
	if (room) madvise((void *)((uintptr_t)room & -(uintptr_t)getpagesize()), FIRST_FRAME, MADV_HUGEPAGE);
	free(room);
	mallopt(M_MMAP_THRESHOLD, OWN_MAPPING_FROM);
#endif
}
*/
import "C"

// keepFreedMemory is for llvmpipe, which allocates and frees its triangle lists in every frame.
// By default glibc hands them back to the kernel, and a large scene spends a seventh of its time on page faults.
func keepFreedMemory() { C.keep_freed_memory() }

// growHeapInHugePages makes room on the calling thread for what llvmpipe needs for a first frame. A page at a time,
// with a system call and a fault for each, that takes a fifth of the frame.
func growHeapInHugePages() { C.grow_heap_in_huge_pages() }
