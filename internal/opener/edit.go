package opener

import (
	"slices"
	"strings"

	"shaderlab-viewer/internal/autostage"
	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

// SetMesh draws an object alone on a mesh, at the mesh's own size and pose, clear of the ground, and frames it.
func SetMesh(store *library.Store, doc *scene.Document, id scene.ID, name string) error {
	loaded, err := store.Mesh(&scene.Node{Mesh: name})
	if err != nil {
		return err
	}
	doc.Isolate(id, scene.OnMesh)
	subject := doc.Node(id)
	subject.Mesh = name
	subject.IgnoreImportScale = false
	subject.Position, subject.Rotation, subject.Scale = scene.Vec3{}, scene.Vec3{}, scene.Vec3{1, 1, 1}
	if pose := loaded.Pose; pose != nil {
		subject.Rotation, subject.Scale = pose.Rotation, pose.Scale
	}
	one := loaded.Box.Transform(subject.ParentFromObject(0))
	if size := one.Size(); doc.Ground {
		subject.Position[1] = min(max(size[0], size[1], size[2])/2, 1) - one.Min.Y()
	}
	if doc.Camera.Stretch {
		doc.Camera = scene.New().Camera
	}
	// Whatever lies level, such as water or a crowd, is nearly edge-on to a low camera.
	if size := subject.Bounds(loaded.Box).Size(); size.Y() < max(size.X(), size.Z())/4 {
		doc.Camera.Position = doc.Camera.LookAt.Add(scene.Vec3{0.35, 1, -1})
	}
	// Models face +z, so the camera and the sun go round to that side.
	if offset := doc.Camera.Position.Z() - doc.Camera.LookAt.Z(); scene.IsMeshFile(name) && offset < 0 {
		doc.Camera.Position[2] -= 2 * offset
		sun := &doc.MainLight().Position
		sun[2] = max(sun[2], -sun[2])
	}
	return Frame(store, doc, id)
}

// Frame moves the camera, without turning it, to take in a node's copies, all that is under it, and some of their shadow.
func Frame(store *library.Store, doc *scene.Document, id scene.ID) error {
	boxes, err := boxesUnder(store, doc, id)
	box := boxRound(boxes)
	if box.Empty() {
		return err
	}
	if below := box.Center(); doc.Ground && box.Min.Y() < box.Size().Len() {
		below[1] = 0
		box = box.Including(below)
	}
	doc.Camera = doc.Camera.Frame(box)
	return nil
}

// Set applies NAME=VALUE to one of the document's materials.
func Set(store *library.Store, doc *scene.Document, m *scene.Material, assignment string) error {
	name, text, found := strings.Cut(assignment, "=")
	if !found {
		return diag.Say("set-needs-value", "--set %s: write NAME=VALUE", assignment)
	}
	if text != "" && namesPhoto(store, doc, m, name) {
		autostage.StagePhoto(doc, text)
		return nil
	}
	effect, err := store.Effect(doc, m)
	if err != nil {
		// The shader's errors are reported on their own. Keep the setting for when it is mended.
		if value, err := scene.ParseValue(text); err == nil {
			m.SetValue(name, value)
		} else {
			m.SetTexture(name, scene.Texture{Path: text})
		}
		return nil
	}
	known := settable(effect, m)
	i := slices.IndexFunc(known, func(property shaderlab.Property) bool { return property.Name == name })
	if i < 0 {
		return diag.Say("unknown-property", "%s has no property %q%s", effect.Name, name, diag.Choose(name, namesOf(known)))
	}
	if known[i].Type.IsTexture() {
		return setTexture(m, name, text)
	}
	value, err := parseFor(&known[i], text)
	isList := effects.CountTurns(&known[i], value) > 0 && effect.IsInstanced(m, name)
	if err != nil && !isList {
		return diag.Say("in-set", "--set %s: %s", assignment, diag.PhraseOf(err))
	}
	effect.Set(m, name, value)
	return nil
}

// namesPhoto is true of an image effect's source, and of _MainTex unless the shader has a use of its own for that.
func namesPhoto(store *library.Store, doc *scene.Document, m *scene.Material, slot string) bool {
	at := slices.IndexFunc(doc.ImageEffects, func(effect scene.ImageEffect) bool { return doc.Materials[effect.Materials[0]] == m })
	if at < 0 {
		return false
	}
	shader, err := store.Effect(doc, m)
	return doc.ImageEffects[at].TakesPicture(slot) || slot == scene.MainTexture && (err != nil || shader.Property(slot) == nil)
}

func settable(effect *effects.Effect, m *scene.Material) []shaderlab.Property {
	known := slices.Concat(effect.Properties, effect.ScriptUniforms(m))
	for _, property := range known {
		if property.Type.IsTexture() {
			known = append(known, shaderlab.Property{Name: property.Name + inputs.Tiling.Suffix, Type: shaderlab.Vector})
		}
	}
	return known
}

func namesOf(properties []shaderlab.Property) (names []string) {
	for _, property := range properties {
		names = append(names, property.Name)
	}
	return names
}

func setTexture(m *scene.Material, name, path string) error {
	if _, err := scene.ParseValue(path); err == nil {
		return diag.Say("set-needs-image", "--set %s=%s: %s is a texture, so it takes an image's path", name, path, name)
	}
	// The wrap mode and tiling that we chose suit our picture, not the user's.
	texture := m.Textures[name]
	if files.IsBuiltin(texture.Path) && path != texture.Path {
		texture = scene.Texture{Data: texture.Data}
		m.Values = m.Values.Without(name + "_ST")
	}
	// A picture takes over how the last one was sampled, unless its .meta file says.
	if _, hasMeta := files.Find(path + ".meta"); hasMeta {
		texture = scene.Texture{}
	}
	texture = scene.Texture{Path: path, Wrap: texture.Wrap, Point: texture.Point, Data: texture.Data}
	if path == "sky" {
		texture.Path = scene.SkyTexture
	}
	m.SetTexture(name, texture)
	return nil
}

// parseFor reads a value and checks that it fits the property. A menu's entries go by name too.
func parseFor(property *shaderlab.Property, text string) (scene.Value, error) {
	choices := effects.Choices(property)
	if effects.IsToggle(property) {
		choices = []effects.Choice{{Label: "off", Value: 0}, {Label: "on", Value: 1}}
	}
	var labels []string
	for _, choice := range choices {
		if strings.EqualFold(choice.Label, text) {
			return scene.Value{choice.Value}, nil
		}
		labels = append(labels, choice.Label)
	}
	value, err := scene.ParseValue(text)
	if err != nil && labels == nil {
		return nil, err
	}
	if err != nil {
		return nil, diag.Say("not-a-choice", "%q is not a number or an entry of its menu%s", text, diag.Choose(text, labels))
	}
	return value, checkLength(property, value)
}

// checkLength says if a property cannot take that many numbers.
func checkLength(property *shaderlab.Property, value scene.Value) error {
	isVector := property.Type == shaderlab.Color || property.Type == shaderlab.Vector
	switch most := len(property.Default); {
	case most > 4 || most > 1 && !isVector: // an array or a matrix
		if len(value) > most {
			return diag.Say("takes-fewer-numbers", "%s takes at most %d numbers", property.Name, most)
		}
	case !isVector && len(value) != 1:
		return diag.Say("takes-one-number", "%s takes one number", property.Name)
	case property.Type == shaderlab.Color && len(value) < 3, isVector && (len(value) < 2 || len(value) > 4):
		return diag.Say("takes-a-vector", "%s is a %s: write x,y,z[,w] or #rrggbb[aa]", property.Name, property.Type.String())
	}
	return nil
}
