package output

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
)

// record gives the SHA-256 of each file of an output, by name. It is stored as sha256sum writes it.
type record map[string]string

func (f *Folder) recordName() string { return fmt.Sprintf("%s-%s.sha256", ownPrefix, f.kind) }

// readRecord passes over what it cannot read, since a file that is not on the record is only kept.
func (f *Folder) readRecord() record {
	text, _ := os.ReadFile(f.path(f.recordName()))
	files := record{}
	for line := range strings.Lines(string(text)) {
		if digest, name, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "  "); validName(name) {
			files[name] = digest
		}
	}
	return files
}

// HasRecord reports whether the folder's earlier output of this kind, if any, was recorded. The first release recorded none.
func (f *Folder) HasRecord() bool { return exists(f.path(f.recordName())) }

func (r record) write(out io.Writer) error {
	for _, name := range slices.Sorted(maps.Keys(r)) {
		if _, err := fmt.Fprintf(out, "%s  %s\n", r[name], name); err != nil {
			return err
		}
	}
	return nil
}

// earlier lists the files of the folder's earlier output, each with its test of being unchanged.
func (f *Folder) earlier() map[string]func() bool {
	files := map[string]func() bool{}
	if f.Known != nil {
		maps.Copy(files, f.Known())
		maps.DeleteFunc(files, func(name string, _ func() bool) bool { return !validName(name) })
	}
	for name, digest := range f.readRecord() {
		files[name] = func() bool { return hasDigest(f.path(name), digest) }
	}
	return files
}

// Unproven is the test of a file that is Known, but cannot be shown to be unchanged.
func Unproven() bool { return false }

func hasDigest(path, want string) bool {
	digest, err := digestOf(path)
	return err == nil && digest == want
}

func sameBytes(path, other string) bool {
	digest, err := digestOf(other)
	return err == nil && hasDigest(path, digest)
}

func digestOf(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return hex.EncodeToString(hash.Sum(nil)), err
}
