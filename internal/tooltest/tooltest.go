// Package tooltest keeps a test's verdict from depending on the machine: on the tools that it has, or on how busy it is.
package tooltest

import (
	"os"
	"os/exec"
	"testing"
	"time"
)

// Need is Missing, unless the programs are on the PATH.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			Missing(t, program)
		}
	}
}

// Missing skips the test or, where CI is set, fails it: there a skip would pass unseen.
func Missing(t testing.TB, what string) {
	t.Helper()
	stop := t.Skipf
	if os.Getenv("CI") != "" {
		stop = t.Fatalf
	}
	stop("%s is not installed; `make test` installs it", what)
}

// Patience is how long to wait for something that must happen. Only a fault should use it up, so it is half of what
// `go test -timeout` has left: the rest is for saying what never happened, and for the other tests.
func Patience(t testing.TB) time.Duration {
	if test, isTest := t.(*testing.T); isTest {
		if deadline, isLimited := test.Deadline(); isLimited {
			return time.Until(deadline) / 2
		}
	}
	return 24 * time.Hour
}
