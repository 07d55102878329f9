//go:build linux

package window_test

import (
	"bufio"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

func TestOnlyADeadWindowManagersHintIsRemoved(t *testing.T) {
	s := newSession(t)
	program := filepath.Join(t.TempDir(), "manager-hint")
	if output, err := exec.Command("gcc", "testdata/manager-hint.c", "-o", program, "-lX11").CombinedOutput(); err != nil {
		t.Fatalf("%s%v", output, err)
	}
	hint := func(verb string) *exec.Cmd {
		command := exec.Command(program, verb)
		command.Env = s.env
		return command
	}
	showRed := func() {
		s.start("paint.shader", "--stage", "flat")
		s.awaitColor(0x330000)
		s.must(s.process.Process.Signal(syscall.SIGTERM))
		s.awaitExit()
	}
	s.save(paint(red))

	manager := hint("set")
	life, err := manager.StdinPipe()
	s.must(err)
	said, err := manager.StdoutPipe()
	s.must(err)
	s.must(manager.Start())
	_, err = bufio.NewReader(said).ReadString('\n')
	s.must(err)
	showRed()
	if err := hint("has").Run(); err != nil {
		t.Errorf("a living manager lost its hint: %v", err)
	}

	s.must(life.Close())
	s.must(manager.Wait())
	s.must(hint("has").Run())
	showRed()
}
