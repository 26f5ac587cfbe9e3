// Package textfile turns the bytes of people's text files into UTF-8. It is the one place that does.
package textfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// Reader is a text in UTF-8, without a byte-order mark.
type Reader struct {
	source   io.Reader
	decoding bool // until then, bytes pass without a copy
	fallback fallback
}

// NewReader decodes UTF-8, UTF-16 or UTF-32 where the first bytes show one, and else the
// named encoding. With no name, whatever is not UTF-8 is taken for Windows-1252.
func NewReader(source io.Reader, name string) (*Reader, error) {
	named, err := htmlindex.Get(name)
	if err != nil && name != "" {
		return nil, fmt.Errorf("unknown encoding %q: use a name such as windows-1251, iso-8859-2, shift_jis or gbk", name)
	}
	buffered := bufio.NewReader(source)
	head, _ := buffered.Peek(4) // a fault comes back on the next read
	starts := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	switch {
	case starts("\xef\xbb\xbf"):
		named = nil
		_, _ = buffered.Discard(3)
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		named = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"), len(head) == 4 && head[1]|head[3] == 0 && min(head[0], head[2]) >= '\t':
		named = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case len(head) == 4 && head[0]|head[2] == 0 && min(head[1], head[3]) >= '\t':
		named = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	if named == nil {
		return &Reader{source: buffered}, nil
	}
	return &Reader{source: named.NewDecoder().Reader(buffered), decoding: true}, nil
}

func (r *Reader) Read(into []byte) (int, error) {
	count, err := r.source.Read(into)
	if r.decoding || utf8.Valid(into[:count]) {
		return count, err
	}
	rest := io.MultiReader(bytes.NewReader(bytes.Clone(into[:count])), r.source)
	r.source, r.decoding = transform.NewReader(rest, &r.fallback), true
	return r.source.Read(into)
}

// Warning is empty unless some of the text so far was taken for Windows-1252.
func (r *Reader) Warning() string {
	if !r.fallback.used {
		return ""
	}
	return "it is not UTF-8, and was read as Windows-1252: if its letters come out wrong, name its encoding with --encoding"
}

// Decode is the whole text of some content, and its Reader's warning.
func Decode(content []byte, encoding string) (text []byte, warning string, err error) {
	reader, err := NewReader(bytes.NewReader(content), encoding)
	if err != nil {
		return nil, "", err
	}
	text, err = io.ReadAll(reader)
	return text, reader.Warning(), err
}

// fallback passes UTF-8 on, and takes each other byte for Windows-1252.
type fallback struct {
	transform.NopResetter
	used bool
}

func (f *fallback) Transform(into, from []byte, atEOF bool) (written, read int, err error) {
	for {
		count, _, err := encoding.UTF8Validator.Transform(into[written:], from[read:], atEOF)
		if written, read = written+count, read+count; err != encoding.ErrInvalidUTF8 {
			return written, read, err
		}
		if len(into)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		written += utf8.EncodeRune(into[written:], charmap.Windows1252.DecodeByte(from[read]))
		read, f.used = read+1, true
	}
}
