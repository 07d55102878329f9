package lsp

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"shaderlab-viewer/internal/locale"
)

const shader = `Shader "测试/😀" { SubShader { Pass {
    CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    #include "UnityCG.cginc"
    /* 色 😀 */ float4 _Tint; // 2 * _Time
    float4 vert(float4 p : POSITION) : SV_POSITION { return UnityObjectToClipPos(p); }
    float4 frag() : SV_Target { /* 颜色 😀 */ return lerp(0, _Tint.rgba, 1); }
    ENDCG
} } }
`

var misspelt = strings.Replace(shader, "_Tint.", "_Tinnt.", 1)

// savedForms are the ways in which one text reaches us.
var savedForms = map[string]func(string) string{
	"plain":  strings.Clone,
	"CRLF":   strings.NewReplacer("\n", "\r\n").Replace,
	"BOM":    func(text string) string { return "\ufeff" + text },
	"pasted": strings.NewReplacer("    ", "\u00a0\u3000", "*/ ", "*/\u200b ").Replace,
}

func TestPositionsCountAsTheEditorDoes(t *testing.T) {
	for name, form := range savedForms {
		t.Run(name, func(t *testing.T) {
			c, text := start(t, modern), form(misspelt)
			uri := c.uri("a.shader")
			c.open(uri, text)
			if got, want := c.diagnostics(uri), place(text, "_Tinnt"); len(got) != 1 || got[0].Range != want {
				t.Fatalf("got %+v, want one at %v", got, want)
			}
			text = form(shader)
			c.change(uri, 2, text)
			use := place(text, "_Tint.")
			if got, want := decoded[protocol.Location](c, c.askAt("definition", uri, use.Start)), place(text, "_Tint"); got.URI != uri || got.Range != want {
				t.Errorf("the definition is at %v, want %v", got, want)
			}
			list := decoded[protocol.CompletionList](c, c.askAt("completion", uri, place(text, "rgba").End))
			if got, want := list.Items[0].TextEdit, (protocol.TextEdit{Range: place(text, "rgba"), NewText: "rgba"}); got != want {
				t.Errorf("the first completion is %+v, want %+v", got, want)
			}
			checkColor(c, uri, place(text, "lerp"), "function")
			checkColor(c, uri, place(text, `"测试/😀"`), "string")
		})
	}
}

func checkColor(c *client, uri string, of protocol.Range, want string) {
	c.t.Helper()
	var at protocol.Position
	tokens := decoded[protocol.SemanticTokens](c, c.askAt("semanticTokens/full", uri, at))
	for token := range slices.Chunk(tokens.Data, 5) {
		if token[0] > 0 {
			at = protocol.Position{Line: at.Line + token[0]}
		}
		at.Character += token[1]
		if at == of.Start && at.Character+token[2] == of.End.Character && tokenTypes[token[3]] == want {
			return
		}
	}
	c.t.Errorf("no %s token covers %v", want, of)
}

func TestAnswersSuitTheClient(t *testing.T) {
	for _, want := range []struct{ capabilities, hover, outline, edit string }{
		{modern, "```hlsl\nfloat4 _Tint\n```\n\n2 \\* \\_Time", `"children"`, `"version":2`},
		{`{}`, "float4 _Tint\n\n2 * _Time", `"containerName":"Pass"`, `"changes"`},
	} {
		c := start(t, want.capabilities)
		uri := c.uri("a.shader")
		c.open(uri, shader)
		hover := decoded[struct{ Contents protocol.MarkupContent }](c, c.askAt("hover", uri, place(shader, "_Tint.").Start))
		if hover.Contents.Value != want.hover {
			t.Errorf("got the hover %q, want %q", hover.Contents.Value, want.hover)
		}
		if got := c.askAt("documentSymbol", uri, protocol.Position{}); !bytes.Contains(got, []byte(want.outline)) {
			t.Errorf("got the outline %s, want %s in it", got, want.outline)
		}
		c.change(uri, 2, misspelt)
		if got := fixesAt(c, uri, place(misspelt, "_Tinnt")); !strings.Contains(got, want.edit) || !strings.Contains(got, `"newText":"_Tint"`) {
			t.Errorf("got the fixes %s, want %s in them", got, want.edit)
		}
	}
}

func fixesAt(c *client, uri string, at protocol.Range) string {
	return string(c.ask("textDocument/codeAction", fmt.Sprintf(`{"textDocument": {"uri": %q}, "range": %s}`, uri, encode(at))).Result)
}

