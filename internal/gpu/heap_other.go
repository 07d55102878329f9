//go:build !linux

package gpu

func keepFreedMemory() {}
