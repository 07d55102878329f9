package opener

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/formats/picture"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/unity/project"
	"shaderlab-viewer/internal/unity/unityscene"
)

// Unity's CameraClearFlags. "Don't clear" keeps depth too, which is not carried from one camera to the next here.
var clears = map[int64]scene.Clear{1: scene.ClearToSky, 2: scene.ClearToColor, 3: scene.ClearDepth, 4: scene.ClearDepth}

type importedCamera struct {
	scene.OtherCamera
	component *unityscene.Component
}

// addCameras reports whether any draws the picture. If none does, the document keeps its own.
func (im *importer) addCameras() (hasMain bool) {
	var onScreen, others []importedCamera
	for _, c := range im.shown(unityscene.Camera) {
		camera := importedCamera{readCamera(c), c}
		if im.universal.Get("m_SupportsHDR").Integer(1) == 0 {
			camera.HDR = scene.Off
		}
		switch target := unityscene.AssetOf(c.Get("m_TargetTexture")); {
		case camera.Viewport != scene.Rect{} && min(camera.Viewport[2], camera.Viewport[3]) <= 0, c != c.Owner.Component(unityscene.Camera):
		case target.FileID != 0:
			if im.aimAtTexture(&camera.OtherCamera, target.GUID) {
				others = append(others, camera)
			}
		case c.Get("m_TargetDisplay").Integer(0) == 0:
			onScreen = append(onScreen, camera)
		}
	}
	if onScreen = uncovered(onScreen); len(onScreen) > 0 {
		at := max(slices.IndexFunc(onScreen, importedCamera.isTaggedMain), 0)
		im.setMainCamera(onScreen[at])
		others = append(others, slices.Delete(onScreen, at, at+1)...)
	} else {
		im.addSkybox("", nil)
	}
	for _, camera := range others[:min(len(others), scene.MaxCameras)] {
		im.doc.Cameras = append(im.doc.Cameras, camera.OtherCamera)
		im.furnish(camera.ID, camera.component, &im.doc.Cameras[len(im.doc.Cameras)-1].Camera)
	}
	return im.eye != nil
}

func (c importedCamera) isTaggedMain() bool { return c.component.Owner.Tag == "MainCamera" }

// covers reports whether it paints over all that cameras before it drew.
func (c importedCamera) covers() bool {
	return c.Clear != scene.ClearDepth && c.Viewport == scene.Rect{}
}

// uncovered puts cameras in the order of drawing, and keeps those that can be seen.
func uncovered(cameras []importedCamera) (seen []importedCamera) {
	slices.SortStableFunc(cameras, func(a, b importedCamera) int { return cmp.Compare(a.Depth, b.Depth) })
	for _, c := range cameras {
		switch {
		case !c.covers():
			seen = append(seen, c)
		case len(seen) > 0 && seen[0].Depth == c.Depth && seen[0].covers() && seen[0].isTaggedMain():
			// Unity leaves the order of equal depths open, so the main camera wins.
		default:
			seen = append(seen[:0], c)
		}
	}
	return seen
}

func (im *importer) setMainCamera(main importedCamera) {
	im.eye = main.component.Owner
	im.doc.Samples = im.samplesOf(main.component)
	im.doc.Camera, im.doc.Background = main.Camera, main.Background
	im.doc.HDR = main.HDR == scene.On
	im.furnish("", main.component, &im.doc.Camera)
}

// samplesOf gives zero where the project has no setting.
func (im *importer) samplesOf(camera *unityscene.Component) int {
	const most = 8
	setting := project.QualityLevel(im.files, im.path).Get("antiAliasing")
	if im.doc.Pipeline == scene.URP {
		setting = im.universal.Get("m_MSAA")
	}
	switch {
	case setting == nil:
		return 0
	case camera.Get("m_AllowMSAA").Integer(1) == 0:
		return 1
	}
	return int(min(max(setting.Integer(1), 1), most))
}

