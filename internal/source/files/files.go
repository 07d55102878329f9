// Package files is the one place that reads and writes files, on disk or built in.
package files

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	embedded "shaderlab-viewer"
	"shaderlab-viewer/internal/source/diag"
)

// Builtin starts the path of an embedded file, as in "builtin:assets/textures/water.png".
const Builtin = "builtin:"

func IsBuiltin(name string) bool { return strings.HasPrefix(name, Builtin) }

// Extension is in lower case, with its dot.
func Extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

// HasExtension takes extensions in lower case.
func HasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, Extension(name))
}

// Exists reports whether a name on disk is taken, even by a link to nothing.
func Exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// IsFolder is for paths on disk, and follows links.
func IsFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// Resolve returns the path that name means when written in the file from.
func Resolve(from, name string) string {
	if IsBuiltin(name) || filepath.IsAbs(name) {
		return name
	}
	name = strings.ReplaceAll(name, `\`, "/")
	if inside, ok := strings.CutPrefix(from, Builtin); ok {
		return Builtin + path.Join(path.Dir(inside), name)
	}
	return filepath.Join(filepath.Dir(from), name)
}

// Glob lists the built-in files that match a pattern such as "assets/glsl/*/*.json".
func Glob(pattern string) []string {
	names, _ := fs.Glob(embedded.FS, pattern) // fails only on a malformed pattern
	for i, name := range names {
		names[i] = Builtin + name
	}
	return names
}

func stat(name string) (fs.FileInfo, error) {
	if inside, ok := strings.CutPrefix(name, Builtin); ok {
		return fs.Stat(embedded.FS, inside)
	}
	return os.Stat(name)
}

// Find returns the existing path that equals name but for letter case, as Windows and macOS would open it.
func Find(name string) (string, bool) {
	if _, err := stat(name); err == nil {
		return name, true
	}
	var siblings []string
	if inside, ok := strings.CutPrefix(name, Builtin); ok {
		dir := path.Dir(inside)
		if dir != "." {
			actual, _ := Find(Builtin + dir) // an absent folder has no files
			dir = strings.TrimPrefix(actual, Builtin)
		}
		siblings = Glob(path.Join(dir, "*"))
	} else if dir := filepath.Dir(name); dir != name {
		dir, ok = Find(dir)
		entries, err := os.ReadDir(dir)
		if !ok || err != nil {
			return name, false
		}
		for _, entry := range entries {
			siblings = append(siblings, filepath.Join(dir, entry.Name()))
		}
	}
	for _, sibling := range siblings {
		if strings.EqualFold(filepath.Base(sibling), filepath.Base(name)) {
			return sibling, true
		}
	}
	return name, false
}

// Read returns a regular file of at most limit bytes. Its errors are diagnostics that name the file.
func Read(name string, limit int64) ([]byte, error) {
	data, err := read(name, limit)
	return data, Blame(name, cmp.Or(systemReason(err), err))
}

// systemReason is an error of the file system's without its path, and nil for any other.
func systemReason(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return commonReason(pathErr.Err)
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return commonReason(linkErr.Err)
	}
	return nil
}

// commonReason gives the usual failures a code, and the same words on every system.
func commonReason(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return diag.Say("no-such-file", "no such file or directory")
	case errors.Is(err, fs.ErrPermission):
		return diag.Say("permission-denied", "permission denied")
	}
	return err
}

func read(name string, limit int64) ([]byte, error) {
	info, err := stat(name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, diag.Say("not-regular-file", "not a regular file")
	case info.Size() > limit:
		return nil, diag.Say("file-too-large", "the file is larger than the limit of %d MiB", limit>>20)
	}
	if inside, ok := strings.CutPrefix(name, Builtin); ok {
		return embedded.FS.ReadFile(inside)
	}
	return robustio.ReadFile(name) // on Windows, a program that is saving it may keep others out for a moment
}

// Blame turns err into a diagnostic about the file name, unless it is nil or already located.
func Blame(name string, err error) error {
	if _, located := errors.AsType[diag.List](err); located || err == nil {
		return err
	}
	problems := diag.From(err)
	for i := range problems {
		problems[i].File = name
	}
	return problems
}
