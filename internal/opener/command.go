package opener

import (
	"cmp"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"shaderlab-viewer/internal/autostage"
	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/render"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/files"
)

// Command returns a `viewer render` line that draws the same picture. The origin is the target that doc was opened from.
func Command(store *library.Store, origin string, doc *scene.Document, view render.View) string {
	return "viewer render " + commandLine(runtime.GOOS, append(Arguments(store, origin, doc, view), "-o", "picture.png"))
}

// Arguments returns a target, then the flags that turn it into this document. What no other flag can say goes in --with.
// The target is the origin if that holds a Unity scene, and otherwise the selection's shader.
func Arguments(store *library.Store, origin string, doc *scene.Document, view render.View) []string {
	doc = doc.Clone()
	doc.MapPaths(files.Absolute)
	if view.Isolated {
		keepOnly(doc, cmp.Or(view.Selected.Object, doc.Subject))
	}
	isScene := doc.Lenient && origin != ""
	inspects := view.Inspect != render.InspectNothing || view.Wireframe || view.Ghost
	if doc.Material(view.Selected) != nil && (inspects || !isScene) {
		doc.Subject = view.Selected.Object
	}
	if !isScene {
		origin = targetOf(doc.SubjectMaterial().Shader)
	}
	c := &command{store: store, args: []string{origin}}
	for _, dir := range doc.IncludeDirs {
		c.add(true, "--include", dir)
	}
	c.add(doc.Pipeline != scene.AnyPipeline, "--pipeline", string(doc.Pipeline))
	if !isScene {
		c.addSubject(doc)
	} else if now := c.result(doc); now.Subject == doc.Subject {
		c.addMaterial(doc.SubjectMaterial(), now.SubjectMaterial())
	}
	c.addScene(doc, c.result(doc))
	c.addShadowView(doc, view)
	if rest := difference(doc, c.result(doc)); rest != "" {
		c.add(true, "--with", rest)
	}
	c.add(true, "--size", fmt.Sprintf("%dx%d", view.Width, view.Height), "--msaa", strconv.Itoa(max(view.Samples, 1)))
	c.add(view.Inspect != render.InspectNothing, "--inspect", inspections[view.Inspect])
	c.add(view.Wireframe, "--wireframe")
	c.add(view.Ghost, "--ghost")
	return c.args
}

// keepOnly does to the document what isolating does to the view.
func keepOnly(doc *scene.Document, id scene.ID) {
	var hierarchy scene.Hierarchy
	if _, err := hierarchy.Place(doc.Nodes); err != nil || doc.Node(id) == nil {
		return
	}
	for i := range doc.Nodes {
		if !hierarchy.Within(i, id) { // hiding one would hide all under it
			doc.Nodes[i].ShadowsOnly, doc.Nodes[i].NoShadow = true, true
		}
	}
}

// addSubject stages a shader.
func (c *command) addSubject(doc *scene.Document) {
	material, node := doc.SubjectMaterial(), doc.Node(doc.Subject)
	c.add(material.Block > 0, "--block", strconv.Itoa(material.Block+1))
	now := c.result(doc)
	c.add(doc.Camera.Stretch && !now.Camera.Stretch, "--stage", "flat")
	if staged := now.Node(now.Subject); node != nil && !doc.Camera.Stretch {
		c.add(staged == nil || staged.Mesh != node.Mesh, "--mesh", node.Mesh)
	}
	c.add(now.Ground && !doc.Ground, "--no-ground")
	c.add(now.Sky && !doc.Sky, "--no-sky")
	photo := autostage.Photo(doc)
	c.addIfAccepted(photo != "" && node == nil, "--set", "_MainTex="+photo)
	c.addMaterial(material, c.result(doc).SubjectMaterial())
	now = c.result(doc)
	c.addNode(node, now.Node(now.Subject))
}

// targetOf prefers the id of a built-in effect, which brings its stage along.
func targetOf(shader string) string {
	for _, entry := range effects.Catalogue() {
		if strings.TrimSuffix(entry.Preset, ".json")+".shader" == shader {
			return entry.ID
		}
	}
	return shader
}

type command struct {
	store *library.Store
	args  []string
}

func (c *command) add(needed bool, args ...string) {
	if needed {
		c.args = append(c.args, args...)
	}
}

func (c *command) addTriple(flag string, wanted, now scene.Vec3) {
	c.add(wanted != now, flag, numbers(wanted[:]...))
}

