package preprocess

import (
	"slices"
	"strconv"
	"strings"

	"shaderlab-viewer/internal/source/diag"
)

type macro struct {
	name         string
	functionLike bool
	variadic     bool
	params       map[string]int
	body         []Token
	builtin      bool
	// line is the whole #define. A macro that the configuration defines has none.
	line []Token
}

var lineMacro = &macro{name: "__LINE__", builtin: true}

// expansion is a run of tokens to read before going on with the file.
type expansion struct {
	tokens []Token
	// macro, if the tokens are one's body, does not expand again until they are read.
	macro *macro
	// memory is a macro's body from its start, which the next can use once this one is read.
	memory []Token
	// closed says that the input ends with these tokens: they are an argument or a condition.
	closed bool
}

// parseMacro reads a whole #define line.
func parseMacro(line []Token) (*macro, error) {
	if len(line) < 3 || line[2].Kind != Identifier {
		return nil, diag.Say("define-needs-name", "#define needs a name")
	}
	m := &macro{name: line[2].Text, body: line[3:], builtin: line[0].Span.File.Builtin, line: line}
	if len(m.body) > 0 && m.body[0].is("(") && m.body[0].spacing == adjacent {
		end := slices.IndexFunc(m.body, func(t Token) bool { return t.is(")") })
		if end < 0 || !m.parseParams(m.body[1:end]) {
			return nil, diag.Say("bad-macro-parameters", `the parameters of macro %q must be distinct names between commas, closed by ")"`, m.name)
		}
		m.body = m.body[end+1:]
	}
	if n := len(m.body); n > 0 && (m.body[0].is("##") || m.body[n-1].is("##")) {
		return nil, diag.Say("paste-needs-operands", `"##" needs a token on each side`)
	}
	return m, nil
}

func (m *macro) parseParams(list []Token) bool {
	m.functionLike = true
	m.params = map[string]int{}
	for i, t := range list {
		_, repeated := m.params[t.Text]
		switch last := i == len(list)-1; {
		case i%2 == 1:
			if !t.is(",") || last {
				return false
			}
		case t.is("...") && last:
			m.variadic = true
			m.params["__VA_ARGS__"] = i / 2
		case t.Kind == Identifier && !repeated:
			m.params[t.Text] = i / 2
		default:
			return false
		}
	}
	return len(m.params) == (len(list)+1)/2
}

func (m *macro) sameAs(other *macro) bool {
	return slices.EqualFunc(m.body, other.body, func(a, b Token) bool { return a.Text == b.Text })
}

func (p *preprocessor) define(m *macro) {
	p.macros[m.name] = m
	p.maybeMacro[bucketOf(m.name)] = true
}

// expand starts on the macro that name names, and reports false if the name stands for itself.
func (p *preprocessor) expand(name *Token) bool {
	m := p.macros[name.Text]
	if m == nil || name.painted || m.wouldCapture(name) {
		return false
	}
	if slices.ContainsFunc(p.expansions, func(e expansion) bool { return e.macro == m }) {
		name.painted = true
		return false
	}
	use := *name
	var args [][]Token
	if m.functionLike {
		if t := p.next(); !t.is("(") {
			p.unread(t)
			return false
		}
		written, ok := p.readToBracket(m, &use)
		defer p.giveMemory(written)
		if ok {
			args, ok = p.splitArguments(m, use, written)
		}
		if !ok {
			return true
		}
	}
	if len(p.expansions) >= MaxNesting {
		p.fatalf(name.Span, "macros-too-deep", "macros are nested deeper than the limit of %d levels", MaxNesting)
		return true
	}
	body := p.substitute(m, use, args)
	markUse(body, use)
	p.expansions = append(p.expansions, expansion{tokens: body, macro: m, memory: body})
	p.carried = name.spacing
	return true
}

func markUse(body []Token, use Token) {
	outermost := use.MacroUse
	if outermost == nil {
		if use.Span.File == nil || use.Span.File.Builtin {
			return
		}
		outermost = new(use.Span)
	}
	for i := range body {
		body[i].MacroUse = outermost
	}
}

// wouldCapture reports whether name is a plain word in our own code, and m a constant of the user's. Our includes name their
// locals differently from Unity's, so a shader that is fine there cannot know to avoid `#define count 4`.
func (m *macro) wouldCapture(name *Token) bool {
	usersConstant := !m.builtin && !m.functionLike
	inOurCode := name.Span.File != nil && name.Span.File.Builtin
	return usersConstant && inOurCode && name.Text[0] >= 'a' && !strings.Contains(name.Text, "_")
}

// readToBracket reads a macro's arguments, and extends use's span over them.
func (p *preprocessor) readToBracket(m *macro, use *Token) ([]Token, bool) {
	written := p.takeMemory()
	depth := 0
	t := p.next()
	for ; depth > 0 || !t.is(")"); t = p.next() {
		if t.Kind == End {
			p.fatalf(use.Span, "unclosed-macro-arguments", `the arguments of macro %q have no closing ")"`, m.name)
		}
		if !p.spend(use.Span, 1, 0) {
			return nil, false
		}
		depth += t.deepens()
		t.spacing = min(t.spacing, spaced)
		written = append(written, t)
	}
	if use.MacroUse == t.MacroUse && use.expanded == t.expanded { // the name and the bracket are written together
		use.Span = use.Span.Through(t.Span)
	}
	return written, true
}

