package builtin_test

import (
	"fmt"
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/hlsl/syntax"
	"shaderlab-viewer/internal/lang/preprocess"
	"shaderlab-viewer/internal/pipeline/builtin"
	"shaderlab-viewer/internal/pipeline/inputs"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

// declaration has its type as Cg spells it, with any array length.
type declaration struct{ file, name, spelling string }

func cgDeclarations(t *testing.T) (found []declaration) {
	for _, include := range files.Glob("assets/cginc/*.cginc") {
		text := ""
		for _, name := range append(slices.Clone(builtin.Pipeline.CgHeaders), include) {
			text += `#include "` + name + "\"\n"
		}
		cfg := preprocess.Config{IncludeDirs: builtin.Pipeline.IncludeDirs, Defines: map[string]string{"SPOT": "", "SHADOWS_SCREEN": "", "VIEWER_ONE_MATRIX": ""}}
		result, problems := preprocess.Run(cfg, (&diag.File{Path: "test", Text: text}).Span())
		tree, more := syntax.Parse(result.Tokens)
		if problems.Failed() || more.Failed() {
			t.Fatal(include, problems, more)
		}
		for _, decl := range tree.Decls {
			if v, ok := decl.(*syntax.Var); ok && v.Modifiers&syntax.Static == 0 && v.Type.Name.Text != "SamplerState" {
				spelling := strings.NewReplacer("Texture", "sampler", "CUBE", "Cube").Replace(v.Type.Name.Text)
				for _, length := range v.Dims {
					spelling += "[" + length.At().Text + "]"
				}
				found = append(found, declaration{path.Base(v.Name.Span.File.Path), v.Name.Text, spelling})
			}
		}
	}
	return found
}

var glslUniforms = regexp.MustCompile(`(?m)^uniform (\w+) (.*);`)

func glslDeclarations(t *testing.T) (found []declaration) {
	inCg := strings.NewReplacer("mat4", "float4x4", "vec", "float", "Shadow", "", "samplerBuffer", "other")
	for _, include := range slices.Concat(files.Glob("assets/glsl/lib/*"), files.Glob("assets/cginc/*.glslinc")) {
		file, err := files.ReadText(include)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range glslUniforms.FindAllStringSubmatch(file.Text, -1) {
			for declarator := range strings.SplitSeq(line[2], ", ") {
				name, _, _ := strings.Cut(declarator, "[")
				found = append(found, declaration{path.Base(include), name, inCg.Replace(line[1]) + declarator[len(name):]})
			}
		}
	}
	return found
}

func spell(input *inputs.Input) string {
	spelling := map[compiled.Kind]string{compiled.Other: "other", compiled.Float: "float", compiled.Int: "int", compiled.Bool: "bool",
		compiled.Sampler2D: "sampler2D", compiled.Sampler3D: "sampler3D", compiled.SamplerCube: "samplerCube"}[input.Type.Kind]
	if input.Type.IsMatrix() {
		spelling += fmt.Sprint(input.Type.Rows, "x", input.Type.Cols)
	} else if input.Type.IsVector() {
		spelling += fmt.Sprint(input.Type.Cols)
	}
	if input.Length > 0 {
		spelling += fmt.Sprint("[", input.Length, "]")
	}
	return spelling
}

var (
	engineName = regexp.MustCompile(`^(unity|glstate|viewer)_`)
	// engineFiles declare nothing that is a material's.
	engineFiles         = []string{"UnityShaderVariables.cginc", "AutoLight.cginc", "prelude.glsl", "LegacyGLSL.glslinc"}
	cubesForPointLights = []string{"_LightTexture0", "_ShadowMapTexture"}
	// declaredByShaders are in no include: shaders declare them for themselves, or the compiler does.
	declaredByShaders = []string{"_CameraDepthNormalsTexture", "_GrabTexture", "_LightMatrix0", "_DitherMaskLOD2D", "_ClipRect",
		"unity_SpriteRendererColorArray", "unity_SpriteFlipArray", "unity_GUIZTestMode", "unity_LODFade", "unity_StereoEyeIndex", "viewer_Color", "viewer_Tweaks", "viewer_Objects"}
)

func TestTheTableAgreesWithTheIncludes(t *testing.T) {
	declared := map[string]bool{}
	for _, d := range slices.Concat(cgDeclarations(t), glslDeclarations(t)) {
		isNew := !declared[d.name]
		declared[d.name] = true
		isForPointLight := d.spelling == "samplerCube" && slices.Contains(cubesForPointLights, d.name)
		switch input := builtin.Pipeline.Inputs.Find(d.name); {
		case input != nil && spell(input) != d.spelling && !isForPointLight:
			t.Errorf("%s declares %s as %s, and the table as %s", d.file, d.name, d.spelling, spell(input))
		case input == nil && isNew && (engineName.MatchString(d.name) || slices.Contains(engineFiles, d.file)):
			t.Errorf("%s declares %s, which nothing supplies", d.file, d.name)
		}
	}
	for _, input := range builtin.Inputs {
		if declared[input.Name] == slices.Contains(declaredByShaders, input.Name) {
			t.Errorf("%s: an include declares it is %v", input.Name, declared[input.Name])
		}
	}
}

func TestEachGetterHasRoomForItsType(t *testing.T) {
	var values inputs.Values
	for i, input := range builtin.Inputs {
		if builtin.Pipeline.Inputs.Find(input.Name) != &builtin.Inputs[i] {
			t.Errorf("%s is listed twice", input.Name)
		}
		if input.Get == nil || input.Frequency == inputs.Constant || input.Frequency == inputs.PerMaterial {
			continue
		}
		size := input.Type.Rows * input.Type.Cols
		if input.Type.IsVector() {
			size = 4
		}
		if got, want := len(input.Get(&values)), size*max(input.Length, 1); got != want {
			t.Errorf("%s has %d numbers, want %d", input.Name, got, want)
		}
	}
}

func TestUprightZerosAreZeroUnderAnyThreeColours(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	color := func() scene.RGB { return scene.RGB{random.Float32(), random.Float32(), random.Float32()} }
	doc := scene.New()
	camera := inputs.NewCamera(doc.Camera, 100, 1, 1)
	for i := range 20 {
		var values inputs.Values
		doc.Ambient, doc.Linear = scene.Ambient{Sky: color(), Equator: color(), Ground: color()}, i%2 == 0
		values.SetFrame(doc, &camera, 0, 0)
		values.SetHarmonicLights(nil, nil, scene.Vec3{}, doc.Linear)
		for name, letters := range builtin.Pipeline.UprightZeros {
			for component, value := range builtin.Pipeline.Inputs.Find(name).Get(&values) {
				if (value == 0) != strings.Contains(letters, "xyzw"[component:][:1]) {
					t.Errorf("component %d of %s is %v", component, name, value)
				}
			}
		}
	}
}
