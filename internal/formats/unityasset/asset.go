// Package unityasset reads the objects that Unity serialized, as YAML or as binary, into one kind of tree.
package unityasset

import (
	"math"
	"strconv"
	"strings"

	"shaderlab-viewer/internal/formats/binread"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

// Node is a field of an object. A nil *Node is an absent field, and reads as empty.
type Node struct {
	// Name is empty for an element of a list.
	Name string
	// Text is a string or a number. Raw bytes are in hexadecimal, as in YAML.
	Text     string
	Children []*Node
	// Line and Column are 0 in a binary file.
	Line, Column int
}

// Get follows a path of field names.
func (n *Node) Get(path ...string) *Node {
	if n == nil || len(path) == 0 {
		return n
	}
	for _, child := range n.Children {
		if child.Name == path[0] {
			return child.Get(path[1:]...)
		}
	}
	return nil
}

func (n *Node) String() string {
	if n == nil {
		return ""
	}
	return n.Text
}

// Number gives absent for a field that is no finite number.
func (n *Node) Number(absent float32) float32 {
	value, err := strconv.ParseFloat(n.String(), 32)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return absent
	}
	return float32(value)
}

// Integer gives absent for a field that is no whole number.
func (n *Node) Integer(absent int64) int64 {
	value, err := strconv.ParseInt(n.String(), 10, 64)
	if err != nil {
		return absent
	}
	return value
}

func (n *Node) Items() []*Node {
	if n == nil {
		return nil
	}
	return n.Children
}

// Class is a kind of object. Files give its number, and messages its name.
type Class struct {
	Name string
	ID   int
}

var (
	Material       = Class{"Material", 21}
	Cubemap        = Class{"Cubemap", 89}
	PlayerSettings = Class{"PlayerSettings", 129}
)

// Is reports whether data starts like a serialized file.
func Is(data []byte) bool {
	return isBinary(data) || strings.HasPrefix(files.Decode("", data[:min(len(data), 32)]).Text, "%YAML")
}

// Object is one of a file's. Its fields are decoded only when asked for.
type Object struct {
	ID      int64
	ClassID int
	// Stripped marks a placeholder for an object of a prefab, which holds only the way to it.
	Stripped bool
	// Ownerless is true if its text says that it is on no GameObject.
	Ownerless bool
	// Fields decodes anew at each call, into a node that is named after the class.
	// A reference has the field fileID and, if it is to another asset, guid.
	Fields func() (*Node, error)
}

// Objects lists all that a file's data holds. The name is for messages.
func Objects(name string, data []byte) ([]Object, error) {
	if err := binread.Placeholder(data); err != nil {
		return nil, err
	}
	if isBinary(data) {
		return binaryObjects(data)
	}
	return yamlObjects(name, data)
}

// Read returns the fields of the first object of a class.
func Read(name string, data []byte, class Class) (*Node, error) {
	objects, err := Objects(name, data)
	if err != nil {
		return nil, err
	}
	for _, object := range objects {
		if object.ClassID == class.ID {
			return object.Fields()
		}
	}
	return nil, diag.Say("asset-lacks-object", "the file holds no Unity %s", class.Name)
}

// Find returns the fields of the object with an ID.
func Find(name string, data []byte, id int64) (*Node, error) {
	objects, err := Objects(name, data)
	if err != nil {
		return nil, err
	}
	for _, object := range objects {
		if object.ID == id {
			return object.Fields()
		}
	}
	return nil, NoSuchObject(id)
}

func NoSuchObject(id int64) error {
	return diag.Say("no-such-object", "the file has no object with the file ID %d", id)
}

// Setting returns one plain field of a file's only object, or "". In text it reads just that line, so that a flaw
// elsewhere, such as a merge conflict, does not hide it.
func Setting(data []byte, class Class, field string) string {
	if isBinary(data) {
		object, _ := Read("", data, class) // a damaged file has no settings
		return object.Get(field).String()
	}
	_, rest, _ := strings.Cut(files.Decode("", data).Text, "\n  "+field+":")
	line, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(line)
}
