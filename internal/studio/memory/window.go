package memory

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"

	"shaderlab-viewer/internal/source/files"
)

// Window is where the user was.
type Window struct {
	Layout Layout
	// Project is the folder that was listed, or "".
	Project string
	// Work is nil if nothing is remembered.
	Work *Work
}

type Layout struct {
	// Width and Height are before the screen's scaling, and those of the window when it is not maximised.
	Width     int    `json:"width"`
	Height    int    `json:"height"`
	Maximised bool   `json:"maximised,omitempty"`
	Panels    Panels `json:"panels"`
}

type Panels struct {
	Hidden  bool   `json:"hidden,omitempty"`
	Tab     string `json:"tab,omitempty"`
	Source  bool   `json:"source,omitempty"`
	Readout bool   `json:"readout,omitempty"`
	// GLSL shows beside the source. SourceShare is the part of the room that the source takes, or 0 for the usual.
	GLSL        bool    `json:"glsl,omitempty"`
	SourceShare float32 `json:"sourceShare,omitempty"`
	// NoGraph says that a Shader Graph's view is closed. BesideGraph is the share of the width that it leaves, or 0 for the usual.
	NoGraph     bool    `json:"noGraph,omitempty"`
	BesideGraph float32 `json:"besideGraph,omitempty"`
}

type storedWindow struct {
	header
	Layout
	Project string `json:"project,omitempty"`
	storedWork
}

func (m *Memory) windowPath() string { return filepath.Join(m.folder, "window.json") }

// Window is that of the last window to change. It is zero on the first run, and with an error.
func (m *Memory) Window() (window Window, err error) {
	err = read(m.windowPath(), func(data []byte) error {
		var stored storedWindow
		if err := json.Unmarshal(data, &stored); err != nil {
			return err
		}
		work, err := stored.work(m.windowPath())
		if err == nil {
			window = Window{stored.Layout, files.PathFromJSON(stored.Project), work}
		}
		return err
	})
	return window, err
}

// Layout is the Window's. It passes over the work's documents, which may be megabytes that this run has no use for.
func (m *Memory) Layout() (Layout, error) {
	data, _ := files.Read(m.windowPath(), maxSize) // Window says what is wrong
	var stored storedWindow
	if json.Unmarshal(withoutDocuments(data), &stored) == nil && stored.Version == version && stored.Target != "" {
		return stored.Layout, nil
	}
	window, err := m.Window()
	return window.Layout, err
}

func withoutDocuments(object []byte) []byte {
	var members []string
	gjson.ParseBytes(object).ForEach(func(name, value gjson.Result) bool {
		if name.Str != "document" && name.Str != "plain" {
			members = append(members, name.Raw+":"+value.Raw)
		}
		return true
	})
	return []byte("{" + strings.Join(members, ",") + "}")
}

func (m *Memory) KeepWindow(window Window) {
	m.later(m.windowPath(), func() error {
		work, err := window.Work.stored()
		if err != nil {
			return err
		}
		return write(m.windowPath(), storedWindow{header{version}, window.Layout, files.PathToJSON(window.Project), work})
	})
}

// storedStart is on disk while a start brings something back, so it is left behind by one that crashes or hangs.
type storedStart struct {
	header
	Key     string `json:"key"`
	Process int    `json:"process"`
}

func (m *Memory) startPath() string { return filepath.Join(m.folder, "starting.json") }

// BeginStart is on disk when it returns, unless it cannot be: that is no reason not to start.
func (m *Memory) BeginStart(key string) {
	_ = write(m.startPath(), storedStart{header{version}, files.PathToJSON(key), os.Getpid()})
}

// EndStart says that the viewer has survived what it brought back.
func (m *Memory) EndStart() { m.later(m.startPath(), func() error { return remove(m.startPath()) }) }

// FailedStart returns the key that an earlier start never got past, or "".
func (m *Memory) FailedStart() string {
	var start storedStart
	err := read(m.startPath(), func(data []byte) error { return json.Unmarshal(data, &start) })
	if err != nil || start.Key == "" || isAnotherWindow(start.Process) {
		return ""
	}
	return files.PathFromJSON(start.Key)
}

func isAnotherWindow(id int) bool { return id > 0 && id != os.Getpid() && !files.ProcessHasEnded(id) }
