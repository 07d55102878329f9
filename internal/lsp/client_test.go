package lsp

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"shaderlab-viewer/internal/tooltest"
)

// client is an editor's side of a conversation.
type client struct {
	t      *testing.T
	folder string
	// toServer holds what is written until the server reads it.
	toServer   *os.File
	fromServer chan message
	ended      chan error
	lastID     int
	// unread are the notifications that came while a response was awaited.
	unread []message
}

func connect(t *testing.T) *client {
	serverIn, toServer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	fromServer, serverOut := io.Pipe()
	c := &client{t: t, folder: filepath.Join(t.TempDir(), "着色器 #1"), toServer: toServer, fromServer: make(chan message, 1000), ended: make(chan error, 1)}
	cache := t.TempDir()
	go func() {
		c.ended <- Serve(serverIn, serverOut, Options{Cache: cache})
		_ = serverOut.Close()
	}()
	go func() {
		in := bufio.NewReader(fromServer)
		for m, err := read(in); err == nil; m, err = read(in) {
			c.fromServer <- m
		}
	}()
	t.Cleanup(func() { _ = toServer.Close() })
	return c
}

const modern = `{"workspace": {"workspaceEdit": {"documentChanges": true}},
	"textDocument": {"hover": {"contentFormat": ["markdown"]}, "documentSymbol": {"hierarchicalDocumentSymbolSupport": true}}}`

func start(t *testing.T, capabilities string) *client {
	c := connect(t)
	c.ask("initialize", `{"capabilities": `+capabilities+`}`)
	c.tell("initialized", `{}`)
	return c
}

func (c *client) sendRaw(text string) {
	if _, err := io.WriteString(c.toServer, text); err != nil {
		c.t.Fatal(err)
	}
}

func framed(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

func (c *client) tell(method, params string) {
	c.sendRaw(framed(fmt.Sprintf(`{"jsonrpc": "2.0", "method": %q, "params": %s}`, method, params)))
}

func (c *client) ask(method, params string) message {
	c.t.Helper()
	c.lastID++
	c.sendRaw(framed(fmt.Sprintf(`{"jsonrpc": "2.0", "id": %d, "method": %q, "params": %s}`, c.lastID, method, params)))
	response := c.await("")
	if string(response.ID) != fmt.Sprint(c.lastID) {
		c.t.Fatalf("got the answer to %s, want that to %d", response.ID, c.lastID)
	}
	return response
}

// await takes the next message with a method, which for a response is "".
func (c *client) await(method string) message {
	c.t.Helper()
	for i := 0; ; i++ {
		if i == len(c.unread) {
			select {
			case m := <-c.fromServer:
				c.unread = append(c.unread, m)
			case <-time.After(tooltest.Patience(c.t)):
				c.t.Fatalf("no %q came", method)
			}
		}
		if m := c.unread[i]; m.Method == method {
			c.unread = append(c.unread[:i], c.unread[i+1:]...)
			return m
		}
	}
}

func decoded[T any](c *client, text json.RawMessage) T {
	c.t.Helper()
	value, err := decode[T](text)
	if err != nil {
		c.t.Fatalf("%v, in %s", err, text)
	}
	return value
}

func (c *client) uri(name string) string { return fileURI(filepath.Join(c.folder, name), onWindows) }

func (c *client) save(name, text string) {
	if err := os.MkdirAll(c.folder, 0o700); err != nil {
		c.t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(c.folder, name), []byte(text), 0o600); err != nil {
		c.t.Fatal(err)
	}
}

func (c *client) open(uri, text string) {
	c.tell("textDocument/didOpen", fmt.Sprintf(`{"textDocument": {"uri": %q, "version": 1, "text": %s}}`, uri, encode(text)))
}

func (c *client) change(uri string, version int, text string) {
	c.tell("textDocument/didChange", fmt.Sprintf(`{"textDocument": {"uri": %q, "version": %d}, "contentChanges": [{"text": %s}]}`, uri, version, encode(text)))
}

func (c *client) askAt(method, uri string, at protocol.Position) json.RawMessage {
	c.t.Helper()
	return c.ask("textDocument/"+method, fmt.Sprintf(`{"textDocument": {"uri": %q}, "position": %s}`, uri, encode(at))).Result
}

// diagnostics waits for the next of a document.
func (c *client) diagnostics(uri string) []protocol.Diagnostic {
	c.t.Helper()
	for {
		params := decoded[protocol.PublishDiagnosticsParams](c, c.await("textDocument/publishDiagnostics").Params)
		if params.URI == uri {
			return params.Diagnostics
		}
	}
}

// place is where a word first stands, counted independently of the server.
func place(text, word string) protocol.Range {
	at := func(offset int) protocol.Position {
		line := text[strings.LastIndexByte(text[:offset], '\n')+1 : offset]
		return protocol.Position{Line: uint32(strings.Count(text[:offset], "\n")), Character: uint32(len(utf16.Encode([]rune(line))))}
	}
	start := strings.Index(text, word)
	return protocol.Range{Start: at(start), End: at(start + len(word))}
}
