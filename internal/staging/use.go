package staging

import "shaderlab-viewer/internal/scene"

// StageAs arranges the document for a subject used as the sky or as an image effect.
func StageAs(doc *scene.Document, use scene.Use) {
	doc.Objects = doc.Objects[:1]
	if use == scene.AsSky {
		stageSky(doc)
	} else {
		stageImageEffect(doc)
	}
}
