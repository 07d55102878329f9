// Package snippets finds shaders in prose.
package snippets

import "shaderlab-viewer/internal/diag"

func Shaders(*diag.File) []diag.Span { return nil }
