package project

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"

	"shaderlab-viewer/internal/lang/snippets"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/snapshot"
)

// FindShader returns the file that defines a shader, in the project round the file from.
func FindShader(source *snapshot.Source, from, shaderName string) (path string, ok bool) {
	return find(source, shaders, from, shaderName)
}

// FindAsset returns the file whose .meta file has this GUID, in the project round the file from.
func FindAsset(source *snapshot.Source, from, guid string) (path string, ok bool) {
	meta, ok := find(source, assets, from, strings.ToLower(guid))
	return strings.TrimSuffix(meta, filepath.Ext(meta)), ok
}

// FindNamed returns the nearest file of that name, in the project round the file from.
func FindNamed(source *snapshot.Source, from, fileName string) (path string, ok bool) {
	extension := files.Extension(fileName)
	kind, _ := named.LoadOrStore(extension, &snapshot.Kind{Extension: extension, KeyOf: lowerCaseName})
	return find(source, kind.(*snapshot.Kind), from, strings.ToLower(fileName))
}

// named holds a kind for each extension.
var named sync.Map

func lowerCaseName(_ *snapshot.Source, path string) string {
	return strings.ToLower(filepath.Base(path))
}

// shaderName returns the name that a file declares, or "" if it is no shader.
func shaderName(source *snapshot.Source, path string) string {
	if !files.HasExtension(path, shaderExtension) {
		return ""
	}
	file, err := source.Text(path)
	if err != nil {
		return ""
	}
	return snippets.Name(file.Text)
}

// ShaderNames returns the name that each file declares, and "" for those that are no shaders.
func ShaderNames(source *snapshot.Source, paths []string) []string {
	return source.Keys(shaders, paths)
}

var guidLine = regexp.MustCompile(`(?m)^guid: *([0-9a-fA-F]{32})\b`)

// guidIn reads only the head of a .meta file: a model's can run to megabytes, and the GUID is on the second line.
func guidIn(_ *snapshot.Source, path string) string {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0) // a pipe would keep it waiting
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return ""
	}
	head := make([]byte, min(info.Size(), 512))
	count, _ := io.ReadFull(file, head) // what could be read may be enough
	if match := guidLine.FindStringSubmatch(files.Decode(path, head[:count]).Text); match != nil {
		return strings.ToLower(match[1])
	}
	return ""
}

const shaderExtension = ".shader"

var (
	shaders = &snapshot.Kind{Extension: shaderExtension, KeyOf: shaderName}
	assets  = &snapshot.Kind{Extension: ".meta", KeyOf: guidIn}
)

// scope is a folder to search, and how many entries of it.
type scope struct {
	dir   string
	limit int
}

// scopes gives a file's project. Outside one it gives the file's folder and the two above, nearest first, which
// covers a copied set of Materials, Shaders and Textures folders; but it stays out of a home or temporary folder.
func scopes(from string) (found []scope) {
	const levels, looseLimit = 3, 20_000
	if root := Root(from); root != "" {
		// A package's samples lie in a folder that Unity does not import, and so the project's scope leaves out.
		for dir := filepath.Dir(from); files.IsUnder(root, dir) && dir != root; dir = filepath.Dir(dir) {
			if strings.HasSuffix(dir, "~") {
				found = append(found, scope{dir, maxEntries})
			}
		}
		return append(found, scope{root, maxEntries})
	}
	home, _ := os.UserHomeDir()
	dir := filepath.Dir(from)
	for len(found) < levels {
		found = append(found, scope{dir, looseLimit})
		dir = filepath.Dir(dir)
		if dir == filepath.Dir(dir) || dir == home || dir == filepath.Clean(os.TempDir()) || dir == filepath.Dir(home) {
			break
		}
	}
	return found
}

func find(source *snapshot.Source, kind *snapshot.Kind, from, key string) (string, bool) {
	from, err := filepath.Abs(from)
	if err != nil || key == "" {
		return "", false
	}
	for _, in := range scopes(from) {
		list := func() []string {
			paths, _ := walk(in.dir, in.limit, kind.Extension)
			return paths
		}
		if paths := source.Search(kind, in.dir, key, list); len(paths) > 0 {
			// Tutorials keep several versions of a shader under one name; the nearest is the one meant.
			return slices.MaxFunc(paths, func(a, b string) int { return sharedFolders(a, from) - sharedFolders(b, from) }), true
		}
	}
	return "", false
}

func sharedFolders(a, b string) (count int) {
	for i := 0; i < min(len(a), len(b)) && a[i] == b[i]; i++ {
		if a[i] == filepath.Separator {
			count++
		}
	}
	return count
}

// HasGUID is false of a file with no .meta file, or with one in which Tuanjie has encrypted the GUID.
func HasGUID(asset string) bool { return guidOf(asset) != "" }
