package ir

type Space int

const (
	UnknownSpace Space = iota
	ObjectSpace
	WorldSpace
	ViewSpace
	ClipSpace
)

// Transform is what a matrix does to a column on its right. It is zero if that is unknown.
type Transform struct{ From, To Space }

// EngineTransforms are by the matrices' names.
var EngineTransforms = map[string]Transform{
	"unity_ObjectToWorld":       {ObjectSpace, WorldSpace},
	"unity_WorldToObject":       {WorldSpace, ObjectSpace},
	"unity_MatrixV":             {WorldSpace, ViewSpace},
	"unity_MatrixInvV":          {ViewSpace, WorldSpace},
	"unity_MatrixMV":            {ObjectSpace, ViewSpace},
	"unity_MatrixVP":            {WorldSpace, ClipSpace},
	"unity_MatrixMVP":           {ObjectSpace, ClipSpace},
	"glstate_matrix_projection": {ViewSpace, ClipSpace},
	"unity_CameraProjection":    {ViewSpace, ClipSpace},
}

// After is the product of t, on the left, and first. It is zero unless t starts where first ends.
func (t Transform) After(first Transform) Transform {
	if t.From == UnknownSpace || t.From != first.To {
		return Transform{}
	}
	return Transform{first.From, t.To}
}
