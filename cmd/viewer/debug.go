package main

import (
	"fmt"
	"image"
	"os"
	"slices"

	"shaderlab-viewer/internal/cli"
	"shaderlab-viewer/internal/cmdline"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/source/diag"
)

type debugCommand struct {
	Target string
	Pixel  []int
	JSON   bool
	opener.Flags
}

func (c *debugCommand) syntax() cmdline.Syntax {
	return append(cmdline.Syntax{cmdline.Titled(locale.T("Arguments"),
		cmdline.Text(&c.Target, "TARGET", locale.T("What to draw.")).Required(),
		cmdline.Separated(&c.Pixel, cmdline.Integer, "--pixel X,Y", locale.T("The pixel, counted from the picture's top left.")).Required(),
		cmdline.Switch(&c.JSON, "--json", locale.T("Print one object a line for each assignment and return.")),
	)}, c.Table()...)
}

func (c *debugCommand) Validate() error {
	if len(c.Pixel) != 2 {
		return diag.Say("bad-pixel", "--pixel takes two whole numbers, as in 640,360")
	}
	return c.Flags.Validate()
}

func (c *debugCommand) Run() error {
	store := library.New()
	doc, device, err := openToDraw(store, &c.Flags, c.Target)
	if err != nil {
		return err
	}
	renderer := render.New(device)
	found, err := cli.Debug(renderer, store, doc, c.View(render.DefaultView(device)), image.Pt(c.Pixel[0], c.Pixel[1]))
	report(slices.Concat(opener.Warnings(store, doc), found.Notes()))
	if err != nil {
		return err
	}
	if !c.JSON {
		found.Print(os.Stdout)
		return renderer.Problems().Err()
	}
	for _, line := range found.Lines() {
		fmt.Println(cli.JSONLine(line))
	}
	return renderer.Problems().Err()
}
