package locale

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestBreakLines(t *testing.T) {
	letters := func(s string) float32 { return float32(utf8.RuneCountInString(s)) }
	for text, want := range map[string]string{
		"one two three four": "one|two|three|four",
		"a b c\n\nd":         "a b c||d",
		"abcdefghijkl":       "abcde|fghij|kl",
		"顶点按正弦波摆动":           "顶点按正弦|波摆动",
		"顶点按正弦，波动":           "顶点按正|弦，波动",
		"a abcdefg":          "a|abcde|fg",
		`lib\a.h`:            `lib\|a.h`,
		"lib/a.h":            "lib/|a.h",
		"顶点按正（波）":            "顶点按正|（波）",
		"abcde\u0301f":       "abcd|e\u0301f",
		"用的是 Pass 绘制":        "用的是|Pass|绘制",
	} {
		if got := strings.Join(BreakLines(text, 5, letters), "|"); got != want {
			t.Errorf("%q broke as %q, want %q", text, got, want)
		}
	}
}
