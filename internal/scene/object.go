package scene

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
)

// ID names an object, or a material of the table. The two kinds do not share names.
type ID string

// generated starts an ID that nobody chose, which a preset spells out only if it must.
const generated = "#"

func (id ID) isGenerated() bool { return strings.HasPrefix(string(id), generated) }

// freshID counts up from a guess to an ID that is not taken, and gives its number too.
func freshID(guess int, taken func(ID) bool) (ID, int) {
	for ; ; guess++ {
		if id := ID(generated + strconv.Itoa(guess)); !taken(id) {
			return id, guess
		}
	}
}

// Object is what nodes, image effects and skyboxes have in common.
// Copies of a document share its lists, so replace them rather than writing into them.
type Object struct {
	ID   ID     `json:"id,omitempty"`
	Name string `json:"name,omitempty"`
	// Materials has one for each submesh. The last covers any submeshes left over, and extra ones draw the last submesh again.
	Materials []ID `json:"materials,omitempty"`
	// ShadowsOnly keeps it out of the camera's picture.
	ShadowsOnly bool `json:"shadowsOnly,omitempty"`
	// Hidden leaves it, and any nodes under it, out of the frame.
	Hidden bool `json:"hidden,omitempty"`
	// Notes say what of the object in a Unity scene is left out. In a preset, "notes" are its material's.
	Notes []Note `json:"objectNotes,omitempty"`
}

func (o *Object) AddNote(code NoteCode, args ...string) {
	o.Notes = append(slices.Clip(o.Notes), Note{Code: code, Args: args})
}

// Skybox is drawn in place of the stage's sky.
type Skybox struct {
	Object
	// Camera is empty for the main one.
	Camera ID `json:"camera,omitempty"`
	// OnlyLights hides it from the cameras. It gives ambient light and reflections in place of the main camera's skybox.
	OnlyLights bool `json:"onlyLights,omitempty"`
}

// ImageEffect redraws the finished picture.
type ImageEffect struct {
	Object
	// Camera is empty for the main one.
	Camera ID `json:"camera,omitempty"`
	// When Chain is empty, every pass draws the scene to the screen in turn.
	Chain []Step `json:"chain,omitempty"`
	// Trails blends it over its own result of a moment before, as motion blur does.
	Trails bool `json:"trails,omitempty"`
	// Source, unless empty, is the only one of Sources that is given the picture.
	Source string `json:"source,omitempty"`
	// At, unless empty, runs it in the middle of URP's frame instead.
	At Moment `json:"at,omitempty"`
	// Masked tests its last step against the camera's depth and stencil.
	Masked bool `json:"masked,omitempty"`
}

// The samplers by which Graphics.Blit and URP's blitter hand over a picture.
const MainTexture, BlitTexture = "_MainTex", "_BlitTexture"

// Sources are those, and the one that URP used before.
var Sources = []string{MainTexture, BlitTexture, "_SourceTex"}

// TakesPicture reports whether a sampler reads each step's input. With a nil effect, all of Sources do.
func (e *ImageEffect) TakesPicture(slot string) bool {
	return slices.Contains(Sources, slot) && (e == nil || e.Source == "" || e.Source == slot)
}

// Feeds reports whether the scene or a step fills a texture slot. A nil effect fills none.
func (e *ImageEffect) Feeds(slot string) bool {
	return e != nil && (e.TakesPicture(slot) || slices.ContainsFunc(e.Chain, func(step Step) bool { return step.To == slot }))
}

// SceneTexture names the picture that an image effect starts from.
const SceneTexture = "scene"

// Step draws one pass of an image effect. The last step's result is what is shown.
type Step struct {
	Pass int `json:"pass"`
	// Copy draws From as it is, in place of a pass.
	Copy bool `json:"copy,omitempty"`
	// From names the texture bound to the Sources: SceneTexture or an earlier To. Empty is the previous step's result.
	From string `json:"from,omitempty"`
	// To names the result. Later steps' samplers of that name read it.
	To string `json:"to,omitempty"`
	// Downsample divides the result's size. Zero is full size.
	Downsample int `json:"downsample,omitempty"`
	// Point leaves the result unfiltered.
	Point bool `json:"point,omitempty"`
	// Bytes keeps the result in 8 bits under an HDR camera too.
	Bytes bool `json:"bytes,omitempty"`
	// Values win over the material's. Copies of a document share the map, so replace it rather than writing into it.
	Values map[string]Value `json:"values,omitempty"`
}

// Use says which kind an object is.
type Use string

const (
	OnMesh        Use = ""
	AsImageEffect Use = "image-effect"
	AsSky         Use = "sky"
	// AsRedraw is not among the Uses that an object can be changed to.
	AsRedraw Use = "redraw"
)

var Uses = []Use{OnMesh, AsImageEffect, AsSky}

// Selection is one material of one object. It is the window's, and no part of a document.
type Selection struct {
	Object ID
	Slot   int
}

