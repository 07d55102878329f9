package shadergraph

import (
	"encoding/json"
	"maps"
)

type contextData struct {
	Position Point       `json:"m_Position"`
	Blocks   []reference `json:"m_Blocks"`
}

func (c contextData) context() Context {
	context := Context{Position: c.Position}
	for _, block := range c.Blocks {
		context.Blocks = append(context.Blocks, NodeID(block.ID))
	}
	return context
}

// newFormat reads that of version 10 and later: objects one after another, which refer to each other by ID.
func (r *reader) newFormat(objects []object) contents {
	r.unused = map[string]object{}
	for _, o := range objects[1:] {
		r.unused[o.id] = o
	}
	var data struct {
		Nodes      []reference       `json:"m_Nodes"`
		Edges      []json.RawMessage `json:"m_Edges"`
		Properties []reference       `json:"m_Properties"`
		Keywords   []reference       `json:"m_Keywords"`
		Dropdowns  []reference       `json:"m_Dropdowns"`
		Categories []reference       `json:"m_CategoryData"`
		Groups     []reference       `json:"m_GroupDatas"`
		Notes      []reference       `json:"m_StickyNoteDatas"`
		Targets    []reference       `json:"m_ActiveTargets"`
		Vertex     contextData       `json:"m_VertexContext"`
		Fragment   contextData       `json:"m_FragmentContext"`
		Output     reference         `json:"m_OutputNode"`
		Path       string            `json:"m_Path"`
	}
	r.graph.Choices = r.decodeWithMembers(objects[0], &data).choices()
	r.graph.MenuPath = data.Path
	r.graph.Output = NodeID(data.Output.ID)
	r.graph.Vertex = data.Vertex.context()
	r.graph.Fragment = data.Fragment.context()
	for _, target := range r.take(data.Targets) {
		r.addTarget(target)
	}
	listed := r.readCategories(r.take(data.Categories))
	return contents{
		nodes:      r.take(data.Nodes),
		edges:      inline(data.Edges, objects[0].at),
		properties: r.take(inOrderOf(listed, data.Properties)),
		keywords:   r.take(append(data.Keywords, data.Dropdowns...)),
		groups:     r.take(data.Groups),
		notes:      r.take(data.Notes),
	}
}

// take gives each object to its first owner only, so that no file makes the reader decode more than its own length.
func (r *reader) take(references []reference) (objects []object) {
	for _, reference := range references {
		if o, ok := r.unused[reference.ID]; ok {
			objects = append(objects, o)
			delete(r.unused, reference.ID)
		}
	}
	return objects
}

// readCategories returns the properties and keywords in the order that the blackboard shows them.
func (r *reader) readCategories(categories []object) (listed []reference) {
	r.categories = map[string]string{}
	for _, o := range categories {
		var category struct {
			Name     string      `json:"m_Name"`
			Children []reference `json:"m_ChildObjectList"`
		}
		r.decode(o, &category)
		for _, child := range category.Children {
			r.categories[child.ID] = category.Name
		}
		listed = append(listed, category.Children...)
	}
	return listed
}

// inOrderOf puts first those of all that are listed. They come again later, which take passes over.
func inOrderOf(listed, all []reference) (ordered []reference) {
	isWanted := map[reference]bool{}
	for _, each := range all {
		isWanted[each] = true
	}
	for _, each := range listed {
		if isWanted[each] {
			ordered = append(ordered, each)
		}
	}
	return append(ordered, all...)
}

func (r *reader) addTarget(o object) {
	var data struct {
		SubTarget reference   `json:"m_ActiveSubTarget"`
		Data      []reference `json:"m_Datas"`
	}
	own := r.decodeWithMembers(o, &data).choices()
	target := Target{Kind: o.kind, Choices: Choices{}}
	for _, part := range r.take(append(data.Data, data.SubTarget)) {
		choices := membersOf(part.json).choices()
		maps.Copy(target.Choices, choices)
		if part.id == data.SubTarget.ID {
			target.SubTarget = part.kind
			target.SubTargetVersion = choices["SGVersion"]
		}
	}
	maps.Copy(target.Choices, own)
	r.graph.Targets = append(r.graph.Targets, target)
}
