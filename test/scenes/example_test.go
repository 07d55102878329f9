package scenes_test

import (
	"testing"

	"shaderlab-viewer/internal/cli"
)

func TestTheExampleSceneOpensWithNothingLeftOut(t *testing.T) {
	if result := check(t, "../../examples/garden/Assets/Garden.unity"); result.Status != cli.OK || len(result.Diagnostics) > 0 {
		t.Errorf("the status is %s:\n%v", result.Status, result.Diagnostics)
	}
}
