//go:build !windows

package main

func withoutOwnConsole(open func() error) error { return open() }
