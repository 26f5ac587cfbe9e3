package corpus

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const lockName = ".ninefold.lock"

// lockPatience covers a run that is just ending, or has just been killed.
const lockPatience = 500 * time.Millisecond

// lockFolder takes a lock of the operating system, which ends with its process
// however that ends. It returns nil where the file system has no locks.
func lockFolder(dir string, try func(*flock.Flock) (bool, error)) (*flock.Flock, error) {
	path := filepath.Join(dir, lockName)
	for deadline := time.Now().Add(lockPatience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		lock := flock.New(path, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
		locked, err := try(lock)
		switch {
		case errors.Is(err, errors.ErrUnsupported), errors.Is(err, syscall.ENOLCK):
			os.Remove(path)
			return nil, nil
		case err != nil:
			return nil, unwritable(dir, err)
		case locked && stillNamed(lock):
			return lock, nil
		}
		lock.Close()
	}
	return nil, fmt.Errorf("another Ninefold run is working in %s: wait for it to end, or choose another --out", dir)
}

// stillNamed is false if the last holder removed the file just before we locked it.
func stillNamed(lock *flock.Flock) bool {
	held, err := lock.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(lock.Path())
	return err == nil && os.SameFile(held, named)
}

// unlock releases a lock. The last holder removes its file.
func unlock(lock *flock.Flock) {
	if lock == nil {
		return
	}
	if runtime.GOOS == "windows" { // where a file that anyone has open cannot be removed
		lock.Close()
		os.Remove(lock.Path())
		return
	}
	if alone, _ := lock.TryLock(); alone && stillNamed(lock) {
		os.Remove(lock.Path())
	}
	lock.Close()
}

func unwritable(dir string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot write to the folder %s (%w): choose an --out that you may write to, with room on its disk", dir, err)
}
