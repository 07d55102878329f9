package gpu

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"os"
	"sync"

	"github.com/go-gl/gl/v4.1-core/gl"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/source/cachedir"
	"shaderlab-viewer/internal/source/diag"
)

// shelf keeps linked programs on the disk. Mesa has a cache of its own, but builds its library of GLSL functions before it
// looks there, which costs a start a tenth of its time, and 9 MiB. It checks a program that it is handed, and refuses
// one that is damaged or from another build.
type shelf struct {
	folder *cachedir.Folder
	// driver also names Mesa's cache, which holds the machine code that goes with these.
	driver  string
	writing sync.WaitGroup
}

// openShelf returns nil for a driver on which it has not been tried, and if Mesa's cache is off.
func (d *Device) openShelf() *shelf {
	if !d.isLLVMpipe || integer(gl.NUM_PROGRAM_BINARY_FORMATS) != 1 || os.Getenv("MESA_SHADER_CACHE_DISABLE") != "" {
		return nil
	}
	return &shelf{folder: cachedir.OfUser("programs", ".program", 32<<20), driver: d.Description + os.Getenv("MESA_SHADER_CACHE_DIR")}
}

func (s *shelf) key(source *compiled.Program, capture bool) string {
	sum := sha256.New()
	fmt.Fprintf(sum, "%s\x00%t", s.driver, capture)
	for _, text := range source.Source {
		fmt.Fprintf(sum, "\x00%s", text)
	}
	return hex.EncodeToString(sum.Sum(nil))
}

// take returns nil if the program is not there. A file is the format's number, and then the driver's data.
func (s *shelf) take(d *Device, source *compiled.Program, capture bool) *Program {
	const formatSize = 4
	data := s.folder.Read(s.key(source, capture))
	if len(data) < formatSize || int(binary.LittleEndian.Uint32(data)) != integer(gl.PROGRAM_BINARY_FORMATS) {
		return nil
	}
	return d.load(programImage{source, binary.LittleEndian.Uint32(data), data[formatSize:]})
}

func (s *shelf) put(p *Program, capture bool) {
	image, key := p.image(), s.key(p.source, capture)
	s.writing.Go(func() {
		s.folder.Write(key, append(binary.LittleEndian.AppendUint32(nil, image.format), image.data...))
	})
}

// AwaitShelf returns once the programs that are being kept are on the disk.
func (d *Device) AwaitShelf() {
	if d.shelf != nil {
		d.shelf.writing.Wait()
	}
}

// link shelves a program the second time that the driver meets it, so that the versions of an edit are not kept.
func (d *Device) link(source *compiled.Program, pos diag.Span, capture bool) (*Program, error) {
	if d.shelf == nil {
		return d.linkAfresh(source, pos, capture)
	}
	if p := d.shelf.take(d, source, capture); p != nil {
		return p, nil
	}
	p, err := d.linkAfresh(source, pos, capture)
	if err == nil && !p.hadNewStages {
		d.shelf.put(p, capture)
	}
	return p, err
}
