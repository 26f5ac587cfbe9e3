package output

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// A draft, or a folder of drafts, is named after its machine and process. No lock can
// tell whether it is still in use, since on a cluster a lock may bind only its own node.
const (
	ownPrefix    = ".ninefold"
	draftFormat  = ownPrefix + "-%08x-%d-%08x-%d.tmp" // machine, process id, processMark, number
	draftPattern = ownPrefix + "-*.tmp"
)

// foreignDraftLife is how long a draft from another machine counts as in use after its last change.
const foreignDraftLife = 24 * time.Hour

// machine is the same for processes that see each other's ids.
var machine = sync.OnceValue(func() uint32 {
	host, _ := os.Hostname()
	namespace, _ := os.Readlink("/proc/self/ns/pid")
	return crc32.ChecksumIEEE([]byte(host + namespace))
})

var (
	processMark = rand.Uint32() // tells this process from an earlier one with its id, as in a restarted container
	draftNumber atomic.Int64
)

func newDraftName() string {
	return fmt.Sprintf(draftFormat, machine(), os.Getpid(), processMark, draftNumber.Add(1))
}

// removeAbandoned removes the drafts of processes that have ended, unless a commit still needs them.
func removeAbandoned(dir string) {
	if exists(filepath.Join(dir, journalName)) {
		return
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if isDraft, _ := filepath.Match(draftPattern, entry.Name()); isDraft && abandoned(path) {
			os.RemoveAll(path)
		}
	}
}

func abandoned(path string) bool {
	var from, mark uint32
	var pid, number int
	if _, err := fmt.Sscanf(filepath.Base(path), draftFormat, &from, &pid, &mark, &number); err == nil && from == machine() {
		return !running(pid) || pid == os.Getpid() && mark != processMark
	}
	inUse := false
	filepath.Walk(path, func(_ string, info fs.FileInfo, err error) error {
		inUse = inUse || err != nil || time.Since(info.ModTime()) < foreignDraftLife
		return nil
	})
	return !inUse
}

func running(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil {
		return false
	}
	defer process.Release()
	// A killed process takes signals until its parent collects it, which in a container may be never.
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone) && !bytes.Contains(status, []byte("\nState:\tZ"))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
