// Package embedded holds the files that ship inside the binary.
package embedded

import "embed"

// FS holds assets/ and examples/.
//
//go:embed assets examples
var FS embed.FS
