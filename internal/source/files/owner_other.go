//go:build !windows

package files

import (
	"errors"
	"syscall"
)

// ProcessHasEnded tells a file that a process has left behind from one that it still uses. In doubt, it is false.
func ProcessHasEnded(pid int) bool {
	return errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) // signal 0 only asks
}
