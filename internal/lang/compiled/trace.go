package compiled

import "shaderlab-viewer/internal/source/diag"

// OpenGL 4.1 gives a shader nowhere to write a log. So a traced stage counts its notes, and keeps the one that it is
// asked for; it is run once for each.

// Tracing asks for a program that tells what one stage computes. Its zero value asks for nothing.
type Tracing struct {
	// Stage is Vertex or Fragment.
	Stage Stage
	// Answers makes the stage answer requests, in place of drawing.
	Answers bool
	// Watch, unless zero, is painted in place of the colour.
	Watch Place
}

// Place picks out a Site in any variant of a program.
type Place struct {
	Path   string
	Offset int
	// Name includes the part.
	Name string
}

// Event is what a Site tells of.
type Event uint8

const (
	Assigned Event = iota
	Returned
	// Called has no value. The function's parameters follow it.
	Called
	Passed
	// Left is the end of a function that returns nothing.
	Left
	// Tested is the condition of an if or a loop, or the value of a switch.
	Tested
	// Clipped is whether a clip or a discard dropped the pixel.
	Clipped
)

// Site is a place in the code that notes up to four numbers. A struct, an array or a matrix has one for each part.
type Site struct {
	Span  diag.Span
	Event Event
	// Name is the variable's, "return" or the function's, and Part what follows it, such as ".uv" or "[2]".
	Name, Part string
	// Continues says that it is not the first part of its value.
	Continues bool
	// Type has no columns if there is no value.
	Type Type
}

func (s *Site) Place() Place { return Place{s.Span.File.Path, s.Span.Start, s.Name + s.Part} }

// MaxParts is the most that are noted of one value.
const MaxParts = 32

// NoValue is what WatchRuntime gives where its site never runs.
const NoValue = 3e38

// A Request is the first number of SolidUniform. The second and third are the instance and the primitive that the
// draw starts at. The fourth is 1 if a pixel that is discarded should give no answer.
type Request int

// Summary asks for the number of notes, a hash of the fragment's inputs and colour, its depth, and 1 if it was discarded.
const Summary Request = 0

// SiteOf asks for the first three numbers of a note, counted from 0, and then its index in Sites.
func SiteOf(note int) Request { return Request(note + 1) }

// ValueOf asks for all four numbers of a note.
func ValueOf(note int) Request { return -SiteOf(note) }

// A fragment answers with four unsigned integers. A vertex is drawn as many instances, of which each two answer one
// request, counting up from the one given: their positions hold the low and the high 16 bits.
const (
	// A large shader has thousands of notes, and a driver's time grows faster than their number. So a note is a macro, has no
	// branch, and touches only the numbers that it has. Those after a discard still count down, but are not asked for.
	answerRuntime = `int viewer_Left, viewer_LeftAtDrop = 0;
uint viewer_Hash = 0u;
float viewer_Site = 0.0;
vec4 viewer_Floats = vec4(0.0);
uvec4 viewer_Kept = uvec4(0u);
bool viewer_Dropped = false;
void viewer_Begin() { viewer_Left = abs(viewer_Request()); }
bool viewer_IsDropped() { return viewer_Dropped; }
void viewer_Drop(bool condition) {
    viewer_LeftAtDrop += int(condition && !viewer_Dropped) * viewer_Left;
    viewer_Dropped = viewer_Dropped || condition;
}
#define viewer_Note(site) (viewer_Site = mix(viewer_Site, float(site), --viewer_Left == 0))
#define viewer_Floats1(site, value) (viewer_Note(site), viewer_Floats.x = mix(viewer_Floats.x, value, viewer_Left == 0))
#define viewer_Floats2(site, value) (viewer_Note(site), viewer_Floats.xy = mix(viewer_Floats.xy, value, bvec2(viewer_Left == 0)))
#define viewer_Floats3(site, value) (viewer_Note(site), viewer_Floats.xyz = mix(viewer_Floats.xyz, value, bvec3(viewer_Left == 0)))
#define viewer_Floats4(site, value) (viewer_Note(site), viewer_Floats = mix(viewer_Floats, value, bvec4(viewer_Left == 0)))
#define viewer_Integers(site, value) (viewer_Note(site), viewer_Kept |= value * uint(viewer_Left == 0))
void viewer_Sign(uvec4 bits) { viewer_Hash = viewer_Hash * 31u + bits.x + bits.y * 3u + bits.z * 5u + bits.w * 7u; }
uvec4 viewer_Bits(float depth) {
    int request = viewer_Request(), notes = -(viewer_Dropped ? viewer_LeftAtDrop : viewer_Left);
    if (request == 0) return uvec4(uint(notes), viewer_Hash, floatBitsToUint(depth), uint(viewer_Dropped));
    uvec4 bits = viewer_Kept | floatBitsToUint(viewer_Floats);
    return request > 0 ? uvec4(bits.xyz, uint(viewer_Site)) : bits;
}
`
	requestUniform = "uniform vec4 " + SolidUniform + ";\n"

	// OffsetRuntime lets a draw of one triangle number it as the whole draw would.
	OffsetRuntime = requestUniform + `int viewer_Instance(int drawn) { return drawn + int(viewer_Color.y); }
int viewer_Primitive(int drawn) { return drawn + int(viewer_Color.z); }
`
	FragmentRuntime = OffsetRuntime + "int viewer_Request() { return int(viewer_Color.x); }\n" + answerRuntime + `uvec4 viewer_Answer() {
    if (viewer_Dropped && viewer_Color.w > 0.0) discard;
    return viewer_Bits(gl_FragCoord.z);
}
`
	VertexRuntime = requestUniform + `int viewer_Instance(int drawn) { return int(viewer_Color.y); }
int viewer_Request() { return int(viewer_Color.x) + gl_InstanceID / 2; }
` + answerRuntime + "vec4 viewer_Answer() { return vec4((viewer_Bits(0.0) >> uint(gl_InstanceID % 2 * 16)) & 65535u); }\n"

	// WatchRuntime takes from SolidUniform the values that are black and white, a channel or else -1 for the first three,
	// and how many times the site may run before its value is kept. What is not finite is magenta, and a pixel that never
	// gets there is chequered. If black and white are the same, it gives the value itself, or NoValue.
	WatchRuntime = requestUniform + `vec4 viewer_Seen = vec4(0.0);
float viewer_Times = 0.0;
void viewer_Watch(vec4 value) { if (viewer_Times++ <= viewer_Color.w) viewer_Seen = value; }
vec4 viewer_Value() { return viewer_Seen; }
float viewer_Reached() { return min(viewer_Times, 1.0); }
vec4 viewer_Paint(vec4 value, float reached, vec4 pixel) {
    if (viewer_Color.x == viewer_Color.y) return reached == 0.0 ? vec4(3e38) : value;
    if (reached == 0.0) return vec4(vec3(0.2 + 0.1 * mod(floor(pixel.x / 8.0) + floor(pixel.y / 8.0), 2.0)), 1.0);
    vec3 shown = viewer_Color.z < 0.0 ? value.rgb : vec3(value[int(viewer_Color.z)]);
    if (any(isnan(shown)) || any(isinf(shown))) return vec4(1.0, 0.0, 1.0, 1.0);
    return vec4(clamp((shown - viewer_Color.x) / (viewer_Color.y - viewer_Color.x), 0.0, 1.0), 1.0);
}
`
)
