// Package files is the one place that reads and writes files, on disk or built in.
package files

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	embedded "shaderlab-viewer"
	"shaderlab-viewer/internal/diag"
)

// Builtin starts the path of an embedded file, as in "builtin:assets/textures/water.png".
const Builtin = "builtin:"

// MaxSource is the largest text file read, in bytes.
const MaxSource = 4 << 20

func IsBuiltin(name string) bool { return strings.HasPrefix(name, Builtin) }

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
		siblings = Glob(path.Dir(inside) + "/*")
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
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return data, Blame(name, err)
}

func read(name string, limit int64) ([]byte, error) {
	info, err := stat(name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Size() > limit:
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", limit>>20)
	}
	if inside, ok := strings.CutPrefix(name, Builtin); ok {
		return embedded.FS.ReadFile(inside)
	}
	return os.ReadFile(name)
}

// Blame turns err into a diagnostic about the file name, unless it is nil or already located.
func Blame(name string, err error) error {
	if _, located := errors.AsType[diag.List](err); located || err == nil {
		return err
	}
	return diag.List{{Severity: diag.Error, File: name, Message: err.Error()}}
}

var builtinText sync.Map // path to *diag.File

// ReadText reads and decodes a source file. A built-in file is always the same *diag.File, so it can key a cache.
func ReadText(name string) (*diag.File, error) {
	if cached, ok := builtinText.Load(name); ok {
		return cached.(*diag.File), nil
	}
	data, err := Read(name, MaxSource)
	if err != nil {
		return nil, err
	}
	file := Decode(name, data)
	if file.Builtin {
		cached, _ := builtinText.LoadOrStore(name, file)
		return cached.(*diag.File), nil
	}
	return file, nil
}

// Web pages and Chinese input methods leave spaces that look plain and are not.
var plainSpace = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ", "\u3000", " ", "\u200b", "", "\ufeff", "")

// Decode reads UTF-8, or UTF-16 with a byte order mark. Other bytes, such as GBK comments, become U+FFFD.
func Decode(name string, data []byte) *diag.File {
	text, _, _ := transform.Append(unicode.BOMOverride(unicode.UTF8.NewDecoder()), make([]byte, 0, len(data)), data) // replaces, never fails
	return &diag.File{Path: name, Text: plainSpace.Replace(string(text)), Builtin: IsBuiltin(name)}
}
