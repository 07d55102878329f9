package scene

import (
	"encoding/json"

	"shaderlab-viewer/internal/source/diag"
)

// This file is all that knows format version 1. It had one list of objects, the first of them the subject,
// and said how the subject casts its shadow at the top level.

type version1 struct {
	Version int           `json:"version"`
	About   About         `json:"about"`
	Objects []object1     `json:"objects"`
	Sun     sun           `json:"sun"`
	Lights  []storedLight `json:"lights"`
	Setting
	Caster      Caster `json:"caster"`
	ShadowsOnly bool   `json:"shadowsOnly"`
}

type object1 struct {
	Name string `json:"name"`
	Material
	Note string `json:"note"`
	Use  Use    `json:"use"`
	Mesh string `json:"mesh"`
	Pose
	Batching Batching `json:"batching"`
	NoShadow bool     `json:"noShadow"`
	Chain    []Step   `json:"chain"`
	Trails   bool     `json:"trails"`
}

func (o *object1) makeUsual() {
	usual := NewNode("")
	o.Pose = usual.Pose
	o.Batching = usual.Batching
}

// isVersion1 reports whether a piece of a preset, which states no version, has a field that only version 1 had.
func isVersion1(text string) bool {
	var fields struct{ Objects, Caster, ShadowsOnly json.RawMessage }
	_ = json.Unmarshal([]byte(text), &fields) // reading it reports what is wrong
	return fields.Objects != nil || fields.Caster != nil || fields.ShadowsOnly != nil
}

// overlayVersion1 returns base with the fields that the text states. It uses base up.
func overlayVersion1(base *Document, file *diag.File) (*Document, error) {
	s := base.stored()
	old := version1{About: s.About, Sun: s.Sun, Lights: s.Lights, Setting: s.Setting, Caster: base.CasterOf(base.Subject)}
	if subject, _ := base.Object(base.Subject); subject != nil {
		old.ShadowsOnly = subject.ShadowsOnly
	}
	if err := readOver(file, &old, nil); err != nil {
		return nil, err
	}
	s.About, s.Sun, s.Lights, s.Setting = old.About, old.Sun, old.Lights, old.Setting
	if old.Objects != nil {
		if err := s.takeObjects(old.Objects); err != nil {
			return nil, err
		}
	}
	doc, err := s.document()
	if err != nil {
		return nil, err
	}
	if subject, _ := doc.Object(doc.Subject); subject != nil {
		subject.ShadowsOnly = old.ShadowsOnly
	}
	doc.SetCaster(doc.Subject, old.Caster)
	return doc, OneOf(old.Caster, Casters, "unknown-caster", "unknown caster %q%s")
}

func (s *stored) takeObjects(objects []object1) error {
	s.Subject, s.Nodes, s.ImageEffects, s.Skyboxes, s.Materials = "", nil, nil, nil, nil
	s.Nodes = make([]storedNode, 0, len(objects))
	for i := range objects {
		old := &objects[i]
		object := Object{Name: old.Name}
		if i == 0 {
			object.ID = generated + "1"
			s.Subject = object.ID
		}
		if old.Note != "" {
			old.AddNote(Remark, old.Note)
		}
		switch {
		case old.Shader == "":
			return diag.Say("object-lacks-shader", "an object has no shader")
		case old.Use == OnMesh:
			node := Node{Object: object, Mesh: old.Mesh, Pose: old.Pose, Batching: old.Batching, Caster: CasterOwn, NoShadow: old.NoShadow}
			node.IgnoreImportScale = IsMeshFile(old.Mesh) // its scale and the camera were chosen without one
			s.Nodes = append(s.Nodes, storedNode{old.Material, node})
		case old.Use == AsImageEffect:
			s.ImageEffects = append(s.ImageEffects, storedImageEffect{old.Material, ImageEffect{Object: object, Chain: old.Chain, Trails: old.Trails}})
		case old.Use == AsSky:
			s.Skyboxes = append(s.Skyboxes, storedSkybox{old.Material, Skybox{Object: object}})
		default:
			return OneOf(old.Use, Uses, "unknown-use", "unknown use %q%s")
		}
	}
	return nil
}
