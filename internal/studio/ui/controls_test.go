package ui

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/studio/workbench/benchtest"
)

func TestSliderGivesTheRangesValues(t *testing.T) {
	for _, c := range []struct {
		property  string
		at        float32
		want, off float32
	}{
		{`_X ("X", Range(2, 6)) = 3`, 0.75, 5, 0.02},
		{`_X ("X", Range(2, 6)) = 3`, 1.02, 6, 0},
		{`_X ("X", Range(6, 2)) = 5`, 0.75, 3, 0.02},
		{`_X ("X", Range(-0.0002, 0.0002)) = 0`, 0.75, 0.0001, 0.000002},
		{`[IntRange] _X ("X", Range(0, 10)) = 3`, 0.68, 7, 0},
		{`[PowerSlider(3)] _X ("X", Range(0, 8)) = 3`, 0.5, 1, 0.03},
		{`[PowerSlider(2)] _X ("X", Range(-4, 4)) = 3`, 0.25, -1, 0.03},
	} {
		d := driveProperties(t, c.property)
		d.drag(d.alongSlider(0.1), d.alongSlider(0.4), d.alongSlider(c.at))
		if got := d.value("_X")[0]; math.Abs(float64(got-c.want)) > float64(c.off) {
			t.Errorf("%s at %v is %v, want %v", c.property, c.at, got, c.want)
		}
		d.press(ctrl, imgui.KeyZ)
		if d.History.Modified() || d.History.CanUndo() {
			t.Errorf("%s: one undo did not take back the drag", c.property)
		}
	}
}

func TestTypedValues(t *testing.T) {
	for _, c := range []struct {
		property, typed string
		want            float32
	}{
		{`_X ("X", Range(0, 1)) = 0.5`, "-250.125", -250.125},
		{`_X ("X", Range(0, 1)) = 0.5`, "1e-7", 1e-7},
		{`_X ("X", Range(0, 1)) = 0.5`, "1e99", 1e9}, // each key counts, until the number overflows
		{`[IntRange] _X ("X", Range(0, 4)) = 1`, "70", 70},
		{`_X ("X", Float) = 2`, "3.14159", 3.14159},
		{`_X ("X", Int) = 2`, "0.5", 0.5},
	} {
		d := driveProperties(t, c.property)
		d.click(firstControl)
		d.typeText(c.typed)
		d.press(imgui.KeyEnter)
		if got := d.value("_X")[0]; got != c.want {
			t.Errorf("%s: typing %s gave %v", c.property, c.typed, got)
		}
	}
}

func TestDragSpeedSuitsTheValue(t *testing.T) {
	for _, start := range []float32{0.002, 1, 500} {
		d := driveProperties(t, `_X ("X", Float) = `+fmt.Sprint(start))
		d.drag(firstControl, firstControl.Sub(vec(10, 0)), firstControl.Sub(vec(40, 0)))
		if share := 1 - d.value("_X")[0]/start; share < 0.1 || share > 0.9 {
			t.Errorf("40 pixels took %v to %v", start, d.value("_X"))
		}
	}
}

func TestTogglesAndMenus(t *testing.T) {
	secondChoice := firstControl.Add(vec(-60, 55))
	for _, c := range []struct {
		property string
		clicks   []imgui.Vec2
		want     float32
	}{
		{`[Toggle] _X ("X", Float) = 0`, []imgui.Vec2{firstControl}, 1},
		{`[Toggle(GLOW)] _X ("X", Float) = 1`, []imgui.Vec2{firstControl}, 0},
		{`[HideInInspector] _Y ("Y", Float) = 0 [Toggle] _X ("X", Float) = 0`, []imgui.Vec2{firstControl}, 1},
		{`[Space(40)] [Toggle] _X ("X", Float) = 0`, []imgui.Vec2{firstControl.Add(vec(0, 47))}, 1},
		{`[Header(Title)] [Toggle] _X ("X", Float) = 0`, []imgui.Vec2{firstControl.Add(vec(0, 30))}, 1},
		{`[NoScaleOffset] _T ("T", 2D) = "" {} [Toggle] _X ("X", Float) = 0`, []imgui.Vec2{firstControl.Add(vec(0, 66))}, 1},
		{`[Enum(Low, 5, High, 9)] _X ("X", Float) = 5`, []imgui.Vec2{firstControl, secondChoice}, 9},
		{`[Enum(UnityEngine.Rendering.CullMode)] _X ("X", Float) = 2`, []imgui.Vec2{firstControl, secondChoice}, 1},
		{`[KeywordEnum(A, B, C)] _X ("X", Float) = 0`, []imgui.Vec2{firstControl, secondChoice}, 1},
	} {
		d := driveProperties(t, c.property)
		for _, at := range c.clicks {
			d.click(at)
		}
		if got := d.value("_X")[0]; got != c.want {
			t.Errorf("%s is %v, want %v", c.property, got, c.want)
		}
	}
}

