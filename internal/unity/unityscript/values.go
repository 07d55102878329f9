package unityscript

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// value is unknown if it has none of numbers, text and target, and is not null, saved or the camera.
type value struct {
	numbers []float32
	// whole makes division round down.
	whole bool
	size  sizing
	// changing says that it depends on the time, chance or input. Its numbers are those of the start.
	changing bool
	null     bool
	text     string
	target   *Target
	// saved says that it is what the scene holds in the field of its name.
	saved bool
	// isCamera is true of the script's camera, and of its object and transform.
	isCamera bool
	// name is how it was spelled: a field, or something that the script does not define.
	name string
	// limits are those of a field's Range attribute.
	limits []float32
}

// sizing is how a value depends on the picture's size: as a power of it, or in some other way. It is zero for a ratio of sizes.
type sizing struct {
	power     int
	irregular bool
}

func (s sizing) matters() bool { return s != sizing{} }

func (s sizing) after(operator string, other sizing) sizing {
	irregular := s.irregular || other.irregular
	switch operator {
	case "*":
		return sizing{s.power + other.power, irregular}
	case "/":
		return sizing{s.power - other.power, irregular}
	case "<<", ">>":
		return sizing{s.power, irregular || other.matters()}
	}
	return sizing{s.power, irregular || s.power != other.power}
}

func numbers(n ...float32) value { return value{numbers: n} }

func whole(n float32) value { return value{numbers: []float32{n}, whole: true} }

func truth(holds bool) value {
	if holds {
		return whole(1)
	}
	return whole(0)
}

// isTrue takes what is unknown to be there and to work, which is what scripts test for.
func (v value) isTrue() bool { return !v.null && (len(v.numbers) != 1 || v.numbers[0] != 0) }

func parseNumber(text string) (v value, isNumber bool) {
	if (token{text: text}).isName() {
		return value{}, false
	}
	number, err := strconv.ParseFloat(strings.TrimRight(text, "fFdD"), 32)
	if err != nil {
		return value{}, false
	}
	return value{numbers: []float32{float32(number)}, whole: !strings.ContainsAny(text, ".eEfFdD")}, true
}

func component(member string) int {
	return max(slices.Index([]string{"x", "y", "z", "w"}, member), slices.Index([]string{"r", "g", "b", "a"}, member))
}

// with replaces one component of a vector.
func (v value) with(component int, part value) value {
	if component >= len(v.numbers) || len(part.numbers) != 1 {
		return value{}
	}
	result := value{numbers: slices.Clone(v.numbers), size: v.size.after(",", part.size), changing: v.changing || part.changing}
	result.numbers[component] = part.numbers[0]
	return result
}

// mapped applies a function to each component.
func (v value) mapped(function func(float64) float64) value {
	result := value{size: v.size, changing: v.changing}
	result.size.irregular = v.size.matters()
	for _, number := range v.numbers {
		next := function(float64(number))
		if !isFinite(next) {
			return value{}
		}
		result.numbers = append(result.numbers, float32(next))
	}
	return result
}

func isFinite(number float64) bool { return math.Abs(number) <= math.MaxFloat32 }

func combine(operator string, a, b value) value {
	switch operator {
	case "||":
		return truth(a.isTrue() || b.isTrue())
	case "&&":
		return truth(a.isTrue() && b.isTrue())
	case "==", "!=":
		return truth(equal(a, b) == (operator == "=="))
	}
	if len(a.numbers) == 0 || len(b.numbers) == 0 {
		return value{}
	}
	result := value{whole: a.whole && b.whole, size: a.size.after(operator, b.size), changing: a.changing || b.changing}
	for i := range max(len(a.numbers), len(b.numbers)) {
		number := arithmetic(operator, float64(a.numbers[i%len(a.numbers)]), float64(b.numbers[i%len(b.numbers)]))
		if result.whole {
			number = math.Trunc(number)
		}
		if !isFinite(number) {
			return value{}
		}
		result.numbers = append(result.numbers, float32(number))
	}
	return result
}

// equal takes what is unknown to be as the script would have it: not null, not false, and equal to anything else.
func equal(a, b value) bool {
	switch {
	case a.null || b.null:
		return a.null == b.null
	case a.numbers != nil && b.numbers != nil:
		return slices.Equal(a.numbers, b.numbers)
	}
	return a.isTrue() == b.isTrue()
}

func arithmetic(operator string, x, y float64) float64 {
	switch operator {
	case "+":
		return x + y
	case "-":
		return x - y
	case "*":
		return x * y
	case "/":
		return x / y
	case "%":
		return math.Mod(x, y)
	case "&":
		return float64(int64(x) & int64(y))
	case "|":
		return float64(int64(x) | int64(y))
	case "<<":
		return x * math.Exp2(y)
	case ">>":
		return x / math.Exp2(y)
	case "Min":
		return min(x, y)
	case "Max":
		return max(x, y)
	case "Pow":
		return math.Pow(x, y)
	}
	holds := x < y && operator[0] == '<' || x > y && operator[0] == '>' || x == y && strings.HasSuffix(operator, "=")
	return float64(truth(holds).numbers[0])
}
