package render

import "slices"

type deletable interface{ Delete() }

// cache owns resources of the driver's, and deletes those that frames have stopped using.
type cache[K comparable, V deletable] struct {
	// spare is how many unused ones are kept in case they are wanted again.
	spare   int
	entries map[K]*cached[V]
	frame   int
	unused  []K
}

type cached[V deletable] struct {
	value    V
	lastUsed int
}

func (c *cache[K, V]) get(key K, create func() (V, error)) (V, error) {
	entry := c.entries[key]
	if entry == nil {
		value, err := create()
		if err != nil {
			return value, err
		}
		if c.entries == nil {
			c.entries = map[K]*cached[V]{}
		}
		entry = &cached[V]{value: value}
		c.entries[key] = entry
		c.unused = slices.Grow(c.unused[:0], len(c.entries)) // now, rather than in some steady frame
	}
	entry.lastUsed = c.frame
	return entry.value, nil
}

// endFrame keeps what this frame or the one before used, and the most recent spares.
func (c *cache[K, V]) endFrame() {
	c.unused = c.unused[:0]
	for key, entry := range c.entries {
		if entry.lastUsed < c.frame-1 {
			c.unused = append(c.unused, key)
		}
	}
	c.frame++
	if len(c.unused) <= c.spare {
		return
	}
	slices.SortFunc(c.unused, func(a, b K) int { return c.entries[b].lastUsed - c.entries[a].lastUsed })
	for _, key := range c.unused[c.spare:] {
		c.entries[key].value.Delete()
		delete(c.entries, key)
	}
	clear(c.unused) // keys hold on to meshes and pictures
}

// useAgain counts all that the frame before used as used by this one.
func (c *cache[K, V]) useAgain() {
	for _, entry := range c.entries {
		if entry.lastUsed == c.frame-1 {
			entry.lastUsed = c.frame
		}
	}
}

func (c *cache[K, V]) clear() {
	for _, entry := range c.entries {
		entry.value.Delete()
	}
	clear(c.entries)
}

func (c *cache[K, V]) has(key K) bool { return c.entries[key] != nil }
