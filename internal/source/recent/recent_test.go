package recent

import "testing"

func TestWhatHasGoneUnusedLongestIsDropped(t *testing.T) {
	cache := New[rune, int](10)
	put := func(key rune, weight int) {
		*cache.Slot(key) = weight
		cache.Weigh(key, weight)
	}
	expect := func(want string) {
		t.Helper()
		kept := ""
		for _, key := range "abcd" {
			if cache.Has(key) {
				kept += string(key)
			}
		}
		if kept != want {
			t.Errorf("it keeps %q, want %q", kept, want)
		}
	}
	put('a', 4)
	put('b', 4)
	if got := *cache.Slot('a'); got != 4 {
		t.Errorf("a holds %d", got)
	}
	put('c', 4)
	expect("ac")
	put('c', 6) // in place of its earlier weight
	expect("ac")
	put('d', 99)
	expect("d")
	if got := *cache.Slot('a'); got != 0 {
		t.Errorf("a holds %d after it was dropped", got)
	}
}
