package gpu

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"shaderlab-viewer/internal/lang/compiled"
)

// Mesa does not read a text that its cache knows, and so has no warnings about it. A line at the end of each stage
// draws one, which tells the stages that it has yet to compile from those that it will load.
const (
	telltaleName = "viewer__unread"
	telltale     = "\n#define " + telltaleName + "\n"
	// telltaleWarning is part of what Mesa says of that name.
	telltaleWarning = `Macro names containing "__"`
)

// stageSet has a bit for each compiled.Stage.
type stageSet uint8

const (
	fragmentStage stageSet = 1 << compiled.Fragment
	allStages     stageSet = 1<<compiled.StageCount - 1
)

// compile returns a shader, which may have failed, and says whether its text is new to llvmpipe's cache.
func (d *Device) compile(stage compiled.Stage, text string) (id uint32, isNew bool) {
	if d.isLLVMpipe {
		text += telltale
	}
	id = gl.CreateShader(stageKinds[stage])
	pointer, free := gl.Strs(text + "\x00")
	defer free()
	gl.ShaderSource(id, 1, pointer, nil)
	gl.CompileShader(id)
	return id, d.isLLVMpipe && strings.Contains(infoLog(gl.GetShaderiv, gl.GetShaderInfoLog, id), telltaleWarning)
}

// hasCache is false where it is turned off, or its folder cannot be written: then a text is new a second time.
func (d *Device) hasCache() bool {
	for range 2 {
		id, isNew := d.compile(compiled.Fragment, compiled.VersionLine+"void main() {}")
		gl.DeleteShader(id)
		if !isNew {
			return true
		}
	}
	return false
}

// AwaitCache waits at most so long for the threads that store what has been compiled. OpenGL has no call for that, and
// they have the lowest priority, so they may not start until a core is free.
func AwaitCache(most time.Duration) (inTime bool) {
	deadline := time.Now().Add(most)
	isAwakeWriter := func(path string) bool {
		status, _ := os.ReadFile(path) // a thread may have ended
		return awakeWriter.Match(status)
	}
	threads, _ := filepath.Glob("/proc/self/task/*/stat") // the pattern is well formed
	for _, thread := range threads {
		waitWhile(func() bool { return isAwakeWriter(thread) && time.Now().Before(deadline) })
	}
	return time.Now().Before(deadline)
}

// The name is like "viewer:disk$0", and S is for a thread that sleeps.
var awakeWriter = regexp.MustCompile(`disk\$\d+\) [^S]`)
