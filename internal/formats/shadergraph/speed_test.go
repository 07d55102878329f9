package shadergraph

import (
	"testing"

	"shaderlab-viewer/internal/source/files"
)

func BenchmarkRead(b *testing.B) {
	file, err := files.ReadText(files.Builtin + "examples/lava/lava.shadergraph")
	for b.Loop() {
		if err == nil {
			_, err = Read(file)
		}
	}
	if err != nil {
		b.Fatal(err)
	}
}
