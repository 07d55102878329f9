package gallery

import (
	"image"
	"maps"
	"slices"
	"time"

	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/studio/background"
	"shaderlab-viewer/internal/studio/easel"
)

const (
	memoryLimit = 64 << 20
	mostReading = 3
	// mostLenders is how many thumbnails back a picture or a mesh is looked for. Neighbours share most.
	mostLenders = 4
	// checkEvery is how often the files of the thumbnails in view are looked at, while the window is drawing.
	checkEvery = time.Second
)

// Thumbnail is zero until there is something to show.
type Thumbnail struct {
	Picture, Icon *image.NRGBA
	IsFolder      bool
	// Err says why there is no picture. It is render.ErrStopped for one that took too long.
	Err error
}

// Thumbnails draws only what each frame asks for, on easels of its own. A thumbnail from an earlier run shows at
// once, and is replaced if it proves out of date. It belongs to the window's thread.
type Thumbnails struct {
	queue       *background.Queue
	includeDirs []string
	// store carries the built-in files from one thumbnail to the next.
	store *library.Store
	// lenders are the stores of the latest thumbnails, while there are more to draw.
	lenders []*library.Store
	disk    disk
	pool    *easel.Pool
	density int

	stills, movers *easel.Crew
	motion         *motion

	tiles   map[string]*tile
	reading int
	// wanted are this frame's tiles, in the order asked for, and pointed is the target of the one that should move.
	wanted    []*tile
	pointed   string
	checkedAt time.Time
}

type tile struct {
	target   string
	state    tileState
	still    *still
	wantedAt time.Time
}

type tileState int

const (
	unread tileState = iota
	reading
	// doubtful has no picture yet, or one that may be out of date.
	doubtful
	drawing
	settled
)

// NewThumbnails does no work until one is asked for.
func NewThumbnails(window *gpu.Device, queue *background.Queue, store *library.Store, includeDirs []string) *Thumbnails {
	pool := &easel.Pool{Window: window}
	return &Thumbnails{
		queue: queue, includeDirs: includeDirs, store: store.Builtin(), disk: userDisk(), pool: pool, density: 1,
		stills: easel.NewCrew(pool, queue), movers: easel.NewCrew(pool, queue), tiles: map[string]*tile{},
	}
}

// SetScale takes the screen's pixels to each of an ordinary screen's.
func (t *Thumbnails) SetScale(scale float32) {
	density := 1
	if scale > 1.3 { // until then, most tiles are smaller than their pictures
		density = 2
	}
	if density != t.density {
		t.density = density
		t.motion = nil
		clear(t.tiles)
	}
}

// Get must be called in each frame that shows the thumbnail. One in a frame may be moving.
func (t *Thumbnails) Get(target string, moving bool) Thumbnail {
	found := t.tiles[target]
	if found == nil {
		found = &tile{target: target, still: &still{}}
		t.tiles[target] = found
	}
	found.wantedAt = time.Now()
	t.wanted = append(t.wanted, found)
	shown := Thumbnail{found.still.picture, found.still.icon, found.still.isFolder, found.still.err}
	if moving && found.state == settled && shown.Picture != nil {
		t.pointed = target
		if m := t.motion; m != nil && m.target == target && m.frame != nil {
			shown.Picture = m.frame
		}
	}
	return shown
}

// Doubt has each thumbnail's document read again when it is next in view. That finds what the regular look at its files
// cannot, such as a missing shader that has arrived, or a change to a material's parent.
func (t *Thumbnails) Doubt() {
	for _, tile := range t.tiles {
		if tile.state == settled {
			tile.state = doubtful
		}
	}
}

// EndFrame starts on what the frame asked for. Unless mayDraw is set, it only reads what is on disk.
func (t *Thumbnails) EndFrame(mayDraw bool) {
	for _, tile := range t.wanted {
		if tile.state == unread && t.reading < mostReading {
			t.read(tile)
		}
	}
	if next := t.mostNeeded(); next != nil && mayDraw && t.stills.HasRoom() {
		t.draw(next)
	}
	if t.stills.Busy() == 0 && t.reading == 0 {
		t.lenders = nil
	}
	t.move()
	if len(t.wanted) > 0 && time.Since(t.checkedAt) > checkEvery {
		t.checkedAt = time.Now()
		t.checkFiles()
		t.forgetOldest()
	}
	t.pool.Lingering()
	t.wanted, t.pointed = t.wanted[:0], ""
}

