// Package formattest holds what the tests of all file readers share.
package formattest

import (
	"errors"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

// Write puts a file in a new temporary folder, and returns its path.
func Write(t testing.TB, name string, data []byte) string {
	t.Helper()
	return filepath.Join(Tree(t, map[string]string{name: string(data)}), name)
}

// Tree writes files, by their relative paths, into a new temporary folder and returns that.
func Tree(t testing.TB, contents map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range contents {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// Refusal returns the message with which read fails. It must fail without taking much memory, whatever a header claimed.
func Refusal(t *testing.T, read func() error) string {
	t.Helper()
	const allowed = 4 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := read()
	runtime.ReadMemStats(&after)
	if err == nil {
		t.Error("the file was accepted")
		return ""
	}
	if taken := after.TotalAlloc - before.TotalAlloc; taken > allowed {
		t.Errorf("took %d MiB before saying: %v", taken>>20, err)
	}
	return err.Error()
}

// Damage gives every prefix of a small file, and then copies with a few bytes changed, the same ones on every run.
func Damage(data []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for length := range data {
			if !yield(data[:length:length]) {
				return
			}
		}
		random := rand.New(rand.NewPCG(uint64(len(data)), 1))
		for range 1000 {
			changed := slices.Clone(data)
			for range 1 + random.IntN(3) {
				changed[random.IntN(len(data))] = []byte{0, 0x7f, 0xff, data[random.IntN(len(data))]}[random.IntN(4)]
			}
			if !yield(changed) {
				return
			}
		}
	}
}
