package unity_test

import "testing"

// Each load compiles three programs from source to GLSL: the base pass, an added light's, and the caster.
func BenchmarkLoadSurface(b *testing.B) {
	for name, source := range map[string]string{
		"Lambert":  lambert("addshadow", "", "o.Albedo = tex2D(_MainTex, IN.uv_MainTex);", "sampler2D _MainTex;"),
		"Standard": standard("Standard addshadow", "o.Normal = float3(0, 0.6, 0.8);"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := load(source); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
