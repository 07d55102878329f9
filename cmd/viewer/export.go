package main

import (
	"fmt"

	"shaderlab-viewer/internal/cli"
	"shaderlab-viewer/internal/cmdline"
	"shaderlab-viewer/internal/library"
	"shaderlab-viewer/internal/locale"
	"shaderlab-viewer/internal/opener"
	"shaderlab-viewer/internal/scene"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

type exportCommand struct {
	Target  string
	Output  string
	Replace bool
	opener.Flags
}

func (c *exportCommand) syntax() cmdline.Syntax {
	return append(cmdline.Syntax{cmdline.Titled(locale.T("Arguments"),
		cmdline.Text(&c.Target, "TARGET", locale.T("What to export.")).Required(),
		cmdline.Text(&c.Output, "-o, --output PATH", locale.T("NAME.mat for a Unity material, NAME.json for a preset, NAME.shader for a graph as code, or a folder for GLSL.")).Required(),
		cmdline.Switch(&c.Replace, "--replace", locale.T("Write over a binary material, a .json file that is no preset, or a .shader file that is not as exported.")),
	)}, c.Table()...)
}

func (c *exportCommand) Run() error {
	store := library.New()
	doc, err := c.Document(store, c.Target, false)
	if err != nil {
		return err
	}
	done, err := c.export(store, doc)
	for _, path := range done.Paths {
		fmt.Println(diag.Printable(path))
	}
	report(done.Warnings)
	return err
}

func (c *exportCommand) export(store *library.Store, doc *scene.Document) (cli.Exported, error) {
	m := doc.SubjectMaterial()
	effect, err := store.Effect(doc, m)
	if err != nil && (!doc.Lenient || !c.names(".json")) { // a scene is worth keeping with a shader that fails
		return cli.Exported{}, err
	}
	report(opener.Warnings(store, doc))
	inputs := func() files.Inputs { return store.Inputs(doc, c.Target) }
	switch {
	case c.names(".shader"):
		return cli.GraphExport{Effect: effect, Material: m, IncludeDirs: doc.IncludeDirs, Replace: c.Replace}.Save(c.Output, inputs())
	case c.names(".mat"):
		return cli.ExportMaterial(opener.MaterialSave{Store: store, Effect: effect, Material: m, Origin: c.Target, Replace: c.Replace}, c.Output)
	case c.names(".json"):
		return cli.ExportPreset(doc, c.Output, c.Replace)
	}
	return cli.Export(effect, m, c.Output, inputs)
}

// names is false of a folder, whatever it is called.
func (c *exportCommand) names(extension string) bool {
	return files.HasExtension(c.Output, extension) && !files.IsFolder(c.Output)
}
