package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

type failure struct {
	path  string
	cause error
}

func (f *failure) Error() string { return fmt.Sprintf("cannot write %s: %v", f.path, f.cause) }
func (f *failure) Unwrap() error { return f.cause }

// Failure makes an error, unless it is nil, name the file that the user knows in place of its draft.
func Failure(path string, err error) error {
	if _, named := errors.AsType[*failure](err); named || err == nil {
		return err
	}
	return &failure{path, causeOf(err)}
}

func causeOf(err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return cause.Err
	} else if cause, ok := errors.AsType[*os.LinkError](err); ok {
		return cause.Err
	}
	return err
}

func unwritable(dir string, err error) error {
	return fmt.Errorf("cannot write to the folder %s (%w): choose an --out that you may write to, with room on its disk", dir, causeOf(err))
}
