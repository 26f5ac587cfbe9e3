// Package seal guards the bytes of a corpus's parts. Parquet's checksums leave out page
// headers and the footer, where one flipped bit can make a decoder ask for gigabytes.
//
// A seal is a CRC-32C of the whole file, with its own eight digits taken as zeros. It
// stands in the footer's created_by, so that a tool which rewrites the file drops it,
// and the digest of the rows alone decides.
package seal

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
)

const (
	prefix = "crc32c:"
	zeros  = "00000000"
	reach  = 1024 // created_by lies this close to the file's end
)

// Blank is the build to name in created_by, for Write to fill in.
const Blank = prefix + zeros

// locate returns the offset and the digits of a file's seal, or no digits.
func locate(file io.ReaderAt, size int64) (int64, string, error) {
	tail := make([]byte, min(size, reach))
	start := size - int64(len(tail))
	if _, err := file.ReadAt(tail, start); err != nil {
		return 0, "", err
	}
	mark := bytes.LastIndex(tail, []byte("(build "+prefix))
	digits := mark + len("(build "+prefix)
	if mark < 0 || digits+len(zeros) > len(tail) {
		return 0, "", nil
	}
	return start + int64(digits), string(tail[digits:][:len(zeros)]), nil
}

func compute(file io.ReaderAt, size, offset int64) (string, error) {
	after := offset + int64(len(zeros))
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	_, err := io.Copy(sum, io.MultiReader(
		io.NewSectionReader(file, 0, offset),
		bytes.NewReader([]byte(zeros)),
		io.NewSectionReader(file, after, size-after)))
	return fmt.Sprintf("%08x", sum.Sum32()), err
}

// Write fills in the blank seal of a file that has just been written.
func Write(file *os.File) error {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	offset, digits, err := locate(file, size)
	if err != nil {
		return err
	}
	if digits != zeros {
		return errors.New("the Parquet footer has no place for its checksum")
	}
	if digits, err = compute(file, size, offset); err != nil {
		return err
	}
	_, err = file.WriteAt([]byte(digits), offset)
	return err
}

// Check reports whether a file has a seal. A broken one is an error.
func Check(file io.ReaderAt, size int64) (sealed bool, err error) {
	offset, digits, err := locate(file, size)
	if err != nil || digits == "" {
		return false, err
	}
	actual, err := compute(file, size, offset)
	if err == nil && actual != digits {
		err = errors.New("its bytes do not match their checksum")
	}
	return true, err
}
