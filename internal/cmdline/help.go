package cmdline

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
	"golang.org/x/term"

	"shaderlab-viewer/internal/locale"
)

// Synopsis is the command's name, its operand and the flags that it cannot do without.
func (s Syntax) Synopsis(command string) string {
	words := []string{command}
	for _, option := range s.options() {
		if option.required {
			words = append(words, option.brief())
		} else if !option.isFlag() {
			words = append(words, "["+option.brief()+"]")
		}
	}
	return strings.Join(words, " ")
}

// brief is the shortest way to give the option.
func (o *Option) brief() string {
	if short, _, placeholder := o.parts(); o.isFlag() && short != "" {
		return "-" + short + " " + placeholder
	}
	return o.spelling
}

// Page is help that is being written, in lines of at most Width cells.
type Page struct {
	Out   io.Writer
	Width int
}

// Terminal is standard output, as wide as COLUMNS says, or else the terminal.
func Terminal() Page {
	width, _ := strconv.Atoi(os.Getenv("COLUMNS"))
	if width <= 0 {
		width, _, _ = term.GetSize(int(os.Stdout.Fd()))
	}
	if width <= 0 {
		width = 80
	}
	return Page{os.Stdout, width}
}

// Paragraph follows an empty line.
func (p Page) Paragraph(text string) {
	fmt.Fprintf(p.Out, "\n%s\n", strings.Join(wrap(text, p.Width), "\n"))
}

// Row is a name, in ASCII, and what it means. A long name gets a line of its own.
func (p Page) Row(name, meaning string) {
	const column, gap = 28, 2
	name = "  " + name
	if len(name)+gap > column {
		fmt.Fprintln(p.Out, name)
		name = ""
	}
	for _, line := range wrap(meaning, p.Width-column) {
		fmt.Fprintf(p.Out, "%-*s%s\n", column, name, line)
		name = ""
	}
}

// Options lists each group under its title.
func (p Page) Options(syntax Syntax) {
	for _, group := range syntax {
		p.Paragraph(group.title)
		for _, option := range group.options {
			name := option.spelling
			if strings.HasPrefix(name, "--") {
				name = "    " + name // under the long names of those that have a letter
			}
			if option.help != "" {
				p.Row(name, option.help)
			}
		}
	}
}

// wrap keeps names such as --expect whole, by passing their hyphens off as the kind that no line ends at.
func wrap(text string, width int) []string {
	const narrowest, unbreakable = 20, "\u2011"
	cells := func(text string) float32 { return float32(uniseg.StringWidth(text)) }
	lines := locale.BreakLines(strings.ReplaceAll(text, "-", unbreakable), float32(max(width, narrowest)), cells)
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(line, unbreakable, "-")
	}
	return lines
}
