package record

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

// FramePath returns the file of a PNG sequence's frame i: "name-0001.png" for frame 0 of "name.png".
func FramePath(path string, i int) string {
	extension := filepath.Ext(path)
	return fmt.Sprintf("%s-%04d%s", strings.TrimSuffix(path, extension), i+1, extension)
}

var frameName = regexp.MustCompile(`-(\d{4,7})\.\w+$`)

func (job Job) isSequence() bool { return job.Frames > 1 && files.HasExtension(job.Path, ".png") }

// framesOnDisk lists, in order, each i for which FramePath exists.
func framesOnDisk(path string) (frames []int) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // it may be yet to be made
	for _, entry := range entries {
		if match := frameName.FindStringSubmatch(entry.Name()); match != nil {
			number, _ := strconv.Atoi(match[1])
			if number > 0 && files.Exists(FramePath(path, number-1)) { // the system knows if letter case counts
				frames = append(frames, number-1)
			}
		}
	}
	slices.Sort(frames)
	return slices.Compact(frames)
}

func (job Job) checkFrames() error {
	for _, i := range framesOnDisk(job.Path) {
		if i >= job.Frames {
			break
		}
		if err := job.Inputs.CheckOutput(FramePath(job.Path, i)); err != nil {
			return err
		}
	}
	return nil
}

// saveSequence keeps the frames in a folder until all are there, so that a failure leaves no mixture of two sequences.
func saveSequence(ctx context.Context, path string, c clip) error {
	drafts, err := files.NewDraft(filepath.Dir(path), "")
	if err == nil {
		err = os.Mkdir(drafts, 0o777)
	}
	if err != nil {
		return err
	}
	draft := filepath.Join(drafts, filepath.Base(path))
	if err := writeFrames(ctx, draft, c); err != nil {
		_ = os.RemoveAll(drafts) // or else the next draft here will
		return err
	}
	for i := range c.count {
		if err := files.Publish(FramePath(draft, i), FramePath(path, i)); err != nil {
			return files.Rescue(drafts, FramePath(path, i), err)
		}
	}
	return os.Remove(drafts)
}

func writeFrames(ctx context.Context, path string, c clip) error {
	work, ctx := errgroup.WithContext(ctx)
	work.SetLimit(2 * c.workers()) // half of them wait for the disk
	for i := range c.count {
		frame, err := c.next(ctx)
		if err != nil {
			return cmp.Or(work.Wait(), err)
		}
		work.Go(func() error {
			file, err := os.Create(FramePath(path, i))
			if err != nil {
				return err
			}
			return cmp.Or(pngFile{size: c.size, bands: frame}.write(ctx, file), file.Sync(), file.Close())
		})
	}
	return work.Wait()
}

// removeOlderFrames takes away the rest of a longer sequence, and warns of what it must leave.
// A picture beyond a gap in the numbers, such as shot-2024.png, may never have been a frame.
func (job Job) removeOlderFrames() (warnings diag.List) {
	var left []string
	next := job.Frames
	for _, i := range framesOnDisk(job.Path) {
		if i < job.Frames {
			continue
		}
		path, follows := FramePath(job.Path, i), i == next
		if follows {
			next++
		}
		if !follows || job.Inputs.Has(path) || !isUntouched(path) || os.Remove(path) != nil {
			left = append(left, path)
		}
	}
	if len(left) > 0 {
		warnings.Warnf(diag.Span{}, "other-frames-left",
			"files that are named like later frames stay (%d, from %s on), since they may be your own", len(left), left[0])
	}
	return warnings
}

// isUntouched reports whether a file is, byte for byte, what we would write for its pixels. No other program
// filters and compresses just as we do, so a frame that has been edited or made elsewhere is not.
func isUntouched(path string) bool {
	const largestFile, longestSide = 1 << 30, 1 << 14
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	data, _ := files.Read(path, largestFile)
	if header, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || max(header.Width, header.Height) > longestSide {
		return false
	}
	decoded, _ := png.Decode(bytes.NewReader(data))
	opaque, ok := decoded.(*image.RGBA)
	if !ok {
		return false
	}
	file := pngFile{size: opaque.Rect.Size(), bands: make(bands, 1)}
	file.bands <- withoutAlpha((*image.NRGBA)(opaque))
	close(file.bands)
	var again bytes.Buffer
	return file.write(context.Background(), &again) == nil && bytes.Equal(again.Bytes(), data)
}
