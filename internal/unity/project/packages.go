package project

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/snapshot"
)

// FindPackage returns the folder that "Packages/name" stands for in the file from: the package that the file is in, or
// one that its project embeds, links to or has downloaded. A package has the name in its package.json, whatever its folder's.
func FindPackage(view *snapshot.Snapshot, from, name string) (folder string, found bool) {
	search := snapshot.Search{What: "package round a file", Name: name, From: from}
	return view.Locate(search, func() (string, bool) { return findPackage(view, from, name) })
}

func findPackage(view *snapshot.Snapshot, from, name string) (folder string, found bool) {
	from, err := filepath.Abs(from)
	if err != nil {
		return "", false
	}
	var folders []string
	for dir := filepath.Dir(from); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		folders = append(folders, dir)
	}
	if root := Root(from); root != "" {
		packages := filepath.Join(root, "Packages")
		folders = append(folders, subfolders(packages)...)
		if linked, isLocal := strings.CutPrefix(readManifest(view, packages, "manifest.json").Dependencies[name], "file:"); isLocal {
			folders = append(folders, files.Resolve(filepath.Join(packages, "manifest.json"), linked))
		}
		if !strings.HasPrefix(name, "com.unity.") { // the viewer has its own library, or says that it lacks one
			folders = append(folders, subfolders(filepath.Join(root, "Library", "PackageCache"))...)
		}
	}
	for _, folder := range folders {
		if readManifest(view, folder, "package.json").Name == name {
			return folder, name != ""
		}
	}
	return "", false
}

type manifest struct {
	Name         string            `json:"name"`
	Dependencies map[string]string `json:"dependencies"`
}

// readManifest gives an empty one for a file that is absent or broken.
func readManifest(view *snapshot.Snapshot, folder, name string) (m manifest) {
	path := filepath.Join(folder, name)
	if _, err := os.Stat(path); err != nil { // or every folder above would be watched for one
		return m
	}
	if file, err := view.Text(path); err == nil {
		_ = json.Unmarshal([]byte(file.Text), &m)
	}
	return m
}

func subfolders(dir string) (folders []string) {
	entries, _ := os.ReadDir(dir) // none if it is absent
	for _, entry := range entries {
		folders = append(folders, filepath.Join(dir, entry.Name()))
	}
	return folders
}

// PackageIn returns the folder of a package that is dir itself, or lies in dir or in its Packages folder.
func PackageIn(view *snapshot.Snapshot, dir, name string) (folder string, found bool) {
	search := snapshot.Search{What: "package in a folder", Name: name, From: dir}
	return view.Locate(search, func() (string, bool) { return packageIn(view, dir, name) })
}

func packageIn(view *snapshot.Snapshot, dir, name string) (folder string, found bool) {
	for _, folder := range slices.Concat([]string{dir}, subfolders(dir), subfolders(filepath.Join(dir, "Packages"))) {
		if called, _, _ := strings.Cut(filepath.Base(folder), "@"); called == name || readManifest(view, folder, "package.json").Name == name {
			return folder, true
		}
	}
	return "", false
}
