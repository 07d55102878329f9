package main

import (
	"errors"

	"shaderlab-viewer/internal/target"
)

type windowCommand struct {
	Target       string `arg:"" optional:"" help:"What to show first."`
	NoUI         bool   `name:"no-ui" help:"Hide the panel."`
	NoVSync      bool   `name:"no-vsync" help:"Draw as fast as possible."`
	target.Flags `embed:""`
}

func (c *windowCommand) Run() error { return errors.New("the window is not built yet") }
