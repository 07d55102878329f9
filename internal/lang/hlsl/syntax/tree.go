// Package syntax parses preprocessed Cg/HLSL into a tree.
package syntax

import (
	"shaderlab-viewer/internal/lang/preprocess"
	"shaderlab-viewer/internal/source/diag"
)

// Token is both a node's text and its position.
type Token = preprocess.Token

// File lists the declarations in order. Those in a cbuffer stand among the rest.
type File struct {
	Decls []Decl
	// Skipped holds the words of the statements and declarations that a syntax error has kept out of the tree.
	// Any of them may have been declared there.
	Skipped map[string]bool
	// Garbled says that an error, such as a brace too many, puts the rest of the tree in doubt.
	Garbled bool

	// typeNames are those of structs and typedefs, needed to tell a cast from parentheses.
	typeNames  map[string]bool
	tokensRead int
}

// Decl is a *Var, *Typedef, *Struct or *Func.
type Decl interface{ Declares() *Token }

type Modifiers uint32

const (
	In Modifiers = 1 << iota
	Out
	Const
	Static
	Uniform
	GroupShared
	NoInterpolation
	NoPerspective
	Centroid
	Sample
	Point
	Line
	Triangle
	Adjacency
	// InputPatch and OutputPatch are implied by the types of those names.
	InputPatch
	OutputPatch
)

// Type is a type as written, such as float3, v2f or InputPatch<v2f, 3>.
type Type struct {
	Name *Token
	// Elem and Sizes are the arguments in angle brackets.
	Elem  *Type
	Sizes []Expr
}

// Var is a variable, parameter or struct member.
type Var struct {
	Modifiers Modifiers
	Type      *Type
	Name      *Token
	// Dims holds array lengths, outermost first, with nil for "[]".
	Dims     []Expr
	Semantic *Token
	Init     Expr
}

type Typedef struct{ Var }

type Struct struct {
	Name    *Token
	Base    *Type
	Fields  []*Var
	Methods []*Func
	// Statics counts the declarations after this one that are its static members.
	Statics int
	// Incomplete says that a syntax error has cost it members, whose names may be hidden in an unknown macro.
	Incomplete bool
}

type Func struct {
	Attributes []Attribute
	Modifiers  Modifiers
	Result     *Type
	Name       *Token
	// Params waits for ReadParams in a built-in function from ParseTo.
	Params   []*Var
	Semantic *Token
	// Tokens is the body, braces included. A prototype has none.
	Tokens []Token

	unreadParams []Token
	body         *Block
	typeNames    map[string]bool
}

// Attribute is [name(args)].
type Attribute struct {
	Name *Token
	Args []Expr
}

func (d *Var) Declares() *Token    { return d.Name }
func (d *Struct) Declares() *Token { return d.Name }
func (d *Func) Declares() *Token   { return d.Name }

// Extent is the run of tokens that an expression or statement was read from.
type Extent struct {
	First, Last *Token
	// insideMacro says that they are only a part of what one macro expands to.
	insideMacro bool
}

func (e *Extent) extent() *Extent { return e }

// Span covers the tokens as they stand in the code, with macros unexpanded.
func (e *Extent) Span() diag.Span { return e.First.Site().Through(e.Last.Site()) }

type node interface {
	Span() diag.Span
	extent() *Extent
}

// Expr is an expression. At is its operator, or whatever token stands best for it.
type Expr interface {
	node
	At() *Token
}

type (
	Name struct {
		Extent
		Token *Token
	}
	// Literal is a number, a string, true or false.
	Literal struct {
		Extent
		Token *Token
	}
	Unary struct {
		Extent
		Op      *Token
		X       Expr
		Postfix bool
	}
	// Binary includes the comma operator.
	Binary struct {
		Extent
		Op   *Token
		X, Y Expr
	}
	// Assign is "=" or a compound assignment.
	Assign struct {
		Extent
		Op            *Token
		Target, Value Expr
	}
	Conditional struct {
		Extent
		Op               *Token
		Cond, Then, Else Expr
	}
	// Call is a call of a function or, with a Receiver, of a method.
	Call struct {
		Extent
		Receiver Expr
		Name     *Token
		Args     []Expr
	}
	Construct struct {
		Extent
		Type *Type
		Args []Expr
	}
	Cast struct {
		Extent
		Type *Type
		Dims []Expr
		X    Expr
	}
	// Member selects a struct's field, or swizzles.
	Member struct {
		Extent
		X    Expr
		Name *Token
	}
	Index struct {
		Extent
		X, Index Expr
	}
	// List is an initialiser in braces.
	List struct {
		Extent
		Brace *Token
		Items []Expr
	}
)

func (e *Name) At() *Token        { return e.Token }
func (e *Literal) At() *Token     { return e.Token }
func (e *Unary) At() *Token       { return e.Op }
func (e *Binary) At() *Token      { return e.Op }
func (e *Assign) At() *Token      { return e.Op }
func (e *Conditional) At() *Token { return e.Op }
func (e *Call) At() *Token        { return e.Name }
func (e *Construct) At() *Token   { return e.Type.Name }
func (e *Cast) At() *Token        { return e.Type.Name }
func (e *Member) At() *Token      { return e.Name }
func (e *Index) At() *Token       { return e.Index.At() }
func (e *List) At() *Token        { return e.Brace }

type Stmt interface {
	node
	stmt()
}

type (
	Block struct {
		Extent
		Stmts []Stmt
	}
	DeclStmt struct {
		Extent
		Decls []Decl
	}
	ExprStmt struct {
		Extent
		X Expr
	}
	If struct {
		Extent
		Cond       Expr
		Then, Else Stmt
	}
	// Loop is a for, while or do loop. All but Body may be nil.
	Loop struct {
		Extent
		Init       Stmt
		Cond, Step Expr
		Body       Stmt
		TestsAfter bool
	}
	Switch struct {
		Extent
		Value Expr
		Cases []Case
	}
	// Jump is a return, break, continue or discard.
	Jump struct {
		Extent
		Keyword *Token
		Value   Expr
	}
)

// Case is one label and the statements up to the next. Value is nil for default.
type Case struct {
	Keyword *Token
	Value   Expr
	Body    []Stmt
}

func (*Block) stmt()    {}
func (*DeclStmt) stmt() {}
func (*ExprStmt) stmt() {}
func (*If) stmt()       {}
func (*Loop) stmt()     {}
func (*Switch) stmt()   {}
func (*Jump) stmt()     {}
