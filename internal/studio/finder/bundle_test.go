package finder_test

import (
	"encoding/xml"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"shaderlab-viewer/internal/formats/model"
	"shaderlab-viewer/internal/formats/picture"
	"shaderlab-viewer/internal/studio/opening"
)

// The Finder refuses to drop on the icon a kind of file that the bundle does not list.
func TestTheBundleListsWhatTheWindowOpens(t *testing.T) {
	text, err := os.ReadFile("../../../packaging/Info.plist")
	if err != nil {
		t.Fatal(err)
	}
	var plist struct {
		Types []struct {
			Keys   []string `xml:"key"`
			Listed []string `xml:"array>string"`
		} `xml:"dict>array>dict"`
	}
	if err := xml.Unmarshal(text, &plist); err != nil {
		t.Fatal(err)
	}
	var listed []string
	for _, documentType := range plist.Types {
		if slices.Contains(documentType.Keys, "CFBundleTypeExtensions") {
			for _, extension := range documentType.Listed {
				listed = append(listed, "."+extension)
			}
		}
	}
	opened := slices.Concat(opening.Extensions, model.Extensions, picture.Extensions)
	slices.Sort(opened)
	slices.Sort(listed)
	if diff := cmp.Diff(opened, listed); diff != "" {
		t.Error(diff)
	}
}
