package files

import (
	"cmp"
	"io"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"shaderlab-viewer/internal/source/diag"
)

// Write creates or replaces name with what produce writes. On any error, an earlier file stays whole.
// If only the last step fails, as when a player holds the earlier file open, the new one is kept under another name.
func Write(name string, produce func(io.Writer) error) error {
	return WriteVia(name, func(draft *os.File) error { return produce(draft) })
}

// WriteVia is Write for a producer that needs the draft's path, such as another program.
func WriteVia(name string, produce func(draft *os.File) error) error {
	draft, err := writeDraft(name, produce)
	if err != nil {
		return BlameWrite(name, err)
	}
	if err := Publish(draft, name); err != nil {
		return Rescue(draft, name, err)
	}
	return nil
}

// WriteBytes is Write for data at hand, which the caller still has after any failure.
func WriteBytes(name string, data []byte) error {
	draft, err := writeDraft(name, func(draft *os.File) error {
		_, err := draft.Write(data)
		return err
	})
	if err != nil {
		return BlameWrite(name, err)
	}
	if err = Publish(draft, name); err != nil {
		_ = os.Remove(draft)
	}
	return BlameWrite(name, err)
}

// Create is WriteBytes that never replaces a file. It takes the name first, so that no other program can meanwhile.
func Create(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return BlameWrite(name, err)
	}
	empty, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if os.IsExist(err) {
		return Blame(name, diag.Say("file-exists", "the file exists, and is not replaced; choose another name"))
	} else if err != nil {
		return BlameWrite(name, err)
	}
	if err = cmp.Or(empty.Close(), WriteBytes(name, data)); err != nil {
		_ = os.Remove(name)
	}
	return err
}

// BlameWrite puts name in place of any other path in the system's error, since a draft's would mean nothing to the user.
func BlameWrite(name string, err error) error {
	if reason := systemReason(err); reason != nil {
		return Blame(name, diag.Say("cannot-write", "cannot write: %s", diag.PhraseOf(reason)))
	}
	return err
}

func checkReplaceable(name string) error {
	earlier, err := os.Stat(name)
	switch {
	case err != nil:
		return nil //nolint:nilerr // nothing is in the way
	case !earlier.Mode().IsRegular():
		return Blame(name, diag.Say("not-regular-file", "not a regular file"))
	case earlier.Mode().Perm()&0o222 == 0: // renaming over it would succeed
		return Blame(name, diag.Say("read-only-file", "cannot write: the file is read-only"))
	}
	return nil
}

// linkTarget is name itself if it leads to no file.
func linkTarget(name string) string {
	target, _ := filepath.EvalSymlinks(name)
	return cmp.Or(target, name)
}

// writeDraft leaves no draft if it fails.
func writeDraft(name string, produce func(draft *os.File) error) (string, error) {
	if err := checkReplaceable(name); err != nil {
		return "", err
	}
	path, err := NewDraft(filepath.Dir(linkTarget(name)), filepath.Ext(name))
	if err != nil {
		return "", err
	}
	draft, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", err
	}
	copyPermissions(name, path) // before it holds anything private
	if err = produce(draft); err == nil {
		err = draft.Sync()
	}
	if err = cmp.Or(err, draft.Close()); err != nil {
		_ = os.Remove(path)
	}
	return path, err
}

// Publish gives a finished draft its name, and the permissions of the file that it replaces.
// Windows refuses while any program reads that file, as Unity and virus scanners do after each save, so it tries for two seconds.
func Publish(draft, name string) error {
	copyPermissions(name, draft)
	return robustio.Rename(draft, linkTarget(name))
}

func copyPermissions(from, to string) {
	if earlier, err := os.Stat(from); err == nil && earlier.Mode().IsRegular() {
		_ = os.Chmod(to, earlier.Mode().Perm()) // some file systems have no permissions to keep
	}
}
