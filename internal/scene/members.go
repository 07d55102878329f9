package scene

import (
	"reflect"
	"slices"
	"strings"
	"sync"
)

// member is a field of a struct, as a preset spells it.
type member struct {
	index []int
	// isShared is true of a material's parts, which are never written into.
	isShared bool
}

type members struct {
	names  []string
	byName map[string]*member
}

var membersByType sync.Map

func membersOf(t reflect.Type) *members {
	if known, found := membersByType.Load(t); found {
		return known.(*members)
	}
	all := &members{byName: map[string]*member{}}
	all.add(t, nil)
	membersByType.Store(t, all)
	return all
}

// add includes the fields of embedded structs, even where Go's names for two of them collide.
func (all *members) add(t reflect.Type, outerIndex []int) {
	for field := range t.Fields() {
		index := slices.Concat(outerIndex, field.Index)
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous && name == "":
			all.add(field.Type, index)
		case name != "" && name != "-":
			all.names = append(all.names, name)
			all.byName[name] = &member{index: index, isShared: t == reflect.TypeFor[Material]()}
		}
	}
}

// find takes a name in any letter case. It returns nil if there is no such field.
func (all *members) find(name string) *member {
	if exact := all.byName[name]; exact != nil {
		return exact
	}
	if i := slices.IndexFunc(all.names, func(known string) bool { return strings.EqualFold(known, name) }); i >= 0 {
		return all.byName[all.names[i]]
	}
	return nil
}
