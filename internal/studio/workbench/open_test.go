package workbench_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/studio/workbench/benchtest"
	"shaderlab-viewer/internal/unity/project"
)

func TestSteppingReadsAheadAndStillShowsFilesAsTheyAre(t *testing.T) {
	triangle := func(width string) string { return "v 0 0 0\nv " + width + " 0 0\nv 0 1 0\nf 1 2 3\n" }
	project := []string{"a.shader", solidShader("", "1, 0, 0")}
	for _, name := range []string{"1", "2", "3", "4"} {
		preset := `{"version": 2, "nodes": [{"shader": "../a.shader", "mesh": "` + name + `.obj"}]}`
		project = append(project, "game/"+name+".json", preset, "game/"+name+".obj", triangle("1"))
	}
	b := benchtest.Open(t, "game", nil, project...)
	stepTo := func(name string, keepsTime bool) (width float32) {
		b.Settle() // the look ahead
		path := b.Path("game/" + name + ".obj")
		before, err := os.Stat(path)
		if err := errors.Join(err, os.WriteFile(path, []byte(triangle("2")), 0o666)); err != nil {
			t.Fatal(err)
		}
		if keepsTime {
			_ = os.Chtimes(path, time.Time{}, before.ModTime()) // the width says if it failed
		}
		stepBy(b, 1)
		mesh, err := b.Picture.Good().Store.Mesh(&b.Doc.Nodes[0])
		if err != nil || meshOf(b) != path {
			t.Fatal(meshOf(b), err)
		}
		return mesh.Box.Size().X()
	}
	stepBy(b, 1)
	if stepTo("3", true) != 1 { // a change that leaves no trace tells when the file was read
		t.Error("the next mesh was not read ahead")
	}
	if stepTo("4", false) != 2 {
		t.Error("a mesh that was saved after it was read ahead is shown as it was")
	}
}

func TestTheSwatchOfAHiddenObjectComesFromTheBackground(t *testing.T) {
	const preset = `{"version": 2, "lenient": true, "nodes": [{"mesh": "quad", "shader": "a.shader", "hidden": true,
		"textures": {"_MainTex": {"path": "builtin:assets/textures/glow.png"}}}]}`
	b := benchtest.Open(t, "a.json", nil, "a.json", preset, "a.shader", solidShader("", "1, 0, 0"))
	slot := &shaderlab.Property{Name: "_MainTex", Type: shaderlab.Texture2D}
	for _, wantsComing := range []bool{true, false} {
		b.Do(func() {
			if name, isComing := b.Thumbnail(slot); isComing != wantsComing || (name == 0) != wantsComing {
				t.Errorf("got %d, and coming %v", name, isComing)
			}
		})
		b.Settle()
	}
}

// BenchmarkOpenScenes opens each scene of the folder that $SCENES names, in turn, as clicks in the project's tree would.
func BenchmarkOpenScenes(b *testing.B) {
	if os.Getenv("SCENES") == "" {
		b.Skip("set SCENES to a folder of Unity scenes")
	}
	scenes, err := project.List(os.Getenv("SCENES"), ".unity")
	if len(scenes) == 0 {
		b.Fatal("there are no scenes", err)
	}
	w := benchtest.Open(b, "river", nil)
	w.View.Width, w.View.Height, w.View.ShadowSize = 1280, 720, 2048
	var times []time.Duration
	for b.Loop() {
		for _, path := range scenes {
			start := time.Now()
			w.Open(path)
			w.Until(filepath.Base(path)+" is drawn", func() bool { return w.Origin.Target == path && w.Picture.Good().Store != nil })
			times = append(times, time.Since(start))
		}
	}
	slices.Sort(times)
	for unit, at := range map[string]int{"median-ms": len(times) / 2, "ninth-decile-ms": len(times) * 9 / 10, "worst-ms": len(times) - 1} {
		b.ReportMetric(times[at].Seconds()*1000, unit)
	}
}
