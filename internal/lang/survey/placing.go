package survey

import (
	"regexp"
	"strings"
)

// displaces takes anything but the plainest spelling to move its vertices.
func displaces(vertex words) bool {
	placed := false
	for i := range vertex {
		if vertex.mayRedeclarePlacing(i) {
			return true
		}
		if !vertex.maySetPosition(i) {
			continue
		}
		if !vertex[i+1:].startsWith("=", "objectToClip", "(", "inPosition", ".", "xyz", ")", ";") {
			return true
		}
		placed = true
	}
	return !placed
}

// mayRedeclarePlacing is true where a name of the plainest spelling may get another meaning than the prelude gives it.
// That goes by the text, since a copy of an effect has a prelude of its own.
func (w words) mayRedeclarePlacing(i int) bool {
	followsType := w.isName(i-1) && w.text(i-1) != "return"
	switch w[i].Text {
	case "objectToClip":
		return followsType && !w[i+1:].isPlainProjection()
	case "inPosition":
		isMeshes := w[max(i-8, 0):].startsWith("layout", "(", "location", "=", "0", ")", "in", "vec4")
		return (followsType || w.text(i-1) == ",") && w.text(i+1) != "." && !isMeshes
	}
	return false
}

// plainProjection matches the prelude's objectToClip in each variant, after its name and without spaces.
var plainProjection = regexp.MustCompile(`^\(vec3position\)\{(viewer_InstanceID=gl_InstanceID;)?return` +
	`(unity_MatrixMVP\*vec4\(position,1\.0\)|unity_MatrixVP\*\((unity_ObjectToWorld|viewer_InstanceMatrix\(gl_InstanceID,0\))\*vec4\(position,1\.0\)\));\}$`)

func (w words) isPlainProjection() bool {
	var text strings.Builder
	for _, token := range w[:w.index("}")+1] {
		text.WriteString(token.Text)
	}
	return plainProjection.MatchString(text.String())
}

// maySetPosition is true of gl_Position, but for the library's ways to declare and read it.
func (w words) maySetPosition(i int) bool {
	if w[i].Text != "gl_Position" {
		return false
	}
	before := w.text(i - 1)
	isForShadow := before == "(" && w.text(i-2) == "viewer_ShadowCoord"
	isForFog := before == "=" && w[i+1:].startsWith(".", "z", ";")
	return before != "invariant" && !isForShadow && !isForFog
}
