package record

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"

	"shaderlab-viewer/internal/formats/texels"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

func findFFmpeg() (string, error) {
	program, err := exec.LookPath("ffmpeg")
	if err != nil {
		return "", diag.Say("no-ffmpeg", "MP4 needs the ffmpeg program, which is not on PATH; install it, or save a .gif or .png")
	}
	return program, nil
}

func saveMP4(ctx context.Context, path string, c clip) error {
	program, err := findFFmpeg()
	if err != nil {
		return err
	}
	return files.WriteVia(path, func(draft *os.File) error {
		var log bytes.Buffer
		ffmpeg := exec.CommandContext(ctx, program, ffmpegArguments(c, draft.Name())...)
		ffmpeg.Stderr = &log
		ffmpeg.SysProcAttr = withoutWindow
		input, err := ffmpeg.StdinPipe()
		if err != nil {
			return err
		}
		if err := ffmpeg.Start(); err != nil {
			return err
		}
		fed := cmp.Or(feed(ctx, input, c), input.Close())
		if err := ffmpeg.Wait(); err != nil {
			return diag.Say("ffmpeg-failed", "ffmpeg failed: %s", cmp.Or(strings.Join(strings.Fields(log.String()), " "), err.Error()))
		}
		return fed
	})
}

func ffmpegArguments(c clip, output string) []string {
	return []string{
		"-hide_banner", "-loglevel", "error", "-y",
		"-f", "rawvideo", "-pixel_format", "rgb24", "-framerate", fmt.Sprint(c.fps),
		"-video_size", fmt.Sprintf("%dx%d", even(c.size.X), even(c.size.Y)), "-i", "pipe:0",
		// Left alone, ffmpeg converts by BT.601 and players assume BT.709, which shifts reds and greens.
		// Newer versions take the colour tags from the frames, and older ones from the options.
		"-vf", "scale=out_color_matrix=bt709:flags=accurate_rnd,setparams=color_primaries=bt709:color_trc=iec61966-2-1", "-pix_fmt", "yuv420p",
		"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1", "-color_range", "tv",
		// The codec is ffmpeg's choice: H.264, which takes -crf, or in builds without it MPEG-4, which takes -q:v.
		"-crf", "17", "-q:v", "2", "-movflags", "+faststart",
		// The prefix keeps a folder such as "-a" or "http:b" from being read as an option or a protocol.
		"-f", "mp4", "file:" + output,
	}
}

func even(n int) int { return n + n%2 }

// feed repeats the last column and row of a frame of odd size, because 4:2:0 video must be even.
func feed(ctx context.Context, input io.Writer, c clip) error {
	w := bufio.NewWriterSize(input, 1<<16)
	var row []byte
	writeRow := func() {
		_, _ = w.Write(row) // Flush returns the first error
		_, _ = w.Write(row[len(row)-c.size.X%2*3:])
	}
	for range c.count {
		frame, err := c.next(ctx)
		if err != nil {
			return err
		}
		err = frame.each(ctx, func(band *texels.RGB) error {
			for y := range band.Size.Y {
				row = band.Row(y)
				writeRow()
			}
			return nil
		})
		if err == nil && c.size.Y%2 == 1 {
			writeRow()
		}
		if err := cmp.Or(err, w.Flush()); err != nil {
			return err
		}
	}
	return nil
}
