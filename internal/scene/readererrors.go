package scene

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"unicode/utf8"

	"shaderlab-viewer/internal/source/diag"
)

// checkSyntax also bounds the depth of nesting, on which gjson would recurse without end.
func checkSyntax(file *diag.File) error {
	text := []byte(file.Text)
	if json.Valid(text) {
		return nil
	}
	err := json.Unmarshal(text, new(json.RawMessage))
	offset := 0
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = int(syntax.Offset) - 1
	}
	return errorAt(file, offset, "json-syntax", "not valid JSON: %v", err)
}

func errorAt(file *diag.File, offset int, code diag.Code, format string, args ...any) error {
	return diag.List{diag.At(diag.Error, tokenAt(file, max(offset, 0)), diag.Say(code, format, args...))}
}

// tokenAt covers the JSON token that starts at an offset, or else one character.
func tokenAt(file *diag.File, offset int) diag.Span {
	rest := file.Text[offset:]
	_, length := utf8.DecodeRuneInString(rest)
	decoder := json.NewDecoder(strings.NewReader(rest))
	if _, err := decoder.Token(); err == nil {
		length = int(decoder.InputOffset())
	}
	return diag.Span{File: file, Start: offset, End: offset + length}
}

func describe(t reflect.Type) diag.Phrase {
	if t == reflect.TypeFor[Value]() {
		return diag.Say("a-number-or-list", "a number or a list of numbers")
	}
	if t == reflect.TypeFor[Note]() {
		return diag.Say("a-string-or-object", "a string or an object")
	}
	if t == reflect.TypeFor[Switch]() {
		t = reflect.TypeFor[bool]()
	}
	switch t.Kind() {
	case reflect.Array:
		return diag.Say("a-list-of-numbers", "a list of %d numbers", t.Len())
	case reflect.Slice:
		return diag.Say("a-list", "a list")
	case reflect.Struct, reflect.Map:
		return diag.Say("an-object", "an object")
	case reflect.String:
		return diag.Say("a-string", "a string")
	case reflect.Bool:
		return diag.Say("true-or-false", "true or false")
	case reflect.Float32, reflect.Float64:
		return diag.Say("a-finite-number", "a finite number")
	}
	return diag.Say("a-whole-number", "a whole number")
}
