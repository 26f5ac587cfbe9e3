//go:build unix

package output

import (
	"io/fs"
	"os"
	"syscall"
)

// copyOwner gives a file the group and the owner of another, as far as this user may.
func copyOwner(path string, from fs.FileInfo) {
	if stat, ok := from.Sys().(*syscall.Stat_t); ok {
		os.Chown(path, -1, int(stat.Gid))
		os.Chown(path, int(stat.Uid), -1)
	}
}
