package main

import (
	"shaderlab-viewer/internal/cmdline"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/studio/app"
)

type windowCommand struct {
	Target  string
	NoUI    bool
	NoVSync bool
	opener.Flags
}

func (c *windowCommand) syntax() cmdline.Syntax {
	return append(cmdline.Syntax{cmdline.Titled(locale.T("Arguments"),
		cmdline.Text(&c.Target, "TARGET", locale.T("What to show first, or a folder or Unity project to list.")),
		cmdline.Switch(&c.NoUI, "--no-ui", locale.T("Hide the panels; H brings them back.")),
		cmdline.Switch(&c.NoVSync, "--no-vsync", locale.T("Draw as fast as possible.")),
	)}, c.Table()...)
}

func (c *windowCommand) Run() error {
	config := app.Config{Target: c.Target, Flags: c.Flags, NoUI: c.NoUI, NoVSync: c.NoVSync, Version: buildName()}
	return withoutOwnConsole(func() error { return app.Run(config) })
}
