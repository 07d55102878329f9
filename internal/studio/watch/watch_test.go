package watch

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"

	"shaderlab-viewer/internal/tooltest"
)

// reader does what the viewer does: it reads each file that is reported.
type reader struct {
	t    *testing.T
	mu   sync.Mutex
	text map[string]string
}

const missing = "(missing)"

func (r *reader) report(paths []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, path := range paths {
		r.text[path] = missing
		if data, err := os.ReadFile(path); err == nil {
			r.text[path] = string(data)
		}
	}
}

func (r *reader) sees(path, want string) {
	r.t.Helper()
	got := ""
	for deadline := time.Now().Add(tooltest.Patience(r.t)); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		r.mu.Lock()
		got = r.text[path]
		r.mu.Unlock()
		if got == want {
			return
		}
	}
	r.t.Fatalf("the last report of %s found %q, want %q", path, got, want)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
}

// follow returns once the watcher has reported each existing path, so that later changes need an event.
func follow(t *testing.T, open func(func([]string)) *Watcher, paths ...string) *reader {
	r := &reader{t: t, text: map[string]string{}}
	w := open(r.report)
	t.Cleanup(w.Close)
	w.Follow(paths, time.Now().Add(-time.Hour))
	for _, path := range paths {
		if data, err := os.ReadFile(path); err == nil {
			r.sees(path, string(data))
		}
	}
	return r
}

func TestEveryWayOfSaving(t *testing.T) {
	for name, open := range map[string]func(func([]string)) *Watcher{
		"events":  New,
		"polling": func(report func([]string)) *Watcher { return start(nil, 0, report) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := filepath.Join(t.TempDir(), "a", "b")
			path := filepath.Join(folder, "x.shader")
			write(t, path, "first")
			r := follow(t, open, path)

			write(t, path, "in place")
			r.sees(path, "in place")

			for _, text := range []string{"replaced", "replaced again"} {
				write(t, path+".tmp", text)
				must(t, os.Rename(path+".tmp", path))
				r.sees(path, text)
			}
			for i := range 200 {
				write(t, path, fmt.Sprint("burst ", i))
			}
			r.sees(path, "burst 199")

			must(t, os.Remove(path))
			r.sees(path, missing)
			write(t, path, "back")
			r.sees(path, "back")

			must(t, os.RemoveAll(filepath.Dir(folder)))
			r.sees(path, missing)
			write(t, path, "back with its folders")
			r.sees(path, "back with its folders")
			write(t, path, "still followed")
			r.sees(path, "still followed")
		})
	}
}

func TestLinks(t *testing.T) {
	root := t.TempDir()
	target := filepath.Join(root, "real", "x")
	link := filepath.Join(root, "link")
	throughFolder := filepath.Join(root, "folder", "x")
	write(t, target, "first")
	if err := os.Symlink(throughFolder, link); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	must(t, os.Symlink(filepath.Dir(target), filepath.Dir(throughFolder)))
	r := follow(t, New, link, throughFolder)
	must(t, os.Remove(target))
	r.sees(link, missing)
	write(t, target, "second")
	r.sees(link, "second")
	r.sees(throughFolder, "second")
}

func TestOnlyChangedFilesAreReported(t *testing.T) {
	root := t.TempDir()
	quiet, busy := filepath.Join(root, "x.shader"), filepath.Join(root, "y.shader")
	write(t, quiet, "old")
	reports := make(chan []string, 100)
	w := New(func(paths []string) { reports <- paths })
	defer w.Close()
	for range 2 { // the second returns only when the first has taken effect
		w.Follow([]string{quiet, busy}, time.Now().Add(time.Hour))
	}
	info, err := os.Stat(quiet)
	must(t, err)
	must(t, os.Chmod(quiet, info.Mode()))
	write(t, quiet+"~", "an editor's backup")
	write(t, strings.TrimSuffix(quiet, ".shader"), "a name that starts alike")
	write(t, busy, "new")
	if got := <-reports; !slices.Equal(got, []string{busy}) {
		t.Errorf("reported %v, want only %s", got, busy)
	}
}

func TestEventsAreReadWhileTheWatcherIsBusy(t *testing.T) {
	events := make(chan fsnotify.Event)
	b := newInbox()
	go func() {
		for i := range 1000 {
			events <- fsnotify.Event{Name: fmt.Sprint(i), Op: fsnotify.Write}
		}
		close(events)
	}()
	b.fill(events, nil)
	if len(b.filled) != 1 || len(b.take().names) != 1000 {
		t.Error("events were lost")
	}
}

func TestACrowdedFolderIsPolled(t *testing.T) {
	for entries, wantWatches := range map[int]int{5: 1, 6: 0} {
		folder := t.TempDir()
		for i := range entries {
			write(t, filepath.Join(folder, fmt.Sprint(i)), "first")
		}
		system, err := fsnotify.NewWatcher()
		must(t, err)
		path := filepath.Join(folder, "0")
		r := follow(t, func(report func([]string)) *Watcher { return start(system, 5, report) }, path)
		write(t, path, "the second")
		r.sees(path, "the second")
		if watches := system.WatchList(); len(watches) != wantWatches {
			t.Errorf("with %d entries it watches %q", entries, watches)
		}
	}
}
