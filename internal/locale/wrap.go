package locale

import (
	"iter"
	"strings"

	"github.com/rivo/uniseg"
)

// BreakLines fills each line with as much as fits. It cuts a word only if that is wider than a line.
func BreakLines(s string, width float32, measure func(string) float32) (lines []string) {
	fits := func(text string) bool { return measure(strings.TrimRight(text, " ")) <= width }
	for paragraph := range strings.SplitSeq(strings.ToValidUTF8(s, "?"), "\n") {
		line := ""
		endLine := func() {
			lines = append(lines, strings.TrimRight(line, " "))
			line = ""
		}
		add := func(piece string) {
			if line != "" && !fits(line+piece) {
				endLine()
			}
			line += piece
		}
		for word := range words(paragraph) {
			if fits(word) {
				add(word)
				continue
			}
			if line != "" {
				endLine()
			}
			for letters := uniseg.NewGraphemes(word); letters.Next(); {
				add(letters.Str())
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// words cuts text wherever Unicode allows a line to end, and between a Windows path's folders. Each keeps its spaces after it.
func words(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		word, state := "", -1
		for text != "" {
			word, text, _, state = uniseg.FirstLineSegmentInString(text, state)
			for part := range strings.SplitAfterSeq(word, `\`) {
				if part != "" && !yield(part) {
					return
				}
			}
		}
	}
}
