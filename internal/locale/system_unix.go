//go:build !windows && !darwin

package locale

import (
	"os/exec"
	"strings"
)

// systemLanguage has nothing to add here to what the environment says.
func systemLanguage() string { return "" }

func chineseFontFiles() []string {
	usual := []string{
		"/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
		"/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
		"/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
		"/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
		"/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
	}
	listed, _ := exec.Command("fc-list", "--format", `%{file}\n`, ":lang=zh-cn:weight=80").Output() // fontconfig is optional
	return append(usual, strings.Split(string(listed), "\n")...)
}
