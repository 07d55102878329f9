package inputs

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/formats/texels"
	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/scene"
)

type (
	vec4 = mgl32.Vec4
	mat4 = mgl32.Mat4
)

// Values holds the engine's numbers, as they stand for the next draw.
type Values struct {
	// Frame counts the calls of SetFrame, which alone changes the inputs that are PerFrame.
	Frame int

	Time, SinTime, CosTime, DeltaTime vec4

	CameraPosition, ProjectionParams, ScreenParams, ZBufferParams, OrthoParams vec4
	CameraProjection, CameraInverseProjection, WorldToCamera, CameraToWorld    mat4
	ClipPlanes                                                                 [6 * 4]float32

	HalfAmbient, AmbientSky, AmbientEquator, AmbientGround vec4
	Harmonics                                              Harmonics
	// SkyDecoding goes with the sky's reflection, and MeanReflection is its average.
	SkyDecoding, MeanReflection vec4
	FogColor, FogParams         vec4

	View, InverseView, Projection, ViewProjection mat4

	LightPosition, LightColor, LightPositionRange vec4
	WorldToLight                                  mat4
	VertexLights                                  VertexLights
	FourLights                                    FourLights
	// ObjectHarmonics are the ambient light's, and those of the object's least lights.
	ObjectHarmonics  Harmonics
	Reflections      [2]Reflection
	Shadow           ShadowLookup
	Bias             CasterBias
	UniversalShadows UniversalShadows

	Universal Universal

	// ToolColor, Saturate and Tweaks serve the viewer's own passes and live editing.
	ToolColor vec4
	Saturate  [1]float32
	Tweaks    [compiled.MaxTweaks]float32

	ObjectToWorld, WorldToObject, ObjectToClip mat4
	// Bounds are those of the object's mesh in the world.
	Bounds          [2]vec4
	TransformParams vec4
}

// SetFrame sets what every pass of a frame shares, and looks through the camera. A step of zero means a sixtieth of a second.
func (v *Values) SetFrame(doc *scene.Document, camera *Camera, time, step float64) {
	v.Frame++
	v.setTime(time, cmp.Or(math.Abs(step), 1.0/60))
	v.setCamera(camera)
	v.SetEnvironment(doc, nil)
	v.setFog(doc.Fog, doc.Linear)
	v.setUniversal(doc, time)
}

func (v *Values) setTime(t, step float64) {
	v.Time = vec4{float32(t / 20), float32(t), float32(2 * t), float32(3 * t)}
	for i, divisor := range [...]float64{8, 4, 2, 1} {
		sin, cos := math.Sincos(t / divisor)
		v.SinTime[i], v.CosTime[i] = float32(sin), float32(cos)
	}
	delta := float32(step)
	v.DeltaTime = vec4{delta, 1 / delta, delta, 1 / delta}
}

func (v *Values) setFog(fog scene.Fog, linear bool) {
	v.FogColor = Shade(fog.Color, linear)
	v.FogParams = vec4{}
	if fog.Mode != scene.FogOff {
		depth := cmp.Or(fog.End-fog.Start, 1e-4)
		// Shaders use exp2, so the densities carry the change of base.
		v.FogParams = vec4{fog.Density / float32(math.Sqrt(math.Ln2)), fog.Density / math.Ln2, -1 / depth, fog.End / depth}
	}
}

// SetEye sets the matrices that vertices go through.
func (v *Values) SetEye(view, projection mat4) {
	v.View, v.InverseView = view, scene.InvertAffine(view)
	v.Projection, v.ViewProjection = projection, projection.Mul4(view)
}

// SetObject comes after SetEye.
func (v *Values) SetObject(world, inverse *mat4, mirrored bool) {
	v.ObjectToWorld, v.WorldToObject = *world, *inverse
	v.ObjectToClip = v.ViewProjection.Mul4(*world)
	v.TransformParams = vec4{0, 0, 0, 1}
	if mirrored {
		v.TransformParams[3] = -1
	}
}

// AppendObject appends a row of compiled.ObjectsSampler for the object that is set.
func (v *Values) AppendObject(rows []mgl32.Mat4) []mgl32.Mat4 {
	return append(rows, v.ObjectToClip, v.ObjectToWorld, v.WorldToObject)
}

// Shade takes a colour as picked to the space that shaders work in.
func Shade(color scene.RGB, linear bool) mgl32.Vec4 {
	if linear {
		color = scene.RGB{texels.Linear(color[0]), texels.Linear(color[1]), texels.Linear(color[2])}
	}
	return color.Vec4(1)
}
