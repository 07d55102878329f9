// Package gpu wraps OpenGL 4.1: contexts, programs, meshes, textures, targets and state.
// A Device and all that it makes belong to the thread that opened it.
package gpu

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"
	"time"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"shaderlab-viewer/internal/source/diag"
)

type Device struct {
	// Description names the driver and its OpenGL version.
	Description string
	// Software says that the processor does the drawing, so pixels are dear.
	Software   bool
	MaxSamples int
	// Objects counts the programs, meshes, textures and targets that have been made and not deleted.
	Objects int

	release      func()
	sibling      func() (*Context, error)
	isLLVMpipe   bool
	shelf        *shelf
	hurries      bool
	crowdedUntil time.Time
	newcomers    map[*Program]*newcomer
	lost         bool
	state        State
	stateKnown   bool
	program      *Program
	mesh         *Mesh
	target       *Target
	viewport     image.Rectangle
	scissor      scissor
	// unflushed counts the corners that have been drawn since the last Flush.
	unflushed int

	samplers              samplers
	captureBuffer, reader uint32
	band                  band
}

// The entry points are process-wide, whichever context is current.
var loadFunctions struct {
	sync.Once
	err error
}

func newDevice(find func(name string) unsafe.Pointer, release func()) (*Device, error) {
	loadFunctions.Do(func() { loadFunctions.err = gl.InitWithProcAddrFunc(find) })
	if loadFunctions.err != nil {
		release()
		return nil, diag.Say("driver-lacks-function", "the OpenGL driver lacks %v, which is part of OpenGL 4.1", loadFunctions.err)
	}
	renderer := gl.GoStr(gl.GetString(gl.RENDERER))
	d := &Device{
		Description: renderer + ", OpenGL " + gl.GoStr(gl.GetString(gl.VERSION)),
		Software: slices.ContainsFunc([]string{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"},
			func(name string) bool { return strings.Contains(strings.ToLower(renderer), name) }),
		MaxSamples: integer(gl.MAX_SAMPLES),
		release:    release,
		isLLVMpipe: strings.HasPrefix(renderer, "llvmpipe"),
		newcomers:  map[*Program]*newcomer{},
	}
	if d.Software {
		keepFreedMemory()
	}
	gl.Disable(gl.DITHER)
	gl.Enable(gl.TEXTURE_CUBE_MAP_SEAMLESS)
	return d, nil
}

func integer(name uint32) int {
	var value int32
	gl.GetIntegerv(name, &value)
	return int(value)
}

// Hurry is for a device whose pictures someone waits for. A software renderer then spends more work, to be
// done sooner: it compiles new programs side by side, and keeps linked ones on the disk.
func (d *Device) Hurry() {
	d.hurries, d.crowdedUntil = true, time.Time{}
	if d.shelf == nil {
		d.shelf = d.openShelf()
	}
}

// Close destroys the context, and its window if it has one.
func (d *Device) Close() {
	d.AwaitShelf()
	d.release()
}

// Context is one that is not yet current on any thread.
type Context struct {
	// Start makes it current on the calling thread, which must be locked.
	Start func() (*Device, error)
	// Dispose destroys it, once its Device is closed. It belongs to the thread that made it.
	Dispose func()
}

// Sibling makes a context that shares this one's textures.
func (d *Device) Sibling() (*Context, error) { return d.sibling() }

// ErrLost says that the context is no more use, and nor are its siblings.
var ErrLost = diag.Say("context-lost", "the graphics driver was reset while drawing this, perhaps because it took too long")

// Lost takes any errors as well.
func (d *Device) Lost() bool { return errors.Is(d.Err(), ErrLost) }

// Err returns and clears OpenGL's errors. A driver may keep a flag for each kind, and a lost context never runs out.
func (d *Device) Err() (err error) {
	const kinds, contextLost = 8, 0x0507
	for range kinds {
		switch code := gl.GetError(); {
		case code == contextLost || d.lost:
			d.lost = true
			return ErrLost
		case code == gl.NO_ERROR:
			return err
		case code == gl.OUT_OF_MEMORY:
			err = diag.Say("out-of-video-memory", "the graphics driver ran out of memory")
		case err == nil:
			err = diag.Say("opengl-error", "OpenGL error %s; this is a bug in the viewer", fmt.Sprintf("%#04x", code))
		}
	}
	return err
}

// Flush lets the driver start on what has been asked for.
func (d *Device) Flush() {
	d.unflushed = 0
	gl.Flush()
}

// pacedCorners makes whole triangles.
const pacedCorners = 3 << 14

// pace lets a software renderer fill triangles on its other threads while this one sets up the next, in less memory.
func (d *Device) pace(corners int) {
	d.unflushed += corners
	if d.Software && d.unflushed >= pacedCorners {
		d.Flush()
	}
}

// Finish waits until the driver has done it.
func (d *Device) Finish() {
	d.unflushed = 0
	gl.Finish()
}

// HandOver leaves the context as other code that draws to the window, such as ImGui's, expects to find it.
func (d *Device) HandOver() {
	d.SetState(PlainState)
	gl.Disable(gl.FRAMEBUFFER_SRGB)
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	gl.BindVertexArray(0)
	d.samplers.unbindAll()
	gl.ActiveTexture(gl.TEXTURE0)
	d.stateKnown, d.program, d.mesh = false, nil, nil
}

func enable(capability uint32, on bool) {
	if on {
		gl.Enable(capability)
	} else {
		gl.Disable(capability)
	}
}

func generate(gen func(int32, *uint32)) (id uint32) {
	gen(1, &id)
	return id
}