func TestAFixKeepsTheLineEnds(t *testing.T) {
	c, text := start(t, modern), savedForms["CRLF"](strings.Replace(shader, "_Tint.", "_LightColor0.", 1))
	uri := c.uri("a.shader")
	c.open(uri, text)
	if got := fixesAt(c, uri, place(text, "_LightColor0")); !strings.Contains(got, `#include \"Lighting.cginc\"\r\n`) {
		t.Errorf("got %s", got)
	}
	if got := fixesAt(c, uri, place(text, "CGPROGRAM")); got != "[]" {
		t.Errorf("another line has the fixes %s", got)
	}
}

func TestAFaultOfAnotherVariantIsAWarning(t *testing.T) {
	c := start(t, modern)
	text := strings.Replace(shader, "    ENDCG", "#pragma shader_feature _RIM\n#if _RIM\nfloat rim() { return nothing; }\n#endif\nENDCG", 1)
	uri := c.uri("a.shader")
	c.open(uri, text)
	if got := c.diagnostics(uri); len(got) != 1 || *got[0].Severity != protocol.DiagnosticSeverityWarning || got[0].Range != place(text, "nothing") {
		t.Errorf("got %+v", got)
	}
}

func TestSignatureNamesItsParameter(t *testing.T) {
	c := start(t, modern)
	uri := c.uri("a.shader")
	c.open(uri, shader)
	help := decoded[struct {
		Signatures []struct {
			Label      string
			Parameters []struct{ Label [2]int }
		}
		ActiveParameter int
	}](c, c.askAt("signatureHelp", uri, place(shader, "rgba, ").End))
	lerp := help.Signatures[0]
	if active := lerp.Parameters[help.ActiveParameter].Label; lerp.Label[active[0]:active[1]] != "T t" {
		t.Errorf("got %+v", help)
	}
}

func TestOnlySomeCharactersPrompt(t *testing.T) {
	c := start(t, modern)
	uri := c.uri("a.shader")
	text := strings.Replace(shader, "lerp(0,", "lerp(1 / 2,", 1)
	c.open(uri, text)
	for before, want := range map[string]bool{"_Tint.": true, `#include "`: true, "#": true, "1 /": false, `UnityCG.cginc"`: false, `"测试/😀"`: false} {
		params := fmt.Sprintf(`{"textDocument": {"uri": %q}, "position": %s, "context": {"triggerCharacter": %q}}`, uri, encode(place(text, before).End), before[len(before)-1:])
		if list := decoded[protocol.CompletionList](c, c.ask("textDocument/completion", params).Result); (len(list.Items) > 0) != want {
			t.Errorf("after %s come %d items", before, len(list.Items))
		}
	}
}

func TestDefinitionInABuiltInInclude(t *testing.T) {
	c := start(t, modern)
	uri := c.uri("a.shader")
	c.open(uri, shader)
	location := decoded[protocol.Location](c, c.askAt("definition", uri, place(shader, "UnityObjectToClipPos").Start))
	path, _ := filePath(location.URI, onWindows)
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	start, end := location.Range.Start, location.Range.End
	if got := strings.Split(string(content), "\n")[start.Line][start.Character:end.Character]; got != "UnityObjectToClipPos" {
		t.Errorf("the range covers %q", got)
	}
	c.open(location.URI, string(content))
	if got := c.diagnostics(location.URI); len(got) > 0 {
		t.Errorf("the copy has the diagnostics %+v", got)
	}
	if got := c.askAt("hover", location.URI, start); !bytes.Contains(got, []byte("float4 UnityObjectToClipPos(")) {
		t.Errorf("in the copy, the hover is %s", got)
	}
}

func TestAShaderFollowsItsInclude(t *testing.T) {
	const good, bad = "float4 tinted() { return _Tint; }", "float4 tinted() { return _Tinnt; }"
	c, text := start(t, modern), strings.Replace(shader, "    float4 vert", "    #include \"色 1.cginc\"\n    float4 vert", 1)
	uri, include := c.uri("a.shader"), c.uri("色 1.cginc")
	c.save("色 1.cginc", good)
	c.open(uri, text)
	expect := func(step string, count int) []protocol.Diagnostic {
		t.Helper()
		got := c.diagnostics(uri)
		if len(got) != count {
			t.Fatalf("%s: got %+v, want %d", step, got, count)
		}
		return got
	}
	expect("at first", 0)
	c.open(include, bad)
	if got := c.diagnostics(include); len(got) != 1 || got[0].Range != place(bad, "_Tinnt") {
		t.Errorf("the include has %+v", got)
	}
	shown := expect("with unsaved text", 1)[0]
	if there := shown.RelatedInformation[0].Location; shown.Range != place(text, "色 1.cginc") || there.URI != include || there.Range != place(bad, "_Tinnt") {
		t.Errorf("the shader has %+v", shown)
	}
	c.change(include, 2, good)
	expect("after a change", 0)
	c.save("色 1.cginc", bad)
	c.tell("textDocument/didClose", fmt.Sprintf(`{"textDocument": {"uri": %q}}`, include))
	expect("after closing", 1)
	c.save("色 1.cginc", good)
	c.tell("workspace/didChangeWatchedFiles", `{"changes": []}`)
	expect("after a change on the disk", 0)
}

