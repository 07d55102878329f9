package unityscript

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"shaderlab-viewer/internal/formats/unityasset"
)

// around looks along x from (1, 2, 3).
var around = Surroundings{
	Position: mgl32.Vec3{1, 2, 3}, Rotation: mgl32.QuatRotate(math.Pi/2, mgl32.Vec3{0, 1, 0}), FieldOfView: 90, Near: 0.5, Far: 50,
	FogMode: 2, FogDensity: 0.25,
}

func follow(t testing.TB, members, body, saved string) Effect {
	t.Helper()
	fields, err := unityasset.ParseYAML("", saved)
	if err != nil {
		t.Fatal(err)
	}
	return Parse("enum Mode { A, B = 4, C } class E : MonoBehaviour { "+members+
		" void OnRenderImage(RenderTexture src, RenderTexture dest) { "+body+" } }", "E").Effect(fields, around)
}

func TestValues(t *testing.T) {
	const members = `[FormerlySerializedAs("old")] public float x = 1; int n = 7; const float K = 2 * 1.5f; public Color c; public Mode mode; float unset;
		Camera eye; float Half => x / 2; float Double { get { return x * 2; } }
		float Sum(float x) { return Sum(x, 1); } float Sum(float x, float y, float z = 10) { return x + y + z; }`
	for expression, want := range map[string][]float32{
		"x": {0.5}, "1 - x * 4 - K": {-4}, "n / 2": {3}, "n / 2f": {3.5}, "(float) n / 2": {3.5}, "(int) (x * 3)": {1}, "1 << n": {128},
		"-x * -2": {1}, "c": {1, 0, 0.25, 1}, "this.c.b": {0.25}, "new Vector4(x, n, 0, K)": {0.5, 7, 0, 3}, "Mathf.Clamp(n, 0, 2)": {2},
		"mode == Mode.C ? 8 : 9": {8}, "x /* + 1 */": {0.5},
		"unset": {0}, "n % 4": {3}, "Half + Double": {1.25}, "Sum(2) + x": {13.5},
		"Mathf.Lerp(2, 4, x)": {3}, "Mathf.FloorToInt(Mathf.Sqrt(n)) / 4": {0}, "Vector2.one * n": {7, 7}, "new Color(x, 0, 0)": {0.5, 0, 0, 1},
		"Time.time + x": {0.5}, "Random.Range(1f, 2f)": {1.5}, "Input.mousePosition.x / Screen.width": {0.5}, "src.width / (src.width >> 2)": {4},
		"transform.position": {1, 2, 3}, "GetComponent<Camera>().farClipPlane": {50}, "eye.transform.forward": {1, 0, 0},
		"eye.WorldToViewportPoint(new Vector3(5, 4, 3))":                                {0.5, 0.75, 4},
		"RenderSettings.fogMode == FogMode.Exponential ? RenderSettings.fogDensity : 0": {0.25},
		"other.transform.position":                                                      nil, "other.GetComponent<Camera>().farClipPlane": nil, "new Vector2(x, Other.y)": nil,
		"(src.width + 1f) / src.width": nil, "Mathf.Sqrt(-1)": nil, "1f / src.width": nil, "n / 0": nil,
	} {
		got := follow(t, members, `m.SetVector("_V", `+expression+");", "{old: 0.5, mode: 5, c: {r: 1, g: 0, b: 0.25, a: 1}}").Values["_V"]
		if !slices.EqualFunc(got, want, func(a, b float32) bool { return mgl32.Abs(a-b) < 1e-5 }) {
			t.Errorf("%s is %v, want %v", expression, got, want)
		}
	}
}

func TestDraws(t *testing.T) {
	const members = "bool on; Texture t; void Twice(RenderTexture a, int p) { Graphics.Blit(a, dest, m, p); Graphics.Blit(a, dest, m, p + 1); }"
	for body, want := range map[string]string{
		"if (m != null) Graphics.Blit(src, dest, m); else Graphics.Blit(src, dest);":                                         "m -1 /1;",
		"if (Check() == false || !m) { Graphics.Blit(src, dest); return; } Graphics.Blit(src, dest, m, 1);":                  "m 1 /1;",
		"if (on) Twice(src, 0); else if (t == null) Twice(src, 2); else Twice(src, 4);":                                      "m 2 /1;m 3 /1;",
		"for (int i = 0; i < 9; ++i) { if (i == 1) continue; if (i > 2) break; Graphics.Blit(src, dest, m, i); }":            "m 0 /1;m 2 /1;",
		"a[1] = RenderTexture.GetTemporary(src.width >> 2, 9); Graphics.Blit(src, a[1]); Graphics.Blit(a[1], dest, m);":      " -1 /4;m -1 /1;",
		"RenderTexture.active = dest; m.SetPass(3); GL.Begin(GL.QUADS);":                                                     "m 3 /1;",
		"switch (4) { case Mode.A: return; case Mode.B: case Mode.C: Twice(src, 1); break; default: Twice(src, 7); break; }": "m 1 /1;m 2 /1;",
		"switch (9) { default: Twice(src, 7); break; case 1: return; }":                                                      "m 7 /1;m 8 /1;",
		"int i = 0; while (i < 2) { Graphics.Blit(src, dest, m, i); i++; }":                                                  "m 0 /1;m 1 /1;",
		"try { Twice(src, 0); } catch (Exception e) { Twice(src, 2); } finally { Twice(src, 4); }":                           "m 0 /1;m 1 /1;m 4 /1;m 5 /1;",
		"Graphics.Blit(src, dest, m); Graphics.Blit(src, forNextFrame);":                                                     "m -1 /1;",
		"for (int i = 0; i < 1; i += 0) { }":                                                                                 "",
	} {
		got := ""
		for _, blit := range follow(t, members, body, "{on: 0, t: {fileID: 0}}").Blits {
			got += fmt.Sprintf("%s %d /%d;", blit.Material, blit.Pass, blit.To.Downsample())
		}
		if got != want {
			t.Errorf("%s\ndraws %q, want %q", body, got, want)
		}
	}
}

