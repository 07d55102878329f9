//go:build linux

package window_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestALostContextKeepsTheWork(t *testing.T) {
	s := newSession(t)
	shim := filepath.Join(t.TempDir(), "lose.so")
	if output, err := exec.Command("gcc", "-shared", "-fPIC", "testdata/lose-context.c", "-o", shim).CombinedOutput(); err != nil {
		t.Fatalf("%s%v", output, err)
	}
	s.env = append(s.env, "LD_PRELOAD="+shim, "LOSE="+s.path("lose"))
	s.save(paint(red))
	s.start("paint.shader", "--stage", "flat")
	s.dragFirstSlider(1275)
	s.awaitColor(0xff0000)
	s.awaitTitle("Paint *")

	lost := s.window
	s.must(os.WriteFile(s.path("lose"), nil, 0o666))
	s.until("another window opens", func() bool {
		s.window, _ = s.try("search", "--name", "ShaderLab Viewer")
		return s.window != "" && s.window != lost
	})
	s.awaitTitle("Paint *")
	s.awaitColor(0xff0000)
	s.save(paint(green))
	s.awaitColor(0x00ff00)
	s.dragFirstSlider(1100)
	s.awaitGone("the full green", 0x00ff00, pictureArea)
}

func TestControlsAnswerWhileTheDriverCompiles(t *testing.T) {
	s := newSession(t)
	s.save(paint(red))
	s.start("paint.shader", "--stage", "flat")
	s.awaitColor(0x330000)
	// A software renderer takes minutes over this.
	s.save(strings.Replace(paint("slow(_Time.y)"), "float _Level;",
		"float _Level; float3 slow(int i) { float4 a[2000]; for (int k = 0; k < 2000; k++) a[k] = k * _Time; return a[i]; }", 1))
	time.Sleep(time.Second)
	s.dragFirstSlider(1275)
	s.awaitTitle("Paint *")
	s.awaitColor(0x330000)
	s.save(paint(blue))
	s.awaitColor(0x0000ff)
	s.must(s.process.Process.Signal(syscall.SIGTERM))
	s.awaitExit()
}
