// Package record saves frames as a PNG, a PNG sequence, a GIF or an MP4.
package record

import (
	"context"
	"image"
	"math"

	"golang.org/x/sync/errgroup"

	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

type encoder func(ctx context.Context, path string, c clip) error

func encoderFor(path string) (encoder, error) {
	switch files.Extension(path) {
	case ".png":
		return savePNG, nil
	case ".gif":
		return saveGIF, nil
	case ".mp4":
		_, err := findFFmpeg()
		return saveMP4, files.Blame(path, err)
	}
	return nil, files.Blame(path, diag.Say("unknown-output-format", "the name must end in .png, .gif or .mp4"))
}

// Check reports why Save could not write a file of this kind, before anything is drawn.
func Check(path string) error {
	_, err := encoderFor(path)
	return err
}

// Job is a recording to make.
type Job struct {
	// Path chooses the format by its extension. Several frames of a PNG go to FramePath.
	Path   string
	Frames int
	FPS    float64
	Inputs files.Inputs
}

// Save calls frame once for each i in order, on the calling goroutine, while earlier frames are encoded on others.
// The image may be reused from call to call, and its alpha is ignored. After an error, or if ctx is cancelled,
// any earlier file is as it was.
func Save(ctx context.Context, job Job, frame func(i int) (*image.NRGBA, error)) (warnings diag.List, err error) {
	return SaveInBands(ctx, job, func(i int) (Picture, error) {
		picture, err := frame(i)
		if err != nil {
			return Picture{}, err
		}
		return inMemory(picture), nil
	})
}

// SaveInBands is Save for pictures that may be too large to be copied whole.
func SaveInBands(ctx context.Context, job Job, frame func(i int) (Picture, error)) (warnings diag.List, err error) {
	if job.isSequence() {
		err = job.checkFrames()
	} else {
		err = job.Inputs.CheckOutput(job.Path)
	}
	if err == nil {
		err = encodeAll(ctx, job.Path, job.Frames, job.FPS, frame)
	}
	if err == nil && job.isSequence() {
		warnings = job.removeOlderFrames()
	}
	return warnings, err
}

func encodeAll(ctx context.Context, path string, frames int, fps float64, frame func(i int) (Picture, error)) error {
	encode, err := encoderFor(path)
	if err != nil {
		return err
	}
	if frames == 1 && fps == 0 {
		fps = 1
	}
	if frames < 1 || !(fps > 0) || math.IsInf(fps, 0) {
		return diag.Say("bad-frame-rate", "cannot record %d frames at %g a second", frames, fps)
	}
	picture, err := frame(0)
	if err != nil {
		return err
	}

	ctx, abandon := context.WithCancel(ctx)
	defer abandon()
	work, ctx := errgroup.WithContext(ctx)
	c := newClip(frames, fps, picture.Size)
	work.Go(func() error {
		err := encode(ctx, path, c)
		if err != nil && ctx.Err() != nil {
			return ctx.Err()
		}
		return files.Blame(path, err)
	})
	err = c.put(ctx, picture)
	for i := 1; i < frames && err == nil && ctx.Err() == nil; i++ {
		picture, err = frame(i)
		if err == nil {
			err = c.put(ctx, picture)
		}
	}
	if err != nil {
		abandon()
		_ = work.Wait() // it can only report that it was abandoned
		return err
	}
	return work.Wait()
}
