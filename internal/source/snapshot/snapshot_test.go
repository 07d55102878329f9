package snapshot

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func textOf(s *Snapshot, path string) string {
	file, err := s.Text(path)
	if err != nil {
		return "missing"
	}
	return file.Text
}

func TestASnapshotKeepsWhatItFirstSaw(t *testing.T) {
	source, dir := Disk(), t.TempDir()
	changed, created := filepath.Join(dir, "changed"), filepath.Join(dir, "created")
	write(t, changed, "before")
	early := source.Snapshot()
	look := func(s *Snapshot) string { return textOf(s, changed) + " " + textOf(s, created) }
	look(early)
	write(t, changed, "after")
	write(t, created, "new")
	if first, second := look(early), look(source.Snapshot()); first != "before missing" || second != "after new" {
		t.Errorf("the early snapshot has %q and a late one %q", first, second)
	}
	if _, err := early.Text("builtin:assets/cginc/UnityCG.cginc"); err != nil {
		t.Fatal(err)
	}
	if got := early.Dependencies(); !slices.Equal(got, []string{changed, created}) {
		t.Errorf("it depends on %v, want the two files on disk", got)
	}
}

func TestAnOverlayStandsForTheFileUntilReverted(t *testing.T) {
	source, path := Disk(), filepath.Join(t.TempDir(), "a.shader")
	write(t, path, "saved")
	source.Overlay(path, "\ufeffunsaved\r\n")
	if got := textOf(source.Snapshot(), path); got != "unsaved\n" {
		t.Errorf("got %q, want the overlay, decoded as a file is", got)
	}
	source.Revert(path)
	if got := textOf(source.Snapshot(), path); got != "saved" {
		t.Errorf("got %q after reverting", got)
	}
}

func TestAnOverlayLeavesAnotherFileOfTheSameLettersAlone(t *testing.T) {
	source, dir := Disk(), t.TempDir()
	edited, other := filepath.Join(dir, "a.cginc"), filepath.Join(dir, "A.cginc")
	write(t, edited, "saved")
	if files.Exists(other) {
		t.Skip("this disk ignores letter case")
	}
	write(t, other, "other")
	source.Overlay(edited, "unsaved")
	if file, err := source.Snapshot().Text(other); err != nil || file.Text != "other" {
		t.Errorf("got %v, %v", file, err)
	}
}

func TestAFileIsTheSameWhileItsTextIs(t *testing.T) {
	source, path := Disk(), filepath.Join(t.TempDir(), "a.cginc")
	saved := func(text string) *diag.File {
		write(t, path, text)
		file, _ := source.Text(path)
		return file
	}
	first, again, changed := saved("one"), saved("one"), saved("two")
	if again != first || changed.Text != "two" || saved("two") != changed {
		t.Errorf("got the files %p, %p and %p", first, again, changed)
	}
}