func TestAnIncludeInOddCaseHasItsUnsavedText(t *testing.T) {
	const good, bad, name, odd = "float4 tinted() { return _Tint; }", "float4 tinted() { return _Tinnt; }", "Tint.cginc", "tINT.cginc"
	for disk, prepare := range map[string]func(*client){
		"not saved yet": func(*client) {},
		"saved":         func(c *client) { c.save(name, good) },
		"saved where any case opens it": func(c *client) {
			c.save(name, good)
			if err := os.Link(filepath.Join(c.folder, name), filepath.Join(c.folder, odd)); err != nil && !os.IsExist(err) {
				c.t.Fatal(err)
			}
		},
	} {
		t.Run(disk, func(t *testing.T) {
			c, text := start(t, modern), strings.Replace(shader, "    float4 vert", "    #include \""+odd+"\"\n    float4 vert", 1)
			uri, include := c.uri("a.shader"), c.uri(name)
			c.save("a.shader", text)
			prepare(c)
			c.open(include, bad)
			if got := c.diagnostics(include); len(got) != 1 || !strings.Contains(got[0].Message, `"_Tint"`) {
				t.Errorf("the include is not read as part of the shader, and has %+v", got)
			}
			c.open(uri, text)
			if got := c.diagnostics(uri); len(got) != 1 || len(got[0].RelatedInformation) != 1 || got[0].RelatedInformation[0].Location.URI != include {
				t.Fatalf("the shader has %+v", got)
			}
			c.change(include, 2, good)
			if got := c.diagnostics(uri); len(got) != 0 {
				t.Errorf("after a change, the shader has %+v", got)
			}
		})
	}
}

func TestDiagnosticsBelongToTheirVersion(t *testing.T) {
	const versions = 60
	c := start(t, modern)
	const uri = "untitled:Untitled-1"
	c.open(uri, misspelt)
	for version := 2; version <= versions; version++ {
		c.change(uri, version, strings.Repeat("\n", version-1)+misspelt)
	}
	c.change(uri, 3, shader)
	for version := uint32(0); version < versions; {
		got := decoded[protocol.PublishDiagnosticsParams](c, c.await("textDocument/publishDiagnostics").Params)
		if *got.Version <= version || len(got.Diagnostics) != 1 || got.Diagnostics[0].Range.Start.Line != place(misspelt, "_Tinnt").Start.Line+*got.Version-1 {
			t.Fatalf("after version %d came %d, with %+v", version, *got.Version, got.Diagnostics)
		}
		version = *got.Version
	}
	if got := c.await("window/logMessage"); !bytes.Contains(got.Params, []byte("is ignored")) {
		t.Errorf("the late version gave %s", got.Params)
	}
}

func TestCancellationOvertakesItsRequest(t *testing.T) {
	input := framed(`{"id": "a", "method": "initialize", "params": {}}`) + framed(`{"id": 2, "method": "shutdown"}`) +
		framed(`{"method": "$/cancelRequest", "params": {"id": 2}}`) + framed(`{"method": "$/cancelRequest", "params": {"id": 9}}`)
	var out bytes.Buffer
	s := &server{inbox: newInbox(strings.NewReader(input), nil), out: &out}
	var queued []incoming
	for m := range s.inbox.messages {
		queued = append(queued, m)
	}
	for _, m := range queued {
		s.receive(m)
	}
	if got := out.String(); !strings.Contains(got, `"id":"a","result"`) || !strings.Contains(got, `"id":2,"error":{"code":-32800`) || s.phase != serving {
		t.Errorf("got %s", got)
	}
	if len(s.inbox.waiting) > 0 {
		t.Errorf("%v is kept for ever", s.inbox.waiting)
	}
}

