package files

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Write creates or replaces name with what produce writes. On any error, an earlier file stays whole.
func Write(name string, produce func(io.Writer) error) error {
	return WriteVia(name, func(draft *os.File) error { return produce(draft) })
}

// WriteBytes is Write for data at hand.
func WriteBytes(name string, data []byte) error {
	return Write(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// WriteVia is Write for a producer that needs the draft's path, such as another program.
func WriteVia(name string, produce func(draft *os.File) error) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return Blame(name, errors.New("not a regular file"))
	}
	dir := filepath.Dir(name)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return Blame(name, err)
	}
	draftName := filepath.Join(dir, fmt.Sprintf(".draft-%s%s", rand.Text()[:8], filepath.Ext(name)))
	draft, err := os.OpenFile(draftName, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return Blame(name, fmt.Errorf("cannot write: %w", errors.Unwrap(err)))
	}
	err = produce(draft)
	if err == nil {
		err = draft.Sync()
	}
	if err = errors.Join(err, draft.Close()); err == nil {
		err = atomic.ReplaceFile(draftName, name)
	}
	if err != nil {
		_ = os.Remove(draftName)
	}
	return err
}
