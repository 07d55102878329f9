// Package cmdline reads a command's arguments by a table of options, and words its help and its errors in the user's language.
package cmdline

import (
	"strconv"
	"strings"

	"shaderlab-viewer/internal/source/diag"
)

// Option is a flag, spelt as "--draw", "--mesh M" or "-o, --output FILE", or a command's operand, spelt as "TARGET".
// One with no help is hidden.
type Option struct {
	spelling, help           string
	read                     func(text string) error
	required, repeats, given bool
}

// Required makes it an error to leave the option out.
func (o *Option) Required() *Option {
	o.required = true
	return o
}

func (o *Option) isFlag() bool { return strings.HasPrefix(o.spelling, "-") }

// parts takes a flag's spelling apart, and drops its hyphens.
func (o *Option) parts() (short, long, placeholder string) {
	short, rest, _ := strings.Cut(o.spelling, "--")
	long, placeholder, _ = strings.Cut(rest, " ")
	return strings.Trim(short, "-, "), long, placeholder
}

// Value keeps the last value that is given.
func Value[T any](field *T, parse func(string) (T, error), spelling, help string) *Option {
	return &Option{spelling: spelling, help: help, read: func(text string) (err error) {
		*field, err = parse(text)
		return err
	}}
}

// Optional is a Value that stays nil unless it is given.
func Optional[T any](field **T, parse func(string) (T, error), spelling, help string) *Option {
	return Value(field, func(text string) (*T, error) {
		value, err := parse(text)
		return &value, err
	}, spelling, help)
}

// Repeated keeps every value that is given.
func Repeated[T any](field *[]T, parse func(string) (T, error), spelling, help string) *Option {
	return &Option{spelling: spelling, help: help, repeats: true, read: func(text string) error {
		value, err := parse(text)
		*field = append(*field, value)
		return err
	}}
}

// Separated is Repeated, and also takes several values with commas between them.
func Separated[T any](field *[]T, parse func(string) (T, error), spelling, help string) *Option {
	option := Repeated(field, parse, spelling, help)
	readOne := option.read
	option.read = func(text string) error {
		for text != "" {
			var part string
			part, text, _ = strings.Cut(text, ",")
			if err := readOne(part); err != nil {
				return err
			}
		}
		return nil
	}
	return option
}

// Switch is a flag that takes no value, except as in --draw=false.
func Switch(field *bool, spelling, help string) *Option { return Value(field, truth, spelling, help) }

// Text is a Value that is kept Verbatim.
func Text[T ~string](field *T, spelling, help string) *Option {
	return Value(field, Verbatim, spelling, help)
}

// Verbatim keeps every byte, as a path needs.
func Verbatim[T ~string](text string) (T, error) { return T(text), nil }

func Integer(text string) (int, error) {
	number, err := strconv.Atoi(text)
	if err != nil {
		return 0, diag.Say("flag-not-whole", "%q is not a whole number", text)
	}
	return number, nil
}

func truth(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "1":
		return true, nil
	case "false", "no", "0":
		return false, nil
	}
	return false, diag.Say("flag-not-boolean", "%q is neither true nor false", text)
}
