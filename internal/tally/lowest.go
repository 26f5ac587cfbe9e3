package tally

import (
	"cmp"
	"slices"
)

// Lowest keeps the items with the lowest keys. Keyed by row id it keeps the first
// rows; keyed by a hash, a fair sample.
type Lowest[T any] struct {
	items []keyed[T]
	full  bool
	bar   uint64 // once full, no higher key can be among the lowest
}

type keyed[T any] struct {
	key  uint64
	item T
}

// Spread is a key for a fair sample: multiplying by the golden ratio spreads consecutive ids evenly over the keys.
func Spread(id int64) uint64 { return uint64(id) * 0x9e3779b97f4a7c15 }

// Wants reports whether an item with this key could be kept.
func (l *Lowest[T]) Wants(key uint64) bool { return !l.full || key <= l.bar }

// Add offers an item to a collection that keeps limit of them.
func (l *Lowest[T]) Add(key uint64, item *T, limit int) {
	if !l.Wants(key) {
		return
	}
	l.items = append(l.items, keyed[T]{key, *item})
	if len(l.items) >= 2*limit {
		l.items = l.sorted()[:limit]
		l.full, l.bar = true, l.items[limit-1].key
	}
}

// Merge offers all that another collection kept.
func (l *Lowest[T]) Merge(other *Lowest[T], limit int) {
	for i := range other.items {
		l.Add(other.items[i].key, &other.items[i].item, limit)
	}
}

// Items lists the kept items by rising key.
func (l *Lowest[T]) Items(limit int) []T {
	items := slices.Grow([]T(nil), min(limit, len(l.items)))
	for _, entry := range l.sorted()[:min(limit, len(l.items))] {
		items = append(items, entry.item)
	}
	return items
}

func (l *Lowest[T]) sorted() []keyed[T] {
	slices.SortFunc(l.items, func(a, b keyed[T]) int { return cmp.Compare(a.key, b.key) })
	return l.items
}
