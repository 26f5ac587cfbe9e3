package jsontree

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"ninefold/pipeline/formats/internal/text"
	"ninefold/pipeline/formats/internal/unpack"
)

// A value is long if it has more than some children, and in them more values than any grid has.
const longChildren, longValues, maxValues = 200, 10_000, 1_000_000

// SyntaxError is JSON that breaks off or is malformed.
type SyntaxError struct {
	Line  int
	Cause error
}

func (e *SyntaxError) Error() string { return "is not valid JSON: " + e.Cause.Error() }
func (e *SyntaxError) Unwrap() error { return e.Cause }

// ErrCutOff is the cause where all is sound as far as it goes.
var ErrCutOff = errors.New("it is cut off before its end")

type decoder struct {
	tokens      *json.Decoder
	meter       io.LimitedReader // stops a token that has no end
	ahead       bytes.Buffer     // what was read past the latest token
	passed      int64
	line, depth int
	held        int // about how many values are in memory
	removals    []func()
	err         error
}

// Each hands every top-level value to visit. Of one that breaks
// off, it hands on the items of lists that are whole.
func Each(source io.Reader, firstLine int, visit func(*Node)) error {
	d := &decoder{line: firstLine}
	d.meter.R = io.TeeReader(source, &d.ahead)
	d.tokens = json.NewDecoder(&d.meter)
	d.tokens.UseNumber()
	defer func() {
		for _, remove := range d.removals {
			remove()
		}
	}()
	for root := new(Node); d.child(0, false, root); d.held = 0 {
		visit(root)
	}
	if d.err == io.EOF && d.depth == 0 {
		return nil
	} else if d.err == io.EOF || d.err == io.ErrUnexpectedEOF {
		return &SyntaxError{d.line, ErrCutOff}
	} else if _, malformed := errors.AsType[*json.SyntaxError](d.err); malformed {
		return &SyntaxError{d.line, d.err}
	}
	return d.err
}

func (d *decoder) next() (token json.Token) {
	if d.err != nil {
		return nil
	}
	d.meter.N = text.MaxToken
	if token, d.err = d.tokens.Token(); d.err != nil && d.meter.N == 0 {
		d.err = text.ErrTooLong
	}
	offset := max(d.tokens.InputOffset(), d.passed)
	d.line, d.passed = d.line+bytes.Count(d.ahead.Next(int(offset-d.passed)), []byte("\n")), offset
	if bracket, _ := token.(json.Delim); bracket == ']' || bracket == '}' {
		d.depth--
	} else if bracket != 0 {
		d.depth++
	}
	if d.depth > text.MaxDepth {
		d.err = text.ErrTooDeep
	} else if d.held > maxValues {
		d.err = fmt.Errorf("has more than %d values outside any list of records: write it as JSON Lines", maxValues)
	}
	return token
}

// child reads the next value at some depth, past what was left unread of the one before.
func (d *decoder) child(depth int, keyed bool, node *Node) (found bool) {
	for d.depth > depth && d.err == nil {
		d.next()
	}
	token := d.next()
	if *node = (Node{}); keyed && d.depth == depth {
		node.Key, _ = token.(string)
		token = d.next()
	}
	if node.Line, d.held = d.line, d.held+1; d.err != nil || d.depth < depth {
		return false
	}
	switch value := token.(type) {
	case string:
		node.Kind, node.Text = String, value
		d.held += len(value) / 256
	case json.Delim:
		if node.Kind = Array; value == '{' {
			node.Kind = Object
		}
		d.children(node, keyed)
	case json.Number:
		node.Text = string(value)
	case nil:
		node.Text = "null"
	default:
		node.Text = fmt.Sprint(value)
	}
	return d.err == nil || keyed || depth == 0
}

// children reads a value up to its end, or until it is long. A column, as pandas writes
// them, is of no use without those after it, so the rest of it waits in a temporary file.
func (d *decoder) children(node *Node, keyed bool) {
	depth, start, object := d.depth, d.held, node.Kind == Object
	var child Node
	for !node.Partial && d.child(depth, object, &child) {
		node.Children, node.Len = append(node.Children, child), node.Len+1
		node.Partial = d.depth > depth || node.Len > longChildren && d.held-start > longValues
	}
	if node.Partial = node.Partial || d.err != nil; !node.Partial {
		return
	}
	held := d.held
	node.rest = func(bool) *Node {
		if d.held = held; d.depth < depth || !d.child(depth, object, &child) {
			return nil
		}
		return &child
	}
	if keyed && d.err == nil && d.depth == depth && (object || child.Kind != Object) {
		err := d.save(node)
		d.err = cmp.Or(d.err, err)
	}
}

func (d *decoder) save(node *Node) error {
	file, remove, err := unpack.Temporary()
	if err != nil {
		return err
	}
	d.removals = append(d.removals, remove)
	buffer := bufio.NewWriter(file)
	encoder, stored := gob.NewEncoder(buffer), (*gob.Decoder)(nil)
	for child := node.rest(true); child != nil && err == nil; child, node.Len = node.rest(false), node.Len+1 {
		if err = encoder.Encode(child); child.Partial {
			return errors.New("has long lists inside a long list: write it as JSON Lines")
		}
	}
	node.rest = func(first bool) (child *Node) {
		if first {
			stored = gob.NewDecoder(io.NewSectionReader(file, 0, math.MaxInt64))
		}
		if err := stored.Decode(&child); err != nil && err != io.EOF {
			d.err = err
		}
		return child
	}
	return cmp.Or(err, buffer.Flush())
}
