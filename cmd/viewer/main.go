// Command viewer shows shader effects: built-in GLSL ports, and Unity shaders as written.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"shaderlab-viewer/internal/cmdline"
	"shaderlab-viewer/internal/generate/starter"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/source/diag"
)

const (
	exitBadInput = 1
	exitUsage    = 2
)

// errReported ends a command that has already said what is wrong.
var errReported = errors.New("reported")

type command interface {
	syntax() cmdline.Syntax
	Run() error
}

// validator is a command whose flags can be wrong in ways that need no file to see. Those are wrong usage.
type validator interface{ Validate() error }

type subcommand struct {
	name string
	command
	summary string
}

// subcommands start with the default.
func subcommands(window *windowCommand) []subcommand {
	return []subcommand{
		{"window", window, locale.T("Open the window (the default), where you left it or on a target, which is reloaded when saved.")},
		{"list", &listCommand{}, locale.T("List the built-in effects.")},
		{"new", &newCommand{Template: starter.Unlit}, locale.T("Start a shader from a template.")},
		{"render", &renderCommand{FPS: 30}, locale.T("Draw a PNG, a PNG sequence, a GIF or an MP4, with no display.")},
		{"check", &checkCommand{}, locale.T("Compile shaders, or folders of them, and report what is wrong.")},
		{"debug", &debugCommand{}, locale.T("Show how one pixel got its colour: the draws that cover it, and each value in their shaders.")},
		{"export", &exportCommand{}, locale.T("Write a Unity material, a preset, or GLSL 410 for each pass.")},
		{"lsp", &lspCommand{}, locale.T("Serve diagnostics, completion and the rest to an editor, on standard input and output.")},
	}
}

// Windows, and OpenGL contexts on macOS, belong to the main thread.
func init() { runtime.LockOSThread() }

func main() {
	locale.Use(locale.OfTerminal())
	chosen, err := parse(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "viewer:", diag.Printable(locale.Error(err)))
		fmt.Fprintln(os.Stderr, locale.T("Run `viewer --help` for usage."))
		os.Exit(exitUsage)
	}
	if chosen == nil {
		return
	}
	if err := chosen.Run(); err != nil {
		if !errors.Is(err, errReported) {
			report(diag.From(err))
		}
		os.Exit(exitBadInput)
	}
}

// parse returns the command to run, or nil when it has answered --help or --version.
func parse(args []string) (command, error) {
	window := &windowCommand{}
	all := subcommands(window)
	chosen, rest, isNamed := choose(all, args)

	var wantsHelp, wantsVersion bool
	general := cmdline.Titled(locale.T("General"),
		cmdline.Switch(&wantsHelp, "-h, --help", locale.T("Show this help.")),
		cmdline.Switch(&wantsVersion, "--version", locale.T("Name the build and the OpenGL driver.")),
	)
	syntax := append(chosen.syntax(), general)
	err := syntax.Parse(rest)
	if !isNamed {
		err = cmp.Or(mistakenCommand(all, args, window.Target), err)
	}
	switch {
	case err != nil:
		return nil, err
	case wantsHelp && !isNamed && window.Target == "":
		printOverview(all, general)
	case wantsHelp:
		printHelp(chosen, syntax)
	case wantsVersion:
		printVersion()
	default:
		err = syntax.Missing()
		if v, ok := chosen.command.(validator); ok && err == nil {
			err = v.Validate()
		}
		return chosen.command, err
	}
	return nil, nil
}

// choose takes the command's name out of args. Only what every command accepts may come before it.
func choose(all []subcommand, args []string) (chosen subcommand, rest []string, isNamed bool) {
	for i, arg := range args {
		if found := slices.IndexFunc(all, func(c subcommand) bool { return c.name == arg }); found >= 0 {
			return all[found], slices.Concat(args[:i], args[i+1:]), true
		}
		if !slices.Contains([]string{"-h", "--help", "--version", "--"}, arg) {
			break
		}
	}
	return all[0], args, false
}

// mistakenCommand catches a misplaced or misspelt command, which would otherwise be taken for something to open in the window.
func mistakenCommand(all []subcommand, args []string, target string) error {
	var names []string
	for _, command := range all {
		names = append(names, command.name)
	}
	if slices.Contains(names, target) {
		return diag.Say("late-subcommand", "the command %q must come before its flags", target)
	}
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return nil
	}
	unknown := func(hint diag.Phrase) error {
		return diag.Say("unknown-subcommand", "unknown command %q%s", args[0], hint)
	}
	if args[0] == "help" || args[0] == "version" {
		return unknown(diag.DidYouMean(args[0], "--"+args[0]))
	}
	suggestion := diag.Suggest(args[0], names)
	if suggestion.Text == "" {
		return nil
	}
	if _, err := opener.Resolve(args[0]); err != nil && slices.Contains(names, diag.Nearest(args[0], append(opener.IDs(), names...))) {
		return unknown(suggestion)
	}
	return nil
}

func report(problems diag.List) {
	for _, problem := range problems {
		fmt.Fprintln(os.Stderr, locale.Report(problem))
	}
}