func TestAMethodMayCallTheOneThatItHides(t *testing.T) {
	script := Parse(`class E : B { new void Start() { base.Start(); x *= 3; }
		void OnRenderImage(RenderTexture a, RenderTexture b) { m.SetFloat("_X", x); Graphics.Blit(a, b, m); } }`, "E")
	script.Inherit("class B { protected float x; protected void Start() { x = 2; } }", "B")
	if got := script.Effect(nil, around); got.Lost || !slices.Equal(got.Values["_X"], []float32{6}) {
		t.Errorf("%+v", got)
	}
}

func TestWhatADrawDoesNotKnow(t *testing.T) {
	const members = "public Texture saved, empty; Texture2D made; RenderTexture rt; float sum; Vector3 v;"
	const draw, temporary = " Graphics.Blit(src, dest, m); ", "rt = RenderTexture.GetTemporary(src.width, src.height); "
	for body, want := range map[string]string{
		`m.SetTexture("_A", saved); m.SetTexture("_B", empty); m.SetTexture("_C", null); m.SetTexture("_D", src);` + draw:              "",
		`m.SetTexture("_A", made); saved = new Texture2D(4, 4); m.SetTexture("_B", saved);` + draw:                                     "_A _B",
		`m.SetFloat("_A", Other.x); m.SetFloat("_B", 1f / src.width); m.SetFloat("_C", Time.time);` + draw:                             "_A _B",
		`m.SetMatrix("_A", k); Shader.SetGlobalVectorArray("_B", k); commands.GetTemporaryRT(Shader.PropertyToID("_C"), 1, 1);` + draw: "_A _B _C",
		`m.SetFloat("_A", Other.x); m.SetFloat("_A", 1);` + draw + `m.SetFloat("_A", Other.x); m.SetFloat("_B", Other.x);`:             "_B",
		`v.x = 1; m.SetVector("_A", v); v.y = Other.y; v.z = 1; m.SetVector("_B", v);` + draw:                                          "_B",
		`v.x = 2; v.Normalize(); m.SetVector("_A", v);` + draw:                                                                         "_A",
		`foreach (var one in all) { sum += 1; m.SetFloat("_A", 1); } m.SetFloat("_B", sum);` + draw:                                    "_A _B",
		`switch (Other.mode) { case 0: sum = 1; break; default: m.SetFloat("_A", 1); break; } m.SetFloat("_B", sum);` + draw:           "_A _B",
		temporary + `other.targetTexture = rt; other.Render(); m.SetTexture("_A", rt);` + draw:                                         "_A",
		temporary + `m.SetTexture("_A", rt);` + draw + "Graphics.Blit(src, rt);":                                                       "",
		temporary + "Graphics.Blit(made, rt); Graphics.Blit(rt, dest, m);":                                                             "_MainTex",
		"foreach (var one in all)" + draw:                                "lost",
		"Graphics.Blit(src, dest, m, Other.pass);":                       "lost",
		"for (int i = 0; i < 100; i++)" + draw:                           "lost",
		draw + "while (true) { }":                                        "lost",
		temporary + "Graphics.Blit(src, rt, m); Other.Finish(rt, dest);": "lost",
	} {
		effect := follow(t, members, body, "{saved: {fileID: 2800000, guid: a}, empty: {fileID: 0}}")
		got := []string{"lost"}
		if !effect.Lost {
			got = nil
			for name, unknown := range effect.Blits[len(effect.Blits)-1].Unknown {
				if unknown {
					got = append(got, name)
				}
			}
		}
		if slices.Sort(got); strings.Join(got, " ") != want {
			t.Errorf("%s\ndoes not know %q, want %q", body, got, want)
		}
	}
}

func FuzzScript(f *testing.F) {
	f.Add(`[Range(0, 1)] float x = 1; void F(int a) { F(a + 1); }`, `for (int i = 0; i < 3; i++) { v.x = (int) -x; m.SetFloat("_A", v.x); Graphics.Blit(src, k[i], m, i); }`)
	f.Add(`Shader s;`, `m = new Material(s); if (!m) return; else { t.filterMode = FilterMode.Point; m.SetTexture("_B", src); m.SetPass(0); }`)
	f.Add(`float P => Q<int>(1); int G { get { return base.G; } }`, `switch (x) { case 2: do { v.y = P; } while (G > 0); default: try { } catch { } }`)
	f.Fuzz(func(t *testing.T, members, body string) {
		if count := len(follow(t, members, body, "{x: 2}").Blits); count > maxBlits {
			t.Errorf("%d draws", count)
		}
	})
}
