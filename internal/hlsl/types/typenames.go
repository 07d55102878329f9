package types

import (
	"slices"
	"strings"

	"shaderlab-viewer/internal/hlsl/ir"
	"shaderlab-viewer/internal/hlsl/syntax"
	"shaderlab-viewer/internal/preprocess"
)

// maxComponents bounds one array or struct: 4096 float4s, which is also Direct3D's limit.
const maxComponents = 4 * 4096

var (
	float4       = ir.VectorOf(ir.Float, 4)
	samplerState = &ir.Type{Kind: ir.SamplerState, Name: "SamplerState"}
	bases        = map[string]ir.Base{"bool": ir.Bool, "int": ir.Int, "uint": ir.Uint, "float": ir.Float}
	shapeNames   = [...]string{ir.Flat: "sampler2D", ir.Volume: "sampler3D", ir.Cube: "samplerCUBE", ir.Layers: "Texture2DArray"}
)

var textureTypes = func() map[string]ir.Shape {
	types := map[string]ir.Shape{}
	for name, shape := range map[string]ir.Shape{
		"sampler": ir.Flat, "sampler1D": ir.Flat, "sampler2D": ir.Flat, "sampler3D": ir.Volume, "samplerCUBE": ir.Cube,
		"Texture2D": ir.Flat, "texture2D": ir.Flat, "texture": ir.Flat, "Texture3D": ir.Volume, "TextureCube": ir.Cube, "Texture2DArray": ir.Layers,
	} {
		types[name], types[name+"_half"], types[name+"_float"] = shape, shape, shape
	}
	return types
}()

// unsupportedType says why a type of HLSL's cannot be used here, or returns "".
func unsupportedType(name string) string {
	switch name {
	case "StructuredBuffer", "ByteAddressBuffer", "AppendStructuredBuffer", "ConsumeStructuredBuffer", "ConstantBuffer",
		"RWStructuredBuffer", "RWByteAddressBuffer", "RWBuffer":
		return "needs storage buffers, which OpenGL 4.1 lacks"
	case "RWTexture1D", "RWTexture2D", "RWTexture3D", "RWTexture1DArray", "RWTexture2DArray", "RasterizerOrderedTexture2D":
		return "needs writable images, which OpenGL 4.1 lacks"
	case "Buffer", "Texture1D", "Texture1DArray", "Texture2DMS", "Texture2DMSArray", "TextureCubeArray":
		return "is a kind of texture that the viewer cannot supply"
	}
	if n, _ := syntax.NumericType(name); n.Columns > 1 && n.Size == 1 {
		return "has no counterpart in GLSL, whose matrices have two or more rows; use a vector"
	}
	return ""
}

// derivedKey identifies a type that is made from another.
type derivedKey struct {
	kind   ir.Kind
	elem   *ir.Type
	length int
	name   string
}

func (c *checker) derive(t ir.Type) *ir.Type {
	key := derivedKey{t.Kind, t.Elem, t.Len, t.Name}
	if c.derived[key] == nil {
		c.derived[key] = &t
	}
	return c.derived[key]
}

func (c *checker) typeOf(spec *syntax.Type) *ir.Type {
	name := spec.Name
	if t := c.namedType(name); t != nil {
		if spec.Elem != nil && t != ir.InvalidType {
			c.Errorf(name, "%s takes nothing in angle brackets", name.Text)
		}
		return t
	}
	if shape, ok := textureTypes[name.Text]; ok {
		return c.textureType(spec, shape)
	}
	switch name.Text {
	case "vector", "matrix", "Vector", "Matrix", "VECTOR", "MATRIX":
		return c.spelledOutType(spec)
	case "InputPatch", "OutputPatch":
		if spec.Elem != nil && len(spec.Sizes) == 1 {
			return c.arrayOf(c.typeOf(spec.Elem), c.length(spec.Sizes[0]), name)
		}
		c.Errorf(name, "%s needs a type and a count, as in %[1]s<Point, 3>", name.Text)
	case "PointStream", "LineStream", "TriangleStream":
		if spec.Elem == nil {
			c.Errorf(name, "%s needs the type of its vertices, as in %[1]s<g2f>", name.Text)
		} else if elem := c.typeOf(spec.Elem); c.isData(elem, spec.Elem.Name) {
			return c.derive(ir.Type{Kind: ir.Stream, Name: name.Text, Elem: elem})
		}
	default:
		c.reportUnknown(name, typeKind)
	}
	return ir.InvalidType
}

