package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"shaderlab-viewer/internal/cmdline"
	"shaderlab-viewer/internal/gpu"
	"shaderlab-viewer/internal/locale"
)

// version is set by release builds.
var version string

const examples = `  viewer
  viewer Water.shader --mesh strip
  viewer new Water.shader --template wave
  viewer render river -o river.gif --duration 3 --set _WaveAmplitude=0.6
  viewer check Assets/Shaders --draw
  viewer export Assets/Water.shader -o Assets/Water.mat --set _Speed=2
  viewer export Water.shader -o glsl`

func printOverview(all []subcommand, general cmdline.Group) {
	page := cmdline.Terminal()
	fmt.Println(locale.T("Usage: viewer [COMMAND] [flags]"))
	page.Paragraph(locale.T("Shows shader effects: built-in GLSL ports of Unity tutorials, and Unity .shader files as written."))
	page.Paragraph(locale.T("A TARGET is a built-in id, a shader, a graph, a page of prose with shaders in it, a material, a scene or a preset."))
	page.Paragraph(locale.T("Commands"))
	for _, command := range all {
		page.Row(command.syntax().Synopsis(command.name), command.summary)
	}
	page.Options(cmdline.Syntax{general})
	page.Paragraph(locale.T("Examples"))
	fmt.Println(examples)
	page.Paragraph(locale.T(`"viewer COMMAND --help" lists a command's flags, and "viewer window --help" the scene flags.`))
}

func printHelp(command subcommand, syntax cmdline.Syntax) {
	page := cmdline.Terminal()
	fmt.Println(locale.Tf("Usage: viewer %s [flags]", syntax.Synopsis(command.name)))
	page.Paragraph(command.summary)
	page.Options(syntax)
}

func buildName() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok {
		return info.Main.Version
	}
	return version
}

func printVersion() {
	fmt.Printf("ShaderLab Viewer %s (%s, %s/%s)\n", buildName(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	if device, err := gpu.OpenHeadless(); err != nil {
		fmt.Println("Driver: none:", err)
	} else {
		fmt.Println("Driver:", device.Description)
		device.Close()
	}
}
