package files

import (
	"crypto/rand"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"shaderlab-viewer/internal/source/diag"
)

// draftName holds the computer and the process that write the draft, so that others can tell when it is abandoned.
var draftName = regexp.MustCompile(`^\.draft-([0-9a-f]{8})-(\d+)-[A-Z2-7]{8}(\.[^.]*)?$`)

// unownedDraft is a recording's draft as the first version named it.
var unownedDraft = regexp.MustCompile(`^\.draft-([A-Z2-7]{8}\.(png|gif|mp4)|\d{6,10})$`)

var thisComputer = sync.OnceValue(func() string {
	name, _ := os.Hostname() // no name is a name too
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(name)))
})

// NewDraft returns an unused, hidden name in a folder. It makes the folder, and clears it of what killed processes left.
func NewDraft(dir, extension string) (string, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	entries, _ := os.ReadDir(dir) // a folder may take files and not list them
	for _, entry := range entries {
		if isAbandoned(dir, entry) {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name())) // it may be another user's
		}
	}
	return filepath.Join(dir, fmt.Sprintf(".draft-%s-%d-%s%s", thisComputer(), os.Getpid(), rand.Text()[:8], extension)), nil
}

// IsDraft reports whether a name in a folder is that of a write under way, or cut short.
func IsDraft(name string) bool { return draftName.MatchString(name) }

func isAbandoned(dir string, entry os.DirEntry) bool {
	match := draftName.FindStringSubmatch(entry.Name())
	if match == nil {
		if !unownedDraft.MatchString(entry.Name()) || !isOld(entry) {
			return false
		}
		return HasExtension(entry.Name(), ".png", ".gif", ".mp4") || Exists(filepath.Join(dir, entry.Name(), "frame-0001.png"))
	}
	if isOld(entry) {
		return true
	}
	pid, err := strconv.Atoi(match[2])
	return err == nil && match[1] == thisComputer() && ProcessHasEnded(pid)
}

// isOld decides where the process cannot: it may be another computer's, or its number may have been given out again.
func isOld(entry os.DirEntry) bool {
	const longestPause = 24 * time.Hour
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > longestPause
}

// Rescue keeps a finished draft, a file or a folder, that could not take its name, and returns an error that says where.
func Rescue(draft, name string, cause error) error {
	stem := strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
	kept := Unused(filepath.Join(filepath.Dir(draft), stem+"-kept"), draftName.FindStringSubmatch(filepath.Base(draft))[3])
	if os.Rename(draft, kept) != nil {
		kept = draft
	}
	return Blame(name, diag.Say("kept-elsewhere", "%s; the finished work is in %s, so move it from there", diag.PhraseOf(BlameWrite(name, cause)), kept))
}
