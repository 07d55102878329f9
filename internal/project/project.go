// Package project finds things in a Unity project's folders.
package project

func Root(string) string { return "" }

func FindShader(_, _ string) (string, bool) { return "", false }
