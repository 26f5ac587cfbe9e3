package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

const lockName = ownPrefix + ".lock"

// lockWait covers a run that is just ending, or has just been killed.
const lockWait = 500 * time.Millisecond

// lockFolder takes a lock of the operating system, which ends with its process however
// that ends. It returns nil where the file system has no locks, which each says with an
// error of its own.
func lockFolder(dir string, try func(*flock.Flock) (bool, error)) (*flock.Flock, error) {
	path := filepath.Join(dir, lockName)
	for deadline := time.Now().Add(lockWait); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		lock := flock.New(path, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
		locked, err := try(lock)
		switch cause, _ := errors.AsType[*fs.PathError](err); {
		case cause != nil && cause.Op == "open":
			return nil, unwritable(dir, err)
		case err != nil:
			os.Remove(path)
			return nil, nil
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
	return err == nil && leadsTo(lock.Path(), held)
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
