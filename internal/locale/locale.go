// Package locale gives the interface's words in English or Chinese, finds a font that can show them, and breaks them into lines.
package locale

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"strings"
	"sync/atomic"

	"shaderlab-viewer/internal/scene"
)

type Language string

const (
	English Language = "en"
	Chinese Language = "zh"
)

// Name is the language's name for itself.
func (l Language) Name() string {
	if l == Chinese {
		return "中文"
	}
	return "English"
}

var inChinese atomic.Bool

func Use(language Language) { inChinese.Store(language == Chinese) }

func Current() Language {
	if inChinese.Load() {
		return Chinese
	}
	return English
}

// Detect returns the language that the user's locale asks for.
func Detect() Language {
	name := cmp.Or(os.Getenv("LANGUAGE"), messagesLocale())
	if name == "" {
		name = systemLanguage()
	}
	if strings.HasPrefix(strings.ToLower(name), string(Chinese)) {
		return Chinese
	}
	return English
}

// messagesLocale is such as "zh_CN.UTF-8".
func messagesLocale() string {
	return cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
}

// OfTerminal is Detect, but English in the C locale, which scripts ask for, and where the terminal does not read UTF-8.
func OfTerminal() Language {
	name, charset, _ := strings.Cut(strings.ToLower(messagesLocale()), ".")
	if name == "c" || name == "posix" || charset != "" && !strings.HasPrefix(charset, "utf") {
		return English
	}
	return Detect()
}

// chinese uses the terms of Chinese Unity tutorials, which leave Pass, Fallback and Draw Call as they are.
var chinese = map[string]string{}

// translate adds a file's phrases at start-up: var _ = translate(map[string]string{...}).
func translate(phrases map[string]string) bool { //nolint:unparam // a declaration needs a value
	maps.Copy(chinese, phrases)
	return true
}

// T translates a phrase. Pass a literal, so that the tests can find it.
func T(english string) string { return Pick(scene.Text{English: english, Chinese: chinese[english]}) }

// Tf is T for a format.
func Tf(format string, args ...any) string { return fmt.Sprintf(T(format), args...) }

// Pick chooses between the versions of a text that carries its own translation.
func Pick(text scene.Text) string {
	if inChinese.Load() && text.Chinese != "" {
		return text.Chinese
	}
	return text.English
}
