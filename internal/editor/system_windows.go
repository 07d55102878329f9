package editor

const systemEditor = "notepad {file}"

var terminals = []string{"conhost"}
