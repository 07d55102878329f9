package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/scene"
)

func sunLight(sun scene.Sun) scene.Light {
	return scene.Light{Kind: scene.Directional, Position: sun.Direction, Color: sun.Color}
}

// towards is the unit vector against which a directional or spot light shines.
func towards(light *scene.Light) scene.Vec3 {
	_, _, forward := scene.Basis(light.Position, light.LookAt)
	return forward.Mul(-1)
}

// setLight sets the light of a per-pixel pass.
func (g *globals) setLight(light *scene.Light, linear bool) {
	g.lightColor = shade(light.Color, linear)
	g.worldToLight = mgl32.Scale3D(1, 1, -1).Mul4(scene.ViewFromWorld(light.Position, light.LookAt))
	if light.Kind == scene.Directional {
		g.lightPosition, g.lightPositionRange = towards(light).Vec4(0), vec4{}
		return
	}
	inverseRange := 1 / light.Range
	g.lightPosition, g.lightPositionRange = light.Position.Vec4(1), light.Position.Vec4(inverseRange)
	g.worldToLight = mgl32.Scale3D(inverseRange, inverseRange, inverseRange).Mul4(g.worldToLight)
	if light.Kind == scene.Spot { // xy/w runs from -0.5 to 0.5 across the cone
		g.worldToLight.SetRow(3, g.worldToLight.Row(2).Mul(2*float32(math.Tan(float64(mgl32.DegToRad(light.Angle))/2))))
	}
}

// setVertexLights lists the sun and the first other lights in view space, or with on false makes them all black.
func (g *globals) setVertexLights(doc *scene.Document, view mat4, on bool) {
	for i := range vertexLights {
		light := sunLight(doc.Sun)
		if i > 0 && i <= len(doc.Lights) {
			light = doc.Lights[i-1]
		}
		color, direction := shade(light.Color, doc.Linear), view.Mul4x1(towards(&light).Vec4(0))
		if !on || i > len(doc.Lights) {
			color = vec4{}
		}
		position, falloff := direction, vec4{-1, 1, 0, 1}
		if squared := light.Range * light.Range; light.Kind != scene.Directional {
			position, falloff[2], falloff[3] = view.Mul4x1(light.Position.Vec4(1)), falloffSteepness/squared, squared
		}
		if angle := float64(mgl32.DegToRad(light.Angle)); light.Kind == scene.Spot {
			falloff[0], falloff[1] = float32(math.Cos(angle/2)), float32(1/(math.Cos(angle/4)-math.Cos(angle/2)))
		} else {
			direction = vec4{0, 0, 1, 0}
		}
		copy(g.vertexLights.color[4*i:], color[:])
		copy(g.vertexLights.position[4*i:], position[:])
		copy(g.vertexLights.falloff[4*i:], falloff[:])
		copy(g.vertexLights.direction[4*i:], direction[:])
	}
}

func (g *globals) setAmbient(ambient scene.Ambient, linear bool) {
	g.ambientSky, g.ambientEquator, g.ambientGround = shade(ambient.Sky, linear), shade(ambient.Equator, linear), shade(ambient.Ground, linear)
	g.halfAmbient = g.ambientSky.Mul(0.5)
	// Harmonics are in linear light. The library undoes a plain gamma of 2.2 in gamma space.
	light := func(shaded float32) float32 {
		if linear {
			return shaded
		}
		return float32(math.Pow(float64(max(shaded, 0)), 2.2))
	}
	for channel := range 3 {
		sky, equator, ground := light(g.ambientSky[channel]), light(g.ambientEquator[channel]), light(g.ambientGround[channel])
		// The parabola equator + slope·y + curve·y² meets all three, and y² = (1 - z² - (x² - y²)) / 2.
		slope, curve := (sky-ground)/2, (sky+ground)/2-equator
		g.harmonics.linear[channel] = vec4{0, slope, 0, equator + curve/2}
		g.harmonics.quadratic[channel] = vec4{0, 0, -curve / 2, 0}
		g.harmonics.last[channel] = -curve / 2
	}
}