func TestBadMessagesAreRefusedAndSurvived(t *testing.T) {
	c := start(t, modern)
	uri := c.uri("a.shader")
	c.open(uri, shader)
	for sent, code := range map[string]int{
		framed(`{"id": 1, "meth`):                            parseError,
		framed(``):                                           parseError,
		"Content-Length: many\r\n\r\n{}":                     parseError,
		framed(`[]`):                                         invalidRequest,
		framed(`{"id": 1}`):                                  invalidRequest,
		framed(`{"id": 1, "method": 2}`):                     invalidRequest,
		framed(`{"id": 1, "method": "initialize"}`):          invalidRequest,
		framed(`{"id": 1, "method": "textDocument/rename"}`): methodNotFound,
		framed(`{"id": 1, "method": "textDocument/hover"}`):  invalidParams,
		framed(`{"id": 1, "method": "textDocument/hover", "params": {"textDocument": {"uri": "file:///closed"}}}`): invalidParams,
		framed(`{"id": 1, "method": "textDocument/hover", "params": {"position": {"line": -1}}}`):                  invalidParams,
		framed(strings.Repeat(" ", maxMessage+1)):                                                                  invalidRequest,
	} {
		c.sendRaw(sent)
		if got := c.await(""); got.Error == nil || got.Error.Code != code {
			t.Errorf("%.80q gave %+v, want the code %d", sent, got.Error, code)
		}
		c.tell("textDocument/didChange", `{"textDocument": 3}`)
		c.tell("no/such", `null`)
		if got := c.askAt("hover", uri, place(shader, "lerp").Start); !bytes.Contains(got, []byte("T lerp")) {
			t.Errorf("after %.80q, the hover is %s", sent, got)
		}
	}
	if got := c.askAt("hover", uri, protocol.Position{Line: 1 << 31, Character: 1 << 31}); string(got) != "null" {
		t.Errorf("past the end, the hover is %s", got)
	}
}

func TestLifeCycle(t *testing.T) {
	c := connect(t)
	if got := c.ask("shutdown", `null`); got.Error == nil || got.Error.Code != serverNotInitialized {
		t.Errorf("before initialize, got %+v", got)
	}
	c.ask("initialize", `{"capabilities": {"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": true}}}}`)
	c.tell("initialized", `{}`)
	c.sendRaw(framed(`{"id": ` + string(c.await("client/registerCapability").ID) + `, "result": null}`))
	if got := c.ask("shutdown", `null`); string(got.Result) != "null" {
		t.Errorf("shutdown gave %+v", got)
	}
	if got := c.ask("textDocument/hover", `{}`); got.Error == nil || got.Error.Code != invalidRequest {
		t.Errorf("after shutdown, got %+v", got)
	}
	c.tell("exit", `null`)
	if err := <-c.ended; err != nil {
		t.Error(err)
	}
	c = start(t, modern)
	c.tell("exit", `null`)
	if err := <-c.ended; err == nil {
		t.Error("an exit with no shutdown succeeded")
	}
}

func TestTheEditorChoosesTheLanguage(t *testing.T) {
	defer locale.Use(locale.Current())
	c := connect(t)
	c.ask("initialize", `{"locale": "zh-cn"}`)
	uri := c.uri("a.shader")
	c.open(uri, misspelt)
	if got := c.diagnostics(uri)[0].Message; !locale.NeedsChineseFont(got) {
		t.Errorf("got %q", got)
	}
	if got := c.askAt("hover", uri, place(misspelt, "lerp").Start); !bytes.Contains(got, []byte("线性插值")) {
		t.Errorf("got %s", got)
	}
}

func TestURIs(t *testing.T) {
	for _, c := range []struct {
		uri, path, back string
		windows         bool
	}{
		{"file:///home/a%20b/%E6%B0%B4%23%25.shader", "/home/a b/水#%.shader", "", false},
		{"file://localhost/home/水.shader", "/home/水.shader", "file:///home/%E6%B0%B4.shader", false},
		{"file:///c%3A/My%20Game/a.shader", `C:\My Game\a.shader`, "file:///C:/My%20Game/a.shader", true},
		{"file:///C:/Game/a+b.shader", `C:\Game\a+b.shader`, "", true},
		{"file://D:/a.shader", `D:\a.shader`, "file:///D:/a.shader", true},
		{"file://server/share/a.shader", `\\server\share\a.shader`, "", true},
	} {
		if got, _ := filePath(c.uri, c.windows); got != c.path {
			t.Errorf("%s is %s, want %s", c.uri, got, c.path)
		}
		if got, want := fileURI(c.path, c.windows), cmp.Or(c.back, c.uri); got != want {
			t.Errorf("%s is %s, want %s", c.path, got, want)
		}
	}
}
