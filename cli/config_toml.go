package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"ninefold/internal/textfile"
)

// configTable is a TOML table with its keys in order, and with their lines for messages.
type configTable struct {
	file    string
	line    int
	entries []*configEntry
}

type configEntry struct {
	key    string
	line   int
	values []string // as they would be typed after a flag
	isBool bool
	tables []*configTable

	defined bool // by a value or a [heading], not just as part of a dotted key
}

func parseConfig(file string, content []byte) (*configTable, error) {
	content, err := configText(file, content)
	if err != nil {
		return nil, err
	}
	// Only the parser tells lines and order. It leaves repeated keys for us to refuse.
	var parser unstable.Parser
	parser.Reset(content)
	root := &configTable{file: file, line: 1}
	for current := root; err == nil && parser.NextExpression(); {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			err = current.addPair(&parser, node)
		} else if entry := root.entryAt(&parser, node); node.Kind == unstable.ArrayTable && entry.values == nil {
			current = root.addTable(entry, lineOf(&parser, node))
		} else {
			current, err = root.lastTable(entry), root.define(entry, lineOf(&parser, node))
		}
	}
	if fault, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		err = syntaxError(file, content, parser.Shape(parser.Range(fault.Highlight)).Start.Line, fault)
	}
	return root, err
}

// typingHints name what word processors and web pages put in, and other habits that TOML refuses.
var typingHints = []struct{ characters, hint string }{
	{"\u00a0\u202f\u3000\u200b\ufeff", "it has a no-break or invisible space: type that part again"},
	{"“”‘’„", `it has curly quotes: use straight ones, as in title = "Evening"`},
	{"`", "it has backquotes, as a block of Markdown has: copy only the lines between them"},
	{`\`, `put a path with backslashes in single quotes, as in out = 'C:\puzzles'`},
}

func syntaxError(file string, content []byte, line int, fault error) error {
	reason := fault.Error() + `; a setting looks like count = 100 or method = "uniform"`
	for _, typing := range slices.Backward(typingHints) {
		if bytes.ContainsAny(bytes.Split(content, []byte("\n"))[line-1], typing.characters) {
			reason = typing.hint
		}
	}
	return fmt.Errorf("%s:%d: not valid TOML: %s", file, line, reason)
}

// configText undoes what editors do to a file: a byte order mark, UTF-16, and lines that end in CR.
func configText(file string, content []byte) ([]byte, error) {
	text, guessed, err := textfile.Decode(content, "")
	if guessed != "" { // TOML has no other encodings
		line := bytes.Count(content[:max(bytes.IndexRune(content, utf8.RuneError), 0)], []byte("\n")) + 1
		return nil, fmt.Errorf("%s:%d: this is not UTF-8 text: save the file as UTF-8", file, line)
	}
	return []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))), err
}

// lineOf is where a node's key stands.
func lineOf(parser *unstable.Parser, node *unstable.Node) int {
	keys := node.Key()
	keys.Next()
	return parser.Shape(keys.Node().Raw).Start.Line
}

// entryAt finds or makes the entry for a node's key, which may be dotted.
func (t *configTable) entryAt(parser *unstable.Parser, node *unstable.Node) (entry *configEntry) {
	for keys := node.Key(); keys.Next(); {
		if entry != nil {
			t = t.lastTable(entry)
		}
		entry = t.entry(string(keys.Node().Data), parser.Shape(keys.Node().Raw).Start.Line)
	}
	return entry
}

func (t *configTable) entry(key string, line int) *configEntry {
	for _, entry := range t.entries {
		if entry.key == key {
			return entry
		}
	}
	t.entries = append(t.entries, &configEntry{key: key, line: line})
	return t.entries[len(t.entries)-1]
}

func (t *configTable) addTable(entry *configEntry, line int) *configTable {
	entry.tables = append(entry.tables, &configTable{file: t.file, line: line})
	return entry.tables[len(entry.tables)-1]
}

func (t *configTable) lastTable(entry *configEntry) *configTable {
	if entry.tables == nil {
		return t.addTable(entry, entry.line)
	}
	return entry.tables[len(entry.tables)-1]
}

// define notes that a line gives an entry its value, which only one may.
func (t *configTable) define(entry *configEntry, line int) error {
	if entry.defined {
		return fmt.Errorf("%s:%d: not valid TOML: %s is set already, in line %d", t.file, line, entry.key, entry.line)
	}
	entry.defined = true
	return nil
}

func (t *configTable) addPair(parser *unstable.Parser, pair *unstable.Node) error {
	entry := t.entryAt(parser, pair)
	return cmp.Or(t.define(entry, lineOf(parser, pair)), t.addValue(parser, entry, pair.Value()))
}

func (t *configTable) addValue(parser *unstable.Parser, entry *configEntry, value *unstable.Node) (err error) {
	switch text := string(value.Data); value.Kind {
	case unstable.Array:
		for items := value.Children(); err == nil && items.Next(); {
			err = t.addValue(parser, entry, items.Node())
		}
	case unstable.InlineTable:
		table := t.addTable(entry, parser.Shape(value.Raw).Start.Line)
		for pairs := value.Children(); err == nil && pairs.Next(); {
			err = table.addPair(parser, pairs.Node())
		}
	default:
		if number, err := strconv.ParseInt(text, 0, 64); err == nil && value.Kind == unstable.Integer {
			text = strconv.FormatInt(number, 10)
		}
		entry.values, entry.isBool = append(entry.values, text), value.Kind == unstable.Bool
	}
	return err
}
