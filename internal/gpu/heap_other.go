//go:build !linux

package gpu

func keepFreedMemory() {}

func growHeapInHugePages() {}
