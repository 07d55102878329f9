package scene

import (
	"reflect"
	"slices"

	"shaderlab-viewer/internal/source/diag"
)

// stored is a document as a preset spells it, which is shorter: an object may hold its one material, IDs that
// nothing refers to are left out, and the main light is the sun.
type stored struct {
	Version int   `json:"version"`
	About   About `json:"about,omitzero"`
	// Subject is left out if it is the first image effect, else the first skybox, else the first node with a material.
	Subject      ID                  `json:"subject,omitempty"`
	Nodes        []storedNode        `json:"nodes,omitempty"`
	ImageEffects []storedImageEffect `json:"imageEffects,omitempty"`
	Skyboxes     []storedSkybox      `json:"skyboxes,omitempty"`
	Redraws      []storedRedraw      `json:"redraws,omitempty"`
	Materials    map[ID]Material     `json:"materials,omitempty"`
	Sun          sun                 `json:"sun"`
	Lights       []storedLight       `json:"lights,omitempty"`
	Cameras      []OtherCamera       `json:"cameras,omitempty"`
	Setting
}

type (
	storedNode struct {
		Material
		Node
	}
	storedImageEffect struct {
		Material
		ImageEffect
	}
	storedRedraw struct {
		Material
		Redraw
	}
	storedSkybox struct {
		Material
		Skybox
	}
	storedLight Light
)

type sun struct {
	// Direction points towards the light.
	Direction   Vec3       `json:"direction"`
	Color       RGB        `json:"color"`
	Shadows     bool       `json:"shadows"`
	Shadow      Shadow     `json:"shadow,omitzero"`
	Roll        float32    `json:"roll,omitempty"`
	Cookie      Cookie     `json:"cookie,omitzero"`
	Importance  Importance `json:"importance,omitempty"`
	Alpha       float32    `json:"alpha,omitempty"`
	Name        string     `json:"name,omitempty"`
	Hidden      bool       `json:"hidden,omitempty"`
	SkipsLayers Layers     `json:"skipsLayers,omitempty"`
}

func sunOf(l *Light) sun {
	return sun{
		Direction: l.Position.Sub(l.LookAt), Color: l.Color, Shadows: l.Shadows, Shadow: l.Shadow, Roll: l.Roll, Cookie: l.Cookie,
		Importance: l.Importance, Alpha: l.Alpha, Name: l.Name, Hidden: l.Hidden, SkipsLayers: l.SkipsLayers,
	}
}

func (n *storedNode) makeUsual() { n.Node = NewNode("") }

func (l *storedLight) makeUsual() { *l = storedLight(NewLight("", Vec3{})) }

// each visits the objects, with the place where each may hold a material, in the order of Document.Objects.
func (s *stored) each(visit func(*Object, *Material)) {
	for i := range s.ImageEffects {
		visit(&s.ImageEffects[i].Object, &s.ImageEffects[i].Material)
	}
	for i := range s.Skyboxes {
		visit(&s.Skyboxes[i].Object, &s.Skyboxes[i].Material)
	}
	for i := range s.Nodes {
		visit(&s.Nodes[i].Object, &s.Nodes[i].Material)
	}
	for i := range s.Redraws {
		visit(&s.Redraws[i].Object, &s.Redraws[i].Material)
	}
}

func (d *Document) usualSubject() ID {
	for object := range d.Objects() {
		if len(object.Materials) > 0 {
			return object.ID
		}
	}
	return ""
}

// stored shares the document's lists and maps of values.
func (d *Document) stored() *stored {
	s := &stored{Version: Version, About: d.About, Setting: d.Setting, Materials: map[ID]Material{},
		Sun: sunOf(d.MainLight()), Cameras: d.Cameras}
	if d.Subject != d.usualSubject() {
		s.Subject = d.Subject
	}
	referredTo := map[ID]bool{s.Subject: true}
	s.Nodes = slices.Grow(s.Nodes, len(d.Nodes))
	for _, node := range d.Nodes {
		referredTo[node.Parent] = true
		s.Nodes = append(s.Nodes, storedNode{Node: node})
	}
	for _, effect := range d.ImageEffects {
		s.ImageEffects = append(s.ImageEffects, storedImageEffect{ImageEffect: effect})
	}
	for _, redraw := range d.Redraws {
		s.Redraws = append(s.Redraws, storedRedraw{Redraw: redraw})
	}
	for _, skybox := range d.Skyboxes {
		s.Skyboxes = append(s.Skyboxes, storedSkybox{Skybox: skybox})
	}
	for _, light := range d.Lights[1:] {
		s.Lights = append(s.Lights, storedLight(light))
	}
	for id, material := range d.Materials {
		s.Materials[id] = *material
	}
	users := map[ID]int{}
	for object := range d.Objects() {
		for _, id := range object.Materials {
			users[id]++
		}
	}
	s.each(func(object *Object, own *Material) {
		if object.ID.isGenerated() && !referredTo[object.ID] {
			object.ID = ""
		}
		if ids := object.Materials; len(ids) == 1 && ids[0].isGenerated() && users[ids[0]] == 1 {
			*own, object.Materials = s.Materials[ids[0]], nil
			delete(s.Materials, ids[0])
		}
	})
	return s
}

// document uses s up.
func (s *stored) document() (*Document, error) {
	d := &Document{About: s.About, Subject: s.Subject, Setting: s.Setting, Lights: []Light{mainLight(s.Sun)}, Cameras: s.Cameras,
		Nodes: slices.Grow([]Node(nil), len(s.Nodes)), Materials: make(map[ID]*Material, len(s.Materials)+len(s.Nodes))}
	for id, material := range s.Materials {
		d.Materials[id] = &material
	}
	taken := map[ID]bool{}
	s.each(func(object *Object, _ *Material) {
		if object.ID.isGenerated() {
			taken[object.ID] = true
		}
	})
	var err error
	var count, lastGiven, lastMaterial int // going on from the last number given passes each taken one only once
	s.each(func(object *Object, own *Material) {
		count++
		if object.ID == "" {
			object.ID, lastGiven = freshID(max(count, lastGiven+1), func(id ID) bool { return taken[id] })
		}
		switch {
		case reflect.ValueOf(own).Elem().IsZero():
		case len(object.Materials) > 0:
			err = diag.Say("materials-twice", `an object has both "materials" and a material of its own`)
		default:
			var id ID
			id, lastMaterial = freshID(max(len(d.Materials), lastMaterial)+1, d.hasMaterial)
			d.Materials[id] = new(*own)
			object.Materials = []ID{id}
		}
	})
	for i := range s.Nodes {
		d.Nodes = append(d.Nodes, s.Nodes[i].Node)
	}
	for _, effect := range s.ImageEffects {
		d.ImageEffects = append(d.ImageEffects, effect.ImageEffect)
	}
	for _, redraw := range s.Redraws {
		d.Redraws = append(d.Redraws, redraw.Redraw)
	}
	for _, skybox := range s.Skyboxes {
		d.Skyboxes = append(d.Skyboxes, skybox.Skybox)
	}
	for _, light := range s.Lights {
		d.Lights = append(d.Lights, Light(light))
	}
	if d.Subject == "" {
		d.Subject = d.usualSubject()
	}
	return d, err
}
