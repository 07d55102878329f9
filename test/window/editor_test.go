//go:build linux

package window_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const field, sunken = 0x2e323c, 0x14161a

// aboveTheCode is the middle of the picture while the source pane is open.
var aboveTheCode = image.Rect(455, 215, 465, 225)

func (s *session) typeText(text string) { s.do("type", "--delay", "60", text) }

// selectInCode finds a text from the caret on.
func (s *session) selectInCode(text string) {
	s.press("ctrl+f")
	s.await("the find bar opens", field, image.Rect(200, 420, 201, 424))
	s.typeText(text)
	s.press("Escape")
	s.awaitGone("the find bar", field, image.Rect(200, 420, 201, 424))
}

func TestTypeInTheCodeSurviveAKillAndSave(t *testing.T) {
	s := newSession(t)
	config := t.TempDir()
	s.env = append(s.env, "XDG_CONFIG_HOME="+config)
	asSaved := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	s.save(asSaved(paint(red)))
	s.start("paint.shader", "--stage", "flat")
	s.awaitColor(0x330000)
	s.do("key", "space", "s")
	s.await("the pane opens", sunken, image.Rect(800, 600, 801, 601))
	s.click(image.Pt(800, 600))
	s.selectInCode("1, 0, 0")
	s.typeText("0, 1, 0 ")
	s.await("the picture follows the typing", 0x003300, aboveTheCode)
	s.awaitTitle("Paint *")
	s.until("the text is kept", func() bool {
		kept, _ := filepath.Glob(filepath.Join(config, "*", "unsaved", "[^.]*"))
		if len(kept) == 0 {
			return false
		}
		data, _ := os.ReadFile(kept[0])
		return strings.Contains(string(data), "0, 1, 0 )")
	})
	s.must(s.process.Process.Kill())
	<-s.exited

	s.start()
	s.await("the unsaved text is back", 0x003300, aboveTheCode)
	if s.read("paint.shader") != asSaved(paint(red)) {
		t.Fatal("the file was written without a save")
	}
	s.press("ctrl+s")
	s.until("it is saved", func() bool { return s.read("paint.shader") != asSaved(paint(red)) })
	if got := s.read("paint.shader"); got != asSaved(paint("float3(0, 1, 0 )")) {
		t.Errorf("saved %q", got)
	}
}

func TestANewShaderOpensReadyToType(t *testing.T) {
	s := newSession(t)
	s.start()
	s.pause()
	s.press("ctrl+n")
	s.await("the templates are offered", sunken, image.Rect(800, 360, 801, 361))
	s.press("1")
	s.chooseFile("Mine")
	s.awaitTitle("Mine")
	s.await("the caret shows", accent, image.Rect(40, 415, 80, 440))
	s.typeText("// s")
	s.do("key", "Return", "ctrl+s")
	s.until("it is saved", func() bool { return strings.Contains(s.read("Mine.shader"), "// s\n") })
}
