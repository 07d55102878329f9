package unityscript

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// follower goes through statements in order.
type follower struct {
	*Script
	Effect
	variables map[string]value
	// budget bounds the tokens visited, and depth the nesting.
	budget, depth int
	// picture and screen are what OnRenderImage is given.
	picture, screen *Target
	// scene and active are what a quad that the script draws itself reads and covers.
	scene, active *Target
	targets       int
	around        Surroundings
	// unknown says of each input that has been set whether that was to something unknown.
	unknown map[string]bool
	slots   map[string]*Target
	// unsure is true within statements that may run any number of times, or none.
	unsure bool
	// class is that of the method being followed, and result what the last one returned.
	class  int
	result value
}

// flow is how a statement ends.
type flow int

const (
	onward flow = iota
	continuing
	breaking
	returning
)

// enter reports whether there is room for some more work, which leave then ends.
func (f *follower) enter(work int) bool {
	f.budget -= work + 1
	if f.depth == maxNesting {
		f.budget = -1
	}
	if f.budget < 0 {
		return false
	}
	f.depth++
	return true
}

func (f *follower) leave() { f.depth-- }

func (f *follower) block(t tokens) (end flow) {
	for len(t) > 0 && end == onward {
		t, end = f.statement(t, true)
	}
	return end
}

// statement follows the first of t if it is reached, and returns those after it.
func (f *follower) statement(t tokens, reached bool) (rest tokens, end flow) {
	if !f.enter(0) {
		return nil, returning
	}
	defer f.leave()
	switch t.at(0).text {
	case "{":
		if reached {
			end = f.block(t[0].inside)
		}
		return t[1:], end
	case "if":
		holds := reached && f.evaluate(t.at(1).inside).isTrue()
		rest, end = f.statement(t.afterHeader(), holds)
		if rest.at(0).text != "else" {
			return rest, end
		}
		rest, otherEnd := f.statement(rest[1:], reached && !holds)
		return rest, max(end, otherEnd)
	case "for":
		if reached {
			start, header := t.at(1).inside.cut(";")
			condition, step := header.cut(";")
			end = f.loop(start, condition, step, t.afterHeader())
		}
		rest, _ = f.statement(t.afterHeader(), false)
		return rest, end
	case "while":
		if reached {
			end = f.loop(nil, t.at(1).inside, nil, t.afterHeader())
		}
		rest, _ = f.statement(t.afterHeader(), false)
		return rest, end
	case "switch":
		if reached {
			end = f.choose(f.evaluate(t.at(1).inside), t.at(2).inside)
		}
		return t[min(3, len(t)):], end
	case "foreach":
		return f.skim(t.afterHeader(), reached), onward
	case "do":
		return f.skim(t[1:], reached), onward
	case "case", "default": // only a label
		_, rest = t.cut(":")
		return rest, onward
	case "using", "lock":
		return f.statement(t.afterHeader(), reached)
	case "try", "finally":
		return f.statement(t[1:], reached)
	case "catch":
		return t[max(t.index("{"), 0)+1:], onward
	}
	simple, rest := t.cut(";")
	f.budget -= len(simple)
	if !reached {
		return rest, onward
	}
	switch simple.at(0).text {
	case "return":
		f.result = f.evaluate(simple[1:])
		return rest, returning
	case "break":
		return rest, breaking
	case "continue":
		return rest, continuing
	}
	f.perform(simple)
	return rest, onward
}

// skim goes through a statement only to learn what it leaves unknown.
func (f *follower) skim(t tokens, reached bool) (rest tokens) {
	was := f.unsure
	f.unsure = true
	rest, _ = f.statement(t, reached)
	f.unsure = was
	return rest
}

