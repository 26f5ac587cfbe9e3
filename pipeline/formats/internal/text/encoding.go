package text

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Decode turns UTF-16 and UTF-32 into UTF-8, and drops a byte-order mark.
func Decode(source *bufio.Reader) io.Reader {
	head, _ := source.Peek(512) // a fault comes back on the next read
	var wide encoding.Encoding
	switch {
	case bytes.HasPrefix(head, []byte("\xef\xbb\xbf")):
		_, _ = source.Discard(3)
		return source
	case bytes.HasPrefix(head, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(head, []byte("\x00\x00\xfe\xff")):
		wide = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(head, []byte("\xff\xfe")), bytes.HasPrefix(head, []byte("\xfe\xff")), asciiPairs(head, 0):
		wide = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case asciiPairs(head, 1):
		wide = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	default:
		return source
	}
	return wide.NewDecoder().Reader(source)
}

// asciiPairs reports whether most pairs of bytes are a zero and, at the given place
// in the pair, an ASCII character: UTF-16 without its mark.
func asciiPairs(head []byte, place int) bool {
	pairs := 0
	for i := 0; i+1 < len(head); i += 2 {
		if char := head[i+place]; head[i+1-place] == 0 && char >= '\t' && char < utf8.RuneSelf {
			pairs++
		}
	}
	return pairs*4 > len(head)
}

// Binary reports whether decoded bytes hold too many control characters to be text.
func Binary(head []byte) bool {
	controls := 0
	for _, char := range head {
		if char < '\t' || char > '\r' && char < ' ' && char != '\x1b' && char != '\x1a' {
			controls++
		}
	}
	return controls*25 > len(head)
}

// Valid returns text as UTF-8. What is not, is taken for Windows-1252, in which
// older programs in Western countries save.
func Valid(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	decoded, _ := charmap.Windows1252.NewDecoder().Bytes(text) // every byte has a meaning
	return decoded
}

// Fold respells in ASCII what keyboards, word processors and drawing programs put in
// the place of cells, spaces and frames. Plain text is returned as it is.
func Fold(text []byte) []byte {
	for _, char := range text {
		if char-' ' > '~'-' ' && char != '\t' {
			return bytes.Map(foldCharacter, bytes.ReplaceAll(Valid(text), []byte("…"), []byte("...")))
		}
	}
	return text
}

func foldCharacter(char rune) rune {
	switch char {
	case 0, '\x1a', '\ufeff', '\u200b', '\u200e', '\u200f', '\u2060', '\u00ad':
		return -1
	case '\f', '\v', '\u00a0', '\u2002', '\u2003', '\u2007', '\u2009', '\u202f', '\u3000':
		return ' '
	case '·', '•', '・', '⋅', '∙':
		return '.'
	case '“', '”', '‘', '’':
		return '"'
	case '│', '┃', '║', '┆', '┇', '┊', '┋', '╎', '╏', '¦':
		return '|'
	case '─', '━', '═', '┄', '┅', '┈', '┉', '╌', '╍', '—', '‾':
		return '='
	}
	switch {
	case char >= '！' && char <= '～':
		return char - '！' + '!'
	case char >= '─' && char <= '╿': // the corners and crossings of frames
		return '+'
	}
	return char
}
