package locale

var _ = translateMessages(messages{
	"unknown-template": "没有名为 %q 的模板%s",
	"new-needs-name":   "这是一个文件夹；请给出新文件的名字，例如 Water.shader",
	"file-exists":      "该文件已存在，不会被覆盖；请换一个名字",
	"changed-on-disk":  "另一个程序修改了此文件；请先选择保留哪个版本",
})