func TestHDRIntensityKeepsTheHue(t *testing.T) {
	d := driveProperties(t, `[HDR] _X ("X", Color) = (2, 1, 0, 0.5)`)
	d.click(firstControl.Sub(vec(150, 0)))
	d.typeText("8")
	d.press(imgui.KeyEnter)
	if !slices.Equal(d.value("_X"), scene.Value{8, 4, 0, 0.5}) {
		t.Errorf("got %v", d.value("_X"))
	}
}

func TestLightAngles(t *testing.T) {
	for _, c := range []struct {
		azimuth, elevation float32
		direction          scene.Vec3
	}{{0, 0, scene.Vec3{0, 0, 1}}, {90, 30, scene.Vec3{0.866025, 0.5, 0}}, {-135, 90, scene.Vec3{0, 1, 0}}} {
		direction := directionAt(c.azimuth, c.elevation)
		if azimuth, elevation := anglesOf(direction); direction.Sub(c.direction).Len() > 1e-5 || azimuth != c.azimuth || elevation != c.elevation {
			t.Errorf("%+v: got %v, and back %v, %v", c, direction, azimuth, elevation)
		}
	}
}

// Each gesture ends with the button held, so the picture must follow before any step is committed.
func TestEditsUnderWayChangeTheRevision(t *testing.T) {
	d := drive(t, benchtest.Open(t, "a.shader", nil, "a.shader", shaderWith(`_X ("X", Range(0, 1)) = 0`, "", "1")))
	for _, c := range []struct {
		name     string
		modifier imgui.Key
		from     imgui.Vec2
		edits    bool
	}{
		{"a slider", imgui.ModShift, d.alongSlider(0.2), true},
		{"a number", imgui.ModShift, firstControl, true},
		{"the main light", ctrl, vec(400, 400), true},
		{"the camera", imgui.ModShift, vec(400, 400), false},
		{"the timeline", imgui.ModShift, vec(400, 50), false},
	} {
		before := d.Doc.Revision
		imgui.CurrentIO().AddKeyEvent(c.modifier, true)
		d.hold(c.from, c.from.Sub(vec(10, 0)), c.from.Sub(vec(30, 0)))
		if changed := d.Doc.Revision != before; changed != c.edits {
			t.Errorf("dragging %s: the revision changed is %v", c.name, changed)
		}
		imgui.CurrentIO().AddKeyEvent(c.modifier, false)
		d.release()
		settled := d.Doc.Revision
		d.move(firstControl)
		d.frames(3)
		if d.Doc.Revision != settled {
			t.Errorf("after dragging %s, the revision changes with no edit", c.name)
		}
	}
}

func TestColorPickerEditsTheValue(t *testing.T) {
	d := driveProperties(t, `_X ("X", Color) = (1, 0, 0, 1)`)
	swatch := firstControl.Sub(vec(150, 0))
	d.click(swatch)
	d.drag(swatch.Add(vec(-60, 80)), swatch.Add(vec(-50, 100)))
	if got := d.value("_X"); got[0] >= 1 || got[1] <= 0 || !d.History.Modified() {
		t.Errorf("got %v, modified %v", got, d.History.Modified())
	}
}

func TestMatrixIsBoundToTheCameraOrTakesNumbers(t *testing.T) {
	const name = "_FrustumCornersRay"
	// Red shows the first number, and green whether the third row, a corner's ray, points ahead.
	source := shaderWith(`[Toggle] _X ("X", Float) = 0`, "float4x4 "+name+";", "float4("+name+"[0][0], "+name+"[2][2] > 0, 0, 1)")
	d := drive(t, benchtest.Open(t, "a.shader", []string{"--mesh", "cube"}, "a.shader", source))
	menu := firstControl.Add(vec(0, 102))
	if got := d.Material().Matrices[name]; got != scene.BindCornerRays {
		t.Fatalf("guessed %q", got)
	}
	d.Shows(rendertest.RGB{0, 1, 0})

	d.click(menu)
	d.click(menu.Add(vec(-60, 32))) // Numbers
	d.Shows(rendertest.RGB{0, 0, 0})
	d.click(vec(970, menu.Y+31))
	d.typeText("0.5")
	d.press(imgui.KeyEnter)
	d.Shows(rendertest.RGB{0.5, 0, 0})

	d.click(menu)
	d.click(menu.Add(vec(-60, 55))) // Rays to the corners
	d.Shows(rendertest.RGB{0, 1, 0})
	if material := d.Material(); material.Values[name] != nil {
		t.Errorf("the numbers outlive the binding: %+v", material)
	}
	d.press(ctrl, imgui.KeyZ)
	d.Shows(rendertest.RGB{0.5, 0, 0})
}

func TestEscapeTakesBackWhatWasTyped(t *testing.T) {
	d := driveProperties(t, `_X ("X", Float) = 2`)
	d.click(firstControl)
	d.typeText("7")
	typed := d.value("_X")[0]
	d.press(imgui.KeyEscape)
	if typed != 7 || d.value("_X")[0] != 2 {
		t.Errorf("typing gave %v, and Escape %v", typed, d.value("_X"))
	}
}
