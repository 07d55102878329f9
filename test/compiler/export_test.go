package compiler_test

import (
	"path/filepath"
	"testing"

	"shaderlab-viewer/internal/content"
	"shaderlab-viewer/internal/offline"
	"shaderlab-viewer/internal/target"
)

func TestExportedExamplesPassGlslang(t *testing.T) {
	store := content.New()
	var paths []string
	for _, path := range glob(t, "../../examples/*/*.shader") {
		doc, err := target.Open(store, path, target.Options{})
		if err != nil {
			t.Fatal(err)
		}
		material := &doc.Objects[0].Material
		effect, err := store.Effect(doc, material)
		if err != nil {
			t.Fatal(err)
		}
		written, err := offline.Export(effect, material, filepath.Join(t.TempDir(), filepath.Base(path)))
		if err != nil {
			t.Fatal(err)
		}
		paths = append(paths, written...)
	}
	if output, err := run(t, "glslangValidator", paths...); err != nil {
		t.Error(output)
	}
}
