package scene

import (
	"encoding/json"

	"github.com/tidwall/gjson"

	"shaderlab-viewer/internal/source/diag"
)

// Note tells the user how a material or an object differs from the file that it was read from. The reader's language words it.
type Note struct {
	Code NoteCode `json:"code"`
	Args []string `json:"args,omitempty"`
	// Cause, if known, is the last argument as it can be translated. A preset keeps only its English.
	Cause *diag.Phrase `json:"-"`
}

type NoteCode string

const (
	// Remark is its one argument, in whatever language that was written. A preset holds it as a plain string.
	Remark            NoteCode = "remark"
	ShaderReplaced    NoteCode = "shader-replaced"
	TextureNotLoaded  NoteCode = "texture-not-loaded"
	TextureIsUnitys   NoteCode = "texture-is-unitys"
	TextureNotFound   NoteCode = "texture-not-in-project"
	TextureMissing    NoteCode = "texture-missing"
	TextureFormat     NoteCode = "texture-format"
	TextureWrap       NoteCode = "texture-wrap"
	CubemapShownFlat  NoteCode = "cubemap-shown-flat"
	TintWhitened      NoteCode = "tint-whitened"
	ScriptValuesGuess NoteCode = "script-values-guessed"

	// These are about an object of a Unity scene.
	ScriptLeftOut        NoteCode = "script-left-out"
	EffectInputsUnknown  NoteCode = "effect-inputs-unknown"
	EffectDrawsUnknown   NoteCode = "effect-draws-unknown"
	EffectMaterialsMixed NoteCode = "effect-materials-mixed"
	ComponentLeftOut     NoteCode = "component-left-out"
	FeatureLeftOut       NoteCode = "feature-left-out"
	VolumeEffectLeftOut  NoteCode = "volume-effect-left-out"
	LocalVolumeLeftOut   NoteCode = "local-volume-left-out"
	AssetMissing         NoteCode = "asset-missing"
	AssetNotLoaded       NoteCode = "asset-not-loaded"
	MaterialSlotEmpty    NoteCode = "material-slot-empty"
)

// NoteArguments says how many arguments each code takes.
var NoteArguments = map[NoteCode]int{
	Remark: 1, ShaderReplaced: 2, TextureNotLoaded: 2, TextureIsUnitys: 1, TextureNotFound: 1, TextureMissing: 2, TextureFormat: 2,
	TextureWrap: 1, CubemapShownFlat: 1, TintWhitened: 1, ScriptValuesGuess: 1,
	ScriptLeftOut: 1, ComponentLeftOut: 1, FeatureLeftOut: 1, AssetMissing: 2, AssetNotLoaded: 2, MaterialSlotEmpty: 0,
	VolumeEffectLeftOut: 1, LocalVolumeLeftOut: 0, EffectInputsUnknown: 2, EffectDrawsUnknown: 1, EffectMaterialsMixed: 1,
}

// NoteWithCause is for a code that takes a name and then a reason.
func NoteWithCause(code NoteCode, name string, cause diag.Phrase) Note {
	return Note{Code: code, Args: []string{name, cause.Text}, Cause: &cause}
}

func (n Note) cause() diag.Phrase {
	if n.Cause != nil {
		return *n.Cause
	}
	return diag.Phrase{Text: n.Args[1]}
}

// Phrase needs the arguments that the code takes.
func (n Note) Phrase() diag.Phrase {
	var name string
	if len(n.Args) > 0 {
		name = n.Args[0]
	}
	switch n.Code {
	case ScriptLeftOut:
		return diag.Say("script-left-out", "The script %s is not run.", name)
	case EffectInputsUnknown:
		return diag.Say("effect-inputs-unknown", "The image effect of %s starts hidden: its shader reads %s, which only running the script could give.", name, n.Args[1])
	case EffectDrawsUnknown:
		return diag.Say("effect-draws-unknown", "The image effect of %s starts hidden: only running the script could tell what it draws.", name)
	case EffectMaterialsMixed:
		return diag.Say("effect-materials-mixed", "The image effect of %s is left out: it draws with several materials.", name)
	case ComponentLeftOut:
		return diag.Say("component-left-out", "The component %s is left out.", name)
	case FeatureLeftOut:
		return diag.Say("feature-left-out", "The renderer feature %s is left out.", name)
	case VolumeEffectLeftOut:
		return diag.Say("volume-effect-left-out", "The Volume effect %s is left out.", name)
	case LocalVolumeLeftOut:
		return diag.Say("local-volume-left-out", "The Volume is left out, because it is not global.")
	case AssetMissing:
		return diag.Say("asset-missing", "Its %s is missing: no file in the project has the GUID %s.", name, n.Args[1])
	case AssetNotLoaded:
		return diag.Say("asset-not-loaded", "Its %s is not loaded: %s.", name, n.cause())
	case MaterialSlotEmpty:
		return diag.Say("material-slot-empty", "A material slot is empty, so it is drawn magenta.")
	case ShaderReplaced:
		return diag.Say("shader-replaced", "Unity's shader %s has no equivalent here, so %s stands in.", name, n.Args[1])
	case TextureNotLoaded:
		return diag.Say("texture-not-loaded", "%s is not loaded: %s.", name, n.cause())
	case TextureIsUnitys:
		return diag.Say("texture-is-unitys", "%s is not loaded: it is one of Unity's own textures.", name)
	case TextureNotFound:
		return diag.Say("texture-not-in-project", "%s is not loaded: its file is not in the project.", name)
	case TextureMissing:
		return diag.Say("texture-missing", "%s is not loaded: %s is missing.", name, n.Args[1])
	case TextureFormat:
		return diag.Say("texture-format", "%s is not loaded: %s files are not supported.", name, n.Args[1])
	case TextureWrap:
		return diag.Say("texture-wrap", "%s wraps in a way that is not supported.", name)
	case CubemapShownFlat:
		return diag.Say("cubemap-shown-flat", "%s is given a cubemap, which is shown flat.", name)
	case TintWhitened:
		return diag.Say("tint-whitened", "%s starts white here, because its default, black, would hide the texture.", name)
	case ScriptValuesGuess:
		return diag.Say("script-values-guessed", "A script would set these, so their first values are guesses: %s.", name)
	}
	return diag.Phrase{Code: diag.Code(n.Code), Text: name}
}

// spelledOut is a Note without its JSON methods.
type spelledOut Note

func (n Note) MarshalJSON() ([]byte, error) {
	if n.Code == Remark && len(n.Args) == 1 {
		return json.Marshal(n.Args[0])
	}
	return json.Marshal(spelledOut(n))
}

func (n *Note) readShort(from gjson.Result) bool {
	*n = Note{Code: Remark, Args: []string{from.Str}}
	return from.Type == gjson.String
}
