// Package text splits UTF-8 into lines, respells them in ASCII, and holds the limits on what is read at once.
package text

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
)

const (
	// MaxLine is the longest line, in bytes.
	MaxLine = 1 << 20
	// Lookahead is how much text Ahead offers, unless the file ends sooner.
	Lookahead = 64 << 10
	// MaxToken is the longest string, tag or stretch of space in JSON and XML, in bytes.
	MaxToken = 4 << 20
	// MaxDepth is how deeply JSON, XML and a schema may nest.
	MaxDepth = 64
)

// The faults of what passes those limits.
var (
	ErrTooDeep = fmt.Errorf("nests deeper than the limit of %d levels", MaxDepth)
	ErrTooLong = fmt.Errorf("has a value longer than the limit of %d MiB", MaxToken>>20)
)

// Lines reads text whose lines end in LF, CRLF or CR. All that it hands on has LF in their place.
type Lines struct {
	*bufio.Reader
	Number int   // of the line that Next returned last, from 1
	Err    error // why the text ends too soon, once that is known
}

// NewLines reads lines from a source, which has to repeat its last error.
func NewLines(source io.Reader) *Lines {
	return &Lines{Reader: bufio.NewReaderSize(&lineEnds{source: source}, MaxLine+1)}
}

// LinesOf reads lines from text in memory.
func LinesOf(text []byte) *Lines {
	return &Lines{Reader: bufio.NewReaderSize(&lineEnds{source: bytes.NewReader(text)}, len(text)+1)}
}

// Next returns a line without its ending, good until the next call of any method.
// A line that a fault cut short is not returned, since it may look whole.
func (l *Lines) Next() ([]byte, bool) {
	line, err := l.ReadSlice('\n')
	if err == nil || err == io.EOF && len(line) > 0 {
		l.Number++
		return bytes.TrimSuffix(line, []byte("\n")), true
	} else if err == bufio.ErrBufferFull {
		l.Err = fmt.Errorf("line %d is longer than the limit of %d MiB: put each puzzle on a line of its own", l.Number+1, MaxLine>>20)
	} else if err != io.EOF {
		l.Err = err
	}
	return nil, false
}

// Ahead returns the start of the unread text, in whole lines unless they are very long. It is good until the next call of any method.
func (l *Lines) Ahead() []byte {
	head, err := l.Peek(min(Lookahead, l.Size()))
	if err != nil && err != io.EOF {
		l.Err = err
	}
	if end := bytes.LastIndexByte(head, '\n'); err != io.EOF && end > len(head)/2 {
		return head[:end+1]
	}
	return head
}

// lineEnds turns CRLF and CR into LF.
type lineEnds struct {
	source  io.Reader
	afterCR bool
}

func (e *lineEnds) Read(into []byte) (int, error) {
	count, err := e.source.Read(into[:min(len(into), Lookahead)]) // which stays in the cache
	changed := into[:0]
	for piece := into[:count]; len(piece) > 0; {
		if e.afterCR && piece[0] == '\n' {
			piece = piece[1:]
		}
		var line []byte
		line, piece, e.afterCR = bytes.Cut(piece, []byte{'\r'})
		if changed = append(changed, line...); e.afterCR {
			changed = append(changed, '\n')
		}
	}
	return len(changed), err
}

// IsBinary reports whether the start of a file has many control characters that text does not have.
func IsBinary(head []byte) bool {
	head = head[:min(len(head), 4096)]
	isControl := func(char byte) bool {
		return char < '\t' || char > '\r' && char < ' ' && char != '\x1b' && char != '\x1a'
	}
	return len(slices.DeleteFunc(bytes.Clone(head), isControl))*25 < len(head)*24
}

// Fold respells in ASCII what keyboards, word processors and drawing programs put in
// the place of cells, spaces and frames. Plain text is returned as it is.
func Fold(text []byte) []byte {
	const each = 0x0101010101010101
	rest := text
	for len(rest) >= 8 && (binary.LittleEndian.Uint64(rest)|(binary.LittleEndian.Uint64(rest)-' '*each))&(0x80*each) == 0 {
		rest = rest[8:] // eight plain characters at a time
	}
	if !slices.ContainsFunc(rest, func(char byte) bool { return char-' ' > '~'-' ' && char != '\t' }) {
		return text
	}
	return bytes.Map(foldCharacter, bytes.ReplaceAll(text, []byte("…"), []byte("...")))
}

func foldCharacter(char rune) rune {
	switch {
	case char == 0 || char == '\x1a' || unicode.Is(unicode.Cf, char):
		return -1
	case char == '\f' || char == '\v' || unicode.Is(unicode.Zs, char):
		return ' '
	case char >= '！' && char <= '～':
		return char - '！' + '!'
	case strings.ContainsRune("·•・⋅∙", char):
		return '.'
	case strings.ContainsRune("“”‘’", char):
		return '"'
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦", char):
		return '|'
	case strings.ContainsRune("─━═┄┅┈┉╌╍—‾", char):
		return '='
	case char >= '─' && char <= '╿': // the corners and crossings of frames
		return '+'
	}
	return char
}
