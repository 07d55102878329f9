package ui

import (
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"shaderlab-viewer/internal/locale"
)

// wrapped remembers line breaks from frame to frame.
var wrapped = map[wrapKey][]string{}

type wrapKey struct {
	text string
	// natural is the text's width unbroken, which stands for its font and size.
	natural, width float32
}

// wrappedText does its own wrapping: ImGui's sets lines solid, and breaks only at spaces, which Chinese lacks.
func wrappedText(c color, s string, width float32) {
	key := wrapKey{s, textWidth(s), width}
	if key.natural <= width && !strings.Contains(s, "\n") {
		coloredText(c, s)
		return
	}
	lines, known := wrapped[key]
	if !known {
		const mostRemembered = 200
		if len(wrapped) > mostRemembered {
			clear(wrapped)
		}
		lines = locale.BreakLines(s, width, textWidth)
		wrapped[key] = lines
	}
	imgui.BeginGroup()
	imgui.PushStyleVarY(imgui.StyleVarItemSpacing, px(3))
	for _, line := range lines {
		coloredText(c, line)
	}
	imgui.PopStyleVar()
	imgui.EndGroup()
}