// namedType resolves the types that take no arguments, or returns nil.
func (c *checker) namedType(name *syntax.Token) *ir.Type {
	n, numeric := syntax.NumericType(name.Text)
	if !numeric {
		if local := c.lookupLocal(name.Text); local != nil && local.typ != nil {
			return local.typ
		}
		if s := c.lookupGlobal(name.Text, typeKind); s != nil {
			return c.resolve(s, name).typ
		}
	}
	if why := unsupportedType(name.Text); why != "" {
		if !c.unknown[name.Text] {
			c.unknown[name.Text] = true
			c.Unsupportedf(name, "%s %s", name.Text, why)
		}
		return ir.InvalidType
	}
	switch {
	case n.Columns > 1:
		if n.Scalar != "float" && !c.unknown[name.Text] {
			c.unknown[name.Text] = true
			c.Warnf(name, "GLSL's matrices hold only floats, so this %s does too", name.Text)
		}
		return ir.MatrixOf(n.Size, n.Columns)
	case numeric: // a matrix of one column works as a vector does
		return ir.VectorOf(bases[n.Scalar], max(n.Size, 1))
	case name.Text == "void":
		return ir.VoidType
	case name.Text == "SamplerState" || name.Text == "SamplerComparisonState":
		return samplerState
	}
	return nil
}

func (c *checker) textureType(spec *syntax.Type, shape ir.Shape) *ir.Type {
	texel := float4
	if spec.Elem != nil {
		if texel = c.typeOf(spec.Elem); !texel.IsRow() || texel.Base != ir.Float {
			if texel != ir.InvalidType {
				c.Unsupportedf(spec.Elem.Name, "textures of %s are not supported, only of floats", texel)
			}
			return ir.InvalidType
		}
	}
	return c.derive(ir.Type{Kind: ir.Texture, Name: shapeNames[shape], Shape: shape, Elem: texel})
}

// spelledOutType resolves vector, matrix, vector<T, N> and matrix<T, R, C>.
func (c *checker) spelledOutType(spec *syntax.Type) *ir.Type {
	sizes, elem := []int{4}, ir.FloatType
	if strings.EqualFold(spec.Name.Text, "matrix") {
		sizes = []int{4, 4}
	}
	if spec.Elem != nil {
		elem = c.typeOf(spec.Elem)
		for i, size := range spec.Sizes[:min(len(sizes), len(spec.Sizes))] {
			sizes[i] = c.length(size)
		}
	}
	if elem == ir.InvalidType || slices.Contains(sizes, 0) {
		return ir.InvalidType
	}
	if elem.Kind != ir.Scalar || slices.Max(sizes) > 4 || len(spec.Sizes) > len(sizes) {
		c.Errorf(spec.Name, "%s takes a scalar type and sizes from 1 to 4", spec.Name.Text)
		return ir.InvalidType
	}
	short := *spec.Name
	short.Text = elem.String() + string(rune('0'+sizes[0]))
	if len(sizes) == 2 {
		short.Text += "x" + string(rune('0'+sizes[1]))
	}
	return c.namedType(&short)
}

func (c *checker) isData(t *ir.Type, at *syntax.Token) bool {
	if !t.IsData() && t != ir.InvalidType {
		c.Errorf(at, "%s cannot be used here, only numbers and structs", t)
	}
	return t.IsData()
}

// constant works out a whole number, or returns nil after an error.
func (c *checker) constant(e syntax.Expr, what string) *ir.Literal {
	value := c.expr(e)
	if isBad(value) {
		return nil
	}
	folded := ir.Fold(value)
	if folded == nil || folded.Value != float64(int64(folded.Value)) {
		c.Errorf(e.At(), `%s must be a whole number known when compiling, such as a literal or a "static const"`, what)
		return nil
	}
	return folded
}

// length returns 0 after an error.
func (c *checker) length(e syntax.Expr) int {
	folded := c.constant(e, "a size")
	if folded == nil {
		return 0
	}
	if folded.Value < 1 {
		c.Errorf(e.At(), "a size must be at least 1, not %v", folded.Value)
		return 0
	}
	return int(min(folded.Value, maxComponents+1))
}

