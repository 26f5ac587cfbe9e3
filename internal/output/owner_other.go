//go:build !unix

package output

import "io/fs"

func copyOwner(string, fs.FileInfo) {}
