package locale

import (
	"os/exec"
	"strings"
)

// systemLanguage serves programs started from the Finder, which sets no LANG.
func systemLanguage() string {
	list, _ := exec.Command("defaults", "read", "-g", "AppleLanguages").Output() // ( "zh-Hans-CN", "en-CN" )
	return strings.TrimLeft(string(list), "( \n\"")
}

func chineseFontFiles() []string {
	return []string{
		"/System/Library/Fonts/Hiragino Sans GB.ttc",
		"/System/Library/Fonts/PingFang.ttc",
		"/System/Library/Fonts/STHeiti Light.ttc",
		"/System/Library/Fonts/Supplemental/Songti.ttc",
		"/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
	}
}
