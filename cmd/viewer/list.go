package main

import (
	"fmt"
	"os"
	"text/tabwriter"

	"shaderlab-viewer/internal/cli"
	"shaderlab-viewer/internal/cmdline"
	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/locale"
)

type listCommand struct {
	JSON     bool
	Examples bool
}

func (c *listCommand) syntax() cmdline.Syntax {
	return cmdline.Syntax{cmdline.Titled(locale.T("Arguments"),
		cmdline.Switch(&c.JSON, "--json", locale.T("Print one JSON object an effect, with its properties.")),
		cmdline.Switch(&c.Examples, "--examples", locale.T("List the example Unity shaders instead.")),
	)}
}

func (c *listCommand) Run() error {
	store, table := library.New(), tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, entry := range effects.Catalogue() {
		if entry.Example != c.Examples {
			continue
		}
		if !c.JSON {
			fmt.Fprintf(table, "%s\t%s\t%s\n", entry.ID, locale.Pick(entry.Group), locale.Pick(entry.Title))
			continue
		}
		listing, err := cli.Describe(store, entry)
		if err != nil {
			return err
		}
		fmt.Println(cli.JSONLine(listing))
	}
	return table.Flush()
}
