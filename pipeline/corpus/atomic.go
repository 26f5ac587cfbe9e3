package corpus

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// draftPattern matches the files that are still being written.
const draftPattern = ".ninefold-*.tmp"

// WriteFile writes a file so that it is either whole or as it was before, even if
// the machine stops. Errors name the file.
func WriteFile(path string, write func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return writeError(path, writeToDevice(path, write))
	}
	file, err := newDraft(filepath.Dir(path))
	if err != nil {
		return writeError(path, err)
	}
	defer file.discard()
	if err := writeBuffered(file, write); err != nil {
		return writeError(path, err)
	}
	return writeError(path, file.publish(path, os.Rename))
}

// writeToDevice serves paths such as /dev/stdout, which a rename would replace.
func writeToDevice(path string, write func(io.Writer) error) error {
	device, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer device.Close()
	return writeBuffered(device, write)
}

func writeBuffered(out io.Writer, write func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(out, 64<<10)
	if err := write(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

// writeError names the file that the user knows, in place of its draft.
func writeError(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	} else if cause, ok := errors.AsType[*os.LinkError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

// draft is a file under a hidden name of its own, until it is whole.
type draft struct{ *os.File }

func newDraft(dir string) (draft, error) {
	// Not os.CreateTemp, whose files only their owner can read.
	name := fmt.Sprintf(".ninefold-%016x.tmp", rand.Uint64())
	file, err := os.OpenFile(filepath.Join(dir, name), os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	return draft{file}, err
}

// publish syncs the draft and gives it its name by os.Rename or the like.
func (d draft) publish(path string, name func(from, to string) error) error {
	if err := d.Sync(); err != nil {
		return err
	}
	if err := d.Close(); err != nil {
		return err
	}
	if err := name(d.Name(), path); err != nil {
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// discard removes whatever is left under the draft's name.
func (d draft) discard() {
	d.Close()
	os.Remove(d.Name())
}

// syncFolder makes a change of names last. Windows and some network file systems
// cannot do it, so a failure is no error.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		folder.Sync()
		folder.Close()
	}
}
