// Package starter writes the first text of a new shader: from a template, or round a Shadertoy's code.
package starter

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

// Template is the name of a file in assets/templates.
type Template string

const (
	Unlit       Template = "unlit"
	Lit         Template = "lit"
	Wave        Template = "wave"
	ImageEffect Template = "image-effect"
	URPUnlit    Template = "urp-unlit"
	URPLit      Template = "urp-lit"

	shadertoy Template = "shadertoy"
)

var Templates = []Template{Unlit, Lit, Wave, ImageEffect, URPUnlit, URPLit}

// Names are those of the Templates.
func Names() (names []string) {
	for _, template := range Templates {
		names = append(names, string(template))
	}
	return names
}

func (t Template) Validate() error {
	if !slices.Contains(Templates, t) {
		return diag.Say("unknown-template", "there is no template %q%s", t, diag.Choose(string(t), Names()))
	}
	return nil
}

// MouseProperty holds a Shadertoy's iMouse, in shares of the picture's width and height.
const MouseProperty = "_ShadertoyMouse"

func (t Template) text(name string) (string, error) {
	file, err := files.ReadText(files.Builtin + "assets/templates/" + string(t) + ".shader")
	if err != nil {
		return "", err
	}
	name = strings.Map(func(r rune) rune {
		if r == '"' || r == '\\' || !unicode.IsPrint(r) { // these would end the string
			return '_'
		}
		return r
	}, name)
	return strings.Replace(file.Text, "NAME", name, 1), nil
}

// Create writes a shader that is named after its file, and never replaces one. It returns the path, which ends in .shader.
func Create(path string, template Template) (string, error) {
	if err := template.Validate(); err != nil {
		return "", err
	}
	if files.IsFolder(path) || strings.HasSuffix(filepath.ToSlash(path), "/") || path == "" {
		return "", files.Blame(path, diag.Say("new-needs-name", "this is a folder; name the new file, as in Water.shader"))
	}
	if !files.HasExtension(path, ".shader") {
		path += ".shader"
	}
	text, err := template.text(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	if err != nil {
		return "", err
	}
	return path, files.Create(path, []byte(text))
}

var (
	mainImage = regexp.MustCompile(`\bvoid\s+mainImage\s*\(`)
	fenced    = regexp.MustCompile("(?ms)^[ \t]*```[^\n]*\n(.*?)^[ \t]*```")
)

// ShadertoyIn finds the code of a Shadertoy: the fenced block of a text that defines mainImage, or else all of a text that does.
func ShadertoyIn(text string) (code string, found bool) {
	for _, block := range fenced.FindAllStringSubmatch(text, -1) {
		if mainImage.MatchString(block[1]) {
			return block[1], true
		}
	}
	return text, mainImage.MatchString(text)
}

// Shadertoy puts a shader round the code, which stays as it is.
func Shadertoy(code string) (string, error) {
	text, err := shadertoy.text("Shadertoy")
	return strings.Replace(text, "CODE", strings.Trim(code, "\n"), 1), err
}