// Objects goes through the image effects, the skyboxes, the nodes and then the redraws.
func (d *Document) Objects() iter.Seq2[*Object, Use] {
	return func(yield func(*Object, Use) bool) {
		for i := range d.ImageEffects {
			if !yield(&d.ImageEffects[i].Object, AsImageEffect) {
				return
			}
		}
		for i := range d.Skyboxes {
			if !yield(&d.Skyboxes[i].Object, AsSky) {
				return
			}
		}
		for i := range d.Nodes {
			if !yield(&d.Nodes[i].Object, OnMesh) {
				return
			}
		}
		for i := range d.Redraws {
			if !yield(&d.Redraws[i].Object, AsRedraw) {
				return
			}
		}
	}
}

// Shown is Objects without those that are hidden, or under a node that is.
func (d *Document) Shown() iter.Seq2[*Object, Use] {
	return func(yield func(*Object, Use) bool) {
		for object, use := range d.Objects() {
			if use != OnMesh && !object.Hidden && !yield(object, use) {
				return
			}
		}
		var h Hierarchy
		places, _ := h.Place(d.Nodes) // none, if the document is not valid
		for i := range places {
			if !h.Hidden(i) && !yield(&d.Nodes[i].Object, OnMesh) {
				return
			}
		}
	}
}

// Object returns nil if there is none with this ID.
func (d *Document) Object(id ID) (*Object, Use) {
	withoutNodes := Document{ImageEffects: d.ImageEffects, Skyboxes: d.Skyboxes, Redraws: d.Redraws}
	for object, use := range withoutNodes.Objects() {
		if object.ID == id {
			return object, use
		}
	}
	if node := d.Node(id); node != nil {
		return &node.Object, OnMesh
	}
	return nil, OnMesh
}

func (d *Document) UseOf(id ID) Use {
	_, use := d.Object(id)
	return use
}

// lastFound is where Node looks first, in any document: the panel asks for the selection many times in each frame.
var lastFound atomic.Int64

// Node returns nil if the ID is not a node's.
func (d *Document) Node(id ID) *Node {
	if id == "" {
		return nil
	}
	if i := int(lastFound.Load()); i < len(d.Nodes) && d.Nodes[i].ID == id {
		return &d.Nodes[i]
	}
	for i := range d.Nodes {
		if d.Nodes[i].ID == id {
			lastFound.Store(int64(i))
			return &d.Nodes[i]
		}
	}
	return nil
}

// ImageEffect returns nil if the ID is not an image effect's.
func (d *Document) ImageEffect(id ID) *ImageEffect {
	for i := range d.ImageEffects {
		if d.ImageEffects[i].ID == id {
			return &d.ImageEffects[i]
		}
	}
	return nil
}

// Material returns nil if the document has no such object or slot.
func (d *Document) Material(selection Selection) *Material {
	object, _ := d.Object(selection.Object)
	if object == nil || selection.Slot >= len(object.Materials) {
		return nil
	}
	return d.Materials[object.Materials[selection.Slot]]
}

func (d *Document) SubjectMaterial() *Material { return d.Material(Selection{Object: d.Subject}) }

func (d *Document) hasMaterial(id ID) bool { return d.Materials[id] != nil }

// AddMaterial puts a material in the table.
func (d *Document) AddMaterial(material Material) ID {
	id, _ := freshID(len(d.Materials)+1, d.hasMaterial)
	d.Materials[id] = &material
	return id
}

// Add puts a node in the document, with a material of its own. The first becomes the subject.
func (d *Document) Add(node Node, material Material) ID {
	node.ID, _ = freshID(len(d.Nodes)+1, func(id ID) bool {
		object, _ := d.Object(id)
		return object != nil
	})
	node.Materials = []ID{d.AddMaterial(material)}
	d.Nodes = append(d.Nodes, node)
	if d.Subject == "" {
		d.Subject = node.ID
	}
	return node.ID
}

// Isolate drops all objects but one, which becomes the subject and is used as told. A node keeps its place in its
// parent's space; anything else that becomes a node has no mesh yet.
func (d *Document) Isolate(id ID, use Use) {
	object, _ := d.Object(id)
	if isSky := use == AsSky; isSky != (d.UseOf(id) == AsSky) {
		d.Environment.SkyAmbient = isSky
	}
	node, effect := NewNode(""), ImageEffect{}
	if was := d.Node(id); was != nil {
		node = *was
	}
	if was := d.ImageEffect(id); was != nil {
		effect = *was
	}
	kept := *object
	kept.Hidden = false
	effect.Camera = ""
	d.Cameras, d.Redraws = nil, nil
	d.Camera.SkipsOpaque, d.Camera.SkipsTransparent = 0, 0
	d.Subject, d.Nodes, d.ImageEffects, d.Skyboxes = id, nil, nil, nil
	switch use {
	case OnMesh, AsRedraw:
		node.Object, node.Parent = kept, ""
		d.Nodes = []Node{node}
	case AsImageEffect:
		effect.Object = kept
		d.ImageEffects = []ImageEffect{effect}
	case AsSky:
		d.Skyboxes = []Skybox{{Object: kept}}
	}
	maps.DeleteFunc(d.Materials, func(material ID, _ *Material) bool { return !slices.Contains(kept.Materials, material) })
}

// Names lists the first few different names of some objects, for a message.
func Names(objects []*Object) string {
	const most = 3
	var names []string
	for _, object := range objects {
		name := strconv.Quote(cmp.Or(object.Name, string(object.ID)))
		if slices.Contains(names, name) {
			continue
		}
		if len(names) == most {
			return strings.Join(names, ", ") + ", ..."
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}
