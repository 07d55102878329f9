package project

import (
	"bytes"
	"cmp"
	"path/filepath"
	"strings"
	"sync"

	"shaderlab-viewer/internal/formats/unityasset"
	"shaderlab-viewer/internal/source/files"
	"shaderlab-viewer/internal/source/recent"
	"shaderlab-viewer/internal/source/snapshot"
)

var (
	graphicsSettings = unityasset.Class{ID: 30, Name: "GraphicsSettings"}
	qualitySettings  = unityasset.Class{ID: 47, Name: "QualitySettings"}
)

// settings returns nil unless the project round a file has a readable file of that class.
func settings(view *snapshot.Snapshot, path string, class unityasset.Class) *unityasset.Node {
	const maxSettings = 16 << 20
	root := Root(path)
	if root == "" {
		return nil
	}
	file, found := view.Find(filepath.Join(root, "ProjectSettings", class.Name+".asset"))
	if !found {
		return nil
	}
	view.DependOn(file)
	data, _ := files.Read(file, maxSettings) // nothing, which has no object
	kept := parsedSettings.Slot(file)
	kept.mutex.Lock()
	defer kept.mutex.Unlock()
	if !bytes.Equal(kept.data, data) {
		kept.data = data
		kept.fields, _ = unityasset.Read(file, data, class)
		parsedSettings.Weigh(file, len(data))
	}
	return kept.fields
}

// parsedSettings spares each shader that is checked, and each key that is typed, parsing the same YAML again.
var parsedSettings = recent.New[string, struct {
	mutex  sync.Mutex
	data   []byte
	fields *unityasset.Node
}](1 << 20)

// QualityLevel returns the fields of the level that the editor has in force, or nil.
func QualityLevel(view *snapshot.Snapshot, path string) *unityasset.Node {
	quality := settings(view, path, qualitySettings)
	levels, current := quality.Get("m_QualitySettings").Items(), quality.Get("m_CurrentQuality").Integer(0)
	if current < 0 || current >= int64(len(levels)) {
		return nil
	}
	return levels[current]
}

// PipelineAsset returns the GUID of the asset that replaces the built-in pipeline, or "". Stated is false if the project
// has no graphics settings.
func PipelineAsset(view *snapshot.Snapshot, path string) (guid string, stated bool) {
	graphics := settings(view, path, graphicsSettings)
	ofLevel := QualityLevel(view, path).Get("customRenderPipeline", "guid").String()
	guid = strings.ToLower(cmp.Or(ofLevel, graphics.Get("m_CustomRenderPipeline", "guid").String()))
	return guid, graphics != nil || guid != ""
}

// LightOptions are the graphics settings that decide a light's colour in linear space.
type LightOptions struct{ LinearIntensity, Temperature bool }

// Lights returns a project's. URP switches both on for itself.
func Lights(view *snapshot.Snapshot, path string) LightOptions {
	if UsesURP(view, path) {
		return LightOptions{LinearIntensity: true, Temperature: true}
	}
	graphics := settings(view, path, graphicsSettings)
	return LightOptions{
		LinearIntensity: graphics.Get("m_LightsUseLinearIntensity").Integer(0) != 0,
		Temperature:     graphics.Get("m_LightsUseColorTemperature").Integer(0) != 0,
	}
}

// UsesURP takes any pipeline asset for URP's, unless the project has HDRP and no URP. That spares it looking for the asset.
func UsesURP(view *snapshot.Snapshot, path string) bool {
	if guid, _ := PipelineAsset(view, path); guid == "" {
		return false
	}
	packages := readManifest(view, filepath.Join(Root(path), "Packages"), "manifest.json").Dependencies
	return packages["com.unity.render-pipelines.universal"] != "" || packages["com.unity.render-pipelines.high-definition"] == ""
}

// GlobalSettings returns the GUID of the asset that holds what all of a project's URP assets share, or "".
func GlobalSettings(view *snapshot.Snapshot, path string) string {
	pipelines := settings(view, path, graphicsSettings).Get("m_RenderPipelineGlobalSettingsMap")
	return strings.ToLower(pipelines.Get("UnityEngine.Rendering.Universal.UniversalRenderPipeline", "guid").String())
}