func (im *importer) furnish(id scene.ID, c *unityscene.Component, camera *scene.Camera) {
	if hasSky := im.addSkybox(id, c.Owner); !hasSky && camera.Clear == scene.ClearToSky {
		camera.Clear = scene.ClearToColor
	}
	im.addRenderer(id, c.Owner, camera)
	im.addImageEffects(id, c)
}

func readCamera(c *unityscene.Component) scene.OtherCamera {
	const usualDistance, least = 10, 1e-4
	camera := scene.Camera{
		FOV: mgl32.Clamp(c.Get("field of view").Number(60), least, 179), Near: c.Get("near clip plane").Number(0.3),
		Clear: clears[c.Get("m_ClearFlags").Integer(1)], Depth: c.Get("m_Depth").Number(0), SkipsLayers: skippedLayers(c),
	}
	if c.Get("orthographic").Integer(0) != 0 {
		camera.Ortho = max(2*mgl32.Abs(c.Get("orthographic size").Number(5)), least)
		camera.Near = cmp.Or(camera.Near, least) // zero would leave it to be chosen
	} else {
		camera.Near = max(camera.Near, least)
	}
	camera.Far = max(c.Get("far clip plane").Number(1000), 2*camera.Near, least)
	if viewport := scene.Rect(unityscene.Rect(c.Get("m_NormalizedViewPortRect"))); viewport != (scene.Rect{0, 0, 1, 1}) {
		camera.Viewport = viewport
	}
	aim(&camera, c.Owner, usualDistance)
	return scene.OtherCamera{
		ID: idOf(c.Owner), Name: c.Owner.Name, Camera: camera, Background: colorOf(c, "m_BackGroundColor", scene.RGB{}),
		HDR: scene.Switched(c.Get("m_HDR").Integer(0) != 0),
	}
}

// aim puts a camera where an object is, looking at a point so far ahead.
func aim(camera *scene.Camera, o *unityscene.GameObject, distance float32) {
	camera.Position, camera.LookAt = sightLine(o, distance)
	right, up, _ := scene.Basis(camera.Position, camera.LookAt)
	turned := o.WorldRotation.Rotate(scene.Vec3{1, 0, 0})
	camera.Roll = mgl32.RadToDeg(float32(math.Atan2(float64(turned.Dot(up)), float64(turned.Dot(right)))))
	if mgl32.Abs(camera.Roll) < 1e-3 { // only rounding
		camera.Roll = 0
	}
}

// sightLine looks further than asked where rounding would else turn the line.
func sightLine(o *unityscene.GameObject, distance float32) (from, to scene.Vec3) {
	from = o.WorldFromObject.Col(3).Vec3()
	return from, from.Add(o.WorldRotation.Rotate(scene.Vec3{0, 0, max(distance, from.Len()/100, 0.01)}))
}

func skippedLayers(c *unityscene.Component) scene.Layers {
	return layersOutside(c.Get("m_CullingMask"))
}

func colorOf(c *unityscene.Component, field string, absent scene.RGB) scene.RGB {
	return unityscene.Vector(c.Get(field), "rgb", absent.Vec4(1)).Vec3()
}

// aimAtTexture reports false if the render texture cannot be read, or another camera has it. A material that shows it says so.
func (im *importer) aimAtTexture(camera *scene.OtherCamera, guid string) bool {
	path, found := im.find(guid)
	if !found || im.drawn[guid] != "" {
		return false
	}
	objects, err := unityscene.ReadObjects(im.files, path)
	if err != nil || len(objects) == 0 {
		return false
	}
	fields, err := objects[0].Fields()
	if err != nil {
		return false
	}
	for axis, name := range []string{"m_Width", "m_Height"} {
		camera.Texture[axis] = int(min(max(fields.Get(name).Integer(256), 1), picture.MaxSide/2))
	}
	im.drawn[guid] = camera.ID
	return true
}
