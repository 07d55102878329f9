package main

import (
	"os"
	"path/filepath"

	"shaderlab-viewer/internal/cmdline"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/lsp"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/garbage"
)

type lspCommand struct {
	Include []string
	Stdio   bool
}

func (c *lspCommand) syntax() cmdline.Syntax {
	return cmdline.Syntax{cmdline.Titled(locale.T("Arguments"),
		cmdline.Repeated(&c.Include, cmdline.Verbatim, "-I, --include DIR", locale.T("Search this folder for #include files.")),
		cmdline.Switch(&c.Stdio, "--stdio", ""), // changes nothing, but some editors add it
	)}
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
	defer garbage.Allow(48 << 20)()
	return lsp.Serve(os.Stdin, os.Stdout, options)
}
