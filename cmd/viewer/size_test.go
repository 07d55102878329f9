package main

import (
	"bytes"
	"os"
	"os/exec"
	"testing"

	"shaderlab-viewer/internal/tooltest"
)

// One reachable call of reflect's Method or MethodByName, as in text/template, makes the linker keep every exported method:
// 10 MB more. The test's own binary has such a call, so the viewer is linked afresh.
func TestTheLinkerCanDropUncalledMethods(t *testing.T) {
	tooltest.Need(t, "go")
	dump, err := exec.Command("go", "build", "-ldflags=-dumpdep -s -w", "-o", os.DevNull, ".").CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, dump[max(0, len(dump)-2000):])
	}
	if !bytes.Contains(dump, []byte(" -> main.main\n")) {
		t.Fatal("the linker did not list what it reaches")
	}
	for line := range bytes.Lines(dump) {
		if bytes.HasSuffix(line, []byte("<ReflectMethod>\n")) {
			t.Errorf("looks up methods by reflection: %s", line)
		}
	}
}
