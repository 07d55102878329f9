package opener

import (
	"shaderlab-viewer/internal/cmdline"
	"shaderlab-viewer/internal/locale"
)

// ParseFlags reads scene flags alone.
func ParseFlags(args []string) (*Flags, error) {
	flags := &Flags{}
	if err := flags.Table().Parse(args); err != nil {
		return flags, err
	}
	return flags, flags.Validate()
}

// Table binds each scene flag to its field.
func (f *Flags) Table() cmdline.Syntax {
	return cmdline.Syntax{
		cmdline.Titled(locale.T("Material"),
			cmdline.Repeated(&f.Set, cmdline.Verbatim, "--set NAME=VALUE", locale.T("Set a property: a number, x,y,z[,w], #rrggbb[aa], a menu entry or an image's path.")),
			cmdline.Separated(&f.Keyword, cmdline.Verbatim, "--keyword K,...", locale.T("Enable a shader keyword.")),
			cmdline.Optional(&f.Queue, cmdline.Integer, "--queue N", locale.T("Override the render queue.")),
			cmdline.Switch(&f.StandIns, "--stand-ins", locale.T("Fill empty texture slots with stand-ins, as the window does.")),
			cmdline.Repeated(&f.Include, cmdline.Verbatim, "-I, --include DIR", locale.T("Search this folder for #include files.")),
			cmdline.Optional(&f.Block, cmdline.Integer, "--block N", locale.T("Open the Nth shader of a .txt or .md page.")),
		),
		cmdline.Titled(locale.T("Object"),
			cmdline.Text(&f.Mesh, "--mesh M", locale.T("quad, plane, cube, sphere, capsule, cylinder, knot, grid:NxM, strip, or an FBX, OBJ or glTF file. Drops the other objects.")),
			cmdline.Optional(&f.Position, parseTriple, "--position X,Y,Z", locale.T("Where the object stands.")),
			cmdline.Optional(&f.Rotation, parseTriple, "--rotation X,Y,Z", locale.T("Unity's Euler angles, in degrees.")),
			cmdline.Optional(&f.Scale, parseTriple, "--scale X,Y,Z", locale.T("The object's scale.")),
			cmdline.Optional(&f.Copies, cmdline.Integer, "--copies N", locale.T("Draw N copies in a square grid.")),
			cmdline.Optional(&f.Spacing, ParseNumber, "--spacing D", locale.T("The distance between copies.")),
			cmdline.Text(&f.Batching, "--batching MODE", locale.T("instanced, separate, merged or baked.")),
		),
		cmdline.Titled(locale.T("Scene"),
			cmdline.Text(&f.Stage, "--stage STAGE", locale.T("flat: a quad fills the view. image-effect or sky: use the shader as one.")),
			cmdline.Optional(&f.Time, ParseNumber, "--time T", locale.T("The clock, in seconds.")),
			cmdline.Optional(&f.Camera, parseTriple, "--camera X,Y,Z", locale.T("Where the camera stands.")),
			cmdline.Optional(&f.LookAt, parseTriple, "--look-at X,Y,Z", locale.T("What the camera looks at.")),
			cmdline.Optional(&f.FOV, ParseNumber, "--fov DEGREES", locale.T("The vertical angle of view.")),
			cmdline.Optional(&f.Ortho, ParseNumber, "--ortho H", locale.T("Look orthographically, at a view this high.")),
			cmdline.Switch(&f.NoGround, "--no-ground", locale.T("Hide the ground.")),
			cmdline.Switch(&f.NoSky, "--no-sky", locale.T("Hide the sky.")),
			cmdline.Optional(&f.Background, parseTriple, "--background R,G,B", locale.T("A plain colour instead of the sky.")),
			cmdline.Text(&f.ColorSpace, "--color-space SPACE", locale.T("gamma or linear.")),
			cmdline.Text(&f.Pipeline, "--pipeline NAME", locale.T("built-in or urp: which SubShader to take, and how to draw it.")),
			cmdline.Text(&f.Fog, "--fog MODE", locale.T("off, linear, exp or exp2.")),
			cmdline.Text(&f.With, "--with JSON", locale.T("Preset fields that replace the document's, after all other flags.")),
		),
		cmdline.Titled(locale.T("Light"),
			cmdline.Optional(&f.Light, parseTriple, "--light X,Y,Z", locale.T("The direction towards the main light.")),
			cmdline.Optional(&f.LightColor, parseTriple, "--light-color R,G,B", locale.T("The main light's colour.")),
			cmdline.Optional(&f.Ambient, parseTriple, "--ambient R,G,B", locale.T("Flat ambient light.")),
			cmdline.Repeated(&f.AddLight, parseLight, "--add-light KIND:X,Y,Z[:R,G,B[:RANGE]]", locale.T("Add a point, spot or directional light, aimed at the origin.")),
			cmdline.Text(&f.Caster, "--caster MODE", locale.T("What casts the shadow: own, derived, static or none.")),
			cmdline.Switch(&f.ShadowsOnly, "--shadows-only", locale.T("Hide the object and keep its shadow.")),
		),
		cmdline.Titled(locale.T("Shadows"),
			cmdline.Switch(&f.AllShadows, "--all-shadows", locale.T("Let every light cast, added ones too.")),
			cmdline.Optional(&f.ShadowStrength, ParseNumber, "--shadow-strength S", locale.T("How much of the light a shadow takes, from 0 to 1.")),
			cmdline.Optional(&f.ShadowBias, ParseNumber, "--shadow-bias B", locale.T("Move casters from the light: by world units, or by texels under URP.")),
			cmdline.Optional(&f.NormalBias, ParseNumber, "--normal-bias B", locale.T("Shrink casters along their normals, by texels.")),
			cmdline.Optional(&f.ShadowDistance, ParseNumber, "--shadow-distance D", locale.T("Draw shadows this far from the camera. 0 fits one map round the casters.")),
			cmdline.Optional(&f.Cascades, cmdline.Integer, "--cascades N", locale.T("Split the shadow distance into 1 to 4 parts, each with a map of its own.")),
			cmdline.Optional(&f.ShadowSize, cmdline.Integer, "--shadow-size N", locale.T("The shadow map's side, in texels (2048).")),
			cmdline.Text(&f.Shadows, "--shadows EDGE", locale.T("soft or hard (soft on a GPU).")),
			cmdline.Text(&f.Cookie, "--cookie FILE", locale.T("A picture that masks the last added light, or else the main one.")),
		),
		cmdline.Titled(locale.T("Picture"),
			cmdline.Optional(&f.Size, parseSize, "--size WxH", locale.T("In pixels (1280x720).")),
			cmdline.Optional(&f.MSAA, cmdline.Integer, "--msaa N", locale.T("Samples a pixel; 1 is off (a scene's own in render; else 4 on a GPU, else 1).")),
			cmdline.Text(&f.Inspect, "--inspect WHAT", locale.T("Show normals, uvs or nan instead of colours.")),
			cmdline.Switch(&f.Wireframe, "--wireframe", locale.T("Draw the triangles over the object.")),
			cmdline.Switch(&f.Ghost, "--ghost", locale.T("Draw the undisplaced mesh too.")),
		),
	}
}
