package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/term"

	"shaderlab-viewer/internal/cli"
	"shaderlab-viewer/internal/cmdline"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/record"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

var errCancelled = diag.Say("cancelled", "cancelled")

type renderCommand struct {
	Target    string
	Output    string
	Duration  *opener.Number
	FPS       opener.Number
	Expect    string
	Tolerance opener.Number
	opener.Flags
}

func (c *renderCommand) syntax() cmdline.Syntax {
	return append(cmdline.Syntax{cmdline.Titled(locale.T("Arguments"),
		cmdline.Text(&c.Target, "TARGET", locale.T("What to draw.")).Required(),
		cmdline.Text(&c.Output, "-o, --output FILE", locale.T("A .png, .gif or .mp4 file. Several PNG frames become FILE-0001.png and so on.")),
		cmdline.Optional(&c.Duration, opener.ParseNumber, "--duration S", locale.T("Seconds to record (one frame for a PNG, else 3).")),
		cmdline.Value(&c.FPS, opener.ParseNumber, "--fps N", locale.T("Frames a second (30).")),
		cmdline.Text(&c.Expect, "--expect FILE", locale.T("Compare the frame with this picture, at its size, and fail if they differ. -o is then optional.")),
		cmdline.Value(&c.Tolerance, opener.ParseNumber, "--tolerance LEVELS", locale.T("The mean absolute error, of 255, that --expect lets pass (0).")),
	)}, c.Table()...)
}

func (c *renderCommand) Validate() error {
	switch {
	case c.Output == "" && c.Expect == "":
		return diag.Say("render-lacks-output", "name a file to write with -o, or one to compare with --expect")
	case c.Tolerance < 0 || c.Tolerance > 255:
		return diag.Say("bad-tolerance", "--tolerance must be a number from 0 to 255")
	case c.Expect == "" && c.Tolerance != 0:
		return diag.Say("tolerance-without-image", "--tolerance needs --expect")
	case c.Expect != "" && c.duration() != 0:
		return diag.Say("expect-needs-one-frame", "--expect compares one frame: leave out --duration, and let -o name a PNG")
	}
	return c.Flags.Validate()
}

func (c *renderCommand) duration() float64 {
	switch {
	case c.Duration != nil:
		return float64(*c.Duration)
	case c.Output == "" || files.HasExtension(c.Output, ".png"):
		return 0
	}
	return 3
}

func (c *renderCommand) Run() error {
	frames, err := cli.Frames(c.duration(), float64(c.FPS))
	if c.Output != "" {
		err = cmp.Or(record.Check(c.Output), err)
	}
	if err != nil {
		return err
	}
	expected, err := c.expectation()
	if err != nil {
		return err
	}
	store := library.New()
	doc, device, err := openToDraw(store, &c.Flags, c.Target)
	if err != nil {
		return err
	}
	report(opener.Warnings(store, doc))

	inputs := append(store.Inputs(doc, c.Target), files.InputsAt(c.Expect)...)
	job := record.Job{Path: c.Output, Frames: frames, FPS: float64(c.FPS), Inputs: inputs}
	device.Hurry()
	defer device.AwaitShelf()
	defer gpu.AwaitCache(time.Second / 4) // or the next run would compile the last programs again
	renderer := render.New(device)
	usual := render.DefaultView(device)
	usual.Samples = cmp.Or(doc.Samples, usual.Samples)
	if err := draw(renderer, cli.Recording{Job: job, Store: store, Doc: doc, View: c.View(usual)}); err != nil {
		return err
	}
	problems := renderer.Problems()
	if expected != nil {
		difference := expected.Compare(renderer.Image())
		fmt.Println(difference.Summary())
		problems = slices.Concat(problems, diag.From(expected.Judge(difference, c.Output, inputs)))
	}
	return problems.Err()
}

// expectation returns nil if there is none. Its size becomes the picture's.
func (c *renderCommand) expectation() (*cli.Expectation, error) {
	if c.Expect == "" {
		return nil, nil
	}
	expected, err := cli.LoadExpectation(c.Expect, float64(c.Tolerance))
	if err != nil {
		return nil, err
	}
	c.Size = cmp.Or(c.Size, &opener.Size{Width: expected.Size().X, Height: expected.Size().Y})
	return expected, expected.CheckSize(c.Size.Width, c.Size.Height)
}

// openToDraw loads the target while the context opens.
func openToDraw(store *library.Store, flags *opener.Flags, target string) (doc *scene.Document, device *gpu.Device, err error) {
	var loading errgroup.Group
	loading.Go(func() (err error) {
		if doc, err = flags.Document(store, target, false); err != nil {
			return err
		}
		return store.Preload(doc)
	})
	device, deviceErr := gpu.OpenHeadless()
	err = cmp.Or(loading.Wait(), deviceErr)
	return doc, device, err
}

func draw(renderer *render.Renderer, recording cli.Recording) error {
	if recording.Path == "" {
		return recording.Draw(renderer, 0)
	}
	ctx, stop := record.UntilInterrupted()
	defer stop()
	recording.Progress = showProgress
	recording.Stuck = func() {
		report(diag.From(errCancelled))
		os.Exit(exitBadInput)
	}
	warnings, err := recording.Run(ctx, renderer)
	report(warnings)
	if ctx.Err() != nil && err != nil {
		return errCancelled
	}
	return err
}

// showProgress keeps one line of a terminal up to date.
func showProgress(done, total int) {
	if total == 1 || !term.IsTerminal(int(os.Stderr.Fd())) {
		return
	}
	fmt.Fprintf(os.Stderr, "\r%s %d%% (%d/%d) ", locale.T("recording"), 100*done/total, done, total)
	if done == total {
		fmt.Fprintln(os.Stderr)
	}
}
