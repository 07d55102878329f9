package finder

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestFilesFromTheLaunchWaitForTheWindow(t *testing.T) {
	var box inbox
	var got [][]string
	receive := func(paths []string) { got = append(got, paths) }
	box.post([]string{"水.shader"})
	box.post([]string{"a.fbx", "b.png"})
	box.deliverTo(receive)
	box.deliverTo(receive) // as a window that replaces a lost one does
	box.post(nil)
	box.post([]string{"later.mat"})
	if diff := cmp.Diff([][]string{{"水.shader", "a.fbx", "b.png"}, {"later.mat"}}, got); diff != "" {
		t.Error(diff)
	}
}
