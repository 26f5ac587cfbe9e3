// Package unpack opens the wrapping around a puzzle file.
package unpack

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
)

// Limits on what a small file may unpack to. A set that repeats one puzzle for ever
// packs about 300 to 1, and real ones less than 10 to 1.
const (
	freeSize  = 64 << 20 // bytes that may be unpacked at any ratio
	maxRatio  = 500
	maxLayers = 2
	maxSpool  = 16 << 30
)

// Content is what a file holds, inside any gzip.
type Content struct {
	*bufio.Reader
	plain *os.File // nil if the content is packed, or no file
}

// Open takes off the layers of gzip.
func Open(source io.Reader) (content Content, err error) {
	content.plain, _ = source.(*os.File)
	for current, layers := (&layer{source: source}), 0; ; layers++ {
		content.Reader = bufio.NewReader(current)
		if head, _ := content.Peek(2); string(head) != "\x1f\x8b" {
			return content, nil
		} else if layers == maxLayers {
			return content, fmt.Errorf("is gzip inside gzip more than %d deep: unpack it first", maxLayers)
		}
		content.plain, current = nil, &layer{packed: current}
		if current.source, err = gzip.NewReader(content.Reader); err != nil {
			return content, current.explain(err)
		}
	}
}

// layer counts what is read, and repeats the last error, which a peek would otherwise use up.
type layer struct {
	source io.Reader
	packed *layer // the one that it is unpacked from, if any
	size   int64
	err    error
}

func (l *layer) Read(into []byte) (count int, err error) {
	if l.err == nil {
		count, l.err = l.source.Read(into)
		if l.size += int64(count); l.packed != nil && l.err != nil && l.err != io.EOF {
			l.err = l.explain(l.err)
		} else if l.packed != nil && l.err == nil {
			l.err = CheckRatio(l.packed.size, l.size)
		}
	}
	return count, l.err
}

func (l *layer) explain(err error) error {
	if err == io.ErrUnexpectedEOF || err == io.EOF {
		return errors.New("is a gzip file that was cut off before its end: download or copy it again")
	} else if err == l.packed.err {
		return err
	}
	return fmt.Errorf("is a damaged gzip file (%w), so even the puzzles before this point may be wrong: download or copy it again", err)
}

// CheckRatio refuses data that unpacks to more than any file of puzzles would.
func CheckRatio(packed, unpacked int64) error {
	if unpacked > freeSize && unpacked/maxRatio > packed {
		return fmt.Errorf("unpacks to over %d times its size, which is past the limit: if it really holds puzzles, unpack it first", maxRatio)
	}
	return nil
}

// Temporary makes a file that no one else sees.
func Temporary() (file *os.File, remove func(), err error) {
	if file, err = os.CreateTemp("", "ninefold-*"); err != nil {
		return nil, nil, fmt.Errorf("needs a temporary copy: %w", err)
	}
	unlinked := os.Remove(file.Name()) == nil // where that works, not even a kill leaves it behind
	return file, func() {
		if file.Close(); !unlinked {
			os.Remove(file.Name())
		}
	}, nil
}

// Whole is for containers that are read from their end. All but a plain file is copied to a temporary one.
func (c Content) Whole(read func(io.ReaderAt, int64) error) error {
	if info, err := c.plain.Stat(); err == nil && info.Mode().IsRegular() {
		return read(c.plain, info.Size())
	}
	file, remove, err := Temporary()
	if err != nil {
		return err
	}
	defer remove()
	size, err := io.Copy(file, io.LimitReader(c, maxSpool+1))
	if err != nil {
		return err
	} else if size > maxSpool {
		return fmt.Errorf("is over the limit of %d GiB for a packed or piped container: save it as a plain file", maxSpool>>30)
	}
	return read(file, size)
}
