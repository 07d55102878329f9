package diag

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the candidate that name is most likely a misspelling of, or "" if none is close.
func Nearest(name string, candidates []string) string {
	fold := func(s string) string { return strings.ToLower(strings.TrimLeft(s, "_")) }
	typed := fold(name)
	best, bestDistance := "", min(len(typed)/3+2, len(typed), 6)
	for _, candidate := range candidates {
		folded := fold(candidate)
		if len(folded) > 4*len(typed) || len(typed) > 4*len(folded) {
			continue
		}
		distance := levenshtein.ComputeDistance(typed, folded)
		if len(typed) > 3 && strings.Contains(folded, typed) {
			distance = min(distance, 2) // "Amplitude" for "_WaveAmplitude"
		}
		if distance < bestDistance || distance == bestDistance && candidate < best {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

// Suggest returns `; did you mean "x"?` to end a message with, or "" if no candidate is close.
func Suggest(name string, candidates []string) string {
	if nearest := Nearest(name, candidates); nearest != "" {
		return `; did you mean "` + nearest + `"?`
	}
	return ""
}

// Choose is Suggest for short lists of candidates: when none is close, it names them all.
func Choose(name string, candidates []string) string {
	if suggestion := Suggest(name, candidates); suggestion != "" || len(candidates) == 0 {
		return suggestion
	}
	return "; choose from " + strings.Join(candidates, ", ")
}