// choose follows the section of a switch that its subject picks, or skims them all if that cannot be told.
func (f *follower) choose(subject value, body tokens) flow {
	var chosen, otherwise tokens
	decided := subject.numbers != nil
	for t := body; len(t) > 0; {
		rest, _ := f.statement(t, false)
		switch one := t[:len(t)-len(rest)]; one[0].text {
		case "default":
			otherwise = rest
		case "case":
			label, _ := one[1:].cut(":")
			constant := f.evaluate(label)
			decided = decided && constant.numbers != nil
			if slices.Equal(constant.numbers, subject.numbers) {
				chosen = t
			}
		}
		t = rest
	}
	if !decided {
		for len(body) > 0 {
			body = f.skim(body, true)
		}
		return onward
	}
	if chosen == nil {
		chosen = otherwise
	}
	if end := f.block(chosen); end != breaking {
		return end
	}
	return onward
}

// loop goes round once if it cannot tell how often it should.
func (f *follower) loop(start, condition, step, body tokens) flow {
	for f.perform(start); ; f.perform(step) {
		goesOn := f.evaluate(condition)
		if !goesOn.isTrue() {
			return onward
		}
		_, end := f.statement(body, true)
		if end == returning {
			return returning
		}
		if end == breaking || goesOn.numbers == nil {
			return onward
		}
	}
}

// perform takes a declaration, an assignment or a call.
func (f *follower) perform(t tokens) {
	if !f.enter(len(t)) {
		return
	}
	defer f.leave()
	for _, part := range t.items() {
		if zero, isKnown := zeros[part.at(0).text]; isKnown && len(part) == 2 && part[1].isName() {
			f.assign(part, zero)
			continue
		}
		at := part.index("++", "--")
		if at >= 0 && part.index("=") < 0 {
			place := slices.Delete(slices.Clone(part), at, at+1)
			f.assign(place, combine(part[at].text[:1], f.evaluate(place), whole(1)))
			continue
		}
		f.evaluate(part)
	}
}

// assign takes a variable, perhaps after its type; an element of an array; or a member.
func (f *follower) assign(place tokens, v value) {
	if f.unsure {
		v = value{}
	}
	last := len(place) - 1
	switch member := place.at(last).text; {
	case member == "[":
		f.variables[f.element(place)] = v
	case place.at(last-1).text != "." || place.at(last-2).text == "this":
		v.whole = v.whole && place.at(last-1).text != "float"
		v.name = cmp.Or(v.name, member)
		f.variables[member] = v
	case member == "active" && place.at(last-2).text == "RenderTexture":
		f.active = v.target
	case member == "filterMode":
		if target := f.evaluate(place[:last-1]).target; target != nil {
			target.Point = v.name == "FilterMode.Point"
		}
	case component(member) >= 0:
		owner := place.at(last - 2).text
		f.variables[owner] = f.variables[owner].with(component(member), v)
	}
}

// element names the variable that stands for one entry of an array.
func (f *follower) element(place tokens) string {
	last := len(place) - 1
	return fmt.Sprint(place.at(last-1).text, f.evaluate(place[last].inside).numbers)
}

// invoke follows one of the script's own methods, from a class on through its bases. It shares the caller's variables
// but for its parameters, which seldom matters.
func (f *follower) invoke(name string, class int, arguments ...value) value {
	m, found := f.overload(name, class, len(arguments))
	if !found {
		return value{}
	}
	outer, callers := map[string]value{}, f.class
	for i, parameter := range m.parameters {
		if v, isSet := f.variables[parameter.name]; isSet {
			outer[parameter.name] = v
		}
		v := f.evaluate(parameter.initial)
		if i < len(arguments) {
			v = arguments[i]
		}
		v.whole = v.whole && parameter.kind != "float"
		f.variables[parameter.name] = v
	}
	f.class = m.class
	end := f.block(m.body)
	f.class = callers
	maps.Copy(f.variables, outer)
	// A material goes by the name of the variable that it is put in, not by one inside the method that made it.
	if result := f.result; end == returning && (result.numbers != nil || result.target != nil || result.isCamera) {
		return result
	}
	return value{}
}

// overload prefers the one with just so many parameters.
func (s *Script) overload(name string, class, arguments int) (best method, found bool) {
	for _, m := range s.methods[name] {
		if m.class >= class && len(m.parameters) >= arguments && (!found || len(m.parameters) < len(best.parameters)) {
			best, found = m, true
		}
	}
	return best, found
}
