package binread

import (
	"bytes"
	"errors"
)

// Placeholder explains a file that only stands for the real one, and returns nil for any other.
func Placeholder(data []byte) error {
	switch {
	case len(data) == 0:
		return errors.New("the file is empty")
	case bytes.HasPrefix(data, []byte("version https://git-lfs")):
		return errors.New("this is a Git LFS pointer, not the file itself; run `git lfs pull` in its repository")
	}
	return nil
}
