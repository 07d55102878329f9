package locale

import (
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

func systemLanguage() string {
	if names, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME); err == nil && len(names) > 0 {
		return names[0]
	}
	return ""
}

func chineseFontFiles() (paths []string) {
	for _, name := range []string{"msyh.ttc", "msyh.ttf", "Deng.ttf", "simhei.ttf", "simsun.ttc"} {
		paths = append(paths, filepath.Join(os.Getenv("WINDIR"), "Fonts", name))
	}
	return paths
}