// deepens is 1 for "(", and -1 for ")".
func (t *Token) deepens() int {
	switch {
	case t.is("("):
		return 1
	case t.is(")"):
		return -1
	}
	return 0
}

func (p *preprocessor) splitArguments(m *macro, use Token, written []Token) ([][]Token, bool) {
	args := make([][]Token, 0, len(m.params)+1)
	depth, start := 0, 0
	for i := range written {
		depth += written[i].deepens()
		takesRest := m.variadic && len(args) == len(m.params)-1
		if depth == 0 && written[i].is(",") && !takesRest {
			args = append(args, written[start:i])
			start = i + 1
		}
	}
	args = append(args, written[start:])
	for i, arg := range args {
		if len(arg) == 1 && arg[0].is("##") { // how an empty argument is written for Unity's older preprocessor
			args[i] = nil
		}
	}
	if len(m.params) == 0 && len(args) == 1 && len(args[0]) == 0 {
		return nil, true
	}
	if m.variadic && len(args) == len(m.params)-1 {
		args = append(args, nil)
	}
	if len(args) != len(m.params) {
		p.errorf(use.Span, "macro-argument-count", "macro %q takes %s, not %d", m.name, Arguments(len(m.params)), len(args))
		return nil, false
	}
	return args, true
}

// Arguments says "1 argument" or "2 arguments".
func Arguments(n int) diag.Phrase {
	if n == 1 {
		return diag.Say("one-argument", "1 argument")
	}
	return diag.Say("several-arguments", "%d arguments", n)
}

// substitute returns m's body with arguments put in, and "#" and "##" applied.
func (p *preprocessor) substitute(m *macro, use Token, args [][]Token) []Token {
	if m == lineMacro && use.Span.File != nil {
		line, _, _ := use.Span.Locate()
		return lexText(strconv.Itoa(line), use.Span)
	}
	body := p.fill(m, use, args, false)
	if p.pastesMacro(m, args) {
		return p.likelier(body, p.fill(m, use, args, true))
	}
	return body
}

// fill is substitute under one of the two rules for an argument beside "##": it is expanded first, or it is not.
func (p *preprocessor) fill(m *macro, use Token, args [][]Token, expandPasted bool) []Token {
	if !p.spendOn(use.Span, m.body) {
		return nil
	}
	out := slices.Grow(p.takeMemory(), len(m.body))
	expandedArgs := make([][]Token, len(args))
	pasting, operandStart := false, 0
	for i := 0; i < len(m.body); i++ {
		t := m.body[i]
		if t.is("##") {
			pasting = true
			continue
		}
		t.expanded = true
		t.Included = use.Included
		if m.builtin {
			t.Span = use.Span
		}
		start := len(out)
		if param, ok := m.params[t.Text]; ok {
			arg := args[param]
			if expandPasted || !m.pastesAt(i) {
				if expandedArgs[param] == nil {
					expandedArgs[param] = p.expandClosed(arg, use.Span)
				}
				arg = expandedArgs[param]
			}
			if !p.spendOn(use.Span, arg) {
				return nil
			}
			out = append(out, arg...)
		} else if param, ok := m.stringified(i); ok {
			if !p.spendOn(use.Span, args[param]) {
				return nil
			}
			t.Kind, t.Text = String, strconv.Quote(join(args[param]))
			out = append(out, t)
			i++
		} else {
			out = append(out, t)
		}
		if start < len(out) {
			out[start].spacing = t.spacing
		}
		if !pasting {
			operandStart = start
		} else if operandStart < start && start < len(out) {
			out = slices.Replace(out, start-1, start+1, p.paste(out[start-1], out[start])...)
		}
		pasting = false
	}
	if len(out) > 0 {
		out[0].spacing = adjacent
	}
	for _, arg := range expandedArgs {
		p.giveMemory(arg)
	}
	return out
}

func (p *preprocessor) takeMemory() []Token {
	last := len(p.spareMemory) - 1
	if last < 0 {
		return nil
	}
	memory := p.spareMemory[last]
	p.spareMemory = p.spareMemory[:last]
	return memory[:0]
}

// giveMemory takes tokens that nothing will read again.
func (p *preprocessor) giveMemory(memory []Token) {
	if memory != nil {
		p.spareMemory = append(p.spareMemory, memory)
	}
}

// stringified returns the parameter that follows, if the body has "#" at i.
func (m *macro) stringified(i int) (param int, ok bool) {
	if m.body[i].is("#") && i+1 < len(m.body) {
		param, ok = m.params[m.body[i+1].Text]
	}
	return param, ok
}

// expandClosed expands tokens by themselves, with nothing read from beyond their end.
func (p *preprocessor) expandClosed(tokens []Token, pos diag.Span) []Token {
	depth := len(p.expansions)
	if depth >= MaxNesting {
		p.fatalf(pos, "macros-too-deep", "macros are nested deeper than the limit of %d levels", MaxNesting)
		return nil
	}
	p.expansions = append(p.expansions, expansion{tokens: tokens, closed: true})
	out := p.expandAll(slices.Grow(p.takeMemory(), max(len(tokens), 1)))
	p.expansions = p.expansions[:depth]
	p.carried = adjacent
	return out
}

// join writes tokens on one line.
func join(tokens []Token) string {
	var text strings.Builder
	for i, t := range tokens {
		if i > 0 && t.spacing != adjacent {
			text.WriteByte(' ')
		}
		text.WriteString(t.Text)
	}
	return text.String()
}
