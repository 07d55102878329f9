package main

import (
	"fmt"
	"maps"
	"slices"

	"shaderlab-viewer/internal/cli"
	"shaderlab-viewer/internal/cmdline"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/garbage"
)

type checkCommand struct {
	Paths           []string
	JSON            bool
	Draw            bool
	Keyword         []string
	Strict          bool
	SkipUnsupported bool
	Include         []string
}

func (c *checkCommand) syntax() cmdline.Syntax {
	return cmdline.Syntax{cmdline.Titled(locale.T("Arguments"),
		cmdline.Repeated(&c.Paths, cmdline.Verbatim, "PATH...", locale.T("Targets, or folders of shaders.")).Required(),
		cmdline.Switch(&c.JSON, "--json", locale.T("Print one JSON object a shader.")),
		cmdline.Switch(&c.Draw, "--draw", locale.T("Also draw a frame, and check for NaN pixels and that the shadow follows the vertices.")),
		cmdline.Separated(&c.Keyword, cmdline.Verbatim, "--keyword K,...", locale.T("Enable a keyword in each shader that has it.")),
		cmdline.Switch(&c.Strict, "--strict", locale.T("Fail on warnings too.")),
		cmdline.Switch(&c.SkipUnsupported, "--skip-unsupported", locale.T("Do not fail on shaders that need what the viewer lacks.")),
		cmdline.Repeated(&c.Include, cmdline.Verbatim, "-I, --include DIR", locale.T("Search this folder for #include files.")),
	)}
}

func (c *checkCommand) Run() error {
	paths, err := cli.ShaderFiles(c.Paths)
	if err != nil {
		return err
	}
	defer garbage.Allow(64 << 20)()
	total, counts, offered := 0, map[cli.Status]int{}, map[string]bool{}
	options := cli.CheckOptions{Draw: c.Draw, Strict: c.Strict, Keywords: c.Keyword, IncludeDirs: c.Include}
	err = cli.CheckAll(paths, options, func(result cli.Result) {
		total++
		counts[result.Status]++
		for _, keyword := range result.Keywords {
			offered[keyword] = true
		}
		c.print(result)
	})
	if total > 1 && !c.JSON {
		fmt.Println(locale.Tf("%d ok, %d with errors, %d unsupported", counts[cli.OK], counts[cli.Error], counts[cli.Unsupported]))
	}
	if err != nil {
		return err
	}
	if counts[cli.Error] > 0 || counts[cli.Unsupported] > 0 && !c.SkipUnsupported {
		return errReported
	}
	for _, keyword := range c.Keyword {
		if !offered[keyword] {
			return diag.Say("keyword-in-no-shader", "no shader that was checked has the keyword %q%s", keyword, diag.Suggest(keyword, slices.Collect(maps.Keys(offered))))
		}
	}
	return nil
}

func (c *checkCommand) print(result cli.Result) {
	if c.JSON {
		fmt.Println(cli.JSONLine(result.AsUTF8()))
		return
	}
	report(result.Diagnostics)
	if result.Block > 0 {
		result.Path += locale.Tf(" (shader %d)", result.Block)
	}
	fmt.Printf("%s: %s\n", diag.Printable(result.Path), locale.Verdict(string(result.Status)))
}