func (c *checker) arrayOf(elem *ir.Type, length int, at *syntax.Token) *ir.Type {
	if elem == ir.InvalidType || length == 0 {
		return ir.InvalidType
	}
	if elem.Kind == ir.Texture {
		c.Unsupportedf(at, "arrays of textures are not supported; use a Texture2DArray")
		return ir.InvalidType
	}
	if !c.isData(elem, at) {
		return ir.InvalidType
	}
	return c.bounded(c.derive(ir.Type{Kind: ir.Array, Elem: elem, Len: length,
		Size: length * elem.Size, Empties: length * elem.Empties, Depth: elem.Depth + 1}), at)
}

func (c *checker) bounded(t *ir.Type, at *syntax.Token) *ir.Type {
	switch {
	case t.Size+t.Empties > maxComponents:
		c.Errorf(at, "%q holds more numbers than the limit of %d", at.Text, maxComponents)
	case t.Depth > preprocess.MaxNesting:
		c.Errorf(at, "%q is nested deeper than the limit of %d levels", at.Text, preprocess.MaxNesting)
	default:
		return t
	}
	return ir.InvalidType
}

func (c *checker) withDimensions(t *ir.Type, dims []syntax.Expr, at *syntax.Token) *ir.Type {
	for _, dim := range slices.Backward(dims) {
		if dim == nil {
			c.Errorf(at, "the array %q needs a length", at.Text)
			return ir.InvalidType
		}
		t = c.arrayOf(t, c.length(dim), at)
	}
	return t
}

func (c *checker) declaredType(v *syntax.Var) *ir.Type {
	t := c.typeOf(v.Type)
	if t == ir.VoidType {
		c.Errorf(v.Name, "%q cannot be void", v.Name.Text)
		return ir.InvalidType
	}
	return c.withDimensions(t, v.Dims, v.Name)
}

func annotation(v *syntax.Var) ir.Annotation {
	return ir.Annotation{At: v.Name, Semantic: v.Semantic, Modifiers: v.Modifiers}
}

func (c *checker) structType(decl *syntax.Struct) *ir.Type {
	t := &ir.Type{Kind: ir.Struct, Name: decl.Name.Text, Depth: 1}
	byName, valid := make(map[string]*ir.Field, len(decl.Fields)), true
	add := func(field ir.Field) {
		if earlier := byName[field.Name]; earlier != nil {
			c.redeclared(field.At, earlier.At)
		}
		byName[field.Name], t.Fields = &field, append(t.Fields, &field)
		t.Size, t.Empties, t.Depth = t.Size+field.Type.Size, t.Empties+field.Type.Empties, max(t.Depth, field.Type.Depth+1)
		valid = valid && field.Type != ir.InvalidType
	}
	if decl.Base != nil {
		base := c.typeOf(decl.Base)
		if base.Kind != ir.Struct && base != ir.InvalidType {
			c.Errorf(decl.Base.Name, "a struct can only extend another struct")
		}
		if base.Kind != ir.Struct || !c.afford(len(base.Fields), decl.Name) {
			return ir.InvalidType
		}
		for _, inherited := range base.Fields {
			add(*inherited)
		}
	}
	for _, f := range decl.Fields {
		add(ir.Field{Name: f.Name.Text, Type: c.fieldType(f), Annotation: annotation(f)})
	}
	if len(t.Fields) == 0 {
		t.Empties = 1
	}
	if !valid {
		return ir.InvalidType
	}
	c.fields[t] = byName
	for _, method := range decl.Methods {
		c.methods[t] = append(c.methods[t], &symbol{decl: method, order: c.order + decl.Statics, owner: t})
	}
	if len(decl.Methods) > maxOverloads {
		c.Errorf(decl.Name, "%q has more methods than the limit of %d", t.Name, maxOverloads)
		return ir.InvalidType
	}
	return c.bounded(t, decl.Name)
}

func (c *checker) fieldType(f *syntax.Var) *ir.Type {
	t := c.declaredType(f)
	switch {
	case t != ir.InvalidType && !t.IsData():
		c.Unsupportedf(f.Name, "a struct that holds a %s is not supported; pass it as a parameter", t)
	case f.Init != nil:
		c.Errorf(f.Name, "a member of a struct cannot have an initial value")
	default:
		return t
	}
	return ir.InvalidType
}
