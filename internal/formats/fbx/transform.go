package fbx

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"shaderlab-viewer/internal/mesh"
)

// properties are an object's "P" records by name. A record's first four values describe it; its data follows.
type properties map[string]node

const firstDatum = 4

func readProperties(object node) properties {
	all := properties{}
	for p := range object.child("Properties70").children() {
		all[p.text(0)] = p
	}
	return all
}

func (p properties) number(name string, otherwise float64) float64 {
	if n := p[name]; n.exists() {
		return n.number(firstDatum)
	}
	return otherwise
}

func (p properties) vector(name string) mgl64.Vec3 {
	n := p[name]
	return mgl64.Vec3{n.number(firstDatum), n.number(firstDatum + 1), n.number(firstDatum + 2)}
}

func (p properties) translation(name string) mgl64.Mat4 {
	return mgl64.Translate3D(p.vector(name).Elem())
}

func (p properties) scaling(name string) mgl64.Mat4 {
	if !p[name].exists() {
		return mgl64.Ident4()
	}
	return mgl64.Scale3D(p.vector(name).Elem())
}

// rotationOrders lists the axes in the order they are turned about, for each value of RotationOrder.
var rotationOrders = [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}

func (p properties) rotation(name string, order int) mgl64.Mat4 {
	if order < 0 || order >= len(rotationOrders) {
		order = 0
	}
	turns := [3]func(float64) mgl64.Mat4{mgl64.HomogRotate3DX, mgl64.HomogRotate3DY, mgl64.HomogRotate3DZ}
	degrees, rotation := p.vector(name), mgl64.Ident4()
	for _, axis := range rotationOrders[order] {
		rotation = turns[axis](mgl64.DegToRad(degrees[axis])).Mul4(rotation)
	}
	return rotation
}

func product(factors ...mgl64.Mat4) mgl64.Mat4 {
	result := mgl64.Ident4()
	for _, factor := range factors {
		result = result.Mul4(factor)
	}
	return result
}

// parentFromNode is the FBX SDK's formula. Only the main rotation follows RotationOrder.
func (p properties) parentFromNode() mgl64.Mat4 {
	rotationPivot, scalingPivot := p.translation("RotationPivot"), p.translation("ScalingPivot")
	return product(p.translation("Lcl Translation"),
		p.translation("RotationOffset"), rotationPivot,
		p.rotation("PreRotation", 0), p.rotation("Lcl Rotation", int(p.number("RotationOrder", 0))), p.rotation("PostRotation", 0).Transpose(),
		rotationPivot.Inv(),
		p.translation("ScalingOffset"), scalingPivot, p.scaling("Lcl Scaling"), scalingPivot.Inv())
}

// nodeFromGeometry is 3ds Max's object offset, which a node's children do not inherit.
func (p properties) nodeFromGeometry() mgl64.Mat4 {
	return product(p.translation("GeometricTranslation"), p.rotation("GeometricRotation", 0), p.scaling("GeometricScaling"))
}

// uprightFromFile turns the file's axes so that y is up and z is towards the viewer.
func uprightFromFile(settings properties) mgl64.Mat4 {
	upright := mgl64.Mat4{15: 1}
	for row, name := range []string{"CoordAxis", "UpAxis", "FrontAxis"} {
		if column := int(settings.number(name, float64(row))); column >= 0 && column < 3 {
			upright.Set(row, column, math.Copysign(1, settings.number(name+"Sign", 1)))
		}
	}
	if upright.Det() == 0 {
		return mgl64.Ident4()
	}
	return upright
}

// unityFromFile goes to metres, and to the left hand by negating x. The file states its unit in centimetres.
func unityFromFile(settings properties) mgl64.Mat4 {
	metres := settings.number("UnitScaleFactor", 1) / 100
	if !(metres > 0) {
		metres = 0.01
	}
	return mgl64.Scale3D(-metres, metres, metres)
}

// decompose finds Unity's Euler angles, which turn about z, then x, then y. It gives nil for a flat or broken matrix.
func decompose(m mgl64.Mat3) *mesh.Pose {
	determinant := m.Det()
	if !(math.Abs(determinant) > 1e-30 && math.Abs(determinant) < 1e30) {
		return nil
	}
	scale := mgl64.Vec3{math.Copysign(m.Col(0).Len(), determinant), m.Col(1).Len(), m.Col(2).Len()}
	r := m.Mul3(mgl64.Diag3(mgl64.Vec3{1 / scale[0], 1 / scale[1], 1 / scale[2]}))
	level := math.Hypot(r.At(1, 0), r.At(1, 1))
	angles := mgl64.Vec3{math.Atan2(-r.At(1, 2), level), math.Atan2(r.At(0, 2), r.At(2, 2)), math.Atan2(r.At(1, 0), r.At(1, 1))}
	if level < 1e-5 { // x is a quarter turn, so y and z turn about one axis
		angles[1], angles[2] = math.Atan2(-r.At(2, 0), r.At(0, 0)), 0
	}
	pose := &mesh.Pose{Scale: narrow(scale)}
	for i, angle := range angles {
		pose.Rotation[i] = float32(math.Round(mgl64.RadToDeg(angle)*1000)/1000) + 0 // -0 becomes 0
	}
	return pose
}

func narrow(v mgl64.Vec3) mgl32.Vec3 { return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])} }
func widen(v mgl32.Vec3) mgl64.Vec3  { return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }
