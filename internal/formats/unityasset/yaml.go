package unityasset

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

var (
	documentHeader = regexp.MustCompile(`^--- !u!(\d+) &(-?\d+)( stripped)?\s*$`)
	conflictMarker = regexp.MustCompile(`^(<{7}|>{7})( |\s*$)`)
)

// yamlObjects cuts the documents apart by hand: Unity declares its tags once for all of them and writes words after the
// anchor, neither of which is YAML.
func yamlObjects(name string, data []byte) (objects []Object, err error) {
	text := files.Decode(name, data).Text
	var offset, number, start, startLine int
	endDocument := func() {
		if body, linesBefore := text[start:offset], startLine; len(objects) > 0 {
			objects[len(objects)-1].Fields = func() (*Node, error) { return parseObject(name, body, linesBefore) }
		}
	}
	blame := func(line string, message diag.Phrase) error {
		here := Node{Line: number, Column: 1, Text: strings.TrimSpace(line)}
		return diag.List{here.Blame(name, message)}
	}
	for line := range strings.Lines(text) {
		number++
		if (line[0] == '<' || line[0] == '>') && conflictMarker.MatchString(line) {
			return nil, blame(line, diag.Say("merge-conflict", "the file has a merge conflict that is not resolved"))
		}
		if strings.HasPrefix(line, "--- ") {
			header := documentHeader.FindStringSubmatch(line)
			if header == nil {
				return nil, blame(line, diag.Say("bad-object-header", "this should start an object, as in `--- !u!1 &100`; is the file cut short?"))
			}
			endDocument()
			class, _ := strconv.Atoi(header[1]) // too many digits give a class that nothing has
			id, _ := strconv.ParseInt(header[2], 10, 64)
			objects = append(objects, Object{ID: id, ClassID: class, Stripped: header[3] != ""})
			start, startLine = offset+len(line), number
		}
		if line == "  m_GameObject: {fileID: 0}\n" && len(objects) > 0 {
			objects[len(objects)-1].Ownerless = true
		}
		offset += len(line)
	}
	endDocument()
	return objects, nil
}

// parseObject reads a document whose one key is its class's name.
func parseObject(name, text string, linesBefore int) (*Node, error) {
	root, err := parseYAML(name, text, linesBefore)
	if err != nil {
		return nil, err
	}
	if len(root.Items()) == 0 {
		header := Node{Line: linesBefore, Column: 1}
		return nil, diag.List{header.Blame(name, diag.Say("empty-object", "this object is empty; is the file cut short?"))}
	}
	return root.Children[0], nil
}

var yamlError = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)

// ParseYAML reads one document, such as a .meta file. A key may repeat, as it does in older materials.
func ParseYAML(name, text string) (*Node, error) { return parseYAML(name, text, 0) }

func parseYAML(name, text string, linesBefore int) (*Node, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		parts := yamlError.FindStringSubmatch(err.Error())
		place := &Node{}
		if line, _ := strconv.Atoi(parts[1]); line > 0 {
			lines := strings.Split(text, "\n")
			place = &Node{Line: linesBefore + line, Column: 1, Text: lines[min(line, len(lines))-1]}
		}
		return nil, diag.List{place.Blame(name, diag.Say("bad-yaml", "not valid YAML: %s", parts[2]))}
	}
	if len(document.Content) == 0 {
		return nil, nil
	}
	return fromYAML("", document.Content[0], linesBefore), nil
}

func fromYAML(name string, source *yaml.Node, linesBefore int) *Node {
	n := &Node{Name: name, Text: source.Value, Line: linesBefore + source.Line, Column: source.Column}
	for i, child := range source.Content {
		if source.Kind != yaml.MappingNode {
			n.Children = append(n.Children, fromYAML("", child, linesBefore))
		} else if i%2 == 1 {
			n.Children = append(n.Children, fromYAML(source.Content[i-1].Value, child, linesBefore))
		}
	}
	return n
}

// Blame makes an error that covers the node's text. A node of a binary file has no place, so it is about the whole file.
func (n *Node) Blame(file string, message diag.Phrase) diag.Diagnostic {
	d := diag.At(diag.Error, diag.Span{}, message)
	d.File = file
	if n.Line > 0 {
		d.Line, d.Column = n.Line, n.Column
		d.EndLine, d.EndColumn = n.Line, n.Column+max(utf8.RuneCountInString(n.Text), 1)
	}
	return d
}
