package glsl

import "shaderlab-viewer/internal/lang/hlsl/ir"

const indent = "    "

func (p *printer) margin() {
	for range p.depth {
		p.write(indent)
	}
}

func (p *printer) line(parts ...string) {
	p.margin()
	p.write(parts...)
	p.write("\n")
}

// block writes from the opening brace to the closing one.
func (p *printer) block(b *ir.Block) {
	p.write("{\n")
	start := len(p.scope)
	p.depth++
	p.statements(b.Stmts)
	p.depth--
	p.closeScope(start)
	p.margin()
	p.write("}")
}

func (p *printer) statements(list []ir.Stmt) {
	for _, s := range list {
		loop, isLoop := s.(*ir.Loop)
		if isLoop && !initFitsHeader(loop) {
			p.statements(loop.Init)
		}
		if p.zeroInPlace(s) {
			continue
		}
		p.margin()
		p.statement(s)
		p.write("\n")
	}
}

// zeroInPlace writes a statement that zeroes a long array as a loop, and reports whether it was one. Mesa copies an array
// element by element, and LLVM's time grows with the square of that: 25 seconds for 320 vectors.
func (p *printer) zeroInPlace(s ir.Stmt) bool {
	switch s := s.(type) {
	case *ir.Declare:
		if isLongZero(s.Value) {
			name := p.declareLocal(s.Var)
			p.line(p.declaration(s.Var.Type, name), ";")
			p.line(p.zeroingLoop(s.Var.Type, name))
			return true
		}
	case *ir.Eval:
		if assign, ok := s.X.(*ir.Assign); ok && isLongZero(assign.Value) {
			if whole, ok := assign.Target.(*ir.Ref); ok {
				p.line(p.zeroingLoop(whole.Var.Type, p.varName(whole.Var)))
				return true
			}
		}
	}
	return false
}

func isLongZero(e ir.Expr) bool {
	const longestCopied = 16
	zero, ok := e.(*ir.Zero)
	return ok && zero.T.Kind == ir.Array && zero.T.Len > longestCopied
}

func (p *printer) statement(s ir.Stmt) {
	switch s := s.(type) {
	case *ir.Block:
		p.block(s)
	case *ir.Declare:
		p.define(s.Var, p.declareLocal(s.Var), s.Value)
		p.write(";")
	case *ir.Eval:
		if test := discardTest(s); test != nil {
			p.header("if", test)
			p.write("discard;")
			return
		}
		p.expr(s.X, sequence)
		p.write(";")
	case *ir.If:
		p.ifStatement(s)
	case *ir.Loop:
		p.loop(s)
	case *ir.Switch:
		p.switchStatement(s)
	case *ir.Jump:
		p.write(s.Keyword)
		if s.Value != nil {
			p.write(" ")
			p.expr(s.Value, sequence)
		}
		p.write(";")
	}
}

// discardTest returns the condition if s is a clip().
func discardTest(s ir.Stmt) ir.Expr {
	if eval, ok := s.(*ir.Eval); ok {
		if builtin, ok := eval.X.(*ir.Builtin); ok && builtin.Name == ir.DiscardIf {
			return builtin.Args[0]
		}
	}
	return nil
}

func (p *printer) header(keyword string, e ir.Expr) {
	p.write(keyword, " (")
	p.expr(e, sequence)
	p.write(") ")
}

func (p *printer) ifStatement(s *ir.If) {
	p.header("if", s.Cond)
	p.block(s.Then)
	if s.Else == nil || len(s.Else.Stmts) == 0 {
		return
	}
	p.write(" else ")
	if next, ok := s.Else.Stmts[0].(*ir.If); ok && len(s.Else.Stmts) == 1 {
		p.ifStatement(next)
	} else {
		p.block(s.Else)
	}
}

func initFitsHeader(loop *ir.Loop) bool {
	return len(loop.Init) == 1 && !loop.InitOutlives && discardTest(loop.Init[0]) == nil
}

func (p *printer) loop(s *ir.Loop) {
	switch {
	case s.TestsAfter:
		p.write("do ")
		p.block(s.Body)
		p.write(" while (")
		p.expr(s.Cond, sequence)
		p.write(");")
		return
	case len(s.Init) == 0 && s.Step == nil && s.Cond != nil:
		p.header("while", s.Cond)
		p.block(s.Body)
		return
	}
	start := len(p.scope)
	p.write("for (")
	if initFitsHeader(s) {
		p.statement(s.Init[0])
	} else {
		p.write(";")
	}
	if s.Cond != nil {
		p.write(" ")
		p.expr(s.Cond, sequence)
	}
	p.write(";")
	if s.Step != nil {
		p.write(" ")
		p.expr(s.Step, sequence)
	}
	p.write(") ")
	if counter, highest := counterOf(s); counter != nil {
		p.counters[counter] = highest
		defer delete(p.counters, counter)
	}
	p.block(s.Body)
	p.closeScope(start)
}

func (p *printer) switchStatement(s *ir.Switch) {
	p.header("switch", s.Value)
	p.write("{\n")
	start := len(p.scope)
	cases := s.Cases
	if len(cases) == 0 {
		cases = []ir.Case{{}}
	}
	for i, c := range cases {
		if c.Value == nil {
			p.line("default:")
		} else {
			p.line("case ", literal(c.Value), ":")
		}
		p.depth++
		p.statements(c.Body)
		if i == len(cases)-1 && len(c.Body) == 0 { // GLSL wants a statement after the last label
			p.line("break;")
		}
		p.depth--
	}
	p.closeScope(start)
	p.margin()
	p.write("}")
}
