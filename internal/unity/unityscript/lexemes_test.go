package unityscript

import (
	"slices"
	"strings"
	"testing"
)

func TestLexemes(t *testing.T) {
	for text, want := range map[string]string{
		"x+=.5f*1e-3F/2d-7;":             "x¦+=¦.5f¦*¦1e-3F¦/¦2d¦-¦7¦;",
		"a// {\n#region \"(\nb/* } */c":  "a¦b¦c",
		`f(@"c:\""}""\",'"',"\"//\d")`:   `f¦(¦@"c:\""}""\"¦,¦'"'¦,¦"\"//\d"¦)`,
		"亮度=>i++<<2>=-n&&!b`":            "亮度¦=>¦i¦++¦<<¦2¦>=¦-¦n¦&&¦!¦b¦`",
		`a = @"never closed; } # /* ' x`: `a¦=¦@"never closed; } # /* ' x`,
	} {
		if got := strings.Join(slices.Collect(lexemes(text)), "¦"); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}
