// Package output is how every command writes: beside what is there, and into place only
// when whole. In a folder it records what it wrote, and later removes or replaces only
// what is on that record and unchanged. docs/output.md gives the rules as users see them.
package output

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// WriteFile writes a file so that it is either whole or as it was before, even if the
// machine stops. It follows links, and keeps the mode of a file that it replaces.
// An error of write's own comes back as it is; all others name the file.
func WriteFile(path string, write func(io.Writer) error) error {
	if IsStream(path) {
		return writeStream(path, write)
	}
	target, err := followLinks(path)
	if err != nil {
		return Failure(path, err)
	}
	dir := filepath.Dir(target)
	removeAbandoned(dir)
	temporary := filepath.Join(dir, newDraftName())
	defer onAbandon(func() { os.Remove(temporary) })()
	draft, err := newDraft(temporary, path)
	if err != nil {
		return err
	}
	defer draft.Discard()
	if err := draft.fill(write); err != nil {
		return err
	}
	return draft.Publish(func(from, _ string) error { return os.Rename(from, target) })
}

// IsStream reports whether a path leads to a device, a pipe or an open descriptor such as
// /dev/stdout. Writing there replaces nothing.
func IsStream(path string) bool {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return !info.IsDir()
	}
	target, err := followLinks(path)
	return err == nil && isDescriptor(target)
}

func isDescriptor(path string) bool {
	dir := filepath.Dir(path)
	return filepath.Base(dir) == "fd" && (dir == "/dev/fd" || strings.HasPrefix(dir, "/proc/"))
}

// followLinks returns the path at the end of all links, which need not exist. It stops at a descriptor.
func followLinks(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		dir, name := filepath.Split(path) // not cleaned, since link/.. is not .
		dir, err := filepath.EvalSymlinks(dir + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(dir, name)
		link, err := os.Readlink(path)
		if err != nil || isDescriptor(path) {
			return path, nil
		}
		if path = link; !filepath.IsAbs(link) {
			path = dir + string(filepath.Separator) + link
		}
	}
	return "", syscall.ELOOP
}

func writeStream(path string, write func(io.Writer) error) error {
	// Opened anew, a redirected file would have a position that the shell does not share.
	for _, own := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := own.Stat(); err == nil && leadsTo(path, info) {
			return newBuffer(own, path).fill(write)
		}
	}
	stream, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return Failure(path, err)
	}
	defer stream.Close()
	return newBuffer(stream, path).fill(write)
}

func leadsTo(path string, file fs.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, file)
}
