package diag

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/width"
)

func fold(name string) string { return strings.ToLower(strings.TrimLeft(name, "_")) }

// slips counts the edits between two names. Letters in the wrong order, as in "flaot", are one slip.
func slips(a, b string) int {
	edits := levenshtein.ComputeDistance(a, b)
	sorted := func(s string) []byte { return slices.Sorted(slices.Values([]byte(s))) }
	if edits == 2 && slices.Equal(sorted(a), sorted(b)) {
		return 1
	}
	return edits
}

// differsByDoubling reports whether two names are the same but for letters that one of them repeats, as "sinn" and "sin" are.
func differsByDoubling(a, b string) bool {
	return slices.Equal(slices.Compact([]byte(a)), slices.Compact([]byte(b)))
}

// Nearest returns the candidate that name is most likely a misspelling of, or "" if none is close:
// about one slip in four letters, so that short names do not all look alike.
func Nearest(name string, candidates []string) string {
	const mostSlips = 4
	typed, best, lowest := fold(name), "", math.MaxInt
	for _, candidate := range candidates {
		folded := fold(candidate)
		allowed := min((max(len(typed), len(folded))+1)/4, mostSlips)
		if typed == "" || max(len(typed)-len(folded), len(folded)-len(typed)) > allowed {
			continue
		}
		n := slips(typed, folded)
		if n > allowed {
			continue
		}
		cost := 2 * n
		if differsByDoubling(typed, folded) { // the likeliest slip
			cost--
		}
		if cost < lowest || cost == lowest && candidate < best {
			best, lowest = candidate, cost
		}
	}
	return best
}

// shortestHolding returns the candidate that name is a good part of, as "amplitude" is of "_WaveAmplitude", or "".
func shortestHolding(name string, candidates []string) (best string) {
	typed := fold(name)
	for _, candidate := range candidates {
		folded := fold(candidate)
		holds := len(typed) > 3 && len(folded) <= 3*len(typed) && strings.Contains(folded, typed)
		isShorter := cmp.Or(cmp.Compare(len(candidate), len(best)), cmp.Compare(candidate, best)) < 0
		if holds && (best == "" || isShorter) {
			best = candidate
		}
	}
	return best
}

// DidYouMean returns `; did you mean "x"?` to end a message with, with its fix, or nothing if meant is empty.
func DidYouMean(typed, meant string) Phrase {
	if meant == "" {
		return Phrase{}
	}
	return Say("did-you-mean", `; did you mean "%s"?`, meant).Replacing(typed, meant)
}

// Suggest is DidYouMean for the candidate that name misspells or, failing that, shortens.
func Suggest(name string, candidates []string) Phrase {
	return DidYouMean(name, cmp.Or(Nearest(name, candidates), shortestHolding(name, candidates)))
}

// Choose is Suggest for short lists of candidates: when none is close, it names them all.
func Choose(name string, candidates []string) Phrase {
	if suggestion := Suggest(name, candidates); suggestion.Text != "" || len(candidates) == 0 {
		return suggestion
	}
	return Say("choose-from", "; choose from %s", strings.Join(candidates, ", "))
}

var lookalikes = map[rune]rune{'。': '.', '、': ',', '“': '"', '”': '"', '【': '[', '】': ']', '−': '-', '–': '-', '—': '-', '×': '*'}

// ASCIIFor returns the character that a full-width or typographic one was typed for.
func ASCIIFor(r rune) (string, bool) {
	if properties := width.LookupRune(r); properties.Kind() == width.EastAsianFullwidth && properties.Narrow() < utf8.RuneSelf {
		return string(properties.Narrow()), true
	}
	ascii, ok := lookalikes[r]
	return string(ascii), ok
}
