package shadergraph

import (
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"shaderlab-viewer/internal/source/diag"
)

// Limits on one file.
const (
	MaxNodes  = 10000
	maxEdges  = 4 * MaxNodes
	maxInputs = 2000
	maxSlots  = 256
)

// reader keeps the first error, after which it decodes nothing more.
type reader struct {
	graph *Graph
	err   error
	// unused and categories are by object ID, in the new format.
	unused     map[string]object
	categories map[string]string
}

// contents are a graph's lists, whichever format they came in.
type contents struct{ nodes, edges, properties, keywords, groups, notes []object }

// Read fails, with a diag.List, only if the file is no graph or is past a limit. It takes nodes of any kind.
func Read(file *diag.File) (*Graph, error) {
	r := &reader{graph: &Graph{File: file, nodes: map[NodeID]*Node{}, sources: map[Port]Port{}}}
	objects := r.split()
	switch {
	case r.err != nil:
	case len(objects) > 0 && objects[0].kind == "GraphData":
		r.add(r.newFormat(objects))
	case len(objects) == 1 && bytes.Contains(objects[0].json, []byte(oldNodeList)):
		r.add(r.oldFormat(objects[0]))
	default:
		r.fail(file.At(0), diag.Say("not-a-graph", "this is not a Shader Graph file"))
	}
	if r.err != nil {
		return nil, r.err
	}
	r.settle()
	return r.graph, nil
}

func (r *reader) fail(at diag.Span, phrase diag.Phrase) {
	if r.err == nil {
		r.err = diag.List{diag.At(diag.Error, at, phrase)}
	}
}

func (r *reader) exceeds(count, limit int, what diag.Phrase) bool {
	if count > limit {
		r.fail(r.graph.File.At(0), diag.Say("graph-too-large", "the graph has more than %d %s", limit, what))
	}
	return count > limit
}

func (r *reader) add(c contents) {
	if r.exceeds(len(c.nodes)+len(c.groups)+len(c.notes), MaxNodes, diag.Say("graph-nodes", "nodes, groups and notes")) ||
		r.exceeds(len(c.edges), maxEdges, diag.Say("graph-wires", "wires")) ||
		r.exceeds(len(c.properties)+len(c.keywords), maxInputs, diag.Say("graph-inputs", "properties and keywords")) {
		return
	}
	each := func(objects []object, add func(object)) {
		for _, o := range objects {
			add(o)
		}
	}
	each(c.properties, r.addProperty)
	each(c.keywords, r.addKeyword)
	each(c.groups, r.addGroup)
	each(c.notes, r.addNote)
	each(c.nodes, r.addNode)
	each(c.edges, r.addEdge)
}

// settle drops references to what is not there, and finds the output of a file that does not name it.
func (r *reader) settle() {
	g := r.graph
	isGroup := map[string]bool{}
	for _, group := range g.Groups {
		isGroup[group.ID] = true
	}
	for i, note := range g.Notes {
		if !isGroup[note.Group] {
			g.Notes[i].Group = ""
		}
	}
	if g.Node(g.Output) == nil {
		g.Output = ""
	}
	for _, node := range g.Nodes {
		if !isGroup[node.Group] {
			node.Group = ""
		}
		if g.Output == "" && (strings.HasSuffix(node.Kind, "MasterNode") || node.Kind == "SubGraphOutputNode") {
			g.Output = node.ID
		}
	}
	isMissing := func(id NodeID) bool { return g.Node(id) == nil }
	g.Vertex.Blocks = slices.DeleteFunc(g.Vertex.Blocks, isMissing)
	g.Fragment.Blocks = slices.DeleteFunc(g.Fragment.Blocks, isMissing)
}

// split cuts the file into its top-level objects, of which the old format has one.
func (r *reader) split() (objects []object) {
	file := r.graph.File
	decoder := json.NewDecoder(bytes.NewReader(finite(file.Text)))
	for decoder.More() {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			offset := len(file.Text)
			if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
				offset = int(decoder.InputOffset()) + faultIn(file.Text[decoder.InputOffset():], syntax)
			}
			r.failInJSON(file.At(offset), err)
			return nil
		}
		typeName, id := gjson.GetBytes(raw, "m_Type").Str, gjson.GetBytes(raw, "m_ObjectId").Str
		start := int(decoder.InputOffset()) - len(raw)
		objects = append(objects, object{id: id, kind: kindOf(typeName), at: r.find(typeName, start, len(raw)), json: raw})
		if r.exceeds(len(objects), 20*MaxNodes, diag.Say("graph-objects", "objects")) {
			return nil
		}
	}
	return objects
}

// faultIn finds a syntax error's place in the text of one object. A decoder's own count leaves out the space between objects.
func faultIn(text string, err *json.SyntaxError) int {
	errors.As(json.Unmarshal(finite(text), new(json.RawMessage)), &err)
	return min(max(int(err.Offset)-1, 0), len(text))
}

// find gives the first place of a word in a stretch of the file, or else the stretch's start.
func (r *reader) find(word string, start, length int) diag.Span {
	file := r.graph.File
	if i := strings.Index(file.Text[start:start+length], word); i >= 0 {
		return diag.Span{File: file, Start: start + i, End: start + i + len(word)}
	}
	return file.At(start)
}

func (r *reader) failInJSON(at diag.Span, err error) {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		r.fail(at, diag.Say("graph-bad-member", "the graph's %s has the wrong kind of value", kindOf(mismatch.Field)))
	}
	r.fail(at, diag.Say("graph-bad-json", "the graph is damaged or cut short: %v", err))
}

func (r *reader) decode(o object, into any) {
	if r.err != nil {
		return
	}
	if err := json.Unmarshal(o.json, into); err != nil {
		r.failInJSON(o.at, err)
	}
}

func (r *reader) decodeWithMembers(o object, into any) members {
	r.decode(o, into)
	if r.err != nil {
		return nil
	}
	return membersOf(o.json)
}

var stringOrNonFinite = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|NaN|Infinity`)

// finite replaces the NaN and Infinity that Unity writes, and JSON lacks, by numbers of the same length.
func finite(text string) []byte {
	if strings.Contains(text, "NaN") || strings.Contains(text, "Infinity") {
		text = stringOrNonFinite.ReplaceAllStringFunc(text, func(match string) string {
			switch match {
			case "NaN":
				return "0.0"
			case "Infinity":
				return "3.400e38"
			}
			return match
		})
	}
	return []byte(text)
}
