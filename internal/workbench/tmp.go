package workbench

type ProjectFile struct {
	Path, Relative, ShaderName string
	IsMaterial                 bool
}

func (f ProjectFile) Detail() string { return "" }

type Project struct {
	Folder       string
	Files, Found []ProjectFile
}

func (p *Project) Search(string)             {}
func (w *Workbench) openProject(string)      {}
func (w *Workbench) openPage(string, func()) {}
func (w *Workbench) Paste(string)            {}
func safeFileName(s string) string           { return s }

var MeshExtensions = []string{".fbx", ".obj"}
