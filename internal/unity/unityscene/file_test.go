package unityscene

import (
	"slices"
	"strings"
	"testing"

	"shaderlab-viewer/internal/formats/unityasset"
)

func TestOnlyScriptsOnObjectsAndInPrefabsAreParsed(t *testing.T) {
	const text = `%YAML 1.1
--- !u!114 &1
MonoBehaviour:
  m_GameObject: {fileID: 0}
--- !u!114 &2 stripped
MonoBehaviour:
  m_GameObject: {fileID: 0}
--- !u!114 &3
MonoBehaviour:
  m_GameObject: {fileID: 7}
  nested:
    m_GameObject: {fileID: 0}
--- !u!104 &4
RenderSettings:
  m_GameObject: {fileID: 0}
`
	for _, newline := range []string{"\n", "\r\n"} {
		objects, err := unityasset.Objects("a.unity", []byte(strings.ReplaceAll(text, "\n", newline)))
		if err != nil {
			t.Fatal(err)
		}
		var parsed []int64
		for _, object := range objects {
			if r, err := decodeRecord(object, &node{}); err == nil && r.fields != nil {
				parsed = append(parsed, r.id)
			}
		}
		if want := []int64{2, 3, 4}; !slices.Equal(parsed, want) {
			t.Errorf("with %q, parsed %v, want %v", newline, parsed, want)
		}
	}
}
