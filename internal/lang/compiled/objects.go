package compiled

import (
	"fmt"
	"slices"
)

// ObjectMatrices are the uniforms that tell one object from another of the same mesh and material.
var ObjectMatrices = [...]string{"unity_MatrixMVP", "unity_ObjectToWorld", "unity_WorldToObject"}

const (
	// ObjectsSampler is a buffer that holds the columns of those matrices, for one instance after another.
	ObjectsSampler = "viewer_Objects"
	// ObjectFunction takes an index into ObjectMatrices.
	ObjectFunction = "viewer_ObjectMatrix"
)

// ObjectRuntime defines both, for a vertex stage.
var ObjectRuntime = fmt.Sprintf(`uniform samplerBuffer %[1]s;
mat4 %[2]s(int which) {
    int first = 4 * (%[3]d * gl_InstanceID + which);
    return mat4(texelFetch(%[1]s, first), texelFetch(%[1]s, first + 1), texelFetch(%[1]s, first + 2), texelFetch(%[1]s, first + 3));
}
`, ObjectsSampler, ObjectFunction, len(ObjectMatrices))

// ObjectMatrix is the index of a uniform's name in ObjectMatrices, or -1.
func ObjectMatrix(name string) int { return slices.Index(ObjectMatrices[:], name) }
