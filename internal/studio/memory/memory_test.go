package memory

import (
	"os"
	"strings"
	"sync"
	"testing"

	"shaderlab-viewer/internal/scene"
)

func someWork(level float32) *Work {
	doc := scene.New()
	doc.Add(scene.NewNode("cube"), scene.Material{Shader: "builtin:a.shader", Values: map[string]scene.Value{"_Level": {level}}})
	return &Work{Target: "caf\xe9.shader", Doc: doc}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheFirstFormatOpensWithAnOldPresetInside(t *testing.T) {
	m := Open(t.TempDir())
	old, err := os.ReadFile("../../scene/testdata/version-1.json")
	must(t, err)
	must(t, os.WriteFile(m.windowPath(), []byte(`{"version": 1, "width": 900, "height": 700, "maximised": true, "project": "p",
		"panels": {"hidden": true, "tab": "light", "source": true, "readout": true}, "target": "page.md", "block": 2,
		"include": ["lib"], "retreat": {"now": 2, "whenOpened": 1}, "document": `+string(old)+"}"), 0o666))
	got, err := m.Window()
	must(t, err)
	want := Layout{Width: 900, Height: 700, Maximised: true, Panels: Panels{Hidden: true, Tab: "light", Source: true, Readout: true}}
	if work := got.Work; got.Layout != want || got.Project != "p" || work.Target != "page.md" || *work.Block != 2 ||
		work.Include[0] != "lib" || work.Retreat != (Retreat{2, 1}) || len(work.Doc.Nodes) == 0 {
		t.Errorf("got %+v with %+v", got, work)
	}
}

func TestFilesThatCannotBeReadAreKeptAside(t *testing.T) {
	for _, text := range []string{"", `{"version": 1, "targ`, "[]", `{"version": 2}`, `{"version": 1}`, `{"version": 1, "width": "wide"}`,
		`{"version": 1, "target": "river", "document": {"version": 99}}`} {
		m := Open(t.TempDir())
		must(t, os.WriteFile(m.windowPath(), []byte(text), 0o666))
		window, err := m.Window()
		m.KeepWindow(Window{Work: someWork(1)})
		must(t, m.Flush())
		aside, readErr := os.ReadFile(m.windowPath() + ".unreadable")
		if window.Work != nil || err == nil || !strings.Contains(err.Error(), ".unreadable") || readErr != nil || string(aside) != text {
			t.Errorf("%s: the error is %v, and %q is kept", text, err, aside)
		}
	}
}

func TestTheLayoutIsReadWithoutTheWork(t *testing.T) {
	m := Open(t.TempDir())
	want := Layout{Width: 900, Height: 700, Panels: Panels{Tab: `,"target":`}}
	m.KeepWindow(Window{Layout: want, Work: someWork(1)})
	must(t, m.Flush())
	whole, err := os.ReadFile(m.windowPath())
	must(t, err)
	must(t, os.WriteFile(m.windowPath(), whole[:len(whole)-20], 0o666))
	if got, err := m.Layout(); got != want || err != nil {
		t.Errorf("got %+v and %v", got, err)
	}

	must(t, os.WriteFile(m.windowPath(), whole[:20], 0o666))
	if got, err := m.Layout(); got != (Layout{}) || err == nil {
		t.Errorf("with the layout cut short, got %+v and %v", got, err)
	}
}

func TestTheLayoutIsReadInAnyOrder(t *testing.T) {
	const work = `"target":"river","document":{"version":2,"width":1,"target":"x"}`
	want := Layout{Width: 900, Height: 700, Maximised: true, Panels: Panels{Source: true}}
	for _, text := range []string{
		`{"version":1,` + work + `,"width":900,"height":700,"maximised":true,"panels":{"source":true}}`,
		`{"version":1,"width":900,"height":700,` + work + `,"maximised":true,"panels":{"source":true}}`,
		"\n{\n  " + work + `, "panels": {"source": true}, "Maximised": true, "height": 700, "width": 900, "version": 1 }`,
	} {
		m := Open(t.TempDir())
		must(t, os.WriteFile(m.windowPath(), []byte(text), 0o666))
		if got, err := m.Layout(); got != want || err != nil {
			t.Errorf("%s: got %+v and %v", text, got, err)
		}
	}
}

func TestANewerViewersFileIsNeitherReplacedNorRemoved(t *testing.T) {
	const newer = `{"version": 2}`
	for _, change := range []func(*Memory){func(m *Memory) { m.KeepTweaks("a", someWork(2)) }, func(m *Memory) { m.ForgetTweaks("a") }} {
		m := Open(t.TempDir())
		m.KeepTweaks("a", someWork(1))
		must(t, m.Flush())
		must(t, os.WriteFile(m.tweaksPath("a"), []byte(newer), 0o666))
		change(m)
		must(t, m.Flush())
		if aside, _ := os.ReadFile(m.tweaksPath("a") + ".unreadable"); string(aside) != newer {
			t.Errorf("%q is kept", aside)
		}
	}
}

func TestWindowsThatWriteAtOnceLeaveWholeFiles(t *testing.T) {
	folder := t.TempDir()
	var windows sync.WaitGroup
	for i := range 3 {
		windows.Go(func() {
			m := Open(folder)
			for range 10 {
				m.KeepWindow(Window{Layout: Layout{Width: i}, Work: someWork(float32(i))})
				writeErr := m.Flush()
				got, err := m.Window()
				if writeErr != nil || err != nil || got.Work.Target != "caf\xe9.shader" || !got.Work.Doc.SameWork(someWork(float32(got.Layout.Width)).Doc) {
					t.Errorf("got %+v, with %v and %v", got, writeErr, err)
				}
			}
		})
	}
	windows.Wait()
}

func TestAWindowThatIsStillStartingHasNotFailed(t *testing.T) {
	m := Open(t.TempDir())
	must(t, write(m.startPath(), storedStart{header{version}, "a", os.Getppid()}))
	if key := m.FailedStart(); key != "" {
		t.Errorf("%s is suspected", key)
	}
}
