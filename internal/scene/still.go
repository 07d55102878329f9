package scene

import "reflect"

// IsStill reports, at a cost that does not grow with the nodes and materials, whether a document is the very one that
// earlier is a shallow copy of, camera and clock aside. One that was never touched makes no such promise.
func (d *Document) IsStill(earlier *Document) bool {
	isSameMemory := len(d.Nodes) == len(earlier.Nodes) && (len(d.Nodes) == 0 || &d.Nodes[0] == &earlier.Nodes[0]) &&
		reflect.ValueOf(d.Materials).UnsafePointer() == reflect.ValueOf(earlier.Materials).UnsafePointer()
	if d.Revision == 0 || d.Revision != earlier.Revision || !isSameMemory {
		return false
	}
	now, then := *d, *earlier
	now.Nodes, then.Nodes = nil, nil
	now.Materials, then.Materials = nil, nil
	return now.SameWork(&then)
}