// mostNeeded puts empty tiles before those that only may be out of date.
func (t *Thumbnails) mostNeeded() (needed *tile) {
	for _, tile := range t.wanted {
		switch {
		case tile.state != doubtful:
		case tile.still.picture == nil && tile.still.err == nil:
			return tile
		case needed == nil:
			needed = tile
		}
	}
	return needed
}

func (t *Thumbnails) sitting(target string) sitting {
	return sitting{target, t.includeDirs, t.store.Builtin(), t.density, t.pool.Window.Description}
}

func (t *Thumbnails) read(tile *tile) {
	tile.state = reading
	t.reading++
	sitting := t.sitting(tile.target)
	go func() {
		kept := t.disk.read(sitting)
		t.queue.Post(func() {
			t.reading--
			tile.still, tile.state = kept, doubtful
		})
	}()
}

func (t *Thumbnails) draw(tile *tile) {
	tile.state = drawing
	sitting, earlier := t.sitting(tile.target), tile.still
	sitting.store = t.store.Next(t.lenders...)
	t.lenders = append(t.lenders, sitting.store)
	t.lenders = slices.Delete(t.lenders, 0, max(len(t.lenders)-mostLenders, 0))
	var made *still
	t.stills.Start(func(r *render.Renderer) error {
		made = sitting.renew(r, earlier)
		return nil
	}, func(noEasel error) {
		if noEasel != nil {
			made = &still{err: noEasel}
		} else if made != earlier {
			go t.disk.write(sitting, made)
		}
		tile.still, tile.state = made, settled
		t.store = sitting.store.Builtin()
	})
}

func (t *Thumbnails) move() {
	switch {
	case t.pointed == "":
		t.motion = nil
	case t.motion == nil || t.motion.target != t.pointed:
		t.motion = &motion{sitting: t.sitting(t.pointed), due: time.Now().Add(dwell)}
		t.queue.After(dwell, func() {})
	case t.pool.Window.Software && t.mostNeeded() != nil:
		t.motion.advance(t.movers, t.queue, sharedFrameTime)
	default:
		t.motion.advance(t.movers, t.queue, frameTime)
	}
}

func (t *Thumbnails) checkFiles() {
	stills := map[*tile]*still{}
	for _, tile := range t.wanted {
		if tile.state == settled && len(tile.still.Files) > 0 {
			stills[tile] = tile.still
		}
	}
	go func() {
		for tile, checked := range stills {
			if checked.filesHaveChanged() {
				t.queue.Post(func() { tile.outdate(checked) })
			}
		}
	}()
}

func (t *tile) outdate(checked *still) {
	if t.state == settled && t.still == checked {
		t.state = doubtful
	}
}

func (t *Thumbnails) forgetOldest() {
	most := max(memoryLimit/(4*Width*Height*t.density*t.density), len(t.wanted))
	if len(t.tiles) <= most {
		return
	}
	newestFirst := slices.SortedFunc(maps.Values(t.tiles), func(a, b *tile) int { return b.wantedAt.Compare(a.wantedAt) })
	for _, tile := range newestFirst[most:] {
		if tile.state != drawing { // or a slow one might take a second easel
			delete(t.tiles, tile.target)
		}
	}
}

// UseDevice follows a lost context. What was being drawn may be to blame, so it is not tried again at once.
func (t *Thumbnails) UseDevice(window *gpu.Device) {
	t.dismiss()
	t.pool.Window = window
	for _, tile := range t.tiles {
		if tile.state == drawing {
			tile.still, tile.state = &still{err: render.ErrStopped}, settled
		}
	}
}

func (t *Thumbnails) dismiss() {
	t.stills.Dismiss()
	t.movers.Dismiss()
	t.motion = nil
}

func (t *Thumbnails) Close() {
	t.dismiss()
	t.disk.Close()
}
