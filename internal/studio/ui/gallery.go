package ui

import (
	"fmt"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/studio/gallery"
	"shaderlab-viewer/internal/studio/opening"
)

const galleryKey, searchKey = ctrl | imgui.KeyG, ctrl | imgui.KeyF

// galleryView fills the window with thumbnails of all that can be opened.
type galleryView struct {
	open   bool
	search searchBox
	shelf  gallery.Shelf
	// found are the sections that the search leaves of all.
	all, found []gallery.Section
	// grid is nil when it must be laid out again. scrolled is the last that was scrolled to its cursor.
	grid, scrolled *gallery.Grid
	// followCursor scrolls to it. byKeys says that the keyboard put it where it is.
	followCursor, byKeys bool

	// over is the target that was open, and project the project, when the gallery was shown.
	over    string
	project *opening.Project
}

func (u *UI) galleryCommands() []command {
	toggle := func() {
		if u.gallery.open {
			u.gallery.close(u)
		} else {
			u.gallery.show(u, gallery.Everything)
		}
	}
	search := func() {
		if u.bench.Project != nil && !u.Hidden {
			u.project.search.wantsFocus = !u.gallery.open
		} else if !u.gallery.open {
			u.gallery.show(u, gallery.Everything)
		}
	}
	return []command{
		{label: locale.T("Gallery"), keys: keys(galleryKey), checked: u.gallery.open, run: toggle},
		{label: locale.T("Search"), keys: keys(searchKey), run: search},
	}
}

func (v *galleryView) show(u *UI, shelf gallery.Shelf) {
	b := u.bench
	all := gallery.Collect(b.Settings.Presets, b.Settings.Recent, b.Project)
	*v = galleryView{open: true, shelf: shelf, all: all, found: all, over: b.Destination(), project: b.Project}
	u.Hidden = false
	b.Thumbnails.Doubt()
}

func (v *galleryView) close(u *UI) {
	*v = galleryView{}
	u.project.wantsFocus = true
}

// cover reports whether the gallery has taken the area. The picture is not drawn meanwhile, so its clock stands still.
func (v *galleryView) cover(u *UI, rest area) bool {
	if v.open && (u.bench.Destination() != v.over || u.bench.Project != v.project) { // opened some other way
		v.close(u)
	}
	if !v.open {
		return false
	}
	u.bench.HoldClock = true
	dock("gallery", rest, imgui.Vec2{}, func() { v.draw(u) })
	return true
}

func (v *galleryView) draw(u *UI) {
	hasKeys := !inPopup()
	done := hasKeys && v.search.text == "" && pressed(imgui.KeyEscape)
	padded("header", imgui.ChildFlagsAutoResizeY, pxVec(galleryMargin, 12), func() { done = v.header() || done })

	layout := newTileLayout(room())
	v.layOut(layout.columns)
	chosen := ""
	if hasKeys {
		chosen = v.obeyKeys(u)
	}
	const footerHeight = 50
	imgui.SetCursorPosY(imgui.CursorPosY() - imgui.CurrentStyle().ItemSpacing().Y)
	corner := imgui.CursorScreenPos()
	body := area{corner, corner.Add(imgui.ContentRegionAvail())}
	footer := body.cutBottom(px(footerHeight))
	rule(imgui.WindowDrawList(), body.min.Sub(vec(0, 1)), body.at(1, 0).Sub(vec(0, 1)))
	rule(imgui.WindowDrawList(), footer.min, footer.at(1, 0))
	imgui.SetNextWindowContentSize(vec(0, layout.height(v.grid)))
	if imgui.BeginChildStrV("tiles", vec(0, max(body.size().Y, 1)), 0, imgui.WindowFlagsNoNav|imgui.WindowFlagsAlwaysVerticalScrollbar) {
		if clicked := v.tiles(u, layout); clicked != "" {
			chosen = clicked
		}
	}
	imgui.EndChild()
	v.footer(u, footer)

	if chosen != "" && chosen != v.over {
		u.bench.Open(chosen)
	}
	if done || chosen != "" {
		v.close(u)
	}
}

// layOut starts on the open target or, in a search, on the first thing found. A new width leaves the cursor on its tile.
func (v *galleryView) layOut(columns int) {
	target := v.over
	switch {
	case v.grid != nil && v.grid.Columns == columns:
		return
	case v.grid != nil:
		target = v.grid.Chosen().Target
	case v.search.text != "":
		target = ""
	}
	v.grid = gallery.NewGrid(v.found, v.shelf, columns, target)
}