// result is the document that the arguments give so far. If they give none, the command will say why when run.
func (c *command) result(otherwise *scene.Document) *scene.Document {
	if flags, err := ParseFlags(c.args[1:]); err == nil {
		if doc, _ := flags.Document(c.store, c.args[0], false); doc != nil {
			return doc
		}
	}
	return otherwise
}

func (c *command) addMaterial(wanted, now *scene.Material) {
	for _, keyword := range wanted.Keywords {
		c.addIfAccepted(!slices.Contains(now.Keywords, keyword), "--keyword", keyword)
	}
	for _, name := range slices.Sorted(maps.Keys(wanted.Textures)) {
		c.addIfAccepted(wanted.Textures[name].Path != now.Textures[name].Path, "--set", name+"="+wanted.Textures[name].Path)
	}
	if doc := c.result(nil); doc != nil { // with the tilings that those pictures reset
		now = doc.SubjectMaterial()
	}
	for _, name := range slices.Sorted(maps.Keys(wanted.Values)) {
		c.addIfAccepted(!slices.Equal(wanted.Values[name], now.Values[name]), "--set", name+"="+numbers(wanted.Values[name]...))
	}
	if wanted.Queue != nil {
		c.add(true, "--queue", strconv.Itoa(*wanted.Queue))
	}
}

func (c *command) addNode(wanted, now *scene.Node) {
	if wanted == nil || now == nil {
		return
	}
	c.addTriple("--position", wanted.Position, now.Position)
	c.addTriple("--rotation", wanted.Rotation, now.Rotation)
	c.addTriple("--scale", wanted.Scale, now.Scale)
	c.add(wanted.Copies != now.Copies, "--copies", strconv.Itoa(wanted.Copies))
	c.add(wanted.Spacing != now.Spacing, "--spacing", numbers(wanted.Spacing))
	c.add(wanted.Batching != now.Batching, "--batching", string(wanted.Batching))
}

// addIfAccepted leaves out a setting that the shader has no use for, as materials often hold.
func (c *command) addIfAccepted(needed bool, flag, value string) {
	c.add(needed, flag, value)
	if needed && c.result(nil) == nil {
		c.args = c.args[:len(c.args)-2]
	}
}

func (c *command) addScene(wanted, now *scene.Document) {
	c.add(true, "--time", strconv.FormatFloat(wanted.Clock.Time, 'g', -1, 64))
	if camera := wanted.Camera; camera != now.Camera {
		c.add(true, "--camera", numbers(camera.Position[:]...), "--look-at", numbers(camera.LookAt[:]...), "--fov", numbers(camera.FOV))
		c.add(camera.Ortho > 0, "--ortho", numbers(camera.Ortho))
	}
	c.addTriple("--light", wanted.MainLight().Position, now.MainLight().Position)
	c.addTriple("--light-color", wanted.MainLight().Color, now.MainLight().Color)
	if !wanted.Sky {
		c.addTriple("--background", wanted.Background, now.Background)
	}
	caster := wanted.CasterOf(wanted.Subject)
	c.add(caster != now.CasterOf(now.Subject), "--caster", string(caster))
	subject, _ := wanted.Object(wanted.Subject)
	c.add(subject.ShadowsOnly, "--shadows-only")
	c.add(wanted.Linear != now.Linear, "--color-space", map[bool]string{true: "linear", false: "gamma"}[wanted.Linear])
}

// difference returns, as JSON, the fields of wanted that draw differently from now's, or "".
func difference(wanted, now *scene.Document) string {
	patch, _ := scene.Difference(drawnPart(now), drawnPart(wanted)) // plain data, and finite
	return patch
}

// drawnPart leaves out what changes no picture, and the clock, whose time has a flag.
func drawnPart(doc *scene.Document) *scene.Document {
	doc = doc.Clone()
	doc.About, doc.Clock = scene.About{}, scene.Clock{}
	for _, material := range doc.Materials {
		material.Notes = nil
		material.EditTextures(func(texture *scene.Texture) { texture.StandIn = false })
	}
	return doc
}

func numbers(values ...float32) string {
	parts := make([]string, len(values))
	for i, value := range values {
		parts[i] = strconv.FormatFloat(float64(value), 'g', -1, 32)
	}
	return strings.Join(parts, ",")
}
