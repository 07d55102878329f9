package locale

var _ = translateMessages(messages{
	"flag-needs-value":   "--%s 需要一个值",
	"flag-not-boolean":   "%q 既不是 true，也不是 false",
	"flag-not-whole":     "%q 不是整数",
	"late-subcommand":    "命令 %q 必须写在它的选项之前",
	"missing-option":     "缺少 %s",
	"unexpected-operand": "多余的参数 %q",
	"unknown-flag":       "未知的选项 %q%s",
})
