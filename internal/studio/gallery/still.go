package gallery

import (
	"crypto/sha256"
	"fmt"
	"image"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/image/draw"

	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
)

// A thumbnail's size, and that of the icon made from it, in pixels of an ordinary screen.
const (
	Width, Height         = 256, 160
	IconWidth, IconHeight = 45, 28
)

// still is what came of drawing a target once, and what that depended on.
type still struct {
	picture, icon *image.NRGBA
	isFolder      bool
	err           error
	basis
}

// basis decides whether a still is out of date.
type basis struct {
	// Recipe is a digest of the viewer, the driver and the document. The document stands for all that was read to make it.
	Recipe string
	// Files were read to draw it, and Stamp is a digest of how they stood then.
	Files []string
	Stamp string
}

func (b basis) filesHaveChanged() bool { return stampOf(b.Files, time.Now()) != b.Stamp }

// stampOf matches no later stamp if a file has been written since it was read.
func stampOf(paths []string, readAt time.Time) string {
	digest := sha256.New()
	for _, path := range paths {
		fmt.Fprintln(digest, path)
		if info, err := os.Stat(path); err == nil {
			written := info.ModTime()
			fmt.Fprintln(digest, info.Size(), written.UnixNano(), written.After(readAt) && written.Before(time.Now()))
		}
	}
	return fmt.Sprintf("%x", digest.Sum(nil))
}

// viewerStamp changes with each build, and so with the effects that are built in.
var viewerStamp = sync.OnceValue(func() string {
	program, _ := os.Executable() // with no path, thumbnails outlast an upgrade
	return stampOf([]string{program}, time.Now())
})

// sitting is all that it takes to draw a target, away from the window's thread.
type sitting struct {
	target      string
	includeDirs []string
	// store holds nothing of the user's at first.
	store *library.Store
	// density is pixels to each of an ordinary screen's.
	density int
	driver  string
}

// key names the still on disk.
func (s sitting) key() string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, s.target, s.includeDirs, s.density)))
}

func (s sitting) document() (*scene.Document, error) {
	flags := opener.Flags{Include: s.includeDirs}
	return flags.Document(s.store, s.target, true)
}

func (s sitting) view() render.View {
	return render.View{Width: Width * s.density, Height: Height * s.density, Samples: 4, ShadowSize: 512 * s.density, SoftShadows: true}
}

// renew returns the earlier still itself if that is up to date.
func (s sitting) renew(r *render.Renderer, earlier *still) *still {
	readAt := time.Now()
	made := &still{}
	if s.isOnDisk() && files.IsFolder(s.target) {
		made.isFolder = true
		return made
	}
	doc, err := s.document()
	if err == nil {
		made.Recipe, err = s.recipe(doc)
	}
	if err == nil && made.Recipe == earlier.Recipe && !earlier.filesHaveChanged() {
		return earlier
	}
	if err == nil {
		_ = s.store.Preload(doc) // side by side; drawing reports what is wrong
		_, err = r.Draw(s.store, doc, s.view())
	}
	if err == nil {
		made.show(r.Image(), s.density)
	}
	made.err = err
	made.Files = s.store.Files()
	if s.isOnDisk() && !slices.Contains(made.Files, s.target) {
		made.Files = append(made.Files, s.target)
	}
	made.Stamp = stampOf(made.Files, readAt)
	return made
}

func (s sitting) isOnDisk() bool { return !slices.Contains(opener.IDs(), s.target) }

func (s sitting) recipe(doc *scene.Document) (string, error) {
	text, err := scene.Difference(scene.New(), doc)
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, viewerStamp(), s.driver, text))), err
}

func (s *still) show(picture *image.NRGBA, density int) {
	s.picture = picture
	s.icon = image.NewNRGBA(image.Rect(0, 0, IconWidth*density, IconHeight*density))
	margin := picture.Rect.Size().Div(8) // so small a picture can spare little for the background
	draw.BiLinear.Scale(s.icon, s.icon.Rect, picture, image.Rectangle{margin, picture.Rect.Max.Sub(margin)}, draw.Src, nil)
}
