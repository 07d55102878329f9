package scene

import "testing"

func TestMergeTakesBothSidesChanges(t *testing.T) {
	base := New()
	base.Add(NewNode("cube"), Material{Shader: "a.shader", Values: map[string]Value{"_Both": {0}, "_Mine": {0}, "_Theirs": {0}, "_Dropped": {0}},
		Textures: map[string]Texture{"_Cleared": {Path: "a.png"}}})
	mine := func(d *Document) {
		d.MainLight().Shadows = false
		d.SubjectMaterial().SetValue("_Mine", Value{1})
		d.SubjectMaterial().SetValue("_Both", Value{1})
		d.SubjectMaterial().Keywords = []string{"MINE"}
		d.SubjectMaterial().Textures = d.SubjectMaterial().Textures.Without("_Cleared")
	}
	theirs := func(d *Document) {
		d.Ground = false
		d.Nodes[0].Mesh = "sphere"
		d.SubjectMaterial().SetValue("_Theirs", Value{2})
		d.SubjectMaterial().SetValue("_Both", Value{2})
		d.SubjectMaterial().SetTexture("_New", Texture{Path: "b.png"})
		d.SubjectMaterial().Values = d.SubjectMaterial().Values.Without("_Dropped")
	}
	after := func(changes ...func(*Document)) *Document {
		doc := base.Clone()
		for _, change := range changes {
			change(doc)
		}
		return doc
	}
	if got := Merge(base, after(mine), after(theirs)); !got.SameWork(after(theirs, mine)) {
		t.Errorf("got %+v with %+v", got, got.SubjectMaterial())
	}
	if got := Merge(base, after(theirs), after(mine)); !got.SameWork(after(mine, theirs)) {
		t.Errorf("the other way round, got %+v with %+v", got, got.SubjectMaterial())
	}
}
