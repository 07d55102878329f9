package files

import (
	"errors"

	"golang.org/x/sys/windows"
)

// ProcessHasEnded tells a file that a process has left behind from one that it still uses. In doubt, it is false.
func ProcessHasEnded(pid int) bool {
	process, err := windows.OpenProcess(windows.SYNCHRONIZE, false, uint32(pid))
	if err != nil {
		return errors.Is(err, windows.ERROR_INVALID_PARAMETER)
	}
	defer func() { _ = windows.CloseHandle(process) }()
	// One that has ended can still be opened while anything, such as its shell, holds a handle to it.
	state, _ := windows.WaitForSingleObject(process, 0)
	return state == windows.WAIT_OBJECT_0
}
