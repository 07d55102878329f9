package record

import (
	"context"
	"image"
	"runtime"
	"slices"

	"shaderlab-viewer/internal/formats/texels"
	"shaderlab-viewer/internal/source/diag"
)

// Picture is a frame that is read in bands of whole rows, from the top down.
type Picture struct {
	Size image.Point
	// Band returns that part of it, which need last only until the next call.
	Band func(area image.Rectangle) (*image.NRGBA, error)
}

func inMemory(picture *image.NRGBA) Picture {
	return Picture{picture.Rect.Size(), func(area image.Rectangle) (*image.NRGBA, error) {
		return picture.SubImage(area.Add(picture.Rect.Min)).(*image.NRGBA), nil
	}}
}

// bandPixels is the most that a band has. A frame of 1920×1080 is one.
const bandPixels = 1 << 21

// clip takes exactly count frames of one size to an encoder. Few wait in it, so memory does not grow with length.
type clip struct {
	count  int
	fps    float64
	size   image.Point
	frames chan bands
}

// bands brings a frame's, which never change, and is closed after the last.
type bands chan *texels.RGB

func newClip(count int, fps float64, size image.Point) clip {
	return clip{count, fps, size, make(chan bands, 1)}
}

// workers is how many frames to encode at once.
func (c clip) workers() int {
	const mostPixels = 1 << 25
	return max(min(runtime.GOMAXPROCS(0), mostPixels/max(c.size.X*c.size.Y, 1)), 1)
}

// put has no error of its own for a cancelled ctx: the encoder reports why.
func (c clip) put(ctx context.Context, picture Picture) error {
	size := picture.Size
	if size != c.size || min(size.X, size.Y) < 1 {
		return diag.Say("frame-size-changed", "cannot record a frame of %d×%d in a clip of %d×%d", size.X, size.Y, c.size.X, c.size.Y)
	}
	frame := make(bands, 1)
	send(ctx, c.frames, frame)
	rows := max(bandPixels/size.X, 1)
	for top := 0; top < size.Y && ctx.Err() == nil; top += rows {
		band, err := picture.Band(image.Rect(0, top, size.X, min(top+rows, size.Y)))
		if err != nil {
			return err
		}
		send(ctx, frame, withoutAlpha(band))
	}
	if ctx.Err() == nil { // or a short frame might pass for a whole one
		close(frame)
	}
	return nil
}

func send[T bands | *texels.RGB](ctx context.Context, to chan<- T, value T) {
	select {
	case to <- value:
	case <-ctx.Done():
	}
}

func receive[T bands | *texels.RGB](ctx context.Context, from <-chan T) (value T, err error) {
	select {
	case value = <-from:
	case <-ctx.Done():
	}
	return value, ctx.Err()
}

// next waits for a frame to begin.
func (c clip) next(ctx context.Context) (bands, error) { return receive(ctx, c.frames) }

// nextWhole waits for all of a frame.
func (c clip) nextWhole(ctx context.Context) (*texels.RGB, error) {
	frame, err := c.next(ctx)
	if err != nil {
		return nil, err
	}
	whole := &texels.RGB{Size: c.size}
	return whole, frame.each(ctx, func(band *texels.RGB) error {
		if band.Size == c.size {
			whole.Pix = band.Pix
		} else {
			whole.Pix = append(slices.Grow(whole.Pix, 3*c.size.X*c.size.Y-len(whole.Pix)), band.Pix...)
		}
		return nil
	})
}

func (b bands) each(ctx context.Context, use func(band *texels.RGB) error) error {
	for {
		band, err := receive(ctx, b)
		if err != nil || band == nil {
			return err
		}
		if err := use(band); err != nil {
			return err
		}
	}
}

func withoutAlpha(picture *image.NRGBA) *texels.RGB {
	size := picture.Rect.Size()
	f := texels.NewRGB(size)
	for y := range size.Y {
		texels.DropAlpha(f.Row(y), picture.Pix[y*picture.Stride:])
	}
	return f
}
