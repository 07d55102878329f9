package files

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// Only Windows refuses to replace a file that is open.
func TestASaveOutlastsAReader(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.shader")
	if err := WriteBytes(path, []byte("earlier")); err != nil {
		t.Fatal(err)
	}
	reader, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(100*time.Millisecond, func() { _ = reader.Close() })
	if err := WriteBytes(path, []byte("later")); err != nil {
		t.Fatal(err)
	}
	if text, err := Read(path, 100); string(text) != "later" {
		t.Errorf("got %q, %v", text, err)
	}
}
