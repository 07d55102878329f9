package cmdline

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"shaderlab-viewer/internal/source/diag"
)

// Syntax is all that a command accepts. It serves one command line.
type Syntax []Group

// Group is a part of the help.
type Group struct {
	title   string
	options []*Option
}

func Titled(title string, options ...*Option) Group { return Group{title, options} }

func (s Syntax) options() (all []*Option) {
	for _, group := range s {
		all = append(all, group.options...)
	}
	return all
}

// Parse fills in the options' fields. Flags and operands may come in any order, and all after "--" are operands.
func (s Syntax) Parse(args []string) error {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.Usage = func() {}
	var operand *Option
	var values []string
	for _, option := range s.options() {
		if !option.isFlag() {
			operand = option
			continue
		}
		short, long, placeholder := option.parts()
		flags.FuncP(long, short, "", func(text string) error {
			values = append(values, text)
			return option.take(text)
		})
		if placeholder == "" {
			flags.Lookup(long).NoOptDefVal = "true"
		}
	}
	if err := flags.Parse(args); err != nil {
		return s.reworded(err, args)
	}
	for _, arg := range args { // pflag drops what looks like a flag of `go test`, so a file of that name would go unchecked
		if strings.HasPrefix(arg, "-test.") && !slices.Contains(values, arg) && !slices.Contains(flags.Args(), arg) {
			return s.unknownFlag(arg)
		}
	}
	for _, arg := range flags.Args() {
		if operand == nil || operand.given && !operand.repeats {
			return diag.Say("unexpected-operand", "unexpected argument %q", arg)
		}
		if err := operand.take(arg); err != nil {
			return err
		}
	}
	return nil
}

func (o *Option) take(text string) error {
	o.given = true
	return o.read(text)
}

// Missing names the first required option that Parse did not meet. It stands apart because --help needs none of them.
func (s Syntax) Missing() error {
	for _, option := range s.options() {
		if option.required && !option.given {
			return diag.Say("missing-option", "missing %s", option.brief())
		}
	}
	return nil
}

// reworded turns pflag's English into phrases that can be translated.
func (s Syntax) reworded(err error, args []string) error {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s: %w", bad.GetFlag().Name, bad.Unwrap())
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return diag.Say("flag-needs-value", "--%s needs a value", bare.GetFlag().Name)
	}
	if malformed, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return s.unknownFlag(malformed.GetSpecifiedFlag())
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	letters := unknown.GetSpecifiedShortnames()
	if letters == "" {
		return s.unknownFlag("--" + unknown.GetSpecifiedName())
	}
	if slices.Contains(args, "-h"+letters) { // as in -help, whose first letter was taken for a flag
		letters = "h" + letters
	}
	return s.unknownFlag("-" + letters)
}

func (s Syntax) unknownFlag(typed string) error {
	var known []string
	for _, option := range s.options() {
		if _, long, _ := option.parts(); option.isFlag() && option.help != "" {
			known = append(known, "--"+long)
		}
	}
	name, _, _ := strings.Cut(strings.TrimLeft(typed, "-"), "=")
	return diag.Say("unknown-flag", "unknown flag %q%s", typed, diag.Suggest("--"+name, known))
}
