package effects_test

import (
	"image"
	"os"
	"strings"
	"testing"

	"shaderlab-viewer/internal/effects"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/rendertest"
	"shaderlab-viewer/internal/scene"
)

// settings gives materials that differ in one property: its start, middle and end, or every entry of its menu.
func settings(staged scene.Material, property shaderlab.Property) (materials []scene.Material) {
	values := []scene.Value{{0.9, 0.1, 0.1, 1}, {0.1, 0.3, 0.9, 1}}
	if choices := effects.Choices(&property); len(choices) > 0 {
		values = nil
		for _, choice := range choices {
			values = append(values, scene.Value{choice.Value})
		}
	} else if property.Type == shaderlab.Range {
		values = []scene.Value{{property.Min}, {0.55*property.Min + 0.45*property.Max}, {property.Max}}
	}
	if property.Type.IsTexture() {
		other := staged
		other.SetTexture(property.Name, scene.Texture{Path: textures + "glow.png"})
		return []scene.Material{staged, other}
	}
	for _, value := range values {
		material := staged
		material.SetValue(property.Name, value)
		materials = append(materials, material)
	}
	return materials
}

func shown(effect *effects.Effect) (properties []shaderlab.Property) {
	for _, property := range effect.Properties {
		if !property.Has("HideInInspector") {
			properties = append(properties, property)
		}
	}
	return properties
}

func TestEveryPropertyChangesThePicture(t *testing.T) {
	for _, entry := range effects.Catalogue() {
		t.Run(entry.ID, func(t *testing.T) {
			doc, effect := open(t, entry.ID, "--time", "1.3")
			staged := *doc.SubjectMaterial()
			for _, property := range shown(effect) {
				var before *image.NRGBA
				for step, material := range settings(staged, property) {
					*doc.SubjectMaterial() = material
					after := draw(t, doc, 160, 120)
					if before != nil && rendertest.Differing(before, after, 4) < 10 {
						t.Errorf("%s: step %d, to %v, changes next to nothing", property.Name, step, material.Values[property.Name])
					}
					before = after
				}
			}
		})
	}
}

func TestEveryEntryIsExplainedInBothLanguages(t *testing.T) {
	manual, err := os.ReadFile("../../docs/effects.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range effects.Catalogue() {
		_, effect := open(t, entry.ID)
		if len(effect.Warnings) > 0 {
			t.Errorf("%s: %v", entry.ID, effect.Warnings)
		}
		for _, text := range []scene.Text{entry.Title, entry.Group, entry.Explanation} {
			if text.English == "" || text.Chinese == "" || entry.Formula == "" {
				t.Errorf("%s lacks a title, group, explanation or formula", entry.ID)
			}
		}
		if _, err := os.Stat("../../docs/images/" + entry.ID + ".jpg"); err != nil {
			t.Errorf("%s has no picture: run scripts/effect-pictures %[1]s", entry.ID)
		}
		_, section, found := strings.Cut(string(manual), "images/"+entry.ID+".jpg")
		section, _, _ = strings.Cut(section, "\n#")
		for _, property := range shown(effect) {
			if entry.ChineseLabels[property.Name] == "" {
				t.Errorf("%s: %s has no Chinese label", entry.ID, property.Name)
			}
			if !found || !entry.Example && !strings.Contains(section, "`"+property.Name+"`") {
				t.Errorf("%s: docs/effects.md does not describe %s", entry.ID, property.Name)
			}
		}
	}
}

func TestTheGuideMakesAWorkingEffect(t *testing.T) {
	guide, err := os.ReadFile("../../docs/adding-an-effect.md")
	if err != nil {
		t.Fatal(err)
	}
	block := func(language string) string {
		_, rest, _ := strings.Cut(string(guide), "```"+language+"\n")
		code, _, _ := strings.Cut(rest, "```")
		return code
	}
	preset := rendertest.Write(t, "twist.json", block("json"))
	if err := os.WriteFile(strings.TrimSuffix(preset, "json")+"shader", []byte(block("shaderlab")), 0o600); err != nil {
		t.Fatal(err)
	}
	if n := rendertest.Differing(rendertest.Render(t, preset), rendertest.Render(t, preset, "--set _Twist=0"), 8); n < 500 {
		t.Errorf("the twist changes only %d pixels", n)
	}
}
