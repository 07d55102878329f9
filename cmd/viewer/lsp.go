package main

import (
	"os"
	"path/filepath"
	"runtime"

	"shaderlab-viewer/internal/lsp"
	"shaderlab-viewer/internal/source/files"
)

type lspCommand struct {
	Include []string `short:"I" sep:"none" placeholder:"DIR" help:"Search this folder for #include files."`
	Stdio   bool     `hidden:"" help:"Changes nothing. Some editors add it."`
}

func (c *lspCommand) Run() error {
	caches, err := os.UserCacheDir()
	if err != nil {
		caches = os.TempDir()
	}
	options := lsp.Options{Cache: filepath.Join(caches, "shaderlab-viewer", "lsp"), Version: version}
	for _, dir := range c.Include {
		options.IncludeDirs = append(options.IncludeDirs, files.Absolute(dir))
	}
	defer runtime.KeepAlive(ballast(48 << 20))
	return lsp.Serve(os.Stdin, os.Stdout, options)
}
