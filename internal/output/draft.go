package output

import (
	"bufio"
	"cmp"
	"io"
	"os"
	"path/filepath"
)

// buffer is a buffered writer whose errors name a path.
type buffer struct {
	writer *bufio.Writer
	path   string
}

func newBuffer(to io.Writer, path string) buffer {
	return buffer{bufio.NewWriterSize(to, 32<<10), path}
}

func (b buffer) Write(text []byte) (int, error) {
	written, err := b.writer.Write(text)
	return written, Failure(b.path, err)
}

// fill prefers the disk's error, which write may have reworded or dropped.
func (b buffer) fill(write func(io.Writer) error) error {
	err := write(b)
	return cmp.Or(Failure(b.path, b.writer.Flush()), err)
}

// Draft is a file under a hidden name, until it is put in place.
type Draft struct {
	buffer
	file      *os.File // nil once closed
	temporary string
	failure   error // of Close
}

func newDraft(temporary, path string) (*Draft, error) {
	file, err := os.OpenFile(temporary, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, Failure(path, err)
	}
	copyAccess(temporary, path) // from the start, so that a private file's new content is never open to others
	return &Draft{buffer: newBuffer(file, path), file: file, temporary: temporary}, nil
}

// copyAccess gives a draft the mode and owner of the file that it will replace, as far as the file system and this user can.
func copyAccess(draft, path string) {
	if old, err := os.Stat(path); err == nil && old.Mode().IsRegular() {
		copyOwner(draft, old)
		os.Chmod(draft, old.Mode().Perm())
	}
}

// File is for a writer that has its own buffer, or goes back in the file. Use either it or Write.
func (d *Draft) File() *os.File { return d.file }

// Close syncs the draft, which then waits to be put in place.
func (d *Draft) Close() error {
	if d.file != nil {
		d.failure = Failure(d.path, cmp.Or(d.writer.Flush(), d.file.Sync(), d.file.Close()))
		d.file, d.writer = nil, nil
	}
	return d.failure
}

// Publish puts the draft in place at once, by os.Rename or the like, and does not record it.
// In a folder that suits a file which proves itself, and whose place the caller has checked.
func (d *Draft) Publish(rename func(from, to string) error) error {
	defer d.Discard()
	if err := d.Close(); err != nil {
		return err
	}
	if err := rename(d.temporary, d.path); err != nil {
		return Failure(d.path, err)
	}
	SyncFolder(filepath.Dir(d.path))
	return nil
}

// Discard removes whatever is left under the draft's name.
func (d *Draft) Discard() {
	if d.file != nil {
		d.file.Close()
		d.file = nil
	}
	os.Remove(d.temporary)
}

// SyncFolder makes a change of names last. Windows and some network file systems
// cannot do it, so a failure is no error.
func SyncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		folder.Sync()
		folder.Close()
	}
}
