// Package jsontree reads JSON into trees that keep the order of keys and the line of
// each value. A long list is read only as it is used, so it never has to fit in memory.
package jsontree

import (
	"bytes"
	"iter"
	"slices"

	"ninefold/internal/quote"
)

// Kind is the sort of a value.
type Kind uint8

// The kinds. A Literal is a number, true, false or null.
const (
	Literal Kind = iota
	String
	Array
	Object
)

// Node is a value.
type Node struct {
	Kind     Kind
	Partial  bool // it is long or it breaks off, so Children are not all
	Line     int
	Key      string // in its parent, if that is an object
	Text     string // of a Literal or a String
	Children []Node
	Len      int // of all children; unless they are saved, of those read so far

	rest func(first bool) *Node // gives the next child after Children, or nil
}

// Child is nil past the last. Those past Children can be had only in order, and unless they are saved only once.
func (n *Node) Child(index int) *Node {
	if index < len(n.Children) {
		return &n.Children[index]
	} else if !n.Partial {
		return nil
	}
	return n.rest(index == len(n.Children))
}

// All yields each Child.
func (n *Node) All() iter.Seq2[int, *Node] {
	return func(yield func(int, *Node) bool) {
		for i := 0; ; i++ {
			if child := n.Child(i); child == nil || !yield(i, child) {
				return
			}
		}
	}
}

// Member is an object's value under a key, or nil.
func (n *Node) Member(key string) *Node {
	if index := slices.IndexFunc(n.Children, func(member Node) bool { return member.Key == key }); index >= 0 {
		return &n.Children[index]
	}
	return nil
}

// Append adds the value as JSON.
func (n *Node) Append(buffer []byte) []byte {
	switch n.Kind {
	case Literal:
		return append(buffer, n.Text...)
	case String:
		return quote.AppendJSON(buffer, []byte(n.Text))
	}
	buffer = append(buffer, "[{"[n.Kind-Array])
	for _, child := range n.All() {
		if n.Kind == Object {
			buffer = append(quote.AppendJSON(buffer, []byte(child.Key)), ':')
		}
		buffer = append(child.Append(buffer), ',')
	}
	return append(bytes.TrimSuffix(buffer, []byte(",")), "]}"[n.Kind-Array])
}
