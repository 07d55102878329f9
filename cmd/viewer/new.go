package main

import (
	"fmt"
	"strings"

	"shaderlab-viewer/internal/cmdline"
	"shaderlab-viewer/internal/generate/starter"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/source/diag"
)

type newCommand struct {
	File     string
	Template starter.Template
}

func (c *newCommand) syntax() cmdline.Syntax {
	return cmdline.Syntax{cmdline.Titled(locale.T("Arguments"),
		cmdline.Text(&c.File, "FILE", locale.T("The .shader file to make. One that exists is never replaced.")).Required(),
		cmdline.Text(&c.Template, "--template T", locale.Tf("One of %s. The first is the default.", strings.Join(starter.Names(), ", "))),
	)}
}

func (c *newCommand) Validate() error { return c.Template.Validate() }

func (c *newCommand) Run() error {
	path, err := starter.Create(c.File, c.Template)
	if err == nil {
		fmt.Println(diag.Printable(locale.Tf("Saved %s", path)))
	}
	return err
}
