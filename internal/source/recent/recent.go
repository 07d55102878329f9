// Package recent keeps results that can be worked out again, up to a total weight.
package recent

import (
	"container/list"
	"sync"
)

// Cache drops what has gone unused longest. Goroutines may share it; a value needs a lock of its own, under which it is filled in.
type Cache[K comparable, V any] struct {
	mutex    sync.Mutex
	capacity int
	weight   int
	entries  map[K]*list.Element
	// order has the entry that was used last at its front.
	order list.List
}

type entry[K comparable, V any] struct {
	key    K
	value  V
	weight int
}

func New[K comparable, V any](capacity int) *Cache[K, V] {
	return &Cache[K, V]{capacity: capacity, entries: map[K]*list.Element{}}
}

// Slot returns the key's value, which is zero at first and weighs nothing until Weigh.
func (c *Cache[K, V]) Slot(key K) *V {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.entries[key] == nil {
		c.entries[key] = c.order.PushFront(&entry[K, V]{key: key})
	}
	c.order.MoveToFront(c.entries[key])
	return &c.entries[key].Value.(*entry[K, V]).value
}

func (c *Cache[K, V]) Has(key K) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.entries[key] != nil
}

// Weigh says what the key's value weighs now, and makes room for it. The value that was used last stays, however heavy.
func (c *Cache[K, V]) Weigh(key K, weight int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if element := c.entries[key]; element != nil {
		weighed := element.Value.(*entry[K, V])
		c.weight += weight - weighed.weight
		weighed.weight = weight
	}
	for c.weight > c.capacity && c.order.Len() > 1 {
		dropped := c.order.Remove(c.order.Back()).(*entry[K, V])
		delete(c.entries, dropped.key)
		c.weight -= dropped.weight
	}
}
