package locale

var _ = translateMessages(messages{
	"mac-lacks-opengl": "查看器需要 OpenGL 4.1，但 macOS 拒绝创建上下文",
})