// header reports whether its close button was pressed.
func (v *galleryView) header() (closed bool) {
	imgui.PushStyleVarY(imgui.StyleVarFramePadding, px(7))
	defer imgui.PopStyleVar()
	shelves := slices.DeleteFunc([]gallery.Shelf{gallery.Everything, gallery.Effects, gallery.Examples, gallery.Presets, gallery.Recent, gallery.Project},
		func(shelf gallery.Shelf) bool { return gallery.Count(v.all, shelf) == 0 })
	var chipsWidth float32
	for _, shelf := range shelves {
		chipsWidth += chipWidth(shelfName(shelf), gallery.Count(v.all, shelf)) + px(4)
	}
	left, whole := imgui.CursorPosX(), room()
	beforeClose := whole - imgui.FrameHeight() - px(8)
	searchWidth := min(beforeClose-chipsWidth-px(12), px(340))
	inOneLine := searchWidth >= px(190)
	if !inOneLine {
		searchWidth = beforeClose
	}
	v.search.wantsFocus = !imgui.IsAnyItemActive() // typing always searches
	if v.search.draw(locale.T("Search"), searchWidth) {
		v.found, v.grid = gallery.Search(v.all, v.search.text), nil
		if gallery.Count(v.found, v.shelf) == 0 {
			v.shelf = gallery.Everything
		}
	}
	continueAt(left + whole - imgui.FrameHeight())
	closed = iconButton(closeIcon, quietColor, locale.T("Close")+"  (Esc)")
	if inOneLine {
		continueAt(left + searchWidth + px(12))
	}
	for i, shelf := range shelves {
		width := chipWidth(shelfName(shelf), gallery.Count(v.all, shelf)) // so that none moves during a search
		if i > 0 && imgui.ItemRectMax().X+width <= imgui.WindowPos().X+left+whole {
			imgui.SameLineV(0, px(4))
		}
		if chip(shelfName(shelf), gallery.Count(v.found, shelf), width, shelf == v.shelf) {
			v.shelf, v.grid = shelf, nil
		}
	}
	return closed
}

func shelfName(shelf gallery.Shelf) string {
	return map[gallery.Shelf]string{
		gallery.Everything: locale.T("All"), gallery.Effects: locale.T("Effects"), gallery.Examples: locale.T("Examples"),
		gallery.Presets: locale.T("Presets"), gallery.Recent: locale.T("Recent"), gallery.Project: locale.T("Project"),
	}[shelf]
}

func chipWidth(name string, count int) float32 {
	return whole(textWidth(name) + textWidth(fmt.Sprint(count)) + px(12+6+12))
}

func chip(name string, count int, width float32, selected bool) (clicked bool) {
	clicked = imgui.InvisibleButton(name, vec(width, imgui.FrameHeight()))
	place := area{imgui.ItemRectMin(), imgui.ItemRectMax()}
	fill, countColor := noColor, faded(quietColor, 0.8)
	if selected {
		fill, countColor = buttonColor, faded(textColor, 0.75)
	} else if imgui.IsItemHovered() {
		fill = fieldColor
	}
	imgui.WindowDrawList().AddRectFilledV(place.min, place.max, fill, place.size().Y/2, 0)
	place.cutLeft(px(12))
	drawInLine(place.cutLeft(textWidth(name)+px(6)), textColor, name)
	drawInLine(place, countColor, fmt.Sprint(count))
	return clicked
}

// obeyKeys returns the target that Enter has chosen, or "".
func (v *galleryView) obeyKeys(u *UI) (chosen string) {
	const rowsInAPage = 3
	switch {
	case u.struck(imgui.KeyLeftArrow):
		v.grid.Previous()
	case u.struck(imgui.KeyRightArrow):
		v.grid.Next()
	case u.struck(imgui.KeyUpArrow):
		v.grid.MoveDown(-1)
	case u.struck(imgui.KeyDownArrow):
		v.grid.MoveDown(1)
	case u.struck(imgui.KeyPageUp):
		v.grid.MoveDown(-rowsInAPage)
	case u.struck(imgui.KeyPageDown):
		v.grid.MoveDown(rowsInAPage)
	case enterPressed():
		return v.grid.Chosen().Target
	default:
		return ""
	}
	v.followCursor, v.byKeys = true, true
	return ""
}

// footer explains the tile at the cursor, in at most two lines.
func (v *galleryView) footer(u *UI, place area) {
	item := v.grid.Chosen()
	if item.Target == "" {
		return
	}
	place.cutLeft(px(galleryMargin))
	place.cutRight(px(galleryMargin))
	imgui.PushFont(fonts.strong, 0)
	title := locale.Pick(item.Title)
	drawInLine(place.cutLeft(min(textWidth(title)+1, place.size().X/3)), textColor, title)
	imgui.PopFont()
	place.cutLeft(px(14))
	c, words := quietColor, locale.Pick(item.Explanation)
	if fault := thumbnailFault(u.bench.Thumbnails.Get(item.Target, false)); fault != "" {
		c, words = errorColor, fault
	}
	imgui.PushFont(fonts.regular, smallSize)
	defer imgui.PopFont()
	lines := locale.BreakLines(words, place.size().X, textWidth)
	if len(lines) > 2 {
		lines = []string{lines[0], lines[1] + "…"}
	}
	place.cutTop((place.size().Y - px(18)*float32(len(lines))) / 2)
	for _, line := range lines {
		drawInLine(place.cutTop(px(18)), c, line)
	}
}

func gridIcon(p pen) {
	for _, x := range []float32{-1, 1.0 / 6} {
		for _, y := range []float32{-1, 1.0 / 6} {
			p.box(x, y, x+5.0/6, y+5.0/6)
		}
	}
}
